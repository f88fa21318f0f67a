"""The marks that a table leaves in running text. A fast pass tells that most text has none."""

from functools import cache

from hybridpii_lint.prefilter import ONCE, Prefilter

_MARKS = {
    "embedded": ("INSERT INTO |insert into ", "```csv"),
    "drawn": (r"<table|<TABLE|│|\|[ :]{0,2}-|\n0  ", r"-\+"),  # a data frame's first row starts with 0
}
INSERT, CSV_FENCE = range(2)
_TABLE, _CROSSING = range(2)


def embedded_marks(data: bytes) -> set[int]:
    return _prefilter("embedded").hits(data)


def may_be_drawn(data: bytes) -> bool:
    marks = _prefilter("drawn").hits(data)
    return _TABLE in marks or (_CROSSING in marks and b"|" in data)


@cache
def _prefilter(kind: str) -> Prefilter:
    return Prefilter(f"marks-{kind}", [(mark.encode(), ONCE) for mark in _MARKS[kind]])
