"""Tells documents and archives by their first bytes. A format's module is imported only when it turns up."""

from collections.abc import Iterator
from importlib import import_module
from typing import BinaryIO

from hybridpii_lint import filetype
from hybridpii_lint.model import Part, Skip, Unreadable
from hybridpii_lint.readers import unsigned
from hybridpii_lint.readers.binaries import UNKNOWN, skip_reason
from hybridpii_lint.readers.limits import Nesting

# For each format, the module in `readers` and the function that reads it.
_READERS = {
    "gzip": "archives.read_gzip",
    "bzip2": "archives.read_bzip2",
    "lzma": "archives.read_xz",
    "zstandard": "archives.read_zstandard",
    "tar": "archives.read_tar",
    "zip": "documents.packages.read_zip",
    "compound": "documents.legacy_office.read_compound_file",
    "pdf": "documents.pdf.read_pdf",
    "picture": "documents.pictures.read_picture",
    "rtf": "documents.rtf.read_rtf",
    "mail": "documents.mail.read_mail",
    "vcard": "documents.vcard.read_vcard",
    "sqlite": "documents.sqlite.read_sqlite",
    "dbf": "documents.dbf.read_dbf",
    "parquet": "documents.arrow.read_parquet",
    "arrow": "documents.arrow.read_arrow",
    "orc": "documents.arrow.read_orc",
    "avro": "documents.avro.read_avro",
    "bson": "documents.bson.read_bson",
    "dicom": "documents.dicom.read_dicom",
    "spss": "documents.statistics.read_spss",
    "spss-portable": "documents.statistics.read_spss_portable",
    "stata": "documents.statistics.read_stata",
    "sas": "documents.statistics.read_sas",
    "sas-transport": "documents.statistics.read_sas_transport",
}
# A format that holds text or records must not pass as clean just because we cannot read it.
_REFUSALS = {
    "office": "it is corrupt or encrypted",
    "compressed": "it is corrupt",
    "sqlite-log": "a SQLite write-ahead log cannot be read; use a closed database",
    "7z": "a 7z archive cannot be read; use zip or tar",
    "rar": "a RAR archive cannot be read; use zip or tar",
    "lz4": "LZ4 compression cannot be read; use gzip or xz",
    "compress": "Unix compress cannot be read; use gzip or xz",
    "pg-dump": "pg_dump's custom format cannot be read; use --format=plain",
    "access": "an Access database cannot be read; use CSV",
    "duckdb": "a DuckDB database cannot be read; use Parquet or CSV",
    "outlook": "an Outlook mailbox cannot be read; use .eml files",
}
_SIGNATURES = {
    "gzip": (b"\x1f\x8b\x08",),
    "bzip2": tuple(b"BZh%d1AY&SY" % level for level in range(1, 10)),
    "lzma": (b"\xfd7zXZ\0", b"\x5d\0\0\x80\0\xff\xff\xff"),
    "zstandard": (b"\x28\xb5\x2f\xfd",),
    "zip": (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08"),
    "compound": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",),
    "pdf": (b"%PDF-1.", b"%PDF-2."),
    "rtf": (b"{\\rtf",),
    "mail": (b"Received: ", b"Return-Path: ", b"Delivered-To: ", b"MIME-Version: 1"),
    "vcard": (b"BEGIN:VCARD", b"begin:vcard", b"\xef\xbb\xbfBEGIN:VCARD"),
    "sqlite": (b"SQLite format 3\0",),
    "parquet": (b"PAR1\x15",),
    "arrow": (b"ARROW1\0\0", b"FEA1\0"),
    "avro": tuple(b"Obj\x01%c" % count for count in range(1, 32)),
    "bson": (b"\x6d\xe2\x99\x81",),  # mongodump --archive
    "spss": (b"$FL2@(#)", b"$FL3@(#)"),
    "stata": (b"<stata_dta><header>",),
    "sas": (bytes(12) + b"\xc2\xea\x81\x60",),
    "sas-transport": (b"HEADER RECORD*******LIB",),
    "sqlite-log": (b"\x37\x7f\x06\x82", b"\x37\x7f\x06\x83"),
    "7z": (b"7z\xbc\xaf\x27\x1c",),
    "rar": (b"Rar!\x1a\x07",),
    "lz4": (b"\x04\x22\x4d\x18",),
    "compress": (b"\x1f\x9d\x90",),
    "pg-dump": (b"PGDMP\x01",),
    "access": (b"\0\x01\0\0Standard Jet", b"\0\x01\0\0Standard ACE"),
}
_ALL_SIGNATURES = sum(_SIGNATURES.values(), ())
_TAR_MAGIC_AT = 257
_DICOM_MAGIC_AT = 128
_SPSS_PORTABLE_MAGIC_AT = 40
_LATEST_PDF_SIGNATURE = 1024
_TEXT_FORMATS = ("mail", "vcard")
_MOSTLY_TEXT_FORMATS = ("bson", "dbf", "stata", "dicom")  # little but their first bytes may be binary
_FIRST_BYTES = 32


def document_format(name: str, head: bytes) -> str:
    """The format of a file that starts with `head`; empty if it is no document or archive."""
    if head.startswith(_ALL_SIGNATURES):
        return next(format for format, starts in _SIGNATURES.items() if head.startswith(starts))
    if head.startswith((b"ustar\0", b"ustar  \0"), _TAR_MAGIC_AT):
        return "tar"
    if head.startswith(b"DICM", _DICOM_MAGIC_AT) and b"\0" in head:
        return "dicom"
    if head.startswith(b"ASCII SPSS PORT FILE", _SPSS_PORTABLE_MAGIC_AT):
        return "spss-portable"
    if head.startswith(b"ORC") and b"\0" in head:  # text may start with ORCID
        return "orc"
    if b"\0" in head and skip_reason(head) == "image":
        return "picture"
    if b"\0\0" in head[:_FIRST_BYTES] and (format := unsigned.format_of(head)):
        return format
    named = filetype.of_name(name).format
    return named if (named in _READERS or named in _REFUSALS) and _may_be(named, head) else ""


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


def read_document(format: str, name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    if format in _REFUSALS:
        raise Unreadable(_REFUSALS[format])
    module, _, function = _READERS[format].rpartition(".")
    try:
        reader = getattr(import_module(f"hybridpii_lint.readers.{module}"), function)
    except ModuleNotFoundError:
        raise Unreadable("this format needs an extra: pip install 'hybridpii-lint[formats]'") from None
    yield from reader(name, stream, nesting)
