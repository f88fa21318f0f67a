"""Finds credits that people published on purpose: copyright and author lines, metadata, translator lists.

A credit is kept as short as it can be, so that a leak on the next line, or after the end of the comment in a
minified bundle, is still reported. The same words in a data file, such as a post's `author`, are no credit.
"""

import re
from functools import cache
from typing import NamedTuple

from hybridpii_lint.detectors.context import Span
from hybridpii_lint.detectors.prefilter import CASELESS, Prefilter
from hybridpii_lint.detectors.text import Text

CREDITED_TYPES = frozenset(("PERSON", "EMAIL", "URL", "ADDRESS", "ORGANIZATION", "LOCATION"))

_CREDIT_FILES = (
    *("author", "contributor", "credits", "maintainer", "thanks", "acknowledg", "translators", "committers"),
    *("licen", "copying", "copyright", "notice", "third", "codeowners", "citation", "humans", "mailmap"),
    *("all-contributors", "zenodo"),
)
_MANIFESTS = frozenset(
    """package.json package-lock.json bower.json composer.json composer.lock manifest.json metadata.json
    codemeta.json pyproject.toml cargo.toml cargo.toml.orig project.toml book.toml setup.py setup.cfg conf.py
    pom.xml build.gradle chart.yaml galaxy.yml pubspec.yaml meta.yaml meta.yml meta.json mix.exs makefile.pl
    description pkg-info metadata control pkgbuild dockerfile cmakelists.txt""".split()  # noqa: SIM905
)
_MANIFEST_SUFFIXES = (
    ".gemspec",
    ".podspec",
    ".nuspec",
    ".cabal",
    ".csproj",
    ".opam",
    ".spec",
    ".dsc",
    ".bib",
)
_PROJECT_NOTES = (
    "change",
    "news",
    "history",
    "release",
    "readme",
    "whatsnew",
    "whats_new",
    "todo",
    "contribut",
)
_DOCUMENTS = ("", "txt", "md", "rst", "adoc", "html", "cff", "rtf")
_ROLES = "author|maintainer|contributor|translator|developer|uploader|packager|credit"

# The rest of a credit's line, up to the end of its comment or statement.
_REST = r"""(?:[^\n;|*"\x1e-]|\*(?!/)|-(?!->)|"(?![,;:)}\]])){0,240}+"""
_MARGIN = r"""[ \t#*/;%!.\\"'-]{0,40}+"""
# A line that holds only someone's name, mailbox and years.
_PERSON = (
    r"(?:\(c\) |[\d, -]{4,30}|and )*+[A-Z\x80-\xff][^\n:=<>@(){}\x1e\d]{2,60}+"
    r"(?:[<(][^\n<>()]{3,80}[>)]|@[\w.-]{3,60})?[\d ,.-]{0,80}+(?=\n|\Z)"
)
_TRANSLATOR = r"#[^\n:=]{0,160}(?:\d{4}|>)[-., \t]*+(?=\n|\Z)"
_ALIGNED = rf"(?:\n(?:[ \t]*+[#*/;%!]++|\.\\\")?(?:[ ]{{3}}|[ ]*\t)[ \t]*+{_PERSON})*+"
_LISTED = rf"(?:\n[ \t=~^-]*+(?=\n)){{0,3}}(?:\n{_MARGIN}{_PERSON})++"


class _Cue(NamedTuple):
    trigger: str  # ends where the credit starts; any case
    credit: str
    scope: str = "any"  # "project" is code, manifests and project notes; "manifest" is manifests alone


_CUES = (
    _Cue(r"copyright(?:text)?:? +(?:\(c\)|©|\d{4}|by )|(?:\(c\)|©) ?(?:19|20)\d\d|©", _REST + _ALIGNED),
    _Cue(r"[#*/] ?copyright[: ]|copyright\w* ?[:=]|@copyright", _REST + _ALIGNED, "project"),
    _Cue(r"@author|__(?:author|maintainer|credits|contact|email|author_email)s?__|(?:module|section|code)author::", _REST + _ALIGNED),
    _Cue(r"last-translator:|language-team:|report-msgid-bugs-to:", _REST),
    _Cue(r"(?:signed-off|co-authored|co-developed|reviewed|acked|tested|reported|suggested|helped|assisted)-by:", _REST),
    _Cue(rf"(?:^|\n|[#*/:!;%\"']) {{0,8}}(?:original |primary )?(?:{_ROLES})(?:s|\(s\)|-email)? ?:", rf"[ \t]*+{_LISTED}|{_REST}{_ALIGNED}", "project"),
    _Cue(rf"\n(?:#+ |\.sh \"?)?(?:{_ROLES}|acknowledge?ment|thank)s?\"?\n", rf"(?:[ \t=~^-]*+\n){{0,3}}(?:{_MARGIN}{_PERSON}\n?)++", "project"),
    _Cue(
        r"(?:written|created|contributed|maintained|developed|modified|translated|ported|adapted|patch(?:es)?"
        r"|fix(?:ed)?|reported|suggested|implemented|designed|provided|code|request) (?:\w+ )?by\b"
        r"|\bthanks,? to |courtesy|(?:作者|著者|訳者|翻訳者?|開発者) ?:",
        _REST + _ALIGNED,
        "project",
    ),
    _Cue(r"\bthanks?(?: you)?,? ", r"[^@.\x1e]{3,120}? for\b", "project"),
    _Cue(r"\n -- |(?:^|\n)\d{4}-\d\d-\d\d  |\n\* \w{3} \w{3} +\d+ \d{4} ", r"[^\n<@]{1,80}<[^\n>]{3,80}>"),
    _Cue(
        rf"(?:^|[^/])(?:{_ROLES})s?(?:[_-]?e?mail)?[\"']? ?[:=>]",
        r"\s*+(?:\[[^\]]{0,20000}\]|\{[^}]{0,2000}\}|(?:<\w+>[^<]{0,200}</\w+>\s*+)++|[^\n]{0,300}(?:\n[ \t]+[^\n\"'=]{0,200}(?=\n))*)",
        "manifest",
    ),
    _Cue(r"(?:author|maintainer)s\]\]", r"(?:\n(?:name|email) ?=[^\n]{0,200})++", "manifest"),
    _Cue(r"(?:^|\n)# (?:translators:|[^\n:=]{2,80}, \d{4})", rf"[^\n]*+(?:\n(?:{_TRANSLATOR}|#(?=\n)))*+", "catalogue"),
)  # fmt: skip


@cache
def _triggers() -> Prefilter:
    return Prefilter("credits", [(cue.trigger.encode(), CASELESS) for cue in _CUES])


@cache
def _credit(index: int) -> re.Pattern[bytes]:
    return re.compile(_CUES[index].credit.encode())


def find(text: Text, name: str) -> list[Span]:
    """The ascending spans of credits in a text from the file called `name`."""
    scopes = _scopes(name, text.syntax)
    if "whole" in scopes and not text.label:
        return [(0, len(text.text))]
    spans: list[Span] = []
    done = -1
    for index, end in _triggers().ends(text.data):
        scope = _CUES[index].scope
        if end > done and scope in scopes and (match := _credit(index).match(text.data, end)):
            start = max(text.data.rfind(b"\n", 0, end) + 1, done) if scope == "catalogue" else end
            if start < (done := match.end()):
                spans.append((text.offset(start), text.offset(done)))
    return spans


def covers_key(name: str, key: str) -> bool:
    """Whether the values under a header or key of the file called `name` are credits."""
    scopes = _scopes(name, "data")
    return "whole" in scopes or ("manifest" in scopes and bool(re.search(_ROLES, key.lower())))


def _scopes(name: str, syntax: str) -> tuple[str, ...]:
    """The kinds of credit that a file of this name can hold."""
    base = name.rpartition("/")[2]
    lower = base.lower().lstrip(".")
    stem, _, suffix = lower.partition(".")
    if lower.startswith(_CREDIT_FILES) and _is_credit_file(base, stem, suffix):
        return ("whole",)
    if lower in _MANIFESTS or lower.endswith(_MANIFEST_SUFFIXES):
        return "any", "project", "manifest"
    if lower.endswith((".po", ".pot")):
        return "any", "project", "catalogue"
    is_manual = lower.endswith((".md", ".rst", ".adoc", ".pod", ".texi", ".man")) or suffix[:1].isdigit()
    if syntax == "code" or lower.startswith(_PROJECT_NOTES) or is_manual or "doc" in name[: -len(base)]:
        return "any", "project"
    return ("any",)


def _is_credit_file(base: str, stem: str, suffix: str) -> bool:
    """`AUTHORS`, `LICENSE-MIT` and `contributors.md` are; `authors.csv` and `notice_to_tenant.txt` are not."""
    if base.startswith("."):
        return True
    if suffix.rpartition(".")[2] not in _DOCUMENTS and not suffix[-1:].isdigit():
        return base[:5].isupper() and base.upper().startswith(("LICEN", "COPYING")) and "csv" not in suffix
    return base[:5].isupper() or (stem.isalpha() and not stem.startswith(("notice", "third", "thanks")))
