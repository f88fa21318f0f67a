"""Reads the targets of links, which often hold an email address or phone number that the text hides."""

import re
from collections.abc import Iterable, Iterator

from hybridpii_lint.model import Part
from hybridpii_lint.readers.extracted import text_parts

LONGEST_CALL = 2100  # Excel's strings have up to 255 characters, here escaped for XML


def link_parts(targets: Iterable[str], place: str = "") -> Iterator[Part]:
    return text_parts("\n\n".join(dict.fromkeys(targets)), f"{place}, link" if place else "link")


def called_targets(code: str) -> list[str]:
    """What a spreadsheet's formula or Word's field links to."""
    return re.findall(r'(?i)HYPERLINK[ (]{1,3}"([^"]{1,2000})"', code)
