"""Records what was detected in running text."""

from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Evidence, Hidden, Passage, Verdict
from hybridpii_lint.pipeline.detection import Detected
from hybridpii_lint.pipeline.linkage import linked
from hybridpii_lint.pipeline.recorder import Recorder


def record_passage(passage: Passage, text: Text, detected: Detected, recorder: Recorder) -> None:
    first, last = passage.own or (0, len(passage.text) + 1)
    for item, score in linked(detected.weighed, detected.kind, text, recorder.types):
        start, end = text.original(item.start, item.end)
        if not first <= start < last or not recorder.is_enabled(item):
            continue
        if item.verdict is Verdict.PLACEHOLDER and not recorder.tally.lists_hidden:
            recorder.tally.count_hidden("placeholder", 1)
            continue
        at = passage.locate(start, end)
        field = f"key {item.label}" if item.label.isidentifier() else ""
        if field and not at.where.endswith(item.label):
            at = at._replace(where=f"{at.where}, {field}" if at.where else field)
        finding = recorder.finding(
            item, score, passage.text[start:end], text.text[item.start : item.end], at, field
        )
        recorder.record(finding, item.verdict)

    for span in detected.credits:
        start, end = text.original(*span)
        for line_start, line in _lines(passage.text, max(start, first), min(end, last), recorder):
            credit = Evidence(0, 0, "PERSON", "person-name", 1.0, ("published credit",))
            at = passage.locate(line_start, line_start + len(line))
            recorder.tally.hidden.append(Hidden(recorder.finding(credit, 0.0, line, line, at, ""), "credit"))


def _lines(text: str, start: int, end: int, recorder: Recorder) -> list[tuple[int, str]]:
    """Counts each line of a credit as one, and returns the lines if they are to be listed."""
    lines = text[start:end].split("\n")
    recorder.tally.count_hidden("credit", len(lines) - lines.count(""))
    listed = []
    for line in lines if recorder.tally.lists_hidden else ():
        if line:
            listed.append((start, line))
        start += len(line) + 1
    return listed
