"""In running text, some values are only personal when someone is named nearby."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from hybridpii_lint.detectors.file_kinds import FileKind
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.fusion import Weighed
from hybridpii_lint.model import IDENTIFYING, LINKABLE, DataType, Evidence, Verdict

_RECORD_REACH = 600  # readers overlap their blocks by more than this
_NAME_REACH = 80
_FIGURES_TO_A_CARD = 3  # one long number in ten passes a card's check by chance
_FULL_OF_NAMES = (FileKind.SOURCE, FileKind.MANUAL)


def linked(
    weighed: Sequence[Weighed], kind: FileKind, text: Text, types: Mapping[str, DataType]
) -> Iterator[Weighed]:
    """A sensitive value about nobody is dropped.

    Code and manuals are full of unrelated names, so there an address or birth date about nobody only warns.
    """
    needs_someone = ("sensitive", "address", "birth") if kind in _FULL_OF_NAMES else ("sensitive",)
    people = [item.start for item, _ in weighed if _identifies(item, text, types)]
    cards = [item.start for item, _ in weighed if item.type == "CREDIT_CARD"]
    for index, (item, score) in enumerate(weighed):
        category = types[item.type].category
        if item.verdict is Verdict.SHARED and _is_named(item, weighed[max(index - 1, 0) : index + 2], text):
            yield item._replace(verdict=Verdict.VALID), score
        elif item.type == "CREDIT_CARD" and kind is FileKind.SOURCE and _is_figure(item, cards, text):
            yield item._replace(verdict=Verdict.SHARED), score
        elif category not in needs_someone or item.verdict is not Verdict.VALID or _count_near(item, people):
            yield item, score
        elif category != "sensitive":
            yield item._replace(verdict=Verdict.SHARED), score


def owners(weighed: Sequence[Weighed], text: Text, types: Mapping[str, DataType]) -> dict[int, int]:
    """From where a value starts to where the nearest value that identifies someone does."""
    people = [item.start for item, _ in weighed if _identifies(item, text, types) and types[item.type].weight]
    found = dict(zip(people, people, strict=True))
    for item, _ in weighed:
        if types[item.type].category in LINKABLE and _count_near(item, people):
            at = bisect_left(people, item.start)
            is_after = at and item.start - people[at - 1] <= _RECORD_REACH
            found[item.start] = people[at - 1 if is_after else at]
    return found


def _identifies(item: Evidence, text: Text, types: Mapping[str, DataType]) -> bool:
    """A lone first name does not."""
    if item.verdict is not Verdict.VALID or types[item.type].category not in IDENTIFYING:
        return False
    value = text.text[item.start : item.end]
    return item.type != "PERSON" or " " in value or not value.isascii() or item.confidence >= 0.85


def _is_named(mailbox: Evidence, neighbours: Sequence[Weighed], text: Text) -> bool:
    """Whether a first name's mailbox stands beside the full name, which says whose it is."""
    local, at, _ = text.text[mailbox.start : mailbox.end].lower().partition("@")
    return bool(at) and any(
        local in (name := text.text[item.start : item.end].lower().split()) and len(name) > 1
        for item, _ in neighbours
        if item.type == "PERSON"
        and item.verdict is Verdict.VALID
        and abs(item.start - mailbox.start) < _NAME_REACH
    )


def _is_figure(card: Evidence, cards: Sequence[int], text: Text) -> bool:
    """Whether it is a term of a sum or a list, among long numbers of which most are no cards.

    Time stamps, which have 13 digits, stand beside real cards too.
    """
    before = text.text[max(card.start - _RECORD_REACH, 0) : card.start]
    is_bare = card.verdict is Verdict.VALID and len(card.reasons) == 1  # no word says that it is a card
    if not is_bare or not before.rstrip().endswith(tuple("+-*/,([{")):
        return False
    figures = re.findall(r"(?<![\d.])\d{14,}", before + text.text[card.start : card.end + _RECORD_REACH])
    return len(figures) > _FIGURES_TO_A_CARD * _count_near(card, cards)


def _count_near(item: Evidence, starts: Sequence[int]) -> int:
    return bisect_left(starts, item.end + _RECORD_REACH) - bisect_left(starts, item.start - _RECORD_REACH)
