"""Decides whether a column holds people's names."""

from collections.abc import Callable, Sequence

from hybridpii_lint import knowledge
from hybridpii_lint.detectors.names import cells
from hybridpii_lint.detectors.names.labels import Label, classify
from hybridpii_lint.detectors.names.lexicon import FAMILIAR, look_up
from hybridpii_lint.detectors.names.network import log_odds
from hybridpii_lint.detectors.names.tokens import MARGIN, Tokens
from hybridpii_lint.model import Verdict

_SAMPLE = 24
_NO = (0.0, ())
_READS_AS_NAME = -0.5  # the mean log odds of a cell's words
_HALF, _MOST, _NEARLY_ALL, _ALL_BUT_STRAYS = 0.5, 0.6, 0.7, 0.75  # shares of the cells
_FEWEST_FULL_NAMES, _FEWEST_LONE_WORDS = 2, 5  # in a column whose header says nothing

_HEADER, _CELLS = "the header suggests people", "the cells read as names"
_ASKED_FOR = (0.9, ("the header asks for a name",))
_IN_DICTIONARY = (0.8, (_HEADER, "the cells are in the dictionary"))
_SUGGESTED_FULL, _SUGGESTED_LONE = (0.85, (_HEADER, _CELLS)), (0.65, (_HEADER, _CELLS))
_UNLABELLED_FULL, _UNLABELLED_LONE = (0.7, (_CELLS,)), (0.5, (_CELLS,))


def evidence(label: str, sample: Sequence[str]) -> tuple[float, tuple[str, ...]]:
    """The less the header says, the more of the cells must read as names on their own."""
    header = classify(label)
    distinct = dict.fromkeys(cell for cell in map(str.strip, sample) if not cells.is_blank(cell))
    filled = list(distinct)[:_SAMPLE]
    shaped = [cell for cell in filled if cells.verdict(cell) is not Verdict.INVALID]
    if header is Label.THING or not shaped or len(shaped) < _MOST * len(filled):
        return _NO
    if header is Label.PERSONAL:
        return _NO if _share(_is_plain_words, shaped) > _MOST else _ASKED_FOR
    if label.lower() in knowledge.words("name-qualifiers") and _share(_is_listed, shaped) >= _NEARLY_ALL:
        return _IN_DICTIONARY
    share = _share(_reads_as_name, shaped)
    full = _share(lambda cell: " " in cell, shaped) > _HALF
    if header is Label.LIKELY and share >= (_HALF if full else _NEARLY_ALL):
        return _SUGGESTED_FULL if full else _SUGGESTED_LONE
    if share >= _ALL_BUT_STRAYS and len(shaped) >= (_FEWEST_FULL_NAMES if full else _FEWEST_LONE_WORDS):
        return _UNLABELLED_FULL if full else _UNLABELLED_LONE
    return _NO


def _share(test: Callable[[str], bool], values: Sequence[str]) -> float:
    return sum(map(test, values)) / len(values)


def _is_listed(word: str) -> bool:
    return look_up(word).as_name >= FAMILIAR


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
    return bool(scores) and sum(scores) / len(scores) > _READS_AS_NAME
