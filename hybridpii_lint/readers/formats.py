"""The text formats, and which of them a file is in."""

from collections.abc import Iterator

from hybridpii_lint.model import Part
from hybridpii_lint.readers import blocks


def parts(name: str, source: blocks.Source) -> Iterator[Part]:
    return blocks.parts(source, "prose" if name.endswith((".txt", ".md")) else "code")
