"""Works on all the cells of a column at once: joins them, matches them and restores lost zeros."""

import re
from collections.abc import Sequence

from hybridpii_lint.detectors.validators import Validator
from hybridpii_lint.model import Verdict, without_separators
from hybridpii_lint.regex import compile_regex
from hybridpii_lint.text.normalize import BARRIER, LONGEST, NOT_DIGITS, fold

FEWEST_DIGITS = 6  # of an identifier
MANY = 300  # cells, from which compiling one more pattern pays
_FEW_MISFITS = 20


def joined(cells: Sequence[str]) -> str:
    """The cells as one text, each at its own length."""
    text = BARRIER.join(cells)
    if text.count("\x1e") >= len(cells):
        return BARRIER.join([cell.replace("\x1e", " ") for cell in cells])
    return text


def folded(cells: Sequence[str]) -> list[str]:
    text = BARRIER.join(cells)
    if text.count("\x1e") >= len(cells):
        plain = fold(joined(cells))
    elif (plain := fold(text)) == text:
        return list(map(str.strip, cells))
    values = list(map(str.strip, plain.split("\x1e")))
    return values if len(values) == len(cells) else list(map(str.strip, cells))


def fitting(regex: str, cells: Sequence[str]) -> list[bool]:
    """Which cells match as a whole. Usually all do or none does, and one search shows it."""
    if not regex or not cells:
        return [False] * len(cells)
    lines = "\n".join(cells).encode(errors="replace")
    is_anchored = "\\A" in regex or "\\z" in regex
    if not (is_anchored or compile_regex(regex).search(lines)):
        return [False] * len(cells)
    is_long = MANY < len(cells) == lines.count(b"\n") + 1 and max(map(len, cells)) <= LONGEST
    fullmatch = compile_regex(regex).fullmatch

    def fits(cell: str) -> bool:
        return 0 < len(cell) <= LONGEST and bool(fullmatch(cell.encode(errors="replace")))

    found: list[bool] = []
    if is_long:  # one match passes over each run of cells that fit, for as long as such runs are long
        run, barrier = compile_regex(f"(?:(?:{regex}){BARRIER})*").match, BARRIER.encode()
        data, at, misfits = lines.replace(b"\n", barrier) + barrier, 0, 0
        while len(found) < len(cells) and misfits <= _FEW_MISFITS + len(found) // 2:
            found += [True] * data.count(barrier, at, at := run(data, at).end())
            found += map(fits, cells[len(found) : len(found) + 1])
            at, misfits = data.find(barrier, at) + len(barrier), misfits + 1
    if is_long and not is_anchored and sum(found) < _FEW_MISFITS:  # few fit, so a search skips to each
        search, at, row = compile_regex(f"^(?:{regex})$").search, 0, 0
        found = [False] * len(cells)
        while row < len(cells) and (match := search(lines, at)):
            row += lines.count(b"\n", at, match.start())
            found[row], at, row = fits(cells[row]), lines.find(b"\n", match.start()) + 1, row + 1
    return found + list(map(fits, cells[len(found) :]))


def verdicts_of(judge: Validator, values: Sequence[str]) -> list[Verdict]:
    """The verdict on each value. Where values repeat, as dates and given names do, each is judged once."""
    distinct = set(values[:MANY])
    if len(values) < MANY or len(distinct) == MANY:
        return list(map(judge, values))
    distinct.update(values)
    return list(map(dict(zip(distinct, map(judge, distinct), strict=True)).__getitem__, values))


def digits_as_typed(cell: str) -> int:
    """The most digits that a cell can have after `as_typed`, which may restore two zeros."""
    digits = len(cell.encode(errors="replace").translate(None, NOT_DIGITS))
    return digits + 2 if digits > FEWEST_DIGITS else digits


def as_typed(judge: Validator, cells: Sequence[str]) -> list[str]:
    """The cells as they were before a spreadsheet dropped their zeros or wrote them as amounts."""

    def restore(cell: str) -> str:
        digits = cell.removesuffix(".0")
        if re.fullmatch(r"\d{1,3}([,. ])\d{3}(?:\1\d{3})+", digits):
            digits = without_separators(digits)
        elif exponent := re.fullmatch(r"(\d)[.,](\d+)[eE]\+?(\d\d?)", digits):
            is_exact = len(exponent[2]) == int(exponent[3])  # or digits were lost
            digits = exponent[1] + exponent[2] if is_exact else digits
        if not (digits.isascii() and digits.isdigit() and FEWEST_DIGITS < len(digits) < 20):
            return cell
        spellings = (digits, f"0{digits}", f"00{digits}")
        return next((value for value in spellings if judge(value) is not Verdict.INVALID), cell)

    return list(map(restore, cells))
