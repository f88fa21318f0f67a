"""iCalendar and LDIF, which break a long line anywhere and start the next with a space."""

from collections.abc import Iterator

from hybridpii_lint.model import Part, Syntax
from hybridpii_lint.readers import respelling
from hybridpii_lint.readers.blocks import TextStream
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import Edit

FOLD = lazy_pattern(r"\r?\n[ \t]")


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    return respelling.parts(source, syntax, _unfold)


def _unfold(text: str) -> Iterator[Edit]:
    return ((*fold.span(), "") for fold in FOLD.finditer(text))
