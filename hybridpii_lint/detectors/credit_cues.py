"""How credits are worded. Each cue is a trigger for the fast pass, and a regex for the credit that follows.

Those regexes run on Python's backtracking engine, so keep their repeats bounded or possessive (`*+`, `++`).
"""

from typing import NamedTuple

from hybridpii_lint.detectors.file_kinds import FileKind

_ANYWHERE = tuple(FileKind)
_ABOUT_CODE = (FileKind.MANIFEST, FileKind.MANUAL, FileKind.SOURCE)  # where "created by" means its author
_PROJECT = (*_ABOUT_CODE, FileKind.PAGE)
_WORDED = (FileKind.CATALOGUE, FileKind.MANUAL, FileKind.PAGE)

ROLES = "author|maintainer|contributor|translator|developer|uploader|packager|credit"
_ROLES_JA = "作者|著者|訳者|翻訳(?:者)?|日本語訳|開発者|謝辞|原著(?:作)?者|メンテナ(?:ー)?|貢献者"
DEEDS = (
    "written|created|contributed|maintained|developed|modified|modifications?|translated|ported|adapted|updated"
    "|patch(?:es|ed)?|fix(?:ed|es)?|reported|suggested|implemented|designed|provided|code|request|added|revised"
    "|alterations|changes|changed|edited|rewritten|improved|extended|corrected|converted|reviewed|proofread"
)

# The rest of a credit's line, up to the end of its comment or statement, or to a word for someone else.
SOMEONE_ELSE = r"(?i:customer|client|patient|employee|user|member|tenant|buyer|caller)\b"
_IN_CREDIT = rf"""(?:[^\n;|*"\x1e -]| (?!{SOMEONE_ELSE})|\*(?!/)|-(?!->)|"(?![,;:)}}\]]))"""
_REST = _IN_CREDIT + "{0,200}+"
COMMENT = r"""[ \t]*(?:[#*/;%!"]+|\.\\"|--|dnl)"""
AT_SIGN = r"\w@[\w-]+\."
MARGIN = r"""[ \t#*/;%!.\\"'-]{0,40}+"""
_MAILBOX = r"[<(]?[\w.+%-]{1,64}+@[\w.-]{3,80}+[>)]?"
_NAME = (
    rf"(?!{SOMEONE_ELSE})"
    r"(?:(?:[A-Z\x80-\xff][\w\x80-\xff.,'-]*+|van|von|der?|da|di|la|and|&)[ \t]*+){1,8}+"
)
_WHO = (
    rf"(?:{_NAME}(?:[a-z]++ (?=<))?(?:\n{MARGIN}(?=[<(]))?(?:{_MAILBOX})?"
    rf"|(?:(?!{SOMEONE_ELSE})\w++ )?{_MAILBOX}(?: \({_NAME}\))?)"
)
_WHEN = (
    r"(?:\d[\d/:.,-]*+|[A-Z]{2,3}T\b"
    r"|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b,?"
    r"|(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*+(?=[,.-]? *\d)[,.-]?)"
)
_FIELDS = r"(?:\n[ \t]++(?:- )?(?:name|email|url|github):[^\n]{0,120})++"
_TRANSLATOR = r"#[^\n:=]{0,160}(?:\d{4}|>)[-., \t]*+(?=\n|\Z)"

# A credit goes on over lines that hold only someone's name, mailbox and dates. These lead up to such a line.
PERSON = rf"(?:\(c\) |{_WHEN} *+)*+{_WHO}(?:[ ,.]|{_WHEN})*+(?=\n|\Z)"
_ALIGNED = rf"\n(?:{COMMENT})?(?: {{3}}| *\t)[ \t]*+(?=[^\n]*[<@,]|[A-Z]\S* [A-Z])"
_LISTED = rf"(?:\n[ \t=~^-]*+(?=\n)){{0,3}}\n{MARGIN}"


class Cue(NamedTuple):
    trigger: str  # in any case
    credit: str  # what follows it
    more: str = ""  # what leads up to a further line
    kinds: tuple[FileKind, ...] = _PROJECT
    from_line_start: bool = False
    first: str = ""  # a quick test that spares compiling a large `credit`


_ROLE_LABEL = (
    r"(?:^|\n|[#*/:!;%\"'])[ \t]{0,8}(?:original |primary )?"
    rf"(?:(?:{ROLES})(?:s|\(s\)|[ -]e?mail)?|{_ROLES_JA}) ?:"
)
CUES = (
    # Copyright and author lines
    Cue(r"copyright(?:text:|:? +(?:\(c\)|\d{4}|by ))|\(c\) ?(?:19|20)\d\d|©", _REST, _ALIGNED, _ANYWHERE),
    Cue(r"\n# (?:copyright|authors?:|translated by) ", _REST, _LISTED, (FileKind.CATALOGUE,)),
    Cue(r"[#*/] ?copyright[: ]|copyright\w* ?[:=]|_copyright \"|@copyright", _REST, _ALIGNED),
    Cue(r"@author|(?:module|section|code)author::", _REST, _ALIGNED, _ANYWHERE),
    Cue(r":user:`", r"[^`]{0,120}`"),
    Cue(r"copyrights? by:", r"(?=\n)", _LISTED),
    Cue(
        r"__(?:author|maintainer|credits|contact|email|author_email)s?__",
        rf" = [(\[][^)\]]{{0,1000}}|{_REST}",
    ),
    Cue(r":(?:contact|creators?|donors?):", _REST, _ALIGNED),
    Cue(_ROLE_LABEL, rf"[ \t]*+(?:{_FIELDS}|(?=\n))", _LISTED),
    Cue(_ROLE_LABEL, _IN_CREDIT + "{0,800}+", _ALIGNED),
    Cue(rf"(?:^|\n)#* ?(?:{ROLES}|acknowledge?ment|thank)s?", r"(?=\n)", _LISTED),
    Cue(
        rf"(?:^|\n)(?:\.s[hs] \"?|=head\d )"
        rf"(?:{ROLES}|acknowledg|thank|copyright|history|{_ROLES_JA}|著作権|履歴"
        r"|バグ報告|日本語版校正|reporting bugs)",
        r"(?s)(?:(?!\n\.S[Hh]|\n=head|\n=cut).){0,6000}+",
    ),
    Cue(
        r"<othercredit|<author>\s*<(?:person|first)name>",
        r"(?s).{0,600}?</email>",
        kinds=_ANYWHERE,
    ),
    Cue(
        r"(?:maintainer|uploaders|upstream-contact|changed-by): ",
        r"[^\n<@]{3,60}<[^\n>]{3,80}>",
        kinds=_WORDED,
    ),
    # Attributions and thanks
    Cue(
        rf"(?:(?:{DEEDS}|version|work|original|drawn) (?:\w+ ){{0,2}}by"
        r"|\bthanks,? to|courtesy(?: of)?|\n *by)",
        rf":?\s++(?:{MARGIN}{_WHO}[ ,]*+)++",
        _ALIGNED,
        _ABOUT_CODE,
        first=r":?\s\W*+(?:[A-Z][\w\x80-\xff.-]*+ [A-Za-z\x80-\xff]|[^\n]{0,60}@)|:? [\x80-\xff]",
    ),
    Cue(r"\bthanks?(?: you)?,? ", r"[^@.\x1e]{3,120}? for\b"),
    # A man page's comments are its change log
    Cue(AT_SIGN, rf"\.\\\"(?!.*{SOMEONE_ELSE}).*", _ALIGNED, (FileKind.MANUAL,), from_line_start=True),
    # Where Autoconf has reports sent
    Cue(r"package_bugreport|tell bug-autoconf@gnu\.org and", rf"[ =\"']{{1,3}}{_MAILBOX}"),
    Cue(r"(?:^|\n)ac_init\(", rf"[^@]{{0,160}}?\[{_MAILBOX}\]"),
    # Commits and change logs
    Cue(
        r"(?:signed-off|co-authored|co-developed|reviewed|acked|tested|reported|suggested|helped)-by:",
        _REST,
        kinds=_ANYWHERE,
    ),
    Cue(r"\n -- |(?:^|\n)\d{4}-\d\d-\d\d  |\n\* \w{3} \w{3} +\d+ \d{4} ", r"[^\n<@]{1,80}<[^\n>]{3,80}>"),
    # Package metadata
    Cue(
        rf"(?:^|[^/])(?:{ROLES})s?(?:[_-]?e?mail)?[\"']? ?[:=>]",
        r"\s*+(?:\[[^\]]{0,20000}\]|\{[^}]{0,2000}\}|(?:<\w+>[^<]{0,200}</\w+>\s*+)++"
        r"|\"[^\"\n]{0,300}\"(?=\s*[,}])|[^\n]{0,300}(?:\n[ \t]+[^\n\"'=]{0,200}(?=\n))*)",
        kinds=(FileKind.MANIFEST,),
    ),
    Cue(r"(?:author|maintainer)s\]\]", r"(?:\n(?:name|email) ?=[^\n]{0,200})++", kinds=(FileKind.MANIFEST,)),
    # Translators, and a DocBook manual's authors in its translation
    Cue(r"<(?:author|othercredit)><email>", r"(?:\n[^\n]{1,200}+){1,4}", kinds=(FileKind.CATALOGUE,)),
    Cue(r"last-translator:|language-team:|report-msgid-bugs-to:", _REST, kinds=_ANYWHERE),
    Cue(
        rf"# translators:|, ?\d{{4}}|{AT_SIGN}",
        rf"(?:# [Tt]ranslators:|{_TRANSLATOR})(?:\n(?:{_TRANSLATOR}|#(?=\n)))*+",
        kinds=(FileKind.CATALOGUE,),
        from_line_start=True,
    ),
)
