"""Works on all the cells of a column at once: joins them, matches them and restores lost zeros."""

import re
from collections.abc import Sequence

from hybridpii_lint.detectors.validators import Validator
from hybridpii_lint.model import Verdict, without_separators
from hybridpii_lint.regex import compile_regex
from hybridpii_lint.text.normalize import BARRIER, LONGEST, NOT_DIGITS, fold

FEWEST_DIGITS = 6  # of an identifier
_MANY = 300  # cells, from which compiling one more pattern pays


def joined(cells: Sequence[str]) -> str:
    """The cells as one text, each at its own length."""
    text = BARRIER.join(cells)
    if text.count("\x1e") >= len(cells):
        return BARRIER.join([cell.replace("\x1e", " ") for cell in cells])
    return text


def folded(cells: Sequence[str]) -> list[str]:
    values = list(map(str.strip, fold(joined(cells)).split("\x1e")))
    return values if len(values) == len(cells) else [cell.strip() for cell in cells]


def fitting(regex: str, cells: Sequence[str]) -> list[bool]:
    """Which cells match as a whole. Usually all do or none does, and one search shows it."""
    if not regex or not cells:
        return [False] * len(cells)
    lines = "\n".join(cells).encode(errors="replace")
    if _MANY < len(cells) == lines.count(b"\n") + 1 and max(map(len, cells)) <= LONGEST:
        rows = compile_regex(f"(?:(?:{regex}){BARRIER})*")
        if rows.fullmatch(lines.replace(b"\n", BARRIER.encode()) + BARRIER.encode()):
            return [True] * len(cells)
    if not (compile_regex(regex).search(lines) or "\\A" in regex or "\\z" in regex):
        return [False] * len(cells)
    fullmatch = compile_regex(regex).fullmatch
    return [0 < len(cell) <= LONGEST and bool(fullmatch(cell.encode(errors="replace"))) for cell in cells]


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
