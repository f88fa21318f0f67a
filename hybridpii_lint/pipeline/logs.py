"""Takes the values out of a long text's lines that fit a template. The rest is judged as running text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from hybridpii_lint.detectors import templates
from hybridpii_lint.detectors.names.mentions import MENTION_REACH
from hybridpii_lint.detectors.templates import Matches, Slot, Template
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.fusion import Repeated
from hybridpii_lint.model import FileKind, RuleSet, blank
from hybridpii_lint.pipeline.detection import Detectors

_GLANCE = 1 << 11  # bytes that show whether findings are dense enough to pay for a sample
_SAMPLE = 1 << 14
_FEWEST_IN_A_GLANCE = 3
_COVER = "~"  # which no pattern takes for a part of a value, or for the gap after a label

_Column = tuple[Slot, dict[int, str]]  # with its values by where they start


def take_repeated(
    text: Text, kind: FileKind, detectors: Detectors, rules: RuleSet, disabled: frozenset[str]
) -> tuple[Text, list[Repeated]]:
    """The text with the values in its templates' slots covered, and those values."""
    for size in (_GLANCE, _SAMPLE):
        sample = _middle_lines(text, size)
        found = [item for item, _ in detectors.detect([sample], "", kind, disabled)[0]]
        if len(found) < _FEWEST_IN_A_GLANCE:
            return text, []
    learnt = templates.learn(sample.text, found, rules)
    columns = list(_valid_columns(learnt, text.text, rules)) if learnt else []
    weight = detectors.fusion.regex_weight
    repeated: list[Repeated] = [
        (slot.evidence, slot.evidence.confidence * weight, values) for slot, values in columns
    ]
    return Text(_covered(text.text, columns), text.label, text.syntax), repeated


def _middle_lines(text: Text, size: int) -> Text:
    """A log often opens with lines of another kind."""
    middle = len(text.data) // 2
    lines = text.data[middle : middle + size].partition(b"\n")[2].rpartition(b"\n")[0]
    return Text(lines.decode(), text.label, text.syntax, lines)


def _valid_columns(learnt: Sequence[Template], text: str, rules: RuleSet) -> Iterator[_Column]:
    """Each line goes to the first template in which all its values are valid, if there is one."""
    pieces = text.split("\n")
    lines = dict(zip(accumulate((len(line) + 1 for line in pieces), initial=0), pieces, strict=False))
    fits = [(template, templates.fitting_lines(template, lines)) for template in learnt]
    names = [column for fit in fits for column in _columns(*fit) if not column[0].regex]
    settled = _mentioned_again(names, text)
    # A doubtful name needs its line whole: the mailbox beside it may spell it.
    named = {start for template, matches in fits if template.has_names for start in matches}
    for template, matches in fits:
        left = {
            start: match
            for start, match in matches.items()
            if start not in settled and (template.has_names or start not in named)
        }
        valid = templates.with_valid_values(template, left, rules)
        settled.update(valid)
        yield from _columns(template, valid)


def _columns(template: Template, matches: Matches) -> Iterator[_Column]:
    for group, slot in enumerate(template.slots if matches else (), 1):
        yield slot, {start + match.start(group): match[group] for start, match in matches.items()}


def _mentioned_again(names: Sequence[_Column], text: str) -> set[int]:
    """Where the lines start whose name has a word that also stands outside the slots, as "Jane" may.

    Only running text follows such mentions.
    """
    rest = _covered(text, names)
    return {
        text.rfind("\n", 0, place) + 1
        for place, name in {place: name for _, values in names for place, name in values.items()}.items()
        for word in name.split()
        if word in rest[max(place - MENTION_REACH, 0) : place + len(name) + MENTION_REACH]
    }


def _covered(text: str, columns: Iterable[_Column]) -> str:
    """A value's last letter or digit stays, so that the caption of the next value reads as it did."""
    spans = (
        (place, place + len(value) - value[-1].isascii())
        for _, values in columns
        for place, value in values.items()
    )
    return blank(text, spans, _COVER)
