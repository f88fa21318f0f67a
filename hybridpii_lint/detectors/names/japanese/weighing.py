"""Adds up what the dictionary and the context say about one candidate."""

import re

from hybridpii_lint.detectors.names.japanese import context
from hybridpii_lint.detectors.names.japanese.context import NO_CUE, Cue
from hybridpii_lint.detectors.names.japanese.labels import LIKELY
from hybridpii_lint.detectors.names.japanese.lexicon import Candidate, Name
from hybridpii_lint.detectors.names.japanese.mixed import given_in_kana
from hybridpii_lint.detectors.names.japanese.scripts import PARTICLES

_ENOUGH = 7.0  # higher odds from the dictionary only break ties, and do not outvote context
_TIE_BREAK = 0.05
_SECOND_CUE = 0.8  # two cues are not quite independent
_LONGEST_LABEL = 12
# A match in so large a dictionary proves less than its frequency suggests.
_ALONE = {"full": -0.5, "surname": -1.5, "given": -4.0}
_REASONS = {"full": "surname and given name", "surname": "known name", "given": "known given name"}


def weigh(run: re.Match[str], candidate: Candidate, lead: Cue, technical: bool) -> Name:
    """A candidate of the run, which stands after `lead`, in its context."""
    text, offset, in_kanji = run.string, run.start(), run.lastgroup == "kanji"
    start, end, odds, form = candidate.moved(offset)
    if form == "surname" and in_kanji and end == run.end():
        given_end, gain = given_in_kana(text, end, end - start == 1)
        if given_end:
            end, odds, form = given_end, odds + gain, "full"
    trail = context.after(text, end)
    if lead.odds < context.ROLE.odds:
        if start > offset and text[start - 1] == " ":
            lead = context.label_cue(text[max(offset, start - _LONGEST_LABEL) : start])
        if lead is NO_CUE:
            lead = context.before(text, start)

    odds = min(odds, _ENOUGH) + _TIE_BREAK * odds + _ALONE[form]
    if lead.odds <= 0 and start > offset and text[start - 1] not in " ・":
        odds -= 1 if form == "full" else 2  # the end of a compound
    if trail.odds <= 0 and text[end : end + 1].isalpha() and text[end] not in PARTICLES:
        odds -= 2 if form == "full" and end - start > 2 else 6  # the start of a compound or a verb
    if end - start == 1 and lead.odds + trail.odds < context.ACT.odds:
        odds -= 3
    if not in_kanji and trail.odds < context.TITLE.odds and lead.odds < LIKELY:
        odds -= _doubt_in_kana(text, start, end, form, technical)

    weaker, stronger = (lead, trail) if lead < trail else (trail, lead)
    odds += stronger.odds + min(weaker.odds, _SECOND_CUE * weaker.odds)
    reasons = (_REASONS[form] if candidate.odds > 0 else "", stronger.reason, weaker.reason)
    return Name(start, end, odds, tuple(filter(None, reasons)) or ("could be a name",))


def _doubt_in_kana(text: str, start: int, end: int, form: str, technical: bool) -> float:
    """Much jargon, and nearly any piece of a word, is also the name of somebody abroad."""
    if form == "full":
        return 2 if technical else 0
    return 9 if context.is_wrapped(text, start, end) else 6 if technical else 0
