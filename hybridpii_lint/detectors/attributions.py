"""Tells a contributor's mailbox from a leak by what its sentence says, whatever the exact wording.

A contributor is the maker of something (a driver by someone), is given a role, signs a comment, or asks for
reports. Much of that wording fits a customer too: "a code from", "wrote that", "found by". So it counts only
in text that is plainly published. Elsewhere it takes words that leave no doubt.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from hybridpii_lint.detectors.credit_cues import COMMENT, DEEDS, MARGIN, ROLES, SOMEONE_ELSE
from hybridpii_lint.detectors.file_kinds import FileKind
from hybridpii_lint.detectors.mentions import Mention, at_sign
from hybridpii_lint.model import Span

_LINE = 300
_REACH = 2000  # readers overlap their blocks by more than this
_OPENING = 4000  # a notice that a text is published stands within this many characters
_RUN = 12  # after this many mailboxes in a row that are no credit, the rest of the run is taken for data
_MANUALS = (FileKind.MANUAL, FileKind.CATALOGUE)
_CODE = (FileKind.SOURCE, FileKind.MANIFEST)

# Each regex is compiled when first used: most files with a mailbox need few of them.
_PRIVATE = (
    r"(?i)(?<![\w@.])(?:customer|patient|employee|tenant|buyer|subscriber|applicant|candidate|student|guest"
    r"|refund|invoice|payment|paying|charge|billing|order\b|booking|purchase|cancel|deliver|parcel|account"
    r"|appointment|complain|ticket|salary|medical|doctor|born\b|birth|dob\b|her\b|his\b|she\b|parent\b"
    r"|my (?:wife|husband|son|daughter|sister|brother|m[ou]m|dad))"
    "|顧客|お客|患者|会員|利用者|保護者|返金|請求|注文|予約|応募|退職|契約|住所|アカウント"
    "|(?<![仕同模多])様(?![々子式])"
)
_ROLE = rf"(?:{ROLES}|committer|tagger)(?<!credit)"
_CRAFT = r"patch|ported|implement|maintained|translat|contribut|based on|inspired|hack|re-?written"
_WORK = rf"{_CRAFT}|{DEEDS}|support|version|improve|enhance|donated|derived|pointed|spotted|noticed|found"
_GIFTS = r"(?:patche?|fixe?|code|help|support|idea|suggestion|contribution|translation|routine|version)s?"
_THINGS = "driver|theme|style|icons|tool|script|library|module|program|algorithm|port"
_REMARKS = r"(?:(?<=send )|(?<=your )|(?<=an[dy] )|(?<=or )|(?<=[\n,] ))(?:suggestions|comments|corrections)"
_FEEDBACK = rf"(?:bugs|bug reports?|patches|vulnerabilit|security issues|{_REMARKS})"
_NOT_A_NAME = rf"{SOMEONE_ELSE}|(?:by|from|per|to|for|ask|todo|e-?mail|copyright|{_ROLE}s?|{DEEDS})\b"

# These read a mention's lead and tail, where a space parts all words, signs and line ends.
_CLAUSE = r"(?:(?!\. |\n \n)[^;]){0,70}"
_THEN = r"(?: :)?(?: \n)?$"
# Whose work something is, and not who did something else: "a driver by", "ported by", but not "caused by".
_BY = rf"\b(?:(?!request)(?:{_WORK})\w*|{_GIFTS}|{_THINGS}|originally|bit)(?: \n)? by{_THEN}"
_THING_BY = rf"\b(?:{_THINGS})(?: \n)? by{_THEN}"
_CRAFTED = rf"(?:\b(?:{_CRAFT})|(?:[.\n] |originally |was )written\b){_CLAUSE}$"
_WORKED = rf"\b(?:{_WORK}){_CLAUSE}$"
_LABELLED = rf"\n (?:\S+ (?=\S+ :))?{_ROLE}s?(?: \( s \))?(?: :)?(?: [^\n@]{{3,40}} \n :? ?e-?mail :)?$"
_CREDITED = (
    r"(?:\(c\)|public domain|(?:join|subscribe to) the mailing.list)$"
    r"|(?:[\n.] credits?|\bcredits? go(?:es)?) to$"
    rf"|\b(?:send|report|e?mail|direct|submit) {_CLAUSE}{_FEEDBACK}{_CLAUSE}\b(?:to|at){_THEN}"
    rf"|\b{_FEEDBACK}(?:{_CLAUSE}\b(?:please|should|can) {_CLAUSE}| about {_CLAUSE}| )\bto{_THEN}"
)
_THANKED = (
    rf"\b(?:{_GIFTS}(?: \n)? from|based on (?!data|record|export|file|report)\S+ from|thanks to){_THEN}"
    rf"|\b{_ROLE}(?:s| is)?(?: :)?$|(?<!\w )[\n(] (?:by(?: :)?|from|per)$|\n says$"
)
_HAS_ROLE = r"is (?:\w+ ){1,3}(?:co-)?(?:maintainer|committer)\b"
_DID = (
    r"(?:\n )?(?:wrote(?! :| that| to)|writes|pointed out|came up with|contributed|suggested|provided"
    r"|ported|patched|implemented|translated|maintains(?! that))\b"
)
_WORK_JA = "書[いか]|移植|保守|実装|翻訳|開発|記述"
_ENDING_JA = r"(?:[しさ]?れ?(?:まし)?た|て(?:い(?:る|ます))?|し)?\s*(?:[。、.]|$)"
_DID_JA = rf"(?:\n )?(?:が|によ)[^。]{{0,40}}(?:{_WORK_JA}){_ENDING_JA}"
_TASK_JA = rf"(?:{_WORK_JA}|更新|コード|機能|ページ)は\W*$"
_SEND_JA = r"(?:\n )?(?:宛|へ|に|まで)[^。]{0,20}(?:さい|ほしい|欲しい|願い)"
_FEEDBACK_JA = r"(?:バグ|コメント|修正(?!版)|パッチ|提案(?!書))[^。]{0,80}$"

# These read whole lines.
_ENTRY = (
    rf"{MARGIN}(?:(?:[^\s<:=]++ ++){{0,6}}+<[^\s@]++@\S+?>|[\w.+-]++@[\w.-]++(?: \([^)]++\))?)[\d ,.*/-]*+"
)
_LIST_GAP = r"\n(?:[^\n:<]{1,80}+<[^\n]{0,80}+\n)?"  # a list goes on past one odd entry
_WHOSE = "our|the|other|main|core|past|former|current|original|code|project|additional|list of|wall of"
_HEADING = (
    rf"(?i)\W*+(?:(?:(?:{_WHOSE}) ++){{0,2}}(?:{_ROLE}s|author|credits|acknowledge?ments?)"
    r"|special thanks)\W*+"
)
_OPEN_LICENCE = (
    r"(?i:public licen[sc]e|(?:licen[sc]ed|distributed|released) under|public domain|free software"
    r"|permission (?:is hereby granted|to use)|redistribution and use|same licen[sc]e as"
    r"|(?:may|can) be (?:freely )?(?:re)?distributed|freely distributable|creative commons)"
    r"|\b(?:[AL]?GPL|BSD|MIT|MPL|Apache)\b"
)
_NOTICE = rf"(?i:copyright)|{_OPEN_LICENCE}"
_MAN_PAGE = r"(?m)^\.(?:TH|Dt) "
_SIGNATURE = rf"{COMMENT}\s+-- \w"
_LIST_HOSTS = ("@lists.", "@vger.", "@googlegroups.")
_NAMED_LINK = r"@[\w.-]++>?\[[^\W\da-z_]"  # in AsciiDoc


def find(text: str, kind: FileKind, signs: Iterable[int]) -> Iterator[Span]:
    """The contributors among the mailboxes whose `@` are at the ascending offsets `signs`."""
    refused = last = listed = 0
    for at in signs:
        refused = refused + 1 if at - last < _LINE else 1
        last = at
        if refused > _RUN or (at > _REACH and text.rfind("\n", at - _REACH, at) < 0):  # data, or minified
            continue
        start = max(text.rfind("\n", max(at - _LINE, 0), at) + 1, at - _LINE)
        line = text[start : at + _LINE].partition("\n")[0]
        comment = _comment_before(text, start, at) if kind in _CODE else ""
        if kind in _CODE and _is_value(text[start:at], comment):
            continue
        if _is_listed(text, start, listed) and _is_entry(line):
            refused, listed = 0, start + len(line)
            yield start, listed
        elif mention := _attributed(text, kind, at, line, comment):
            refused = 0
            yield mention.start, mention.end


def _is_value(lead: str, comment: str) -> bool:
    """From the line's start to a mailbox in code. A quote opens a comment in Vim script alone."""
    return (not comment or lead.lstrip().startswith('"')) and any(mark in lead for mark in "'\"=")


@lru_cache(1)
def _is_published(opening: str) -> bool:
    """A copyright line does not show it: a firm's private code has one too."""
    return bool(re.search(_OPEN_LICENCE, opening) or re.search(_MAN_PAGE, opening))


def _is_entry(line: str) -> bool:
    return bool(re.fullmatch(_ENTRY, line) and not re.search(SOMEONE_ELSE, line) and not _is_private(line))


def _is_private(words: str) -> bool:
    return bool(re.search(_PRIVATE, words))


def _is_listed(text: str, line: int, listed: int) -> bool:
    """Whether a line comes next after a heading such as "Contributors", or an entry that ends at `listed`."""
    if listed and re.compile(_LIST_GAP).fullmatch(text, listed, line):
        return True
    above = text[max(line - _LINE, 0) : line].rstrip(" \t\n#*/=~^-")
    return bool(re.fullmatch(_HEADING, above.rpartition("\n")[2]))


def _attributed(text: str, kind: FileKind, at: int, line: str, comment: str) -> Mention | None:
    if kind is FileKind.TEXT and line.lstrip().startswith(("#", "//")):
        return None  # pasted from somebody's code or settings, so not about this text's own author
    mention = at_sign(text, at, re.compile(_NOT_A_NAME))
    if not mention:
        return None
    is_credit = _is_credited(mention)
    in_manual = kind in _MANUALS
    if not is_credit and (comment or in_manual):
        is_credit = bool(
            (mention.is_named and re.search(_THING_BY, mention.lead))
            or (mention.is_named and mention.is_dated and " -- " in line[:8])  # as in a change log
            or (in_manual and (text.startswith(_LIST_HOSTS, at) or _is_authors_link(text, kind, at)))
            or (_is_published(text[:_OPENING]) and _reads_as_credit(mention, line, comment))
        )
    return mention if is_credit and not _is_private(f"{mention.lead[-60:]} {line}") else None


def _reads_as_credit(mention: Mention, line: str, comment: str) -> bool:
    if _is_contributor(mention) or _is_contributor_in_japanese(mention):
        return True
    return _signs(mention, comment) if comment else _ends_a_change(mention, line)


def _comment_before(text: str, line: int, at: int) -> str:
    """The comment that `at` is in, up to there; nothing if it is in none."""
    before = text[max(at - _REACH, 0) : at]
    block = before.rfind("/*")
    if block > before.rfind("*/") and not before[block - 1 : block].strip() and before[block + 2] in " \n*!":
        return before[block:]
    if not re.match(COMMENT, text[line:at]) or "*/" in text[line:at]:
        return ""
    lines = before.split("\n")
    code = next((n for n, above in enumerate(reversed(lines)) if not re.match(COMMENT, above)), len(lines))
    return "\n".join(lines[-max(code, 1) :])


def _is_by(lead: str) -> bool:
    return " by" in lead[-8:] and bool(re.search(_BY, lead))


def _is_credited(mention: Mention) -> bool:
    """In words that leave no doubt in any text."""
    lead = mention.lead
    return bool(
        re.search(_CREDITED, lead)
        or (mention.tail.startswith("is ") and re.match(_HAS_ROLE, mention.tail))
        or ((mention.is_named or lead.endswith("mail :")) and re.search(_LABELLED, lead))
        or (_is_by(lead) and re.search(_CRAFTED, lead))
    )


def _is_contributor(mention: Mention) -> bool:
    lead, tail = mention.lead, mention.tail
    if _is_by(lead) and (mention.is_named or re.search(_WORKED, lead)):
        return True
    is_subject = mention.is_apart and (re.match(_DID, tail) or (mention.is_named and tail.startswith("says")))
    is_change = mention.is_dated and mention.is_apart and re.search(_WORKED, lead)
    return bool(is_subject or is_change or re.search(_THANKED, lead))


def _is_contributor_in_japanese(mention: Mention) -> bool:
    """The particle after someone says whether they did the work, or are to be sent something."""
    lead, tail = mention.lead, mention.tail
    if tail.isascii():
        return False
    if re.match(_SEND_JA, tail):
        return bool(re.search(_FEEDBACK_JA, lead))
    return bool(re.match(_DID_JA, tail) or (mention.is_named and re.search(_TASK_JA, lead)))


def _ends_a_change(mention: Mention, line: str) -> bool:
    """Whether someone stands in brackets at the end of an item that says what was done."""
    item = mention.lead.rpartition("\n")[2]
    is_item = line.lstrip().startswith(("* ", "- ")) and line.rstrip(" .").endswith((")", "]"))
    return bool(is_item and mention.is_apart and not item.endswith(":") and re.search(_WORKED, item))


def _is_authors_link(text: str, kind: FileKind, at: int) -> bool:
    """Whether a name links to its mailbox in a manual's section on authors, or in a manual's translation."""
    if not re.compile(_NAMED_LINK).match(text, at):
        return False
    heading = text[max(at - _REACH, 0) : at].rpartition("\n=")[2].partition("\n")[0]
    return kind is FileKind.CATALOGUE or bool(re.fullmatch(_HEADING, heading))


def _signs(mention: Mention, comment: str) -> bool:
    """Whether someone signs a remark with a date or dashes, or signs the comment with the legal notice.

    There they have a paragraph of their own or follow what they did. The next line alone is not enough.
    """
    is_alone = mention.lead.endswith(("\n", "\n -")) and (mention.is_named or not mention.tail[:1].isalpha())
    if (is_alone and mention.is_dated) or re.match(_SIGNATURE, comment.rpartition("\n")[2]):
        return True
    worked = mention.is_apart and re.search(_WORKED, mention.lead.removesuffix(" \n").rpartition("\n")[2])
    above = comment.rpartition("\n")[0].rpartition("\n")[2]
    return bool(
        re.search(_NOTICE, comment)
        and (mention.lead.endswith("\n \n") or (worked and not re.search(_NOTICE, above)))
    )
