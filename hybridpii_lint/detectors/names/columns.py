"""Decides whether a column holds people's names."""

from collections.abc import Sequence

from hybridpii_lint.detectors.names import cells
from hybridpii_lint.detectors.names.cues import NAME_PARTS
from hybridpii_lint.detectors.names.labels import Label, classify
from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.detectors.names.network import log_odds
from hybridpii_lint.detectors.names.tokens import MARGIN, Tokens
from hybridpii_lint.model import Verdict

_SAMPLE = 24
_NO = (0.0, ())


def evidence(label: str, sample: Sequence[str]) -> tuple[float, tuple[str, ...]]:
    """The less the header says, the more of the cells must read as names on their own."""
    header = classify(label)
    filled = list(dict.fromkeys(cell for cell in map(str.strip, sample) if not cells.is_blank(cell)))[
        :_SAMPLE
    ]
    shaped = [cell for cell in filled if cells.verdict(cell) is not Verdict.INVALID]
    if header is Label.THING or not shaped or len(shaped) < 0.6 * len(filled):
        return _NO
    if header is Label.PERSONAL:
        if sum(map(_is_plain_words, shaped)) > 0.6 * len(shaped):
            return _NO
        return 0.9, ("the header asks for a name",)
    if label.lower() in NAME_PARTS.split() and sum(map(_is_listed, shaped)) >= 0.7 * len(shaped):
        return 0.8, ("the header suggests people", "the cells are in the dictionary")
    share = sum(map(_reads_as_name, shaped)) / len(shaped)
    several_words = 2 * sum(" " in cell for cell in shaped) > len(shaped)
    if header is Label.LIKELY and share >= (0.5 if several_words else 0.7):
        return 0.85 if several_words else 0.65, ("the header suggests people", "the cells read as names")
    if share >= 0.75 and len(shaped) >= (2 if several_words else 5):
        return 0.7 if several_words else 0.5, ("the cells read as names",)
    return _NO


def _is_listed(word: str) -> bool:
    entry = look_up(word)
    return bool(max(entry.given, entry.surname) >= 2)


def _is_plain_words(cell: str) -> bool:
    return all(look_up(word).common and not _is_listed(word) for word in cell.split())


def _reads_as_name(cell: str) -> bool:
    """Exports often hold a whole column in one case, so case is no evidence here."""
    tokens = Tokens(cell.title() if cell.isupper() or cell.islower() else cell)
    scores = [
        log_odds(tokens, at)
        for at in range(MARGIN, len(tokens.words) - MARGIN)
        if len(tokens.words[at]) > 1 and tokens.cue(at) not in ("title", "particle", "suffix")
    ]
    return bool(scores) and sum(scores) / len(scores) > -0.5
