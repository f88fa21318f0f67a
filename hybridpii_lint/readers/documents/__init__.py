"""Tells documents and archives by their first bytes. A format's module is imported only when it turns up."""

from collections.abc import Callable, Iterator
from typing import BinaryIO

from hybridpii_lint.model import Part, Skip, Unreadable
from hybridpii_lint.readers.binaries import skip_reason
from hybridpii_lint.readers.limits import Nesting

Reader = Callable[[str, BinaryIO, Nesting], Iterator[Part | Skip]]


def _reader(module: str, function: str) -> Reader:
    def read(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
        from importlib import import_module

        reader: Reader = getattr(import_module(f"hybridpii_lint.readers.{module}"), function)
        return reader(name, stream, nesting)

    return read


def _refusal(cause: str) -> Reader:
    def refuse(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
        raise Unreadable(cause)

    return refuse


def _unsupported(what: str, instead: str) -> Reader:
    """A format that holds text or records must not pass as clean just because we cannot read it."""
    return _refusal(f"{what} cannot be read; use {instead}")


_ZIP = _reader("documents.packages", "read_zip")
_XZ = _reader("archives", "read_xz")
_TAR = _reader("archives", "read_tar")
_PDF = _reader("documents.pdf", "read_pdf")
_MAIL = _reader("documents.mail", "read_mail")
_VCARD = _reader("documents.vcard", "read_vcard")

_SIGNATURES: dict[bytes | tuple[bytes, ...], Reader] = {
    b"\x1f\x8b\x08": _reader("archives", "read_gzip"),
    tuple(b"BZh%d1AY&SY" % level for level in range(1, 10)): _reader("archives", "read_bzip2"),
    (b"\xfd7zXZ\0", b"\x5d\0\0\x80\0\xff\xff\xff"): _XZ,
    (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08"): _ZIP,
    (b"%PDF-1.", b"%PDF-2."): _PDF,
    b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1": _reader("documents.legacy_office", "read_compound_file"),
    b"SQLite format 3\0": _reader("documents.sqlite", "read_sqlite"),
    b"PAR1\x15": _reader("documents.parquet", "read_parquet"),
    (b"BEGIN:VCARD", b"begin:vcard", b"\xef\xbb\xbfBEGIN:VCARD"): _VCARD,
    (b"Received: ", b"Return-Path: ", b"Delivered-To: ", b"MIME-Version: 1"): _MAIL,
    (b"\x37\x7f\x06\x82", b"\x37\x7f\x06\x83"): _unsupported("a SQLite write-ahead log", "a closed database"),
    b"7z\xbc\xaf\x27\x1c": _unsupported("a 7z archive", "zip or tar"),
    b"Rar!\x1a\x07": _unsupported("a RAR archive", "zip or tar"),
    b"\x28\xb5\x2f\xfd": _unsupported("Zstandard compression", "gzip or xz"),
    b"\x04\x22\x4d\x18": _unsupported("LZ4 compression", "gzip or xz"),
    b"\x1f\x9d\x90": _unsupported("Unix compress", "gzip or xz"),
    b"PGDMP\x01": _unsupported("pg_dump's custom format", "--format=plain"),
    (b"\0\x01\0\0Standard Jet", b"\0\x01\0\0Standard ACE"): _unsupported("an Access database", "CSV"),
    (b"Obj\x01\x02", b"Obj\x01\x04", b"Obj\x01\x03"): _unsupported("Avro", "Parquet or CSV"),
    b"ARROW1\0\0": _unsupported("an Arrow or Feather file", "Parquet or CSV"),
}
_FIRST_BYTES = frozenset(
    signature[:3]
    for signatures in _SIGNATURES
    for signature in (signatures if isinstance(signatures, tuple) else [signatures])
)

# Text formats, which have no signature that every file starts with.
_TEXT_EXTENSIONS = {"eml": _MAIL, "mbox": _MAIL, "mht": _MAIL, "mhtml": _MAIL, "vcf": _VCARD}

# For binary content with no signature that we know.
_BINARY_EXTENSIONS = {
    "lzma": _XZ,
    "tar": _TAR,
    "zip": _ZIP,
    "pdf": _PDF,
    **dict.fromkeys(
        ["xlsx", "xlsm", "xls", "ods", "docx", "odt", "pptx", "odp", "sqlite", "sqlite3", "parquet"],
        _refusal("it is corrupt or encrypted"),
    ),
    **dict.fromkeys(["gz", "tgz", "bz2", "xz"], _refusal("it is corrupt")),
    **dict.fromkeys(["pst", "ost"], _unsupported("an Outlook mailbox", ".eml files")),
    **dict.fromkeys(["orc", "duckdb", "sas7bdat", "dta"], _unsupported("this data format", "Parquet or CSV")),
}
# What macOS and Office keep beside a file, under its name.
_COMPANION_PREFIXES = ("._", "~$")


def binary_reader(name: str, head: bytes) -> Reader | None:
    """The reader for a file that starts with `head`, or None if it is none of ours."""
    if head[:3] in _FIRST_BYTES:
        for signatures, reader in _SIGNATURES.items():
            if head.startswith(signatures):
                return reader
    if head.startswith((b"ustar\0", b"ustar  \0"), 257):
        return _TAR
    extension = name.rpartition(".")[2].lower()
    if extension in _TEXT_EXTENSIONS:
        is_genome = head.startswith(b"##fileformat")  # the other .vcf
        return None if is_genome or skip_reason(head) else _TEXT_EXTENSIONS[extension]
    if extension in _BINARY_EXTENSIONS and not name.rpartition("/")[2].startswith(_COMPANION_PREFIXES):
        has_late_signature = extension == "pdf" and b"%PDF-" in head[:1024]
        if has_late_signature or skip_reason(head) == "binary":
            return _BINARY_EXTENSIONS[extension]
    return None
