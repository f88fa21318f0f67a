"""Reads the keyed values of any programming language into the trees that JSON gives.

Languages differ little in how they write a record: keys, separators and values, mostly between brackets.
So one scanner reads dictionaries, structs, keyword arguments, attributes, setters and printed objects. It
knows no grammar, and passes over whatever is not a key, a value or a bracket.
"""

import re
from typing import NamedTuple, cast

from hybridpii_lint.labels import classify, is_label, unescaped
from hybridpii_lint.model import Span
from hybridpii_lint.readers.text.nodes import DEEPEST, Node
from hybridpii_lint.regex import lazy_pattern

_NAME = r"[^\W\d][\w-]*+"
_SEPARATOR = r"(?:=>|:=|<-|=(?![=~])|:(?!:|//))"
_TYPE = r"(?::\ (?:[A-Z][\w.<>\[\]?]*+|str|string|int)(?=\ =\ ))?"  # as in `name: str = "x"`
_KEYS = (
    r"""(?:@|<<)?["'`](?P<quoted>[^"'`\n]{1,60}+)["'`](?:>>)?"""
    rf"(?!\s++:\w)\s*+(?:{_SEPARATOR}|->|to\b|,\ with:)",
    # A test fills in a form, as in get("#name").type("x").
    r"""["'](?P<input>\#[\w-]++|[\w -]++(?!..\.type))["']\)\.(?:fill|send_?[kK]eys|type)\b""",
    r"""[\w.]*+\[[:"']?(?P<indexed>[^\W\d][\w -]*+)["']?\]\ *+=>?(?!=)""",  # row["name"] =
    rf"(?<![\w:]):(?:[\w.-]++/)?(?P<symbol>{_NAME})(?:\s*+=>|\ ++(?=[\"\d:#{{\[-]))",  # :name "x"
    rf"(?P<bare>{_NAME}){_TYPE}(?!\ :\w)[ \t]*+{_SEPARATOR}",
    rf"""(?P<spaced>{_NAME})\ ++(?:\.\ |(?="[^"\n]*+"[ \r]*+[\n;)]))""",  # name "x"
)
_VALUES = (
    r"(?P<entry>(?<=\n)(?=\[?[\d-]*+[T ]?\d\d:\d\d|\d\d:\d\d)\[?\d)",  # the time that starts a line of a log
    r'''(?:"""|\'\'\')''',  # the text of a long string is read like the code around it
    r'''(?:string\(\d++\)\ |[a-zA-Z@]{1,2}|\#\w++\ )?"(?P<double>[^"\\\n]*+(?:\\.[^"\\\n]*+)*+)"''',
    r"""[a-zA-Z]?'(?P<single>[^'\\\n]*+(?:(?:\\.|'')[^'\\\n]*+)*+)'(?!\w)""",
    r"`(?P<backticks>[^`\n]++)`",
    r"(?:new\ )?(?P<date>[\w.:]++\(\d{4},\ ?\d\d?,\ ?\d\d?[^()\"\n]*+\))",
    r"(?P<number>[-+]?\d(?:[\w.:/+-]*\w)?)",
    r"(?:new\ )?(?P<callee>[^\W\d]\w*+(?:(?:\.|::|->)\w++)*+)?+[!]?(?:(?<=\w)\ (?=[{(]))?(?P<open>[(\[{])",
    r"(?P<close>[)\]}])",
    r"(?P<word>:?[^\W\d]\w*+(?:(?:\.|::)\w++(?![\w]|\ *+[=:][^=:]))*+'?)",
    r"\\.",  # an escape
)
_TOKEN = lazy_pattern(rf"(?=[^\s,.;=])(?:(?:{'|'.join(_KEYS)})|{'|'.join(_VALUES)})")
_KEY_GROUPS = frozenset(("quoted", "input", "indexed", "symbol", "bare", "spaced"))
_STRING_GROUPS = frozenset(("double", "single", "backticks"))
# A value without quotes, as programs print it, runs to the next key or to the end of its line or brackets.
_PRINTED = lazy_pattern(
    rf"""[ \t]*+(?!["'`<\s]|[a-z]["'])((?:\(\d++\)|(?![,;]?\ *+(?<![\w-]){_NAME}\ ?{_SEPARATOR}"""
    r"""|[,;]?[ \r]*+\n)[^(){}\[\]"\n])++)(?![(\[{"]|\n\s*+\()"""
)
# After a number that only starts its value, as in "12 Oak Street".
_GOES_ON = lazy_pattern(rf",? (?!{_NAME}\ ?{_SEPARATOR})[^\W\d]")
_COMPLETED = lazy_pattern(r"(?<=[\d-].) ?(?:\+ ?[\w$(]|\. ?\$)")  # the start of a number, as in "0171" + i
_NO_VALUE = lazy_pattern(r"(?:null|nil|None|NULL|undefined|\$?[a-z]++(?:[._A-Z][a-zA-Z]++)++)\Z")
_CONSTANT = lazy_pattern(r"(?::|[A-Z]\w*[a-z]\w*+(?:\.|::)(?=[A-Z]))(\w++)\Z")  # :asthma, Condition.ASTHMA
_HOLDS_RECORD = lazy_pattern(r"""[{(\[]\s*+(?:["'][^"'\\]++["']|\w++)\ ?[:=](?!/)|<\w++\ \w++=["']""")
# What stands before the brace of a function's or a statement's body.
_BEFORE_BODY = lazy_pattern(
    r"(?:(?<!\w\()(?<!\d)\)|=>|->|\b(?:else|try|do))\s*+\Z"
    r"|^\W*+(?:\w++ )*(?:class|func?|fn|function|void|if|for)\b[^=]*\Z"
)
_ACCESSOR = lazy_pattern(r"^(?:set|with)(?:_|(?=[A-Z]))")
_GAP = lazy_pattern(r"\n[ \t\r]*+\n|\n.*+\n.*+\n")  # between statements, this much space ends a record
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_LONGEST_LEAD = 120  # the characters of a line that are looked at before a bracket or key


class Root(NamedTuple):
    """A record or list that stands inside no other value."""

    node: Node
    start: int  # of its line
    lead: str  # its line up to its first key, which names the variable, constructor or event


class _Group:
    """What has been read between a pair of brackets, or outside all of them."""

    def __init__(self, start: int, closer: str = "", callee: str = "", is_body: bool = True) -> None:
        self.start = self.end = start  # `end` is that of the last keyed value
        self.closer = closer
        self.callee = callee
        self.is_body = is_body  # it holds statements, and is no value
        self.items: list[Node] = []  # the values without a key, and the finished records
        self.record: dict[str, Node] = {}
        self.is_prose = False  # the record has values with neither quotes nor brackets, which others read
        self.key = ""  # that waits for its value
        self.first_key = -1  # the offset of the first one, at any depth


def roots(text: str, start: int, end: int, is_code: bool) -> list[Root]:
    """The records, and lists of them, between two offsets. In code, a word without quotes is a variable."""
    scanner = _Scanner(text, start)
    scanner.read(start, end, is_code)
    return scanner.finish()


class _Scanner:
    def __init__(self, text: str, start: int) -> None:
        self._text = text
        self._stack = [_Group(start)]
        self._roots: list[Root] = []

    def read(self, at: int, end: int, is_code: bool) -> None:
        text = self._text
        while token := _TOKEN.search(text, at, end):
            kind, at, group = token.lastgroup or "", token.end(), self._stack[-1]
            if kind in _KEY_GROUPS:
                if kind == "input":  # the key was the argument of a call
                    self._close(")", at)
                self._set_key(unescaped(token[kind]).lstrip("#"), token.start())
                if not (is_code or group.is_body) and (printed := _PRINTED.match(text, at, end)):
                    at = printed.start(1) + len(printed[1].rstrip())
                    self._add(
                        (at, at) if _NO_VALUE.match(text, printed.start(1), at) else (printed.start(1), at)
                    )
            elif kind == "entry":  # the line before may have been cut short
                self._close_all(at)
            elif kind == "open":
                self._open(token)
            elif kind == "close":
                self._close(token[0], at)
            elif kind == "number" and group.is_body and not is_code and _GOES_ON.match(text, at):
                group.key, group.is_prose = "", group.is_prose or bool(group.key)
            elif kind == "word":
                if group.key and group.is_body and (not is_code or text[token.start() - 1] == "="):
                    group.key, group.is_prose = "", True
                elif group.key or not group.is_body:
                    constant = _CONSTANT.match(text, token.start(), at)
                    self._add(constant.span(1) if constant else (at, at))
            elif kind in _STRING_GROUPS and _HOLDS_RECORD.search(token[kind]) and '\\"' not in token[kind]:
                self.read(*token.span(kind), is_code=False)
            elif kind in _STRING_GROUPS and _COMPLETED.match(text, at):
                self._add((at, at))  # it stays in the running text, where the filters see what follows it
            elif kind:
                self._add(token.span(kind))

    def finish(self) -> list[Root]:
        self._close_all(self._stack[-1].end)
        return sorted(self._roots, key=lambda root: root.start)

    def _set_key(self, key: str, at: int) -> None:
        """Note the key of the next value. A key that the record already has starts the next record."""
        group = self._stack[-1]
        if key in group.record or (group.is_body and _GAP.search(self._text, group.end, at)):
            self._end_record(group)
        if group.first_key < 0 or (group.is_body and not group.record):
            group.first_key = at
        group.key, group.end = key, at

    def _add(self, node: Node) -> None:
        group = self._stack[-1]
        if group.key:
            if not (group.is_body and isinstance(node, tuple) and node[0] == node[1]):
                group.record[group.key] = node
            group.key = ""
        elif not group.is_body:
            group.items.append(node)

    def _end_record(self, group: _Group) -> None:
        if group.is_prose:
            group.is_prose = False
        elif group.record and group.is_body:
            self._add_root(group.record, group.first_key, group.first_key)
        elif group.record:
            group.items.append(group.record)
        group.record = {}

    def _add_root(self, node: Node, start: int, first_key: int) -> None:
        before = self._line_before(start)
        self._roots.append(
            Root(node, start - len(before), before + self._text[start:first_key][:_LONGEST_LEAD])
        )

    def _line_before(self, at: int) -> str:
        return self._text[max(at - _LONGEST_LEAD, 0) : at].rpartition("\n")[2]

    def _open(self, token: re.Match[str]) -> None:
        if len(self._stack) > DEEPEST:
            self._close_all(token.start())
        bracket, parent = token["open"], self._stack[-1]
        is_body = (
            bracket == "{"
            and (not parent.key or bool(token["callee"]))
            and _BEFORE_BODY.search(self._line_before(token.start("open"))) is not None
        )
        self._stack.append(_Group(token.start(), _CLOSERS[bracket], token["callee"] or "", is_body))

    def _close(self, closer: str, at: int) -> None:
        if self._stack[-1].closer == closer or any(group.closer == closer for group in self._stack):
            while self._pop(at).closer != closer:
                pass
        else:  # it was opened before the scan began
            self._end_record(self._stack[-1])

    def _close_all(self, at: int) -> None:
        while len(self._stack) > 1:
            self._pop(at)
        self._end_record(self._stack[0])

    def _pop(self, at: int) -> _Group:
        """Hand the innermost group's value to the group around it."""
        group = self._stack.pop()
        parent = self._stack[-1]
        is_list = group.closer == "]" and not (group.callee or group.record)
        self._end_record(group)
        if group.is_body:
            parent.key = ""
        elif pairs := self._pairs(group, parent):
            for key, value in pairs:
                self._set_key(key, group.start + len(group.callee))
                self._add(value)
        elif isinstance(node := _value(group.items, is_list) or (at, at), tuple) or not parent.is_body:
            if parent.first_key < 0:
                parent.first_key = group.first_key
            self._add(node)
        elif parent.key and parent.record and self._text.endswith(",", 0, parent.end - 1):
            self._add(node)  # among arguments that have no brackets around them
        else:
            parent.key = ""
            self._add_root(node, group.start, group.first_key)
        return group

    def _pairs(self, group: _Group, parent: _Group) -> list[tuple[str, Node]]:
        """The field that `.setName("x")`, `put("name", "x")` or `{"name", "x"}` gives its record."""
        if not (items := group.items):
            return []
        if (
            group.callee
            and group.closer != "]"
            and len(items) == 1
            and isinstance(items[0], tuple)
            and not parent.key
        ):
            method = re.split(r"\W", group.callee)[-1]
            is_method = method != group.callee or self._text.endswith((".", "->"), 0, group.start)
            return (
                [(_ACCESSOR.sub("", method), items[0])]
                if is_method or parent.record or classify(method).is_field
                else []
            )
        is_lone = (
            len(items) == 1 and group.closer == ")" and not (group.callee or parent.key or parent.is_body)
        )
        if is_lone and isinstance(items[0], dict) and len(items[0]) == 1:  # (name . "x")
            return list(items[0].items())
        if group.callee:  # the first argument may be a message, or the object that gets the fields
            items = items[len(items) % 2 :]
        keys = self._alternating_keys(items)
        if len(keys) == 1 and not parent.key:
            return [(keys[0], items[1])]
        if group.closer != "]" and any(classify(key).is_field for key in keys):  # Map.of("a", 1, "b", 2)
            group.items = [dict(zip(keys, items[1::2], strict=True))]
            group.first_key = cast(Span, items[0])[0]
        return []

    def _alternating_keys(self, items: list[Node]) -> list[str]:
        """Every other item, if they are keys. A header has names of fields in between too."""
        if len(items) % 2 or not all(isinstance(item, tuple) for item in items[::2]):
            return []
        written = [self._text[slice(*cast(Span, item))] for item in items[::2]]
        keys = [key.lstrip("#@:") for key in written]  # the id of an input, or a parameter of a query
        for key, spelling in zip(keys, written, strict=True):
            if not (key.isidentifier() and is_label(key)):
                return []
            if not (key[0].islower() or key != spelling or classify(key).is_field):
                return []
        cells = (self._text[slice(*item)] if isinstance(item, tuple) else "" for item in items[1::2])
        is_header = all(cell and all(classify(word).is_field for word in cell.split()) for cell in cells)
        return keys if not is_header and len(set(keys)) == len(keys) else []


def _value(items: list[Node], is_list: bool) -> Node:
    """Make one node of the items between brackets.

    Brackets around a single value only wrap it, as in `Some("x")`. Scalars beside a record are dropped.
    """
    if dict in map(type, items):
        items = [item for item in items if not isinstance(item, tuple)]
    return items[0] if len(items) == 1 and not is_list else items
