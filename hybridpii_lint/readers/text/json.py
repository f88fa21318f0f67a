"""JSON and JSON Lines, with comments, single quotes and bare keys allowed.

The `json` module gives no offsets and stops at the first fault. This parser passes over what it does
not understand, which stays in the running text.
"""

import re
from collections.abc import Iterator
from functools import partial

from hybridpii_lint import word_lists
from hybridpii_lint.labels import unescaped
from hybridpii_lint.model import Part, Syntax
from hybridpii_lint.readers.blocks import Block, TextStream
from hybridpii_lint.readers.text import continued, trees
from hybridpii_lint.readers.text.nodes import DEEPEST, Node
from hybridpii_lint.regex import lazy_pattern

_STRING = r'[^"\\\n]*+(?:\\.[^"\\\n]*+)*+'
# Lists of short numbers and of fractions are passed over in one step, as nulls are.
_NUMBERS = r"\[(?:[\s,]*+-?\d{1,6}+(?:\.\d++)?+(?:[eE][-+]?\d++)?+(?![^\s,\]]))++\s*+\]"
_SHELL_TYPE = r'(?:(?:ISODate|ObjectId|Number\w++)\((?="))?+'  # as MongoDB's shell prints them
_TOKEN = lazy_pattern(
    rf"""[\s,]*+(?:(?:"({_STRING})"|'([^'\n]*+)'|([\w$.-]++))\s*+[:=]\s*+)?+"""
    rf"""{_SHELL_TYPE}(?:"({_STRING})"?\)?|'([^'\\\n]*+(?:\\.[^'\\\n]*+)*+)'?|(?://|\#)[^\n]*+|(?:(?:null|None|NaN)\b|{_NUMBERS})()"""
    rf"""|([^\s,{{}}\[\]"']++)|(\{{)|(\[)|([}}\]])|\Z)"""
)
_FIRST_VALUE, _OBJECT, _ARRAY, _CLOSE = 4, 8, 9, 10  # groups of the token; those before hold its key
_PASSED_OVER = 6
_TAIL, _LONGEST_KEY = 40, 200  # the characters that are looked at before a cut, and before a bracket
# Under a key, the first of some fractions stay in their record, as those of a position or a face.
_FRACTIONS = lazy_pattern(r"\[\s*+(-?\d++\.\d{3,}+(?:,\s*+-?\d++\.\d++(?:[eE]-\d++)?+){1,3})")
_BOUNDARY = r"""[}\]](?=\s*+,?\s*+(?:[{\[]|"[^"\\\n]*+"\s*+:\s*+[{\[])),?[ \r]*\n?"""


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    return continued.parts(source, syntax, partial(trees.parse, roots), _cut, _carry)


def roots(text: str) -> list[Node]:
    """Parse the lists and objects in a text, which may be a piece of a longer one."""
    found: list[Node] = []
    at = 0
    while at < len(text):
        node, at = value_at(text, at, len(text))
        if isinstance(node, list | dict):
            found.append(node)
    return found


def value_at(text: str, start: int, end: int) -> tuple["Node | None", int]:
    """The first value between two offsets, and where it ends. Members without their object get one."""
    outer: list[Node] = []
    stack: list[list[Node] | dict[str, Node]] = []
    holder: list[Node] | dict[str, Node] = outer
    for token in _TOKEN.finditer(text, start, end):
        kind = token.lastindex or 0
        if kind < _FIRST_VALUE:
            continue
        if kind == _CLOSE:
            if len(stack) < 2:
                return (outer[0] if outer else None), token.end()
            holder = stack.pop()
            continue
        key = token[1] or token[2] or token[3]
        if holder is outer and key:
            stack.append(outer)
            outer.append(holder := {})
        node: Node = token.span(kind) if kind < _OBJECT else {} if kind == _OBJECT else []
        if key and kind == _PASSED_OVER and (numbers := _FRACTIONS.search(text, token.start(), token.end())):
            node = numbers.span(1)
        if isinstance(holder, list):
            holder.append(node)
        elif key is not None or token[1] is not None:
            holder[unescaped(key) if key and "\\" in key else key or ""] = node
        elif kind >= _OBJECT:
            return outer[0], token.start(kind)  # the object before this one was cut short
        if not isinstance(node, tuple):
            if len(stack) > DEEPEST:
                return outer[0], text.find("\n", token.end(), end) + 1 or end
            stack.append(holder)
            holder = node
        elif holder is outer:
            return node, token.end()
    return (outer[0] if outer else None), end


def _cut(text: str, low: int, high: int) -> int:
    """Find where a block may end: between the outermost objects, or else between two scalars."""
    best, least = -1, 0
    depth, at = 0, low
    for boundary in re.compile(_BOUNDARY).finditer(text, low, high):
        piece, at = text[at : boundary.end()], boundary.end()
        depth += piece.count("{") + piece.count("[") - piece.count("}") - piece.count("]")
        if best < 0 or depth < least:
            best, least = at, depth
    if best < 0 and (comma := re.compile(r'["\dl],(?=\s*["\d])\r?\n?').search(text, low, high)):
        return comma.end()
    return best


def _carry(opening: str, block: Block) -> str:
    """Choose the text that tells the next block which table or column it continues."""
    if block.after.lstrip().startswith("[") and (start := _last_grid(block.text)) >= 0:
        return trees.opening_of(_cut, "{" + block.text[start:], block.after)
    if block.text[-_TAIL:].rstrip(", \r\n").endswith(("}", "]")):
        return trees.carry(_cut, opening, block)
    # In a long run of scalars, such as one column of a data frame, only its key matters.
    text = opening + block.text
    bracket = max(text.rfind("{"), text.rfind("["))
    key = re.search(r'"[^"\\\n]*"\s*:\s*\Z', text[max(bracket - _LONGEST_KEY, 0) : max(bracket, 0)])
    return "{" + key[0] + text[bracket] if key else ""


def _last_grid(text: str) -> int:
    """Find the key of the last list of rows, or of the header before it. Returns -1 if there is none."""
    header = max(text.rfind(f'"{key}":') for key in word_lists.entries("header-keys"))
    rows = [match.start() for match in re.finditer(r'":\s*+\[\s*+\[', text)]
    if not rows:
        return -1
    return (
        header
        if 0 <= header < rows[-1] and header > max(rows[:-1], default=-1)
        else text.rfind('"', 0, rows[-1])
    )
