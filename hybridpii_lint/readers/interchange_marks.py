"""Tells the formats of `text/interchange/` by their content. A file may have a title, or be cut."""

from functools import cache

from hybridpii_lint.prefilter import ONCE, Prefilter
from hybridpii_lint.readers.blocks import TextStream

_HEAD = 4096
_MARKUP_HEAD = 1 << 16  # long comments and style sheets come first
_LINE = r"(?:^|\n)"
_IN_MARKUP = {
    "cda": r"<(?:\w+:)?(?:ClinicalDocument|recordTarget)[\s>]",
    "ofx": r"<(?:OFX|BANKACCTFROM|CCACCTFROM)[\s>]",
    "hl7-xml": r"<(?:\w+:)?(?:MSH|PID)\.\d+[\s>]",
}
_MARKS = {
    **_IN_MARKUP,
    "hl7": rf"(?:^|\W)(?:MSH|FHS|BHS)[^\w\s][^\w\s,]{{4}}|{_LINE}PID\|\d*\|[^\n]*\^",
    "x12": rf"{_LINE}\s*(?:ISA[^\w\s]\d\d[^\w\s]|ST\*\d{{3}}\*\w|NM1\*\w\w\*[12]\*)",
    "nacha": _LINE + r"(?:1\d\d[ \d]{20}\d{6}[ \d]{4}.094|6[2-5]\d{10}[ -~]{17}\d{10}[ -~]{39}[01]\d{7})",
    "mt940": r"(?:^|\n|@@)[ \t]*(?::25:[^\n]+(?:\n|@@)\s*:\d\d[A-Z]?:|:61:\d{6})",
    # Half-width katakana take three bytes each, so the widths of names vary.
    "zengin": _LINE + r"(?:1(?:[127]1|[17]2|91)[01 ][\d ]{10}[ -~\x80-\xff]{40,120}\d{8}[ A-Z\xef]"
    r"|2\d{4}[ A-Z()\x80-\xff-]{15,45}\d{3}[^\n]{15,45}[\d ]{4}[1249]\d{7}[ A-Z(\xef])",
    "gedcom": _LINE + r"0 (?:HEAD *\r?\n\s*1 [A-Z]{4}|@\w+@ INDI)",
    "dicom": r'"00[0-9A-Fa-f]{2},?[0-9A-Fa-f]{4}" ?: ?\{\s*"(?:vr|Value|Name)"',
}


def standard_of(source: TextStream) -> str:
    """The name of the format; nothing for any other text."""
    head = source.peek(_HEAD)
    is_markup = head.lstrip().startswith("<") and not head.lstrip().startswith(("<SB>", "<VT>"))
    hits = _marks().hits((source.peek(_MARKUP_HEAD) if is_markup else head).encode(errors="replace"))
    found = list(_MARKS)[min(hits)] if hits else ""
    return found if found in _IN_MARKUP or not is_markup else ""


@cache
def _marks() -> Prefilter:
    return Prefilter("marks-interchange", [(mark.encode(), ONCE) for mark in _MARKS.values()])
