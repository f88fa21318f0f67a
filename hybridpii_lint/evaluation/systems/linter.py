"""hybridpii-lint itself, through its public API."""

from collections.abc import Sequence

import hybridpii_lint
from hybridpii_lint.evaluation.corpus import TypedSpan
from hybridpii_lint.model import FileReport
from hybridpii_lint.readers.decode import with_line_feeds
from hybridpii_lint.settings import Settings
from hybridpii_lint.text.source_map import Lines


def with_ner(settings: Settings) -> Settings:
    """Turn NER on and load the models, so that a missing one is reported before any time is spent."""
    settings = settings._replace(ner=True)
    scan("", settings)
    return settings


def scan(text: str, settings: Settings) -> FileReport:
    return hybridpii_lint.scan_text(text, name="record.txt", settings=settings)


def find(texts: Sequence[str], settings: Settings) -> list[list[TypedSpan]]:
    return [spans(text, scan(text, settings)) for text in texts]


def spans(text: str, report: FileReport) -> list[TypedSpan]:
    """The findings, with offsets in place of lines and columns."""
    lines = Lines(with_line_feeds(text))
    return [
        TypedSpan(*lines.span(finding.location), finding.type, likelihood=finding.likelihood)
        for finding in report.findings
    ]
