"""NACHA: records of 94 characters, with or without line ends."""

import re
from collections.abc import Container, Iterator

from hybridpii_lint.readers.text.interchange.fields import NOWHERE, Excerpt, Field, named

BATCH_HEADER = r"52[0-8][05].{46}[A-Z]{3}.{10}.{6}\d{6}"
ENTRY = r"(?<=\n)6|(?<=[01]\d{15})6[2-5]\d{10}"  # behind a line's end or another entry's trace number
_RECORD = re.compile(r"[^\s\x1a][^\r\n]{0,93}")
_SHIFTED_ENTRY = re.compile(r"6(?!.{28}[\d ]{10})")  # its amount is out of place, so it is left as text
_CLASS_AT = 50  # in a batch's header
_ADDENDA = "7"


def of_nacha(text: str, wanted: Container[str]) -> Iterator[Field]:
    """A field for each record. Its key is the record's type, and its part `class` is its batch's."""
    source, entry_class = Excerpt(text), NOWHERE
    for record in _RECORD.finditer(text):
        if re.match(BATCH_HEADER, record[0]):
            entry_class = record.start() + _CLASS_AT, record.start() + _CLASS_AT + len("PPD")
        key = record[0][: 3 if record[0].startswith(_ADDENDA) else 1]
        if key in wanted and not _SHIFTED_ENTRY.match(record[0]):
            yield Field(key, source, named({"": record.span(), "class": entry_class}))
