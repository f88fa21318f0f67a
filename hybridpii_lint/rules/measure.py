"""What every match of a pattern must be like, so that a search can be skipped where none can be."""

import re
from collections import deque

_UNBOUNDED = 1 << 16
# The pieces of RE2's syntax. The pattern has been compiled, so its brackets are balanced.
_TOKEN = re.compile(
    r"(?P<nothing>\(\?[\w-]*\)|\\[bBAz]|[$^])"
    r"|(?P<open>\((?:\?(?:P?<\w+>|[\w-]*:))?)"
    r"|(?P<repeat>(?:[*+?]|\{(?P<least>\d+)(?P<comma>,)?(?P<most>\d+)?\})\??)"
    r"|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|\\[pPx]\{.*?\}|\\x..|\\[pP].|\\[0-7]{1,3}|\\.|.",
    re.DOTALL,
)
_DIGIT = re.compile(r"[0-9]|\\d|\[(?:\\d|[0-9](?:-[0-9])?)+\]")
_REPEATS = {"*": (0, _UNBOUNDED), "+": (1, _UNBOUNDED), "?": (0, 1)}

_Size = tuple[int, int]


def measure(regex: str) -> _Size:
    """The fewest digits in a match, and the most characters."""
    if "\\Q" in regex:  # what it quotes is no syntax
        return 0, _UNBOUNDED
    try:
        return _group(deque(_TOKEN.finditer(regex)))
    except RecursionError:
        return 0, _UNBOUNDED


def _group(tokens: deque[re.Match[str]]) -> _Size:
    """The size of the alternatives up to the closing bracket or the end."""
    branches: list[list[_Size]] = [[]]
    while tokens and (token := tokens.popleft())[0] != ")":
        sizes = branches[-1]
        if token[0] == "|":
            branches.append([])
        elif token["open"]:
            sizes.append(_group(tokens))
        elif token["repeat"] and sizes:
            least, most = _bounds(token)
            digits, length = sizes.pop()
            sizes.append((digits * least, length * most))
        elif not token["nothing"]:
            sizes.append((bool(_DIGIT.fullmatch(token[0])), 1))
        elif not token[0].startswith("("):
            sizes.append((0, 0))
    longest = max(sum(length for _, length in sizes) for sizes in branches)
    return min(sum(digits for digits, _ in sizes) for sizes in branches), min(longest, _UNBOUNDED)


def _bounds(repeat: re.Match[str]) -> tuple[int, int]:
    if not repeat["least"]:
        return _REPEATS[repeat[0][0]]
    return int(repeat["least"]), int(repeat["most"] or (_UNBOUNDED if repeat["comma"] else repeat["least"]))
