"""Walks through a text's runs of kanji and kana, and has the network choose the names in them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from hybridpii_lint.detectors.names import network
from hybridpii_lint.detectors.names.japanese import context, features, kana, kanji
from hybridpii_lint.detectors.names.japanese.lexicon import COMMON, NEVER, Name, confidence, costs
from hybridpii_lint.detectors.names.japanese.mixed import before_honorifics, in_latin_fields
from hybridpii_lint.detectors.names.japanese.phrases import NO_SIGN, label_sign, weight
from hybridpii_lint.detectors.names.japanese.scripts import (
    PARTICLES,
    has_kana,
    is_chinese,
    is_kanji,
    is_technical,
    matches,
    script_of,
)
from hybridpii_lint.detectors.names.network import Scored, log_odds
from hybridpii_lint.detectors.names.weights import Sign
from hybridpii_lint.model import JAPANESE_NAMES, Match, Verdict
from hybridpii_lint.text.normalize import Text
from hybridpii_lint.text.spans import without_overlaps

_DOUBTFUL, _LISTABLE, _SURE = -4, 2, 3  # odds from which a name is kept, starts a list, vouches for others
_HOPELESS = -3.5  # odds of a span by itself, which nothing but a label or a cue makes up for
_GUESS_REACH = 5  # characters after a run
_LONGEST_LABEL = 12
_AFTER_WHOLE_VALUE = ("honorific", "title", "of-a-person")

_encode = network.encoder("japanese", features.describe)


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
    labelled = weight("person-label").odds
    doubt = 0 if has_kana(source) else weight("without-kana").odds
    list_end, list_sign = 0, NO_SIGN
    for run in matches(features.RUN, text):
        start, end = run.span()
        lead = NO_SIGN
        if list_end and context.continues_list(text, list_end, start):
            lead = list_sign
        elif not start or text[start - 1] < "ぁ":
            lead = context.label_before(text, start) if start and text[start - 1] != "\n" else header
        if lead.odds >= labelled:
            list_end, list_sign = end, lead
        elif chinese and run.lastgroup == "kanji":
            continue
        spans = features.spans(run, lead.odds > 0 or is_worth_a_guess(run), technical, _encode, _is_hopeless)
        if scored := [
            Scored(log_odds(vector) + doubt * (lead.odds < labelled), first, last)
            for first, last, vector in spans
        ]:
            for name in _names(run, scored, lead, technical):
                yield name
                if name.odds > _LISTABLE and name.end > list_end:
                    list_end, list_sign = name.end, max(lead, weight("listed"))


@lru_cache(1 << 14)
def _is_hopeless(vector: int) -> bool:
    return log_odds(vector) < _HOPELESS


def is_worth_a_guess(run: re.Match[str]) -> bool:
    """Whether a phrase such as an honorific ends the run or follows it."""
    return context.is_worth_a_guess(run.string, run.start() + 1, run.end() + _GUESS_REACH)


def _names(run: re.Match[str], scored: list[Scored], lead: Sign, technical: bool) -> Iterator[Name]:
    """The best spans of a run that stands after the label or list `lead`."""
    text = run.string
    for odds, start, end in network.best_spans(scored):
        if start > run.start() and text[start - 1] == " " and lead is NO_SIGN:
            lead = label_sign(text[max(run.start(), start - _LONGEST_LABEL) : start])
        if odds + max(lead.odds, weight("any").odds) < _DOUBTFUL:
            continue
        trail = context.after(text, end)
        signs = [weight("any"), weight(context.before(text, start)), weight(trail)]
        if lead.odds < weight("listed").odds and _is_isolated_word(text, start, end):
            signs.append(weight("isolated-word"))
        if technical and _is_listed_in_full(text[start:end]):
            signs.append(weight("full-in-code"))
        if lead.odds > 0 and (trail in _AFTER_WHOLE_VALUE or not _goes_on(text, end)):
            signs[0] = signs[0]._replace(odds=0)
            signs.append(lead)
        elif lead.odds < 0:
            signs.append(lead)
        elif run.lastgroup == "katakana" and context.is_wrapped(text, start, end):
            signs.append(weight("cut-kana"))
        reasons = tuple(sign.reason for sign in signs if sign.reason)
        yield Name(start, end, sum([sign.odds for sign in signs], odds), reasons)


def _is_isolated_word(text: str, start: int, end: int) -> bool:
    """Whether the dictionary speaks against a katakana word that is common or stands in no sentence."""
    word = text[start:end]
    if not word.isalpha() or script_of(word[0]) != "K":
        return False
    known = costs(word)
    is_common = known.word <= COMMON and known.surname == known.given == NEVER
    is_in_sentence = text[start - 1 : start].isalpha() or text[end : end + 1].isalpha()
    return (is_common or not is_in_sentence) and all(name.odds <= 0 for name in kana.candidates(word))


def _is_listed_in_full(name: str) -> bool:
    """Whether the dictionary favours reading all of it as a surname and a given name in kanji."""
    readings = kanji.candidates(name, False) if is_kanji(name[0]) else ()
    return any(one[:2] == (0, len(name)) and one.form == "full" and one.odds > _SURE for one in readings)


def _goes_on(text: str, end: int) -> bool:
    """Whether a span is only the start of a longer word, so that a label does not speak for it."""
    return text[end : end + 1].isalpha() and text[end] not in PARTICLES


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
