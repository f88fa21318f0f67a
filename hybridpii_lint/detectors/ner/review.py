"""A second opinion on the names that the tagger is unsure of.

The filters that tame a model's own answers are not needed here: the tagger has already seen a possible name.
"""

import re
from collections.abc import Mapping, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.tagger import is_among_code
from hybridpii_lint.detectors.ner.entities import OTHER, SURE, Entity, Model
from hybridpii_lint.detectors.ner.words import Kind, is_given, is_title, kind_of, word_before
from hybridpii_lint.model import LATIN_NAMES, Match, Verdict

LIKELY = 0.55
_HOPELESS = 0.4  # under this confidence, a judge who sees a person is mostly wrong
_CONTEXT = 60  # characters on each side of a name
_CONTRADICTED = 0.08  # the confidence that a name loses when the models take it for something else
_FIRM = 0.25  # the confidence that the short name of a firm loses
_CAPITALISED_RUN = re.compile(r"(?<![\w-])[A-Z][\w-]{1,30}+(?: (?:& )?[A-Z][\w/-]{0,30}+){1,5}")

Opinions = Mapping[Match, Sequence[set[str]]]  # for each name, the types that each judge sees there


def is_tagged(name: Match) -> bool:
    """Whether it is a name in Latin script, and not a placeholder."""
    return name.rule == LATIN_NAMES and name.verdict is Verdict.VALID


def is_doubtful(text: str, name: Match) -> bool:
    """Among code, models see people in any odd word, so they are not asked."""
    return is_tagged(name) and name.confidence < LIKELY and not is_among_code(text, name.start)


def ask(judges: Sequence[Model], text: str, names: Sequence[Match]) -> Opinions:
    """What the judges take each doubtful name for, where it stands."""
    asked = [name for name in names if judges and name.confidence >= _HOPELESS and is_doubtful(text, name)]
    questions = {name: _question(text, name) for name in asked}
    if not questions:
        return {}
    segments = list(dict.fromkeys(segment for segment, _ in questions.values()))
    answers = zip(*(model.tag(segments) for model in judges), strict=True)
    ballots = dict(zip(segments, answers, strict=True))
    return {
        name: [_types(ballot, start, start + name.end - name.start) for ballot in ballots[segment]]
        for name, (segment, start) in questions.items()
    }


def ayes(opinions: Opinions) -> dict[Match, int]:
    """How many judges take each name for a person."""
    return {name: sum("PERSON" in types for types in seen) for name, seen in opinions.items()}


def upheld(text: str, votes: Sequence[Match], ayes: Mapping[Match, int]) -> list[Match]:
    """The votes, less those of only some models for a single word that no judge takes for a person."""
    unbacked = {name[:2] for name in ayes if not ayes[name] and " " not in text[name.start : name.end]}
    return [vote for vote in votes if vote.confidence == 1 or vote[:2] not in unbacked]


def contradicted(text: str, opinions: Opinions, votes: Sequence[Match]) -> dict[Match, Match]:
    """The names that all judges take for something else, each less sure.

    A title outweighs the judges, and so does a vote for the same name anywhere in the text.
    """
    people = {text[vote.start : vote.end] for vote in votes if vote.type == "PERSON"}
    return {
        name: name._replace(confidence=max(name.confidence - _CONTRADICTED, 0.0))
        for name, seen in opinions.items()
        if all(_is_contrary(text, name, types) for types in seen)
        and text[name.start : name.end] not in people
        and not is_title(word_before(text, name.start))
    }


def short_names_of_firms(text: str, names: Sequence[Match]) -> set[str]:
    """The first words of the firms in a text, less given names and the words of its full and titled names."""
    runs = (match[0].split() for match in _CAPITALISED_RUN.finditer(text))
    endings = word_lists.words("firm-words")
    firms = {
        first for first, *rest in runs if not endings.isdisjoint(map(str.lower, rest)) and not is_given(first)
    }
    for name in names if firms else ():
        words = text[name.start : name.end].split()
        if name.confidence >= LIKELY and (len(words) > 1 or is_title(word_before(text, name.start))):
            firms.difference_update(words)
    return firms


def as_firm(name: Match) -> Match:
    """A lone word that is also the short name of a firm, with the confidence that is left to it."""
    return name._replace(confidence=max(name.confidence - _FIRM, 0.0))


def _is_contrary(text: str, name: Match, types: set[str]) -> bool:
    """Models often take a person for a firm or a place, so a firm never counts and a place needs a sign."""
    if types == {"LOCATION"}:
        is_listed = kind_of(text[name.start : name.end]) is Kind.PLACE
        return is_listed or word_before(text, name.start).lower() in word_lists.words("before-places")
    return types == {OTHER}


def _question(text: str, name: Match) -> tuple[str, int]:
    """The whole words around a name, and where among them it starts."""
    before = text[max(name.start - _CONTEXT, 0) : name.start].rpartition("\x1e")[2]
    after = text[name.end : name.end + _CONTEXT].partition("\x1e")[0]
    before = before.partition(" ")[2] if len(before) == _CONTEXT else before
    after = after.rpartition(" ")[0] if len(after) == _CONTEXT else after
    return before + text[name.start : name.end] + after, len(before)


def _types(ballot: Sequence[Entity], start: int, end: int) -> set[str]:
    return {one.type for one in ballot if one.start < end and start < one.end and one.probability >= SURE}
