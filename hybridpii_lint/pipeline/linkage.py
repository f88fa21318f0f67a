"""In running text, some values are only personal when someone is named nearby."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from hybridpii_lint.detectors.file_kinds import FileKind
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.fusion import Weighed
from hybridpii_lint.model import IDENTIFYING, DataType, Evidence, Verdict

_RECORD_REACH = 600  # readers overlap their blocks by more than this


def linked(
    weighed: Sequence[Weighed], kind: FileKind, text: Text, types: Mapping[str, DataType]
) -> Iterator[Weighed]:
    """A sensitive value about nobody is dropped.

    Code and manuals are full of unrelated names, so there an address or birth date about nobody only warns.
    """
    needs_someone = (
        ("sensitive", "address", "birth") if kind in (FileKind.SOURCE, FileKind.MANUAL) else ("sensitive",)
    )
    people = [item.start for item, _ in weighed if _identifies(item, text, types)]
    for item, score in weighed:
        category = types[item.type].category
        if category not in needs_someone or item.verdict is not Verdict.VALID or _is_near(item, people):
            yield item, score
        elif category != "sensitive":
            yield item._replace(verdict=Verdict.SHARED), score


def _identifies(item: Evidence, text: Text, types: Mapping[str, DataType]) -> bool:
    """A lone first name does not."""
    if item.verdict is not Verdict.VALID or types[item.type].category not in IDENTIFYING:
        return False
    value = text.text[item.start : item.end]
    return item.type != "PERSON" or " " in value or not value.isascii() or item.confidence >= 0.85


def _is_near(item: Evidence, people: Sequence[int]) -> bool:
    return bisect_left(people, item.start - _RECORD_REACH) < bisect_left(people, item.end + _RECORD_REACH)
