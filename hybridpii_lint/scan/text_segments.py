"""Turns what was detected in running text into candidates."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

from hybridpii_lint.filters.candidates import Candidate, Scope
from hybridpii_lint.filters.records import TextRecords
from hybridpii_lint.fusion import Repeated, ScoredMatch
from hybridpii_lint.model import Location, Step, Steps, TextSegment
from hybridpii_lint.scan.recorder import Detected, Recorder
from hybridpii_lint.text.normalize import Text


def record_text_segment(
    segment: TextSegment,
    text: Text,
    scored: Sequence[ScoredMatch],
    repeated: Sequence[Repeated],
    name: str,
    recorder: Recorder,
) -> None:
    single = [(item, score, {item.start: text.text[item.start : item.end]}) for item, score in scored]
    candidates = [
        Candidate(
            match=item,
            type=recorder.types[item.type],
            score=score,
            verdict=item.verdict,
            places=list(values),
            values=values,
            label=item.label or text.label,
            field=_field(item.label),
            locate=partial(_locate, segment, text, item.label, values),
        )
        for item, score, values in (*single, *repeated)
    ]
    scope = Scope(name, segment.file_type.kind, recorder.is_quiet, TextRecords(text, candidates))
    keep = partial(_starting_in, range(*segment.own), text) if segment.own else iter
    recorder.add(Detected(candidates, scope, keep), segment.file_type)


def _starting_in(own: range, text: Text, candidates: Sequence[Candidate]) -> Iterator[Candidate]:
    """Keep the values that start in a block's own range. The others belong to its neighbours."""
    for candidate in candidates:
        places = [place for place in candidate.places if text.original(place, place + 1)[0] in own]
        if places:
            yield candidate if len(places) == len(candidate.places) else candidate._replace(places=places)


@lru_cache(4096)
def _field(label: str) -> Steps:
    """The field of the values under a key. `user_1_mail` and `user_2_mail` are one field."""
    return (Step("key", re.sub(r"(?<=_)\d+", "#", label)),) if label.isidentifier() else ()


def _locate(
    segment: TextSegment, text: Text, label: str, values: Mapping[int, str], place: int
) -> tuple[str, Location]:
    start, end = text.original(place, place + len(values[place]))
    at = segment.locate(start, end)
    if label.isidentifier() and not (at.steps and at.steps[-1].name.endswith(label)):
        at = at._replace(steps=(*at.steps, Step("key", label)))
    return segment.text[start:end], at
