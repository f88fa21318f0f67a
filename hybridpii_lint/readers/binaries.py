"""Tells text from the binaries that are skipped, and from those whose printable runs are searched."""

from hybridpii_lint import word_lists
from hybridpii_lint.readers.decode import text_of
from hybridpii_lint.readers.sniff import HEAD, is_sql
from hybridpii_lint.word_lists import ListEntry

UNKNOWN = "binary"
# Control codes that text does not use. Separators, escapes and backspaces turn up in exports and logs.
_CONTROLS = bytes([*range(2, 7), *range(14, 26)])
_WIDE_CODECS = ("utf-16-le", "utf-16-be")  # which read most of UTF-32 too
_SIGNATURE_END = 64
_STRAYS = 4  # control codes that any text may have
_BYTES_PER_STRAY = 50


def skip_reason(head: bytes) -> str:
    """Name the kind of a binary, or return UNKNOWN for one of no known kind. Empty for text.

    Neither a signature alone nor a single control byte makes a file binary.
    """
    start = head[:HEAD]
    if b"\0" not in start and (start.isascii() or not _count_controls(start)):
        return ""
    has_binary_start = _count_controls(start[:_SIGNATURE_END]) + start.count(0, 0, _SIGNATURE_END) > 1
    if has_binary_start and (entry := signed("skipped-binaries", start)):
        return str(entry["reason"])
    if is_sql(start.decode("ascii", "replace")):  # a dump may hold raw blobs
        return ""
    if start.startswith(b"ISA") and start[4:6].isdigit():  # X12 may have control codes for separators
        return ""
    return UNKNOWN if _has_many_controls(head) and _has_many_controls(_from_utf_16(head)) else ""


def _has_many_controls(data: bytes) -> bool:
    """True if the data has too many control codes for text. Beside those, each run of NULs counts as one."""
    data = data.strip(b"\0")[:HEAD]
    runs = list(filter(None, data.split(b"\0")))
    controls = _count_controls(data)
    return controls > 0 and controls + len(runs) > _STRAYS + sum(map(len, runs)) // _BYTES_PER_STRAY


def _from_utf_16(head: bytes) -> bytes:
    """Convert the data to UTF-8 if it is UTF-16 or UTF-32, whose letters look like control codes."""
    if 2 * max(head.count(b"\n\0"), head.count(b"\0\n")) < head.count(b"\n"):
        return head
    if all(_has_many_controls(head.decode(codec, "replace").encode()) for codec in _WIDE_CODECS):
        return head  # which spares most binaries the slow search for their encoding
    return text_of(head).encode()


def _count_controls(data: bytes) -> int:
    return len(data) - len(data.translate(None, _CONTROLS))


def signed(list_name: str, head: bytes) -> ListEntry | None:
    """Find the first entry of a list of signatures that matches the start of a file."""
    for starts, offset, entry in _signatures(list_name, head[:1]):
        if head.startswith(starts, offset) and (not entry.get("binary") or b"\0" in head):
            return entry
    return None


@word_lists.memo
def _signatures(list_name: str, first_byte: bytes) -> list[tuple[tuple[bytes, ...], int, ListEntry]]:
    """Select the entries of a list whose signature a file with this first byte may have."""
    every = [
        (tuple(start.encode("latin-1", "replace") for start in entry["starts"]), entry.get("at", 0), entry)
        for entry in word_lists.entries(list_name)
    ]
    return [
        (starts, at, entry) for starts, at, entry in every if at or any(s[:1] == first_byte for s in starts)
    ]
