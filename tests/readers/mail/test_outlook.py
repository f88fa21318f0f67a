import struct

import compressed_rtf
import pytest

from hybridpii_lint.model import Unreadable
from tests.readers.document_writers import csv_bytes
from tests.readers.reading import HEADER, ROWS, SSNS, Reading

SECTOR = 4096  # no stream is smaller, so that the file needs no mini stream
NONE, END, TABLE = -1, -2, -3


def compound_file(root):
    """The least that is a compound file: one sector each for its table, its directory and every stream."""
    entries, streams = [], []

    def add(name, content, kind, sibling):
        child, start, size = NONE, END, 0
        index = len(entries)
        entries.append(b"")
        if isinstance(content, dict):
            for key, value in content.items():
                child = add(key, value, 1 if isinstance(value, dict) else 2, child)
        else:
            start, size = len(streams) + 2, SECTOR
            streams.append(content.encode("utf-16-le") if isinstance(content, str) else content)
        fields = (name.encode("utf-16-le"), 2 * len(name) + 2, kind, NONE, sibling, child, start, size)
        entries[index] = struct.pack("<64sHBxiii36xiQ", *fields)
        return index

    add("Root Entry", root, 5, NONE)
    layout = (0x3E, 4, 0xFFFE, 12, 6, 1, 1, 1, 0, SECTOR, END, 0, END, 0, 0, *[NONE] * 108)
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack("<16x5H6x118i", *layout)
    table = struct.pack(f"<{len(streams) + 2}i", TABLE, *[END] * (len(streams) + 1)).ljust(SECTOR, b"\xff")
    return b"".join(sector.ljust(SECTOR, b"\0") for sector in [header, table, b"".join(entries), *streams])


MESSAGE = compound_file(
    {
        "__properties_version1.0": b"",
        "__substg1.0_0C1A001F": "Marta Kowalczyk",
        "__substg1.0_1035001F": "<a1b2@mail.fastmail.com>",
        "__substg1.0_10090102": compressed_rtf.compress(rb"{\rtf1 call 415-555-{\b 2291}}"),
        "__recip_version1.0_#00000000": {"__substg1.0_39FE001E": b"someone@outlook.com"},
        "__attach_version1.0_#00000000": {
            "__substg1.0_3707001F": "staff.csv",
            "__substg1.0_37010102": csv_bytes(HEADER, ROWS).ljust(SECTOR, b"\n"),
        },
    }
)


def test_a_message_with_its_recipients_body_and_attachments():
    reading = Reading("a.msg", MESSAGE)
    assert reading.cells("full name") == ["Marta Kowalczyk"]
    assert reading.wheres("someone@outlook.com") == ["properties"]
    assert reading.wheres("415-555-2291") == ["body.rtf, body"]
    assert reading.wheres(SSNS[0]) == ["staff.csv, column ssn"]
    assert reading.places("a1b2@") == reading.skips == []


@pytest.mark.parametrize("size", [100, SECTOR + 10, 2 * SECTOR + 200, len(MESSAGE) - 100])
def test_a_cut_message_is_refused(size):
    with pytest.raises(Unreadable, match="cut short"):
        Reading("a.msg", MESSAGE[:size])
