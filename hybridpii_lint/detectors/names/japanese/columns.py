"""Decides once for a whole column whether it holds Japanese names, so that each cell costs little."""

import re
from collections.abc import Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.japanese import kana, kanji
from hybridpii_lint.detectors.names.japanese.lexicon import confidence
from hybridpii_lint.detectors.names.japanese.phrases import label_sign, stock, weight
from hybridpii_lint.detectors.names.japanese.scripts import is_kanji
from hybridpii_lint.model import Verdict

_SAMPLE = 40
_NO_NAME = -8.0
_SHAPE = re.compile(r" *[^\W\d_a-zA-Z](?:[^\W\d_]|[ ()\u3000・･=＝.\u3099\u309a\U000e0100-\U000e010f]){0,29}")
_RAREST_GIVEN = 19  # the cost of a given name in kana
_WITH_GIVEN, _GIVEN_ALONE = 4, 3  # what such a name adds to the odds of a surname, and its odds without one
_JOINERS = " ヶケノ"


def column_evidence(label: str, sample: Sequence[str]) -> tuple[float, tuple[str, ...]]:
    """How sure it is that a column holds Japanese names, and why."""
    cells = list(dict.fromkeys(cell.strip() for cell in sample if not cell.isascii()))[:_SAMPLE]
    odds = sorted(_odds(cell) for cell in cells if cell not in word_lists.words("japanese-no-names"))
    if not odds:
        return 0.0, ()
    header = label_sign(label)
    # Under 氏名 the typical cell decides. Otherwise most must convince, as many places are surnames too.
    if header == weight("name-label"):
        typical = odds[len(odds) // 2] + header.odds
    else:
        typical = odds[len(odds) // 3] + header.odds + weight("unlabelled-column").odds
    if typical < 0:
        return 0.0, ()
    return confidence(typical), tuple(filter(None, ("column of Japanese names", header.reason)))


def is_name(cell: str) -> Verdict:
    """Whether a whole cell, in a column of names, is one."""
    if (
        cell in word_lists.words("japanese-no-names")
        or cell.endswith(tuple(word_lists.entries("japanese-firm-endings")))
        or "会社" in cell
        or not _SHAPE.fullmatch(cell)
    ):
        return Verdict.INVALID
    return Verdict.PLACEHOLDER if cell.startswith(stock("starts")) else Verdict.VALID


def _odds(cell: str) -> float:
    """The log odds that all of a cell is one name."""
    name = " ".join(cell.split()).removesuffix("様").removesuffix("さん").rstrip()
    if is_name(name) is Verdict.INVALID:
        return _NO_NAME
    if name.count(" ") > 1 and is_kanji(name[0]):
        name = name.replace(" ", "")  # spaced out to fill the cell
    head = next(
        (index for index, char in enumerate(name) if not is_kanji(char) and char not in _JOINERS), None
    )
    if head is None:
        candidates = kanji.candidates(name, True)
    elif head == 0 and not is_kanji(name[-1]):
        candidates = kana.candidates(name)
    else:
        surname, given = name[:head].strip(), name[head:]
        if kana.given_cost(given) > _RAREST_GIVEN:
            return _NO_NAME
        return _odds(surname) + _WITH_GIVEN if surname else _GIVEN_ALONE
    return max((found.odds for found in candidates if found[:2] == (0, len(name))), default=_NO_NAME)
