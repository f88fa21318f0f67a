"""People who go by their initials, as those in judgments and case notes do."""

import re
from collections.abc import Iterator, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.lexicon import MOST_FREQUENT, look_up
from hybridpii_lint.detectors.names.mentions import MENTION_REACH
from hybridpii_lint.model import Match

_INITIALS = r"(?:\w\.-?){0,3}\w"
_SEVERAL_LETTERS = r"(?<![^\s(\[\"“])({})\.(?![\w-])(?=\s(\w+)|)"
# One letter may also number an item or an annex, or end a sentence as a vitamin does.
_IN_MID_SENTENCE = r"(?:\b[a-z]++|,) ({})\.(?= ([a-z]+)|[,;'])"
_ANYBODY = r"[ (“](?<=[a-z,.] |[ .][(“])([A-ZÀ-İŞŠŽ](?:\.-?[A-ZÀ-İŞŠŽ]){1,2})\.(?![\w-])(?=\s(\w+)|)"
_NEXT_WORD = 40  # characters
_UNTITLED = 0.5  # the confidence in initials that have not had a title themselves
_REASONS = ("initials in a text that gives people titles",)


def near_titles(text: str, titled: Sequence[Match]) -> Iterator[Match]:
    """Yield the initials near names that have a title. Those that had the title themselves are the surer."""
    searched: dict[str, int] = {}
    for name in titled:
        spelled = text[name.start : name.end]
        forms = {_ANYBODY: _UNTITLED}
        if spelled.isupper() and re.fullmatch(_INITIALS, spelled):
            form = _SEVERAL_LETTERS if len(spelled) > 1 else _IN_MID_SENTENCE
            forms[form.format(re.escape(spelled))] = name.confidence
        for form, confidence in forms.items():
            start = max(name.start - MENTION_REACH, searched.get(form, 0))
            end = searched[form] = name.start + MENTION_REACH
            for use in re.compile(form).finditer(text, start, end + _NEXT_WORD):
                if name.start != use.start(1) <= end and _is_person(use, form != _ANYBODY):
                    yield Match(*use.span(1), name.type, name.rule, confidence, _REASONS)


def _is_person(use: re.Match[str], had_title: bool) -> bool:
    if use[2] and use[2][0].isupper() and look_up(use[2]).frequency < MOST_FREQUENT:
        return False  # a surname follows, or the rest of a firm's name
    before = use.string[max(use.start() - _NEXT_WORD, 0) : use.start()].rpartition(" ")[2]
    return had_title or not (
        use[1].replace(".", "").lower() in word_lists.words("dotted-abbreviations")
        or before.lower() in word_lists.words("articles")
        or (before.istitle() and before.isalpha() and use[0][0] == " ")  # as in "Keller S.A."
    )
