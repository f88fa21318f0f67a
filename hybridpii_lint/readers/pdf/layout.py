"""Groups the phrases of a page into lines and cells, by where they stand."""

import re
from typing import NamedTuple

# In heights of a line.
COLUMN_GAP = 0.65  # a space is about 0.25, or 0.55 in a typewriter's font
_SAME_LINE = 0.65
_NEXT_LINE = 1.6
_MAX_CELL_LINES = 6


class Phrase(NamedTuple):
    """Words that stand close together on a line, or the wrapped lines of one cell."""

    text: str
    start: int  # in the page's text
    end: int
    left: float
    right: float
    middle: float  # from the foot of the page
    height: float


def lines(phrases: list[Phrase]) -> list[list[Phrase]]:
    """Group phrases, given in drawing order, into lines. A wrapped cell counts on its first line."""
    return by_line(_unwrapped(phrases))


def by_line(phrases: list[Phrase]) -> list[list[Phrase]]:
    """Group phrases into lines, from top to bottom and left to right."""
    found: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda phrase: -phrase.middle):
        if found and found[-1][0].middle - phrase.middle < _SAME_LINE * phrase.height:
            found[-1].append(phrase)
        else:
            found.append([phrase])
    return [sorted(line, key=lambda phrase: phrase.left) for line in found]


def _unwrapped(phrases: list[Phrase]) -> list[Phrase]:
    """Join the wrapped lines of each cell, which are drawn one under another before the next cell."""
    stacks: list[list[Phrase]] = []
    for phrase in phrases:
        if stacks and _is_under(stacks[-1][-1], phrase):
            stacks[-1].append(phrase)
        else:
            stacks.append([phrase])
    found: list[Phrase] = []
    for index, stack in enumerate(stacks):
        first, last = 0, 1
        if found and _is_beside(found[-1], stack[0]):
            last = next((n for n, line in enumerate(stack) if line.left < found[-1].right), len(stack))
        elif index + 1 < len(stacks):
            first = next((n for n, line in enumerate(stack) if _is_beside(line, stacks[index + 1][0])), -1)
            last = len(stack)
        if first >= 0 and 1 < last - first <= _MAX_CELL_LINES:
            stack[first:last] = [_joined(stack[first:last])]
        found += stack
    return found


def _is_under(upper: Phrase, lower: Phrase) -> bool:
    is_next_line = _SAME_LINE * lower.height < upper.middle - lower.middle < _NEXT_LINE * lower.height
    return is_next_line and lower.left < upper.right and upper.left < lower.right


def _is_beside(one: Phrase, other: Phrase) -> bool:
    return one.right <= other.left and abs(one.middle - other.middle) < _SAME_LINE * other.height


def _joined(stack: list[Phrase]) -> Phrase:
    """Join a cell's lines with spaces, unless they are one long word: an email address, link or Japanese."""
    texts = [line.text for line in stack]
    text = "".join(texts)
    if " " in text or not re.search(r"@|://|^[\d-]+$|[\u3040-\u9fff]", text):
        text = "".join(line if line.endswith("-") else line + " " for line in texts).rstrip()
    left, right = min(line.left for line in stack), max(line.right for line in stack)
    return stack[0]._replace(text=text, end=stack[-1].end, left=left, right=right)
