"""Finds credits that people published on purpose: copyright and author lines, metadata, translator lists.

A credit is kept as short as it can be, so that a leak on the next line, or after the end of the comment in a
minified bundle, is still reported. The same words in a data file, such as a post's `author`, are no credit.
"""

import re
from functools import cache
from typing import NamedTuple

from hybridpii_lint.detectors.context import Span
from hybridpii_lint.detectors.file_kinds import FileKind, kind_of
from hybridpii_lint.detectors.prefilter import CASELESS, Prefilter
from hybridpii_lint.detectors.text import Text

CREDITED_TYPES = frozenset(("PERSON", "EMAIL", "URL", "ADDRESS", "ORGANIZATION", "LOCATION"))

_ANYWHERE = tuple(FileKind)
_ABOUT_CODE = (FileKind.MANIFEST, FileKind.MANUAL, FileKind.SOURCE)  # where "created by" means its author
_PROJECT = (*_ABOUT_CODE, FileKind.PAGE)
_WORDED = (FileKind.CATALOGUE, FileKind.MANUAL, FileKind.PAGE)
_LONGEST_LINE = 300
_LONGEST_CREDIT = 25_000

_ROLES = "author|maintainer|contributor|translator|developer|uploader|packager|credit"
_ROLES_JA = "作者|著者|訳者|翻訳者?|開発者|謝辞|原著作?者|メンテナー?|貢献者"
_DEEDS = (
    "written|created|contributed|maintained|developed|modified|modifications?|translated|ported|adapted|updated"
    "|patch(?:es|ed)?|fix(?:ed|es)?|reported|suggested|implemented|designed|provided|code|request|added|revised"
    "|alterations|changes|changed|edited|rewritten|improved|extended|corrected|converted|reviewed|proofread"
)

# The rest of a credit's line, up to the end of its comment or statement, or to a word for someone else.
_SOMEONE_ELSE = r"(?i:customer|client|patient|employee|user|member|tenant|buyer|caller)\b"
_IN_CREDIT = rf"""(?:[^\n;|*"\x1e -]| (?!{_SOMEONE_ELSE})|\*(?!/)|-(?!->)|"(?![,;:)}}\]]))"""
_REST = _IN_CREDIT + "{0,200}+"
_COMMENT = r"""[ \t]*(?:[#*/;%!"]+|\.\\"|--|dnl)"""
_MARGIN = r"""[ \t#*/;%!.\\"'-]{0,40}+"""
_MAILBOX = r"[<(]?[\w.+%-]{1,64}+@[\w.-]{3,80}+[>)]?"
_NAME = (
    rf"(?!{_SOMEONE_ELSE})"
    r"(?:(?:[A-Z\x80-\xff][\w\x80-\xff.,'-]*+|van|von|der?|da|di|la|and|&)[ \t]*+){1,8}+"
)
_WHO = (
    rf"(?:{_NAME}(?:[a-z]++ (?=<))?(?:\n{_MARGIN}(?=[<(]))?(?:{_MAILBOX})?"
    rf"|(?:(?!{_SOMEONE_ELSE})\w++ )?{_MAILBOX}(?: \({_NAME}\))?)"
)
_WHEN = (
    r"(?:\d[\d/:.,-]*+|[A-Z]{2,3}T\b"
    r"|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b,?"
    r"|(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*+(?=[,.-]? *\d)[,.-]?)"
)
_FIELDS = r"(?:\n[ \t]++(?:- )?(?:name|email|url|github):[^\n]{0,120})++"
_TRANSLATOR = r"#[^\n:=]{0,160}(?:\d{4}|>)[-., \t]*+(?=\n|\Z)"

# A credit goes on over lines that hold only someone's name, mailbox and dates. These lead up to such a line.
_PERSON = rf"(?:\(c\) |{_WHEN} *+)*+{_WHO}(?:[ ,.]|{_WHEN})*+(?=\n|\Z)"
_ALIGNED = rf"\n(?:{_COMMENT})?(?: {{3}}| *\t)[ \t]*+(?=[^\n]*[<@,]|[A-Z]\S* [A-Z])"
_LISTED = rf"(?:\n[ \t=~^-]*+(?=\n)){{0,3}}\n{_MARGIN}"


class _Cue(NamedTuple):
    trigger: str  # in any case
    credit: str  # what follows it
    more: str = ""  # what leads up to a further line
    kinds: tuple[FileKind, ...] = _PROJECT
    from_line_start: bool = False
    first: str = ""  # a quick test that spares compiling a large `credit`


_ROLE_LABEL = (
    r"(?:^|\n|[#*/:!;%\"'])[ \t]{0,8}(?:original |primary )?"
    rf"(?:(?:{_ROLES})(?:s|\(s\)|[ -]e?mail)?|{_ROLES_JA}) ?:"
)
_SIGNATURE = (
    rf"\.\\\"(?!.*{_SOMEONE_ELSE}).*"  # a man page's comments are its change log
    rf"|{_COMMENT}[ \t*(]*+(?:(?i:{_DEEDS}|by|from|per|last|originally|and|on|says)\b[:,]?[ \t]*+"
    rf"|& |{_WHEN},?[ \t]*+)++{_WHO}"
    rf"|{_COMMENT}[ \t*(]*+{_WHO}(?:(?:[ ,]*+{_WHEN})++(?: *+{_MAILBOX})*+|(?=[ ,]*+(?:says|wrote|{_DEEDS})))"
)
_CUES = (
    # Copyright and author lines
    _Cue(r"copyright(?:text:|:? +(?:\(c\)|\d{4}|by ))|\(c\) ?(?:19|20)\d\d|©", _REST, _ALIGNED, _ANYWHERE),
    _Cue(r"\n# (?:copyright|authors?:|translated by) ", _REST, _LISTED, (FileKind.CATALOGUE,)),
    _Cue(r"[#*/] ?copyright[: ]|copyright\w* ?[:=]|_copyright \"|@copyright", _REST, _ALIGNED),
    _Cue(r"@author|(?:module|section|code)author::", _REST, _ALIGNED, _ANYWHERE),
    _Cue(r"__(?:author|maintainer|credits|contact|email|author_email)s?__|:contact:", _REST, _ALIGNED),
    _Cue(_ROLE_LABEL, rf"[ \t]*+(?:{_FIELDS}|(?=\n))", _LISTED),
    _Cue(_ROLE_LABEL, _IN_CREDIT + "{0,800}+", _ALIGNED),
    _Cue(rf"(?:^|\n)#* ?(?:{_ROLES}|acknowledge?ment|thank)s?", r"(?=\n)", _LISTED),
    _Cue(
        rf"(?:^|\n)(?:\.s[hs] \"?|=head\d )"
        rf"(?:{_ROLES}|acknowledg|thank|copyright|history|{_ROLES_JA}|著作権|履歴)",
        r"(?s)(?:(?!\n\.S[Hh]|\n=head|\n=cut).){0,6000}+",
    ),
    _Cue(
        r"<othercredit|<author>\s*<(?:person|first)name>",
        r"(?s).{0,600}?</email>",
        kinds=_ANYWHERE,
    ),
    _Cue(
        r"(?:maintainer|uploaders|upstream-contact|changed-by): ",
        r"[^\n<@]{3,60}<[^\n>]{3,80}>",
        kinds=_WORDED,
    ),
    # Attributions and thanks
    _Cue(
        rf"(?:(?:{_DEEDS}|version|work) (?:\w+ ){{0,2}}by|\bthanks,? to|courtesy(?: of)?|\n *by)",
        rf":?\s++(?:{_MARGIN}{_WHO}[ ,]*+)++",
        _ALIGNED,
        _ABOUT_CODE,
        first=r":?\s\W*+(?:[A-Z][\w\x80-\xff.-]*+ [A-Za-z\x80-\xff]|[^\n]{0,60}@)|:? [\x80-\xff]",
    ),
    _Cue(r"\bthanks?(?: you)?,? ", r"[^@.\x1e]{3,120}? for\b"),
    _Cue(r"(?:bugs?|bug reports|patches|vulnerabilit\w+|comments) to:? ", rf"[^\n@<]{{0,40}}?{_MAILBOX}"),
    # A comment that is a signature: who, with when or what they did
    _Cue(r"\w@[\w-]+\.", _SIGNATURE, _ALIGNED, from_line_start=True, first=_COMMENT),
    # Commits and change logs
    _Cue(
        r"(?:signed-off|co-authored|co-developed|reviewed|acked|tested|reported|suggested|helped)-by:",
        _REST,
        kinds=_ANYWHERE,
    ),
    _Cue(r"\n -- |(?:^|\n)\d{4}-\d\d-\d\d  |\n\* \w{3} \w{3} +\d+ \d{4} ", r"[^\n<@]{1,80}<[^\n>]{3,80}>"),
    # Package metadata
    _Cue(
        rf"(?:^|[^/])(?:{_ROLES})s?(?:[_-]?e?mail)?[\"']? ?[:=>]",
        r"\s*+(?:\[[^\]]{0,20000}\]|\{[^}]{0,2000}\}|(?:<\w+>[^<]{0,200}</\w+>\s*+)++"
        r"|\"[^\"\n]{0,300}\"(?=\s*[,}])|[^\n]{0,300}(?:\n[ \t]+[^\n\"'=]{0,200}(?=\n))*)",
        kinds=(FileKind.MANIFEST,),
    ),
    _Cue(r"(?:author|maintainer)s\]\]", r"(?:\n(?:name|email) ?=[^\n]{0,200})++", kinds=(FileKind.MANIFEST,)),
    # Translators
    _Cue(r"last-translator:|language-team:|report-msgid-bugs-to:", _REST, kinds=_ANYWHERE),
    _Cue(
        r"# translators:|, ?\d{4}|\w@[\w-]+\.",
        rf"(?:# [Tt]ranslators:|{_TRANSLATOR})(?:\n(?:{_TRANSLATOR}|#(?=\n)))*+",
        kinds=(FileKind.CATALOGUE,),
        from_line_start=True,
    ),
)


@cache
def _cues_of(kind: FileKind) -> tuple[list[_Cue], Prefilter]:
    cues = [cue for cue in _CUES if kind in cue.kinds]
    return cues, Prefilter(f"credits-{kind.name.lower()}", [(cue.trigger.encode(), CASELESS) for cue in cues])


@cache
def _compiled(regex: str) -> re.Pattern[bytes]:
    """On first use: the large ones take a tenth of a small scan each."""
    return re.compile(regex.encode())


def find(text: Text, kind: FileKind) -> list[Span]:
    """The ascending spans of credits in a text."""
    if kind is FileKind.CREDITS and not text.label:
        return _all_but_other_people(text.text)
    spans: list[Span] = []
    done = 0
    cues, triggers = _cues_of(kind)
    for index, start in triggers.ends(text.data):
        if start > done:
            cue = cues[index]
            if cue.from_line_start:
                start = text.data.rfind(b"\n", max(start - _LONGEST_LINE, 0), start) + 1
            if (end := _end_of(cue, text.data, start)) > (start := max(start, done)):
                spans.append((text.offset(start), text.offset(end)))
                done = end
    return spans


def _all_but_other_people(text: str) -> list[Span]:
    """A file of credits, less the lines on which a mailbox follows a word such as "customer"."""
    edges = [
        edge for match in re.finditer(rf"\b{_SOMEONE_ELSE}[^\n@]{{0,60}}@.*", text) for edge in match.span()
    ]
    return [
        span for span in zip([0, *edges[1::2]], [*edges[::2], len(text)], strict=True) if span[0] < span[1]
    ]


def _end_of(cue: _Cue, data: bytes, start: int) -> int:
    """Where the credit ends, or 0 if there is none."""
    if cue.first and not _compiled(cue.first).match(data, start):
        return 0
    match = _compiled(cue.credit).match(data, start, start + _LONGEST_CREDIT)
    end = 0
    while match:
        end = match.end()
        lead = (_compiled(cue.more).match(data, end) or _same_person(data, start, end)) if cue.more else None
        match = lead and _compiled(_PERSON).match(data, lead.end(), lead.end() + _LONGEST_LINE)
    return end


def _same_person(data: bytes, start: int, end: int) -> re.Match[bytes] | None:
    """What leads up to the next line, if it gives the mailbox of someone whom the credit names."""
    if data.find(b"@", end, end + 100) < 0:
        return None
    lead = _compiled(rf"\n{_MARGIN}(?=([A-Z][^\n<@]{{4,60}}?) +<)").match(data, end)
    return lead if lead and lead[1] in data[start:end] else None


def covers_key(name: str, key: str) -> bool:
    """Whether the values under a header or key of the file called `name` are credits."""
    kind = kind_of(name, "data")
    if "othercredit" in key:  # DocBook
        return True
    return kind is FileKind.CREDITS or (kind is FileKind.MANIFEST and bool(re.search(_ROLES, key.lower())))
