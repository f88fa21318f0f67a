"""Tells documents and archives by their first bytes. A format's module is imported only when it turns up."""

import re
from collections.abc import Iterator
from importlib import import_module
from typing import BinaryIO

from hybridpii_lint import filetype, word_lists
from hybridpii_lint.installation import how_to_install_extra
from hybridpii_lint.model import Part, Skip, Unreadable
from hybridpii_lint.readers.binaries import UNKNOWN, signed, skip_reason
from hybridpii_lint.readers.limits import Nesting

# For each format, the module in `readers` and the function that reads it.
_READERS = {
    "gzip": "archives.read_gzip",
    "bzip2": "archives.read_bzip2",
    "lzma": "archives.read_xz",
    "zstandard": "archives.read_zstandard",
    "tar": "archives.read_tar",
    "zip": "office.packages.read_zip",
    "compound": "office.legacy_office.read_compound_file",
    "pdf": "pdf.document.read_pdf",
    "picture": "images.pictures.read_picture",
    "rtf": "office.rtf.read_rtf",
    "mail": "mail.mime.read_mail",
    "vcard": "mail.vcard.read_vcard",
    "sqlite": "datasets.sqlite.read_sqlite",
    "dbf": "datasets.dbf.read_dbf",
    "parquet": "datasets.arrow.read_parquet",
    "arrow": "datasets.arrow.read_arrow",
    "orc": "datasets.arrow.read_orc",
    "avro": "datasets.avro.read_avro",
    "bson": "datasets.bson.read_bson",
    "dicom": "datasets.dicom.read_dicom",
    "spss": "datasets.statistics.read_spss",
    "spss-portable": "datasets.statistics.read_spss_portable",
    "stata": "datasets.statistics.read_stata",
    "sas": "datasets.statistics.read_sas",
    "sas-transport": "datasets.statistics.read_sas_transport",
}
_LATEST_PDF_SIGNATURE = 1024
_TEXT_FORMATS = ("mail", "vcard")
_MOSTLY_TEXT_FORMATS = ("bson", "dbf", "stata", "dicom")  # little but their first bytes may be binary
_FIRST_BYTES = 32
# A continuation mark, the size of the schema, and the offset of its root.
_ARROW_STREAM = rb"\xff{4}..\0\0\x10\0\0\0"
# The size of a document, the type of its first field, and that field's name.
_BSON = rb"..\0\0[\x01-\x13][A-Za-z_$][\w.$-]{1,63}\0"
# A version, a date, the rest of the header, and a name and type for each field.
_DBF = rb"[\x03\x30-\x32\x83\x8b\xf5].[\0-\x0c][\0-\x1f].{28}(?:[^\0\r].{9}\0[A-Z0].{20})+\r"


def document_format(name: str, head: bytes) -> str:
    """The format of a file that starts with `head`; empty if it is no document or archive."""
    if entry := signed("document-signatures", head):
        return str(entry["format"])
    if b"\0" in head and signed("skipped-binaries", head) and skip_reason(head) == "image":
        return "picture"
    if b"\0\0" in head[:_FIRST_BYTES] and (format := _format_by_layout(head)):
        return format
    named = filetype.of_name(name).format
    return named if (named in _READERS or named in _refusals()) and _may_be(named, head) else ""


def _format_by_layout(head: bytes) -> str:
    """Tell a format that has no signature by the layout of its first bytes. Empty if none fits."""
    if re.match(_ARROW_STREAM, head, re.DOTALL):
        return "arrow"
    if re.match(_BSON, head, re.DOTALL) and head.startswith(b"\0", int.from_bytes(head[:4], "little") - 1):
        return "bson"
    return "dbf" if re.match(_DBF, head, re.DOTALL) else ""


def _may_be(format: str, head: bytes) -> bool:
    """Whether content without a signature can be what its name says."""
    if format in _TEXT_FORMATS:
        is_genome = head.startswith(b"##fileformat")  # the other .vcf
        return not is_genome and not skip_reason(head)
    if format == "pdf" and b"%PDF-" in head[:_LATEST_PDF_SIGNATURE]:
        return True
    if format in _MOSTLY_TEXT_FORMATS and b"\0\0" in head[:_FIRST_BYTES]:
        return True
    return skip_reason(head) == UNKNOWN


@word_lists.memo
def _refusals() -> dict[str, str]:
    return {entry["format"]: entry["reason"] for entry in word_lists.entries("refused-formats")}


def read_document(format: str, name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    if format not in _READERS:
        raise Unreadable(_refusals().get(format, f"the format {format} cannot be read"))
    module, _, function = _READERS[format].rpartition(".")
    try:
        reader = getattr(import_module(f"hybridpii_lint.readers.{module}"), function)
    except ModuleNotFoundError:
        advice = how_to_install_extra("formats")
        raise Unreadable(f"the reader for this format is not installed; {advice}") from None
    yield from reader(name, stream, nesting)
