"""Names in Latin script: the tagger's opinion, moved by keys, mailboxes and other mentions."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from hybridpii_lint.detectors.context import label_before
from hybridpii_lint.detectors.names import cells, mentions, tagger
from hybridpii_lint.detectors.names.candidates import is_technical
from hybridpii_lint.detectors.names.cues import word_set
from hybridpii_lint.detectors.names.labels import Label, classify
from hybridpii_lint.detectors.names.lexicon import look_up, spelling
from hybridpii_lint.detectors.names.tokens import Tokens
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Evidence, Verdict

# Log-odds that each sign adds.
KEY_BONUS = {Label.PERSONAL: 5.0, Label.LIKELY: 1.0, Label.SILENT: 0.0, Label.THING: -6.0}
_MAILBOX_BONUS = 6.0
_MENTION_BONUS = 4.0
_TITLE_BONUS = 2.0
_OUTSIDE_PROSE = -1.6
_LONE_OUTSIDE_PROSE = -3.2

# Log-odds and the confidence that they stand for, with straight lines between.
_LOG_ODDS = (-7.0, -1.6, 1.5, 5.0, 9.0)
_CONFIDENCE = (0.0, 0.43, 0.65, 0.85, 0.95)

_MAILBOX_REACH = 150
_KEY_REACH = 120
_PROTOCOL_ACTORS = word_set("Alice Bob Carol Charlie Dave Eve Mallory Trent Trudy Peggy")
_CUE_REASONS = {
    "title": "after a title",
    "office": "after a title",
    "greeting": "after a greeting",
    "closing": "in a signature",
}


def find(text: Text, anchors: Sequence[int], floor: float) -> list[Evidence]:
    """The names at `anchors`, which are sorted offsets in `text.text`, and their other mentions."""
    found = list(_names(text, anchors, floor, mentioned=False))
    if again := mentions.offsets_of(text.text, found):
        return mentions.without_overlaps([*found, *_names(text, again, floor, mentioned=True)])
    return found


def _names(text: Text, anchors: Sequence[int], floor: float, mentioned: bool) -> Iterator[Evidence]:
    for run in tagger.runs(text.text, anchors):
        tokens = run.tokens
        label = _label(text, tokens, run.first)
        key = classify(label)
        bonus, reasons = KEY_BONUS[key], ["reads as a name"]
        if bonus > 0:
            reasons.append("under a key for names")
        if mentioned:
            bonus += _MENTION_BONUS
            reasons.append("part of a name nearby")
        if 1 < len(run.scores) < 6 and _matches_mailbox(text.text, run):
            bonus += _MAILBOX_BONUS
            reasons.append("matches a mailbox nearby")
        for first, last, odds in tagger.names(run, bonus):
            cue = tokens.cue(first - 1)
            titled = cue == "title" and tokens.joined[first] and tokens.words[first - 1].istitle()
            odds += _TITLE_BONUS * titled
            start, end = tokens.starts[first], tokens.end(last)
            if text.syntax != "prose" or _is_technical(text.text, start):
                announced = titled or mentioned or key is Label.PERSONAL
                odds += _OUTSIDE_PROSE if announced or first < last else _LONE_OUTSIDE_PROSE
                if _is_variable(text, tokens, first, last, key):
                    continue
            confidence = _confidence(odds)
            if confidence >= floor and (verdict := _verdict(text.text, start, end)) is not Verdict.INVALID:
                why = (*reasons, _CUE_REASONS[cue]) if cue in _CUE_REASONS else tuple(reasons)
                yield Evidence(start, end, "PERSON", "person-name", confidence, why, verdict, label)


def _label(text: Text, tokens: Tokens, first: int) -> str:
    gap = tokens.gaps[first]
    if ":" in gap or "=" in gap or ">" in gap:
        start = tokens.starts[first]
        before = text.text[max(start - _KEY_REACH, 0) : start].encode(errors="replace")
        return label_before(before, len(before))
    return "" if tokens.words[first - 1] else text.label


def _is_technical(text: str, at: int) -> bool:
    before = text[max(at - 250, 0) : at].encode(errors="replace")
    return is_technical(before + text[at : at + 250].encode(errors="replace"), len(before))


def _is_variable(text: Text, tokens: Tokens, first: int, last: int, key: Label) -> bool:
    """Outside prose, a lone word that is assigned without quotes or is in lower case is seldom a name."""
    if first < last:
        return False
    gap, lower = tokens.gaps[first], tokens.words[first].islower()
    unquoted = text.syntax == "code" and not gap.endswith(("'", '"', ">"))
    return (unquoted and (lower or "=" in gap)) or (lower and key is not Label.PERSONAL)


def _matches_mailbox(text: str, run: tagger.Run) -> bool:
    """Whether a nearby mailbox is spelled from two of the run's words, or from one and an initial."""
    tokens, first, last = run.tokens, run.first, run.first + len(run.scores) - 1
    around = text[max(tokens.starts[first] - _MAILBOX_REACH, 0) : tokens.end(last) + _MAILBOX_REACH]
    if "@" not in around:
        return False
    one, other = spelling(tokens.words[first]), spelling(tokens.words[last])
    if look_up(one).common > 1 and look_up(other).common > 1 and max(run.scores) < -3:  # Customer Care
        return False
    spellings = (one + other, other + one, one[0] + other, other + one[0], one + other[0])
    mailboxes = (
        re.sub("[^a-z]", "", part.rpartition(" ")[2][-40:]) for part in around.lower().split("@")[:-1]
    )
    return any(mailbox.endswith(spellings) for mailbox in mailboxes)


def _confidence(odds: float) -> float:
    step = min(max(bisect_right(_LOG_ODDS, odds), 1), len(_LOG_ODDS) - 1)
    share = (odds - _LOG_ODDS[step - 1]) / (_LOG_ODDS[step] - _LOG_ODDS[step - 1])
    confidence = _CONFIDENCE[step - 1] + share * (_CONFIDENCE[step] - _CONFIDENCE[step - 1])
    return round(min(max(confidence, 0.0), _CONFIDENCE[-1]), 2)


def _verdict(text: str, start: int, end: int) -> Verdict:
    spelled = text[start:end]
    if spelled in _PROTOCOL_ACTORS:
        around = text[max(start - mentions.REACH, 0) : end + mentions.REACH]
        if "Alice" in around and "Bob" in around:
            return Verdict.PLACEHOLDER
    return cells.verdict(spelled) if len(spelled) > 1 else Verdict.VALID
