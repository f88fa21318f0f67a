"""People who go by their initials: once a text has put them after a title, they are a person without it."""

import re
from collections.abc import Iterator, Sequence

from hybridpii_lint.detectors.names.lexicon import MOST_FREQUENT, look_up
from hybridpii_lint.detectors.names.mentions import MENTION_REACH
from hybridpii_lint.model import Match

_INITIALS = r"(?:\w\.-?){0,3}\w"
_SEVERAL_LETTERS = r"(?<![^\s(\[\"“])({})\.(?![\w-])(?=\s(\w+)|)"
# One letter may also number an item or an annex, or end a sentence as a vitamin does.
_IN_MID_SENTENCE = r"(?:\b[a-z]++|,) ({})\.(?= ([a-z]+)|[,;'])"
_NEXT_WORD = 40  # characters
_REASONS = ("initials that are used with a title",)


def other_uses(text: str, names: Sequence[Match]) -> Iterator[Match]:
    """Yield the nearby uses of each name that is only initials, which the network finds after a title."""
    searched: dict[str, int] = {}
    for name in names:
        spelled = text[name.start : name.end]
        if not (spelled.isupper() and re.fullmatch(_INITIALS, spelled)):
            continue
        start = max(name.start - MENTION_REACH, searched.get(spelled, 0))
        end = searched[spelled] = name.start + MENTION_REACH
        form = _SEVERAL_LETTERS if len(spelled) > 1 else _IN_MID_SENTENCE
        for use in re.compile(form.format(re.escape(spelled))).finditer(text, start, end + _NEXT_WORD):
            if name.start != use.start(1) <= end and not _may_be_surname(use[2] or ""):
                yield name._replace(start=use.start(1), end=use.end(1), reasons=_REASONS, label="")


def _may_be_surname(word: str) -> bool:
    return word[:1].isupper() and look_up(word).frequency < MOST_FREQUENT
