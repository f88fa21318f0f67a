"""Records what was detected in running text."""

import re

from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Evidence, Hidden, Passage, Verdict
from hybridpii_lint.pipeline.detection import Detected
from hybridpii_lint.pipeline.linkage import linked, owners
from hybridpii_lint.pipeline.recorder import Recorder

_CREDIT = Evidence(0, 0, "PERSON", "person-name", 1.0, ("published credit",))


def record_passage(passage: Passage, text: Text, detected: Detected, recorder: Recorder) -> None:
    first, last = passage.own or (0, len(passage.text) + 1)
    segment, owner = recorder.next_segment(), owners(detected.weighed, text, recorder.types)
    for item, score in linked(detected.weighed, detected.kind, text, recorder.types):
        start, end = text.original(item.start, item.end)
        if not first <= start < last:
            continue
        if item.verdict is Verdict.PLACEHOLDER and not recorder.tally.lists_hidden:
            recorder.tally.count_hidden("placeholder", 1)
            continue
        at = passage.locate(start, end)
        field = f"key {item.label}" if item.label.isidentifier() else ""
        if field and not at.where.endswith(item.label):
            at = at._replace(where=f"{at.where}, {field}" if at.where else field)
        field = re.sub(r"(?<=_)\d+", "#", field)  # user_1_mail and user_2_mail are one field
        make = recorder.maker(item, score, field)
        record = (*segment, owner[item.start]) if item.start in owner else ()
        is_linked = owner.get(item.start, item.start) != item.start
        finding = make(passage.text[start:end], text.text[item.start : item.end], at, record, is_linked)
        recorder.record(finding, item.verdict)

    for span in detected.credits:
        start, end = text.original(*span)
        _record_credit(passage, max(start, first), min(end, last), recorder)


def _record_credit(passage: Passage, start: int, end: int, recorder: Recorder) -> None:
    """Each line counts as one."""
    lines = passage.text[start:end].split("\n")
    recorder.tally.count_hidden("credit", len(lines) - lines.count(""))
    for line in lines if recorder.tally.lists_hidden else ():
        if line:
            at = passage.locate(start, start + len(line))
            finding = recorder.maker(_CREDIT, 0.0, "")(line, line, at, (), False)
            recorder.tally.hidden.append(Hidden(finding, "credit"))
        start += len(line) + 1
