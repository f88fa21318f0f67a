"""A second opinion on the names that the tagger is unsure of.

The filters that tame a model's own answers are not needed here: the tagger has already seen a possible name.
"""

from collections.abc import Sequence

from hybridpii_lint.detectors.names.signs import is_technical
from hybridpii_lint.detectors.ner.entities import Entity
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Evidence, Verdict

_LIKELY = 0.55
_REACH = 60  # characters on each side of a name
_CONTRADICTED = 0.08  # the confidence that a name loses when the models take it for a place


def is_doubtful(text: Text, name: Evidence) -> bool:
    """Among code, models see people in any odd word, so they are not asked."""
    return (
        name.rule == "person-name"
        and name.confidence < _LIKELY
        and name.verdict is Verdict.VALID
        and not is_technical(text.text, name.start)
    )


def question(text: str, name: Evidence) -> tuple[str, int]:
    """The whole words around a name, and where among them it starts."""
    before = text[max(name.start - _REACH, 0) : name.start].rpartition("\x1e")[2]
    after = text[name.end : name.end + _REACH].partition("\x1e")[0]
    before = before.partition(" ")[2] if len(before) == _REACH else before
    after = after.rpartition(" ")[0] if len(after) == _REACH else after
    return before + text[name.start : name.end] + after, len(before)


def tally(name: Evidence, start: int, ballots: Sequence[Sequence[Entity]]) -> tuple[Evidence, int]:
    """The name, less sure if models took it for a place, and how many took it for a person."""
    end = start + name.end - name.start
    answers = [{one.type for one in ballot if one.start < end and start < one.end} for ballot in ballots]
    ayes = sum("PERSON" in types for types in answers)
    if all(types == {"LOCATION"} for types in answers):  # firms do not count: people are often taken for one
        name = name._replace(confidence=max(name.confidence - _CONTRADICTED, 0.0))
    return name, ayes
