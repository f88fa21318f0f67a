"""Turns what was detected in running text into claims, and records them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

from hybridpii_lint import filters
from hybridpii_lint.filters.candidates import Claim, Scope
from hybridpii_lint.fusion import Repeated, Weighed
from hybridpii_lint.model import Location, Passage
from hybridpii_lint.scan.recorder import Recorder
from hybridpii_lint.text.normalize import Text


def record_passage(
    passage: Passage,
    text: Text,
    weighed: Sequence[Weighed],
    repeated: Sequence[Repeated],
    name: str,
    recorder: Recorder,
) -> None:
    single = [(item, score, {item.start: text.text[item.start : item.end]}) for item, score in weighed]
    claims = [
        Claim(
            evidence=item,
            type=recorder.types[item.type],
            score=score,
            verdict=item.verdict,
            places=list(values),
            values=values,
            label=item.label or text.label,
            field=_field(item.label),
            locate=partial(_locate, passage, text, item.label, values),
        )
        for item, score, values in (*single, *repeated)
    ]
    scope = Scope(name, passage.file_type.kind, recorder.is_quiet, text=text)
    claims = filters.judge(claims, scope)
    if passage.own:
        claims = list(_starting_in(range(*passage.own), claims, text))
    recorder.record(claims, scope)


def _starting_in(own: range, claims: Sequence[Claim], text: Text) -> Iterator[Claim]:
    """The other values belong to the neighbouring blocks."""
    for claim in claims:
        places = [place for place in claim.places if text.original(place, place + 1)[0] in own]
        if places:
            yield claim if len(places) == len(claim.places) else claim._replace(places=places)


def _key(label: str) -> str:
    return f"key {label}" if label.isidentifier() else ""


@lru_cache(4096)
def _field(label: str) -> str:
    """user_1_mail and user_2_mail are one field."""
    return re.sub(r"(?<=_)\d+", "#", _key(label))


def _locate(
    passage: Passage, text: Text, label: str, values: Mapping[int, str], place: int
) -> tuple[str, Location]:
    start, end = text.original(place, place + len(values[place]))
    at = passage.locate(start, end)
    if (key := _key(label)) and not at.where.endswith(label):
        at = at._replace(where=f"{at.where}, {key}" if at.where else key)
    return passage.text[start:end], at
