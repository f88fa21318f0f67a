"""Adds up what the dictionary and the context say about one candidate."""

import re

from hybridpii_lint.detectors.names.japanese import context
from hybridpii_lint.detectors.names.japanese.lexicon import Name, PossibleName
from hybridpii_lint.detectors.names.japanese.mixed import given_in_kana
from hybridpii_lint.detectors.names.japanese.phrases import NO_SIGN, label_sign, weight
from hybridpii_lint.detectors.names.japanese.scripts import PARTICLES
from hybridpii_lint.detectors.names.weights import Sign

_ENOUGH = 7.0  # higher odds from the dictionary only break ties, and do not outvote context
_TIE_BREAK = 0.05
_SECOND_CUE = 0.8  # two cues are not quite independent
_LONGEST_LABEL = 12


def weigh(run: re.Match[str], candidate: PossibleName, lead: Sign, technical: bool) -> Name:
    """A candidate of the run, which stands after `lead`, in its context."""
    text, offset, in_kanji = run.string, run.start(), run.lastgroup == "kanji"
    start, end, odds, form = candidate.moved(offset)
    if form == "surname" and in_kanji and end == run.end():
        given_end, gain = given_in_kana(text, end, end - start == 1)
        if given_end:
            end, odds, form = given_end, odds + gain, "full"
    trail = context.after(text, end)
    if lead.odds < weight("role").odds:
        if start > offset and text[start - 1] == " ":
            lead = label_sign(text[max(offset, start - _LONGEST_LABEL) : start])
        if lead is NO_SIGN:
            lead = context.before(text, start)

    odds = min(odds, _ENOUGH) + _TIE_BREAK * odds + weight(form).odds
    if lead.odds <= 0 and start > offset and text[start - 1] not in " ・":
        odds += weight("full-ends-compound" if form == "full" else "ends-compound").odds
    if trail.odds <= 0 and text[end : end + 1].isalpha() and text[end] not in PARTICLES:
        odds += weight(
            "full-starts-compound" if form == "full" and end - start > 2 else "starts-compound"
        ).odds
    if end - start == 1 and lead.odds + trail.odds < weight("act").odds:
        odds += weight("one-letter").odds
    if not in_kanji and trail.odds < weight("title").odds and lead.odds < weight("person-label").odds:
        odds += _doubt_in_kana(text, start, end, form, technical).odds

    weaker, stronger = (lead, trail) if lead < trail else (trail, lead)
    odds += stronger.odds + min(weaker.odds, _SECOND_CUE * weaker.odds)
    reasons = (weight(form).reason if candidate.odds > 0 else "", stronger.reason, weaker.reason)
    return Name(start, end, odds, tuple(filter(None, reasons)) or ("could be a name",))


def _doubt_in_kana(text: str, start: int, end: int, form: str, technical: bool) -> Sign:
    if form != "full" and context.is_wrapped(text, start, end):
        return weight("cut-kana")
    return weight("full-in-jargon" if form == "full" else "in-jargon") if technical else NO_SIGN
