"""Names in Latin script: the tagger's opinion, moved by the signs around each and by its other mentions."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.context import label_at
from hybridpii_lint.detectors.names import cells, labelled, mentions, tagger, wrapping
from hybridpii_lint.detectors.names.signs import is_doubtful_in_a_page, is_plain_words, is_technical, signs
from hybridpii_lint.detectors.names.tokens import Tokens
from hybridpii_lint.detectors.names.weights import weights
from hybridpii_lint.labels import Subject, classify
from hybridpii_lint.model import LATIN_NAMES, Match, Verdict
from hybridpii_lint.text.normalize import Text

# Log-odds and the confidence that they stand for, with straight lines between.
_LOG_ODDS = (-7.0, -1.5, 1.5, 5.0, 9.0)
_CONFIDENCE = (0.0, 0.43, 0.65, 0.85, 0.95)


def find(text: Text, words: list[int], values: list[int], floor: float, in_page: bool) -> list[Match]:
    """The names at the offsets that `candidates.anchors` gives, and their other mentions."""
    found = list(_names(text, _characters(text, words), floor, in_page, mentioned=False))
    if again := mentions.offsets_of(text.text, found):
        found = mentions.without_overlaps([*found, *_names(text, again, floor, in_page, mentioned=True)])
    if text.syntax == "prose":
        found = wrapping.rejoined(text.text, found)
    return mentions.with_whole_values(found, list(labelled.find(text, _characters(text, values), floor)))


def _characters(text: Text, offsets: list[int]) -> list[int]:
    """The characters that the bytes at `offsets` belong to, in order."""
    offsets = sorted(set(offsets))
    return offsets if text.is_ascii else [text.offset(offset + 1) - 1 for offset in offsets]


def _names(
    text: Text, anchors: Sequence[int], floor: float, in_page: bool, mentioned: bool
) -> Iterator[Match]:
    weight = weights()
    for run in tagger.runs(text.text, anchors):
        tokens = run.tokens
        label = _label(text, tokens, run.first)
        key = classify(label).subject
        for first, last, odds in tagger.names(run):
            start, end = tokens.starts[first], tokens.end(last)
            seen = [weight[sign] for sign in signs(text.text, tokens, first, last, key)]
            if mentioned:
                if not _holds_anchor(anchors, start, end):
                    continue
                seen.append(weight["mention"])
            elif in_page and key is not Subject.PERSON and is_doubtful_in_a_page(tokens, first, last):
                seen.append(weight["unlisted-in-page"])
            odds = sum([sign.odds for sign in seen], odds)
            if _confidence(odds) < floor:
                continue
            if text.syntax != "prose" or is_technical(text.text, start):
                alone = not _has_parts(text.text[start:end])
                if alone and _is_variable(text, tokens, first, key):
                    continue
                announced = (
                    mentioned or key is Subject.PERSON or tokens.cue(first - 1) in ("title", "greeting")
                )
                odds += weight["lone-in-code" if alone and not announced else "in-code"].odds
                if not announced and is_plain_words(tokens, first, last):
                    odds += weight["plain-words"].odds
            confidence, verdict = _confidence(odds), _verdict(text.text, start, end)
            if confidence >= floor and verdict is not Verdict.INVALID:
                reasons = ("reads as a name", *[sign.reason for sign in seen if sign.reason])
                yield Match(start, end, "PERSON", LATIN_NAMES, confidence, reasons, verdict, label)


def _has_parts(name: str) -> bool:
    """Surnames that a hyphen alone joins are mostly those of an algorithm."""
    return " " in name or "." in name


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
