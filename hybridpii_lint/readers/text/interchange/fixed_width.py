"""NACHA and Zengin: bank transfers in records of 94 and 120 characters, with or without line ends."""

import re
from collections.abc import Container, Iterator

from hybridpii_lint.readers.text.interchange.fields import NOWHERE, Excerpt, Field, named
from hybridpii_lint.regex import lazy_pattern

BATCH_HEADER = r"52[0-8][05].{46}[A-Z]{3}.{10}.{6}\d{6}"
ENTRY = r"(?<=\n)6|(?<=[01]\d{15})6[2-5]\d{10}"  # behind a line's end or another entry's trace number
_RECORD = lazy_pattern(r"[^\s\x1a][^\r\n]{0,93}")
_SHIFTED_ENTRY = lazy_pattern(r"6(?!.{28}[\d ]{10})")  # its amount is out of place, so it is left as text
_CLASS_AT = 50  # in a batch's header
_ADDENDA = "7"
_PAYMENT_DETAILS = lazy_pattern(r"[^*\\~]*+\*?")
_DETAILS_START, _DETAILS_END = 3, 83  # in an addenda record

ZENGIN_HEADER = r"1(?:[127]1|[17]2|91)[01 ][\d ]{10}.{40}\d{8}"
ZENGIN_ENTRY = r"2\d{4}\D.{14}\d{3}.{15}[\d ]{5}\d{7}"
_ZENGIN_RECORD = lazy_pattern(r"[^\s\x1a][^\r\n]{0,119}")


def of_nacha(text: str, wanted: Container[str]) -> Iterator[Field]:
    """A field for each record. Its key is the record's type, and its part `class` is its batch's.

    The numbered parts of an addenda record are the details that stand between its asterisks.
    """
    source, entry_class = Excerpt(text), NOWHERE
    for record in _RECORD.finditer(text):
        if re.match(BATCH_HEADER, record[0]):
            entry_class = record.start() + _CLASS_AT, record.start() + _CLASS_AT + len("PPD")
        key = record[0][: 3 if record[0].startswith(_ADDENDA) else 1]
        if key in wanted and not _SHIFTED_ENTRY.match(record[0]):
            parts = {"": record.span(), "class": entry_class}
            if key.startswith(_ADDENDA):
                end = min(record.start() + _DETAILS_END, record.end())
                details = _PAYMENT_DETAILS.finditer(text, record.start() + _DETAILS_START, end)
                for number, detail in enumerate(details, 1):
                    parts[str(number)] = detail.start(), detail.start() + len(detail[0].rstrip("*"))
            yield Field(key, source, named(parts))


def of_zengin(text: str, wanted: Container[str]) -> Iterator[Field]:
    """A field for each transfer. Its part `class` is the kind of transfer that the header above it names."""
    source, kind = Excerpt(text), NOWHERE
    for record in _ZENGIN_RECORD.finditer(text):
        if re.match(ZENGIN_HEADER, record[0]):
            kind = record.start() + 1, record.start() + 3
        elif re.match(ZENGIN_ENTRY, record[0]):
            yield Field(record[0][0], source, named({"": record.span(), "class": kind}))
