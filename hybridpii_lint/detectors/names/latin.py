"""Names in Latin script: the tagger's opinion, moved by the signs around each and by its other mentions."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.context import label_at
from hybridpii_lint.detectors.names import cells, initials, labelled, mentions, tagger, wrapping
from hybridpii_lint.detectors.names.cues import cues
from hybridpii_lint.detectors.names.lexicon import EVERYDAY, WIDESPREAD, look_up, spelling
from hybridpii_lint.detectors.names.tokens import Tokens
from hybridpii_lint.detectors.names.weights import weights
from hybridpii_lint.labels import Subject, classify
from hybridpii_lint.model import LATIN_NAMES, Match, Verdict
from hybridpii_lint.text.normalize import Text

# Log-odds and the confidence that they stand for, with straight lines between.
_LOG_ODDS = (-7.0, -1.5, 1.5, 5.0, 9.0)
_CONFIDENCE = (0.0, 0.43, 0.65, 0.85, 0.95)
_LABEL_SIGNS = {
    Subject.PERSON: "name-label",
    Subject.LIKELY_PERSON: "person-label",
    Subject.THING: "thing-label",
}
_CUES_BEFORE = ("title", "office", "greeting", "closing")  # each has a sign of its own name
_ANNOUNCING = frozenset(("name-label", "title", "greeting"))
_EMAIL_REACH = 150  # characters
_PRONOUNS = ("he-or-she", "it-or-they")  # cues, each with a sign of its own name
_PRONOUN_REACH = 18  # words
_DOUBTFUL = 3.0  # weak signs are looked for only within these log odds of the default floor


class _Judged(NamedTuple):
    """The network's opinion of the words of `tokens` from `first` to `last`."""

    start: int
    end: int
    odds: float
    tokens: Tokens
    first: int
    last: int
    label: str
    among_code: bool


def find(text: Text, words: list[int], values: list[int], floor: float) -> list[Match]:
    """The names at the offsets that `candidates.anchors` gives, and their other mentions."""
    judged = list(_judge(text, _characters(text, words)))
    uses = mentions.Uses(text.text, [span[:3] for span in judged])
    if again := uses.unjudged():
        judged += [span for span in _judge(text, again) if _holds_anchor(again, span.start, span.end)]
    found = mentions.without_overlaps([name for span in judged if (name := _name(text, span, uses, floor))])
    if text.syntax == "prose":
        found = wrapping.rejoined(text.text, found)
        titled = [name for name in found if weights()["title"].reason in name.reasons]
        if more := [use for use in initials.near_titles(text.text, titled) if use.confidence >= floor]:
            found = mentions.without_overlaps(found + more)
    return mentions.with_whole_values(found, list(labelled.find(text, _characters(text, values), floor)))


def _characters(text: Text, offsets: list[int]) -> list[int]:
    """The characters that the bytes at `offsets` belong to, in order."""
    offsets = sorted(set(offsets))
    return offsets if text.is_ascii else [text.offset(offset + 1) - 1 for offset in offsets]


def _judge(text: Text, anchors: Sequence[int]) -> Iterator[_Judged]:
    for tokens, run in tagger.runs(text.text, anchors):
        label = _label(text, tokens, run.start)
        among_code = text.syntax != "prose" or tagger.is_among_code(text.text, tokens.starts[run.start])
        for odds, first, stop in tagger.names(tokens, run, among_code):
            yield _Judged(
                tokens.starts[first], tokens.end(stop - 1), odds, tokens, first, stop - 1, label, among_code
            )


def _name(text: Text, span: _Judged, uses: mentions.Uses, floor: float) -> Match | None:
    """The span as a name, unless its signs and the other uses of its word leave it under `floor`."""
    start, end, odds, tokens, first, last, label, among_code = span
    weight, key = weights(), classify(label).subject
    signs = list(_signs(text.text, tokens, first, last, key))
    if abs(odds - _LOG_ODDS[1]) < _DOUBTFUL and not among_code:
        signs += ["listed"] * uses.is_in_list(start, end)
        following = map(cues().get, map(str.lower, tokens.words[last + 1 : last + _PRONOUN_REACH]))
        signs += [cue for cue in following if cue in _PRONOUNS][:1]
    if first == last:
        if among_code and _is_variable(text, tokens, first, key):
            return None
        odds, is_mention = uses.weigh(tokens.words[first], start, odds)
        signs += ["mention"] * is_mention
        before, word = tokens.words[first - 1], tokens.words[first]
        if word.isupper() and tokens.joined[first] and before.isupper() and not tokens.cue(first - 1):
            signs.append("among-capitals")
        if _ANNOUNCING.isdisjoint(signs):
            signs += ["lone-in-code"] * among_code
            if odds > _LOG_ODDS[1] and not is_mention and _is_also_in_lower_case(text.text, start, word):
                signs.append("also-in-lower-case")
    confidence = _confidence(sum([weight[sign].odds for sign in signs], odds))
    if confidence < floor or (verdict := _verdict(text.text, start, end)) is Verdict.INVALID:
        return None
    reasons = ("reads as a name", *[weight[sign].reason for sign in signs if weight[sign].reason])
    return Match(start, end, "PERSON", LATIN_NAMES, confidence, reasons, verdict, label)


def _signs(text: str, tokens: Tokens, first: int, last: int, key: Subject) -> Iterator[str]:
    """The entries of `name-weights` that apply to the name from word `first` to word `last`."""
    if _is_followed_by_thing(tokens, last):
        yield "names-a-thing"
    elif key in _LABEL_SIGNS:
        yield _LABEL_SIGNS[key]
    elif tokens.cue(first) == "street" and len(tokens.words[first]) == 2:  # as in St John
        yield "names-a-thing"
    if tokens.cue(first - 1) in _CUES_BEFORE:
        yield tokens.cue(first - 1)
    if first < last and _matches_email_address(text, tokens, first, last):
        yield "mailbox"


def _is_followed_by_thing(tokens: Tokens, last: int) -> bool:
    """Whether a word such as "Street", "and Sons" or "'s disease" goes on from the name."""
    noun = last + 1 + (tokens.words[last + 1] in ("s", "and"))
    cue = tokens.cue(noun)
    if tokens.gaps[noun] not in (" ", " & ") or ":" in tokens.gaps[noun + 1]:
        return False
    return cue == "eponym" or (cue in ("organisation", "street") and tokens.words[noun][:1].isupper())


def _matches_email_address(text: str, tokens: Tokens, first: int, last: int) -> bool:
    """Whether a nearby email address is spelled from the name's outer words, or from one and an initial."""
    around = text[max(tokens.starts[first] - _EMAIL_REACH, 0) : tokens.end(last) + _EMAIL_REACH]
    if "@" not in around:
        return False
    one, other = spelling(tokens.words[first]), spelling(tokens.words[last])
    if min(look_up(one).common, look_up(other).common) >= EVERYDAY and look_up(one).given < WIDESPREAD:
        return False  # a team's address, such as that of Customer Care
    spellings = (one + other, other + one, one[:1] + other, other + one[:1], one + other[:1])
    local_parts = re.findall(r"(?<![\w.+-])([\w.+-]++)@\w", around.lower())
    return any(re.sub("[^a-z]", "", part).endswith(spellings) for part in local_parts)


def _is_also_in_lower_case(text: str, start: int, word: str) -> bool:
    """Whether the text also spells the word as commands and packages are, outside any email address."""
    around = text[max(start - mentions.MENTION_REACH, 0) : start + mentions.MENTION_REACH]
    lower = word.lower()
    if lower == word or lower not in around:
        return False
    return re.search(rf"(?<![a-z@]){lower}(?![a-z]|[\w.+-]*@)", around) is not None


def _holds_anchor(anchors: Sequence[int], start: int, end: int) -> bool:
    return bisect_right(anchors, start - 1) < bisect_right(anchors, end - 1)


def _label(text: Text, tokens: Tokens, first: int) -> str:
    gap = tokens.gaps[first]
    if ":" in gap or "=" in gap or ">" in gap:
        return label_at(text.text, tokens.starts[first])
    return "" if tokens.words[first - 1] else text.label


def _is_variable(text: Text, tokens: Tokens, at: int, key: Subject) -> bool:
    """Among code, a lone word that is assigned without quotes or is in lower case is seldom a name."""
    gap, lower = tokens.gaps[at], tokens.words[at].islower()
    is_in_query = gap == "=" and (tokens.gaps[at + 1] == "&" or tokens.gaps[at - 1] == "&")
    unquoted = text.syntax == "code" and not (is_in_query or gap.endswith(("'", '"', ">")))
    return (unquoted and (lower or "=" in gap)) or (lower and key is not Subject.PERSON)


def _confidence(odds: float) -> float:
    step = bisect_right(_LOG_ODDS, odds)
    if step in (0, len(_LOG_ODDS)):
        return _CONFIDENCE[-1 if step else 0]
    share = (odds - _LOG_ODDS[step - 1]) / (_LOG_ODDS[step] - _LOG_ODDS[step - 1])
    return round(_CONFIDENCE[step - 1] + share * (_CONFIDENCE[step] - _CONFIDENCE[step - 1]), 3)


def _verdict(text: str, start: int, end: int) -> Verdict:
    spelled = text[start:end]
    if spelled in word_lists.words("stock-cast"):
        around = text[max(start - mentions.MENTION_REACH, 0) : end + mentions.MENTION_REACH]
        if all(lead in around for lead in word_lists.entries("stock-cast")[:2]):
            return Verdict.PLACEHOLDER
    return cells.verdict(spelled) if len(spelled) > 1 else Verdict.VALID
