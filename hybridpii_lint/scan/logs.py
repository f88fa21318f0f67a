"""Takes the values out of a long text's lines that fit a template. The rest is judged as running text.

A template is used only if, on a sample of the text, it gives the findings that running text gives.
"""

from collections.abc import Iterable, Mapping, Sequence

from hybridpii_lint.detectors import templates
from hybridpii_lint.detectors.names.mentions import MENTION_REACH
from hybridpii_lint.detectors.templates import Column, Matches, Template
from hybridpii_lint.fusion import Repeated
from hybridpii_lint.model import FileKind, Match, RuleSet
from hybridpii_lint.scan.detection import Detectors
from hybridpii_lint.text.normalize import Text
from hybridpii_lint.text.spans import blank

_GLANCE = 1 << 11  # bytes that show whether findings are dense enough to pay for a sample
_SAMPLE = 1 << 14
_FEWEST_IN_A_GLANCE = 3
_COVER = "~"  # which no pattern takes for a part of a value, or for the gap after a label


def take_repeated(
    text: Text, kind: FileKind, detectors: Detectors, rules: RuleSet, disabled: frozenset[str]
) -> tuple[Text, list[Repeated]]:
    """The text with the values in its templates' slots covered, and those values."""

    def detect(part: Text) -> list[Match]:
        return [item for item, _ in detectors.detect([part], "", kind, disabled)[0]]

    for size in (_GLANCE, _SAMPLE):
        sample = _middle_lines(text, size)
        if len(found := detect(sample)) < _FEWEST_IN_A_GLANCE:
            return text, []
    learnt = templates.learn(sample, found, detectors.patterns, rules, disabled)
    seen = {tuple(templates.wording(line)) for line in sample.text.split("\n")}
    while learnt:
        rest, columns = _take(sample, learnt, seen, rules)
        taken = [item._replace(start=at, end=at + len(v)) for item, held in columns for at, v in held.items()]
        if not (wrong := _differing_lines(sample.text, found, taken + detect(rest))):
            rest, columns = _take(text, learnt, seen, rules)
            weight = detectors.fusion.regex_weight
            return rest, [(item, item.confidence * weight, values) for item, values in columns]
        sound = [template for template in learnt if not templates.fitting_lines(template, wrong)]
        learnt = sound if len(sound) < len(learnt) else []
    return text, []


def _middle_lines(text: Text, size: int) -> Text:
    """A log often opens with lines of another kind."""
    middle = len(text.data) // 2
    lines = text.data[middle : middle + size].partition(b"\n")[2].rpartition(b"\n")[0]
    return Text(lines.decode(), text.label, text.syntax, lines)


def _differing_lines(text: str, one: Iterable[Match], other: Iterable[Match]) -> dict[int, str]:
    """The lines on which two sets of findings disagree. The confidence of a name is not compared."""
    left, right = (
        {(it.start, it.end, it.rule, it.verdict, it.type == "PERSON" or it.confidence) for it in found}
        for found in (one, other)
    )
    lines = templates.lines_of(text)
    return {start: lines[start] for start in {_line_start(text, place) for place, *_ in left ^ right}}


def _take(
    text: Text, learnt: Sequence[Template], seen: set[tuple[str, ...]], rules: RuleSet
) -> tuple[Text, list[Column]]:
    """Cover the values of the lines that fit a template and need nothing of running text."""
    others = templates.lines_of(text.text)
    fits = []
    for template in learnt:
        matches = templates.fitting_lines(template, others)
        others = {start: line for start, line in others.items() if start not in matches}
        fits.append((matches, templates.candidates(template, matches, rules)))
    kept: set[int] = set()
    for (
        start,
        line,
    ) in others.items():  # context reaches over a line break, so new words keep their neighbours
        if line and tuple(templates.wording(line)) not in seen:
            kept.update((_line_start(text.text, max(start - 1, 0)), start + len(line) + 1))
    kept |= _mentioned_again([column for fit in fits for column in _columns(*fit, kept, "PERSON")], text.text)
    columns = [column for fit in fits for column in _columns(*fit, kept)]
    return Text(_covered(text.text, columns), text.label, text.syntax), columns


def _columns(
    matches: Matches, candidates: Mapping[int, Sequence[Match]], kept: set[int], only_type: str = ""
) -> Iterable[Column]:
    """Group the values by slot and rule, leaving out the lines that are `kept` for running text."""
    columns: dict[int, Column] = {}
    for start, items in candidates.items():
        for group, item in enumerate(() if start in kept else items, 1):
            if not only_type or item.type == only_type:
                column = columns.get(id(item)) or columns.setdefault(id(item), (item, {}))
                column[1][start + matches[start].start(group)] = matches[start][group]
    return columns.values()


def _mentioned_again(names: Sequence[Column], text: str) -> set[int]:
    """Where the lines start whose name has a word that also stands outside the slots, as "Jane" may.

    Only running text follows such mentions.
    """
    rest = _covered(text, names)
    return {
        _line_start(text, place)
        for _, values in names
        for place, name in values.items()
        for word in name.split()
        if word in rest[max(place - MENTION_REACH, 0) : place + len(name) + MENTION_REACH]
    }


def _line_start(text: str, place: int) -> int:
    return text.rfind("\n", 0, place) + 1


def _covered(text: str, columns: Iterable[Column]) -> str:
    """A value's last letter or digit stays, so that the caption of the next value reads as it did."""
    spans = (
        (place, place + len(value) - value[-1].isascii())
        for _, values in columns
        for place, value in values.items()
    )
    return blank(text, spans, _COVER)
