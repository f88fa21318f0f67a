"""People's names, found without an NER model.

Most source files hold no candidate, so everything past the fast pass is imported when it is first needed.
"""

from collections.abc import Sequence

from hybridpii_lint.detectors.names import candidates, cells, lone_words, mentions, other_scripts
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Evidence, FileKind, Verdict

LATIN, JAPANESE = "latin names", "japanese names"  # as rules call their `detector`
_THOROUGH = 0.4  # under this floor, code and data are read as closely as prose
_JAPANESE_BYTES = range(0xE3, 0xEA)  # how kana and kanji start in UTF-8
_HALF_WIDTH_KANA = (b"\xef\xbd", b"\xef\xbe")


def find(text: Text, floor: float, kind: FileKind = FileKind.OTHER) -> list[Evidence]:
    """The names in a text whose confidence is at least `floor`, in order."""
    words, values = candidates.anchors(text.data)
    if text.syntax == "prose" or floor < _THOROUGH:
        words += lone_words.anchors(text.data)
    found = []
    if words or values:
        from hybridpii_lint.detectors.names import labelled, latin

        whole = labelled.find(text, _characters(text, values), floor)
        tagged = latin.find(text, _characters(text, words), floor, kind in (FileKind.PAGE, FileKind.MANUAL))
        found = mentions.with_whole_values(tagged, list(whole))
    if not text.is_ascii and _holds_japanese(text.data):
        from hybridpii_lint.detectors.names import japanese

        found = mentions.without_overlaps(japanese.find(text, floor) + found)
    return found


def _characters(text: Text, offsets: list[int]) -> list[int]:
    """The characters that the bytes at `offsets` belong to, in order."""
    offsets = sorted(set(offsets))
    return offsets if text.is_ascii else [text.offset(offset + 1) - 1 for offset in offsets]


def column_evidence(label: str, sample: Sequence[str]) -> tuple[float, tuple[str, ...]]:
    """How sure it is that a column holds people's names, and why."""
    from hybridpii_lint.detectors.names import columns

    evidence = columns.evidence(label, sample)
    if _holds_japanese("".join([label, *sample]).encode(errors="replace")):
        from hybridpii_lint.detectors.names import japanese

        return max(evidence, japanese.column_evidence(label, sample))
    return evidence


def are_name_parts(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether the samples of two neighbouring columns are given names and surnames, in either order."""
    from hybridpii_lint.detectors.names import columns

    return columns.are_parts(one, other)


def rule_for(sample: Sequence[str]) -> str:
    """The detector under whose rule a column of these names is reported."""
    is_japanese = _holds_japanese("".join(sample).encode(errors="replace"))
    return JAPANESE if is_japanese and not other_scripts.are_chinese(sample) else LATIN


def is_name(cell: str) -> Verdict:
    """Whether a whole cell, in a column of names, is one."""
    verdict = cells.verdict(cell)
    if (
        verdict is not Verdict.PLACEHOLDER
        and not cell.isascii()
        and _holds_japanese(cell.encode(errors="replace"))
    ):
        from hybridpii_lint.detectors.names import japanese

        return japanese.is_name(cell)
    return verdict


def _holds_japanese(data: bytes) -> bool:
    return any(map(data.__contains__, _JAPANESE_BYTES)) or (
        0xEF in data and any(map(data.__contains__, _HALF_WIDTH_KANA))
    )
