"""Computes a text's structure signature: what a parser makes of it, without its strings and numbers.

The parsers are other people's, so that they judge our edits independently of our readers.
"""

import ast
import configparser
import csv
import json
import re
import tomllib
import warnings
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser
from itertools import groupby
from typing import Any
from xml.etree import ElementTree

import yaml
from pygments.lexer import Lexer
from pygments.token import Keyword, Name, Operator, Punctuation, String

Signature = Iterator[object]

YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_JSON_START = re.compile(r"\S")
_COPY = re.compile(
    r"^(COPY [^\n]* FROM stdin[^\n]*\n)(.*?)^\\\.\r?$", re.MULTILINE | re.DOTALL | re.IGNORECASE
)
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_SQL_FLAGS = {"TRUE": "FALSE"}
_BOOLEANS = ("true", "false")
_BRACKETS = frozenset("{}[]<>")
_SAMPLED_LINES = 50


def of_json(text: str) -> Signature:
    """The signature of JSON or JSON Lines."""
    decoder, at = json.JSONDecoder(strict=False), 0
    while start := _JSON_START.search(text, at):
        value, at = decoder.raw_decode(text, start.start())
        yield from _of_value(value)


def of_notebook(text: str) -> Signature:
    yield from of_json(text)
    for cell in json.loads(text)["cells"]:
        with suppress(SyntaxError):  # Markdown, magic commands and other languages
            yield from of_python("".join(cell["source"])) if cell["cell_type"] == "code" else ()


def of_toml(text: str) -> Signature:
    return _of_value(tomllib.loads(text))


def of_ini(text: str) -> Signature:
    parser = configparser.ConfigParser(interpolation=None, strict=False, allow_no_value=True)
    parser.read_string(text)
    return _of_value({name: dict(section) for name, section in parser.items()})


def of_yaml(text: str) -> Signature:
    """The signature of YAML. It is made from nodes, so any tag is allowed and aliases are not expanded."""
    pending = list(yaml.compose_all(text, YAML_LOADER))
    seen: dict[yaml.Node, int] = {}
    while pending:
        node = pending.pop()
        if node in seen:
            yield "alias", seen[node]
            continue
        seen[node] = len(seen)
        yield node.tag
        if isinstance(node, yaml.MappingNode):
            yield len({str(key.value) if isinstance(key, yaml.ScalarNode) else key for key, _ in node.value})
            pending += [child for pair in node.value for child in pair]
        elif isinstance(node, yaml.SequenceNode):
            yield len(node.value)
            pending += node.value
        else:
            yield from _of_value(node.value)


def of_delimited(text: str) -> Signature:
    lines = text.split("\n", _SAMPLED_LINES)[:_SAMPLED_LINES]
    separator = max("\t;|,", key=lambda separator: sum(separator in line for line in lines))
    if separator not in text:
        raise ValueError("one column, or columns of fixed width")
    may_hold_json = "{" in text or "[" in text
    for row in csv.reader((line[0] for line in _LINE.finditer(text)), delimiter=separator):
        yield from _of_value(row) if may_hold_json else [len(row)]


def of_xml(text: str) -> Signature:
    for element in ElementTree.fromstring(text).iter():
        yield element.tag, list(element.attrib), len(element)
        yield from _of_value([element.text, *element.attrib.values()])


class _Tags(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tags: list[object] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append(("@" not in tag and tag, len(attrs)))  # <user@example.com> is no tag

    def handle_endtag(self, tag: str) -> None:
        self.tags.append(tag)


def of_html(text: str) -> Signature:
    parser = _Tags()
    parser.feed(text)
    return iter(parser.tags)


def of_python(text: str) -> Signature:
    with warnings.catch_warnings(action="ignore"):  # they would quote the source
        tree = ast.parse(text)
    for node in ast.walk(tree):
        yield type(node), getattr(node, "id", None), getattr(node, "attr", None)
        if isinstance(node, ast.Constant):
            yield from _of_value(node.value)
        elif isinstance(node, ast.Dict):
            yield len({key.value if isinstance(key, ast.Constant) else key for key in node.keys})


def sql_dialect(text: str) -> str:
    return "mysql" if "`" in text or re.search(r"\w\\'\w", text) else "postgres"


def of_sql(dialect: str, text: str) -> Signature:
    """The signature of SQL is its tokens, which are several times as fast to read as a dump is to parse."""
    import sqlglot  # it takes longer to import than most files take to fix

    for block in _COPY.finditer(text):
        yield from _of_value([line.split("\t") for line in block[2].split("\n")])
    for token in sqlglot.tokenize(_COPY.sub(r"\1", text), dialect):
        kind = token.token_type.name
        yield _SQL_FLAGS.get(kind, kind), token.text if kind == "VAR" else None
        yield from _of_value(token.text)


def of_source(lexer: Lexer, text: str) -> Signature:
    """The signature of source code: the kinds of its tokens, and the text of those that are code.

    A lexer takes the bare text in JSX for code, so there only brackets count.
    """
    has_bare_text = not {"jsx", "tsx"}.isdisjoint(lexer.aliases)

    def signature(kind: Any, token: str) -> object:
        if kind not in String and token.lower() in _BOOLEANS:
            return Keyword.Constant
        if kind in String:  # escapes are tokens of their own
            return String
        if has_bare_text and token.strip() not in _BRACKETS:
            return None
        is_code = kind in Operator or kind in Punctuation or kind in Name
        return (kind, token) if is_code else kind

    tokens = (signature(kind, token) for _, kind, token in lexer.get_tokens_unprocessed(text))
    return (token for token, _ in groupby(tokens))


def of_punctuation(text: str) -> Signature:
    """The signature of text that no parser accepts: the characters that could be its syntax."""
    return iter(re.findall(r'["{}\[\]<>|\n\t]', text))


def _of_value(value: Any) -> Signature:
    yield type(value)
    if isinstance(value, dict | list):
        yield len(value)
        for item in value.values() if isinstance(value, dict) else value:
            yield from _of_value(item)
    elif isinstance(value, str) and value.startswith(("{", "[")):
        with suppress(ValueError):
            yield from _of_value(json.loads(value))
