"""Turns what was detected in running text into claims, and records them."""

import re
from collections.abc import Sequence
from functools import partial

from hybridpii_lint import filters
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.filters.claims import Claim, Scope
from hybridpii_lint.fusion import Weighed
from hybridpii_lint.model import Evidence, Location, Passage
from hybridpii_lint.pipeline.recorder import Recorder


def record_passage(
    passage: Passage, text: Text, weighed: Sequence[Weighed], name: str, recorder: Recorder
) -> None:
    claims = [
        Claim(
            evidence=item,
            type=recorder.types[item.type],
            score=score,
            verdict=item.verdict,
            places=[item.start],
            values={item.start: text.text[item.start : item.end]},
            label=item.label or text.label,
            field=re.sub(r"(?<=_)\d+", "#", _key(item)),  # user_1_mail and user_2_mail are one field
            locate=partial(_locate, passage, text, item),
        )
        for item, score in weighed
    ]
    scope = Scope(name, passage.file_type.kind, recorder.is_quiet, text=text)
    claims = filters.judge(claims, scope)
    if passage.own:
        own = range(*passage.own)
        claims = [claim for claim in claims if text.original(claim.places[0], claim.places[0] + 1)[0] in own]
    recorder.record(claims, scope)


def _key(item: Evidence) -> str:
    return f"key {item.label}" if item.label.isidentifier() else ""


def _locate(passage: Passage, text: Text, item: Evidence, _place: int) -> tuple[str, Location]:
    start, end = text.original(item.start, item.end)
    at = passage.locate(start, end)
    if (key := _key(item)) and not at.where.endswith(item.label):
        at = at._replace(where=f"{at.where}, {key}" if at.where else key)
    return passage.text[start:end], at
