"""Walks through a text's runs of kanji and kana, and joins dictionary and context into evidence."""

import re
from collections.abc import Iterator, Sequence

from hybridpii_lint.detectors.names.japanese import context, kana, kanji
from hybridpii_lint.detectors.names.japanese.lexicon import Name, PossibleName, confidence
from hybridpii_lint.detectors.names.japanese.mixed import before_honorifics, in_latin_fields
from hybridpii_lint.detectors.names.japanese.phrases import NO_SIGN, label_sign, weight
from hybridpii_lint.detectors.names.japanese.scripts import (
    HIRAGANA,
    KANJI,
    KATAKANA,
    is_chinese,
    is_technical,
    matches,
)
from hybridpii_lint.detectors.names.japanese.weighing import weigh
from hybridpii_lint.model import JAPANESE_NAMES, Match, Verdict
from hybridpii_lint.text.normalize import Text
from hybridpii_lint.text.spans import without_overlaps

# Starting with one character class lets `re` skip ASCII quickly.
_RUN = re.compile(
    f"[{KANJI}{KATAKANA}{HIRAGANA}](?:"
    f"(?<=[{KATAKANA}])(?P<katakana>(?:[{KATAKANA}]|(?:[・･= ]|・[A-Z]\\.?・)(?=[{KATAKANA}])){{1,48}})"
    f"|(?<![{KATAKANA}{HIRAGANA}])(?P<kanji>(?:(?: {{1,3}}|[ヶケノ])?[{KANJI}]++){{0,100}})"
    f"|(?<![\\w、。」)].)(?P<hiragana>[{HIRAGANA}]{{1,9}}(?: [{HIRAGANA}]{{2,6}})?)(?![\\w、。])"
    ")"
)
_DOUBTFUL, _LISTABLE, _SURE = -4, 1, 2  # odds from which a name is kept, starts a list, vouches for others
_GUESS_REACH = 5  # characters after a run


def find(text: Text, floor: float) -> list[Match]:
    """The names in a text whose confidence is at least `floor`."""
    names = [*_in_runs(text), *before_honorifics(text.text), *in_latin_fields(text.text)]
    evidence = []
    for start, end, odds, reasons in _without_overlaps(_with_later_mentions(text.text, names)):
        if confidence(odds) >= floor and not context.is_caption(text.text, start, end):
            verdict = Verdict.PLACEHOLDER if context.is_form_example(text.text, start, end) else Verdict.VALID
            evidence.append(Match(start, end, "PERSON", JAPANESE_NAMES, confidence(odds), reasons, verdict))
    return evidence


def _in_runs(source: Text) -> Iterator[Name]:
    text = source.text
    chinese, technical = is_chinese(source), is_technical(source)
    header = label_sign(source.label)
    labelled, worth_a_guess = weight("person-label").odds, context.worth_a_guess().search
    list_end, list_sign = 0, NO_SIGN
    for run in matches(_RUN, text):
        start, end = run.span()
        lead = NO_SIGN
        if list_end and context.continues_list(text, list_end, start):
            lead = list_sign
        elif not start or text[start - 1] < "ぁ":
            lead = context.label_before(text, start) if start and text[start - 1] != "\n" else header
        if run.lastgroup != "kanji":
            candidates: Sequence[PossibleName] = kana.candidates(run[0])
        elif chinese and lead.odds < labelled:
            continue
        else:
            guess = lead.odds > 0 or worth_a_guess(text, start + 1, end + _GUESS_REACH) is not None
            candidates = kanji.candidates(run[0], guess) if guess or end - start > 1 else ()
        if lead.odds >= labelled:
            list_end, list_sign = end, lead
        for candidate in candidates:
            name = weigh(run, candidate, lead, technical)
            if name.odds > _DOUBTFUL:
                yield name
            if name.odds > _LISTABLE and name.end > list_end:
                list_end, list_sign = name.end, max(lead, weight("listed"))


def _with_later_mentions(text: str, names: list[Name]) -> list[Name]:
    """Lift a doubtful word if the text uses it as a name, or as a part of one, elsewhere."""
    mention = weight("mention")
    sure = {text[name.start : name.end] for name in names if name.odds > _SURE}
    known = sure | {name[:size] for name in sure for size in (2, 3)}
    known.update(part for name in sure for part in name.split("・"))
    return [
        name._replace(odds=name.odds + mention.odds, reasons=(mention.reason,))
        if name.odds < 0 and text[name.start : name.end] in known
        else name
        for name in names
    ]


def _without_overlaps(names: list[Name]) -> list[Name]:
    """Of overlapping readings keep the likeliest, leaning towards the longer."""
    return without_overlaps(
        sorted(names, key=lambda name: -name.odds - (name.end - name.start if name.odds > 0 else 0))
    )
