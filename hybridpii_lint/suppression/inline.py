"""`hybridpii: ignore` and its relatives, in any comment syntax.

Whatever is not understood hides nothing, so a slip of the keyboard cannot widen what is hidden.
"""

import re
from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple
from zlib import crc32

from hybridpii_lint.model import Finding, Part, Unreadable

_MARK = "hybridpii"
_START = _MARK + r"(?:-lint)?:[ \t]{0,8}(?=i)"
_NAMES = r"[A-Za-z][\w-]*(?:(?: *, *| +)[A-Za-z][\w-]*)*"
_CAPITALS = r"[A-Z][A-Z_]+(?:(?: *, *| +)[A-Z][A-Z_]+)*\b"
_GRAMMAR = (
    r"ignore(?P<scope>(?:-[a-z]+)*+)"
    # People write types in all of these ways. Taking one for a reason would hide every type.
    rf"(?:\s*\[ *(?P<a>{_NAMES}) *\]|\( *(?P<b>{_NAMES}) *\)"
    rf"|\s*= *(?P<c>{_NAMES})|[\s:(]+(?P<d>{_CAPITALS})\)?"
    r"|(?![\w(]|-\w|\s*[\[=]))"
    r"(?P<note>.*)"
)
_TOP_LINES = 50  # a directive for the whole file must come before any finding has been counted
_LAST_COLUMN = 1 << 16  # so must one for a line, and a line that is much longer may be read in pieces
_LONGEST_DIRECTIVE = 300
_SUFFIXES = ("", "-line", "-next-line", "-start", "-end", "-file")  # of `ignore`; each names its scope


class Directive(NamedTuple):
    """One `hybridpii: ignore` comment in a file."""

    line: int
    scope: str  # empty when it is not understood or out of place
    types: frozenset[str]  # upper-case types and rule ids; empty for all
    note: str
    description: str

    def covers(self, finding: Finding) -> bool:
        return not self.types or finding.type.upper() in self.types or finding.rule.upper() in self.types


class Inline:
    """Collects the directives of one file, and tells which of them covers a finding.

    With `hashes_lines` it also keeps a hash of each line, by which `--diff` tells which directives and
    findings are where they were.
    """

    def __init__(self, hashes_lines: bool = False) -> None:
        self.lines = array("L")
        self._last_line: str | None = "" if hashes_lines else None  # as far as it has been read
        self.directives: list[Directive] = []
        self._by_line: dict[int, dict[frozenset[str], Directive]] = {}
        self._file_wide: dict[frozenset[str], Directive] = {}
        self._blocks: list[Directive] = []
        self._ends: dict[Directive, int] = {}
        self._used_blocks: set[Directive] = set()
        self._offset = 0  # where the next part starts in the file,
        self._column = 0  # and in its line

    def read(self, part: Part) -> None:
        """Take in the next part of the file, before its findings are matched."""
        text = part.text
        if _MARK in text:
            self._read(text, part.line)
        if self._last_line is not None:
            *whole, self._last_line = re.split(r"\r\n|\n|\r(?!\Z)", self._last_line + text)
            self.lines.extend(map(_line_hash, whole))
        self._offset += len(text)
        last_line = text.rfind("\n") + 1
        self._column = len(text) - last_line if last_line else self._column + len(text)

    def match(self, finding: Finding) -> Directive | None:
        """The directive that covers the line on which the finding starts."""
        line = finding.location.line
        if not finding.location.in_file:
            return None
        for directive in (*self._by_line.get(line, {}).values(), *self._file_wide.values()):
            if directive.covers(finding):
                return directive
        if opened := bisect_right(self._blocks, line, key=lambda block: block.line):
            block = self._blocks[opened - 1]
            if line <= self._ends.get(block, line) and block.covers(finding):
                self._used_blocks.add(block)
                return block
        return None

    def finish(self) -> None:
        """Call after the last part: a block that never ends must not pass the rest of the file as clean."""
        if self._last_line is not None:
            self.lines.append(_line_hash(self._last_line))
            self._last_line = None
        for block in self._blocks:
            if block in self._used_blocks and block not in self._ends:
                raise Unreadable(f"the ignore-start on line {block.line} has no ignore-end of its own")

    def keep_only(self, before: "Inline") -> None:
        """Forget the directives that an earlier version of the file does not have in the same place."""
        spare = Counter(before._places().values())
        for directive, place in self._places().items():
            spare[place] -= 1
            if spare[place] < 0:
                self._forget(directive)

    def _places(self) -> dict[Directive, Hashable]:
        """Each directive's place: the line that it covers, or the two between which its block lies."""
        lines = self.lines

        def at(*numbers: int) -> tuple[Hashable, ...]:
            return tuple(lines[number - 1] if 0 < number <= len(lines) else None for number in numbers)

        def place(directive: Directive) -> Hashable:
            if directive.scope == "start":
                return at(directive.line - 1, self._ends.get(directive, len(lines)) + 1)
            return (
                None if directive.scope == "file" else at(directive.line + (directive.scope == "next-line"))
            )

        return {item: (item.scope, item.types, place(item)) for item in self.directives if item.scope}

    def _forget(self, directive: Directive) -> None:
        on_lines = (self._by_line.get(line, {}) for line in (directive.line, directive.line + 1))
        for by_types in (self._file_wide, *on_lines):
            if by_types.get(directive.types) == directive:
                del by_types[directive.types]
        if directive.scope == "start" and directive in self._blocks:
            self._blocks.remove(directive)

    def _read(self, text: str, line: int) -> None:
        line_start, done = -self._column, 0
        for match in re.finditer(_START, text):
            if breaks := text.count("\n", done, match.start()):
                line += breaks
                line_start = text.rfind("\n", done, match.start()) + 1
            done = match.start()
            if done - line_start < _LAST_COLUMN:
                directive = _parse(line, text[match.end() : match.end() + _LONGEST_DIRECTIVE])
                self._add(directive, at_top=line <= _TOP_LINES and self._offset + done < _LAST_COLUMN)

    def _add(self, directive: Directive, at_top: bool) -> None:
        if directive.scope == "end":
            if self._blocks and self._blocks[-1] not in self._ends:
                self._ends[self._blocks[-1]] = directive.line
                return
            directive = directive._replace(scope="", description="ignore-end has no ignore-start")
        elif directive.scope == "start":
            self._blocks.append(directive)
        elif directive.scope == "file" and at_top:
            self._file_wide.setdefault(directive.types, directive)
        elif directive.scope == "file":
            problem = f"ignore-file must stand in the first {_TOP_LINES} lines"
            directive = directive._replace(scope="", description=problem)
        elif directive.scope:
            line = directive.line + (directive.scope == "next-line")
            self._by_line.setdefault(line, {}).setdefault(directive.types, directive)
        self.directives.append(directive)


def _line_hash(line: str) -> int:
    """Indentation does not count, nor the comma that a line gains when another is put after it."""
    return crc32(line.strip().removesuffix(",").encode(errors="replace"))


def _parse(line: int, text: str) -> Directive:
    match = re.match(_GRAMMAR, text.partition("\n")[0])
    if not match or match["scope"] not in _SUFFIXES:
        return Directive(line, "", frozenset(), "", "the directive is not understood")
    names = match["a"] or match["b"] or match["c"] or match["d"] or ""
    types = frozenset(names.upper().replace(",", " ").split())
    # An unknown word here may be a name or a number, so only its place is reported.
    description = f"ignore{match['scope']}{'[...]' if types else ''} hides nothing"
    return Directive(line, match["scope"][1:] or "line", types, _note(match["note"]), description)


def _note(rest: str) -> str:
    """Extract a directive's reason, which ends with its comment or cell. The file's own content follows."""
    if not rest.startswith((" ", "\u3000", ":")):
        return ""
    for closer in ("*/", "-->", "#}", "%>", "*)", "-}", "]]", "?>", '"', "\\n", "\t", "|", _MARK):
        rest = rest.partition(closer)[0]
    return re.split(r"[,;](?! )", rest)[0].strip(" \u3000\r:#-–—")
