"""Calls the writers with replacements that a test can predict."""

from pathlib import Path

from hybridpii_lint import Settings, scan_paths
from hybridpii_lint.fix import formats
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Unreadable
from hybridpii_lint.text.source_map import edited

PRIYA, MARCUS = "priya.raghunathan@gmail.com", "moyelaran@yahoo.com"
NEW = {
    PRIYA: "one@example.com",
    MARCUS: "two@example.com",
    "Priya Raghunathan": "Test Person",
    "Raghunathan": "Person",
    "Green": "Tester",
    "1984-03-02": "1984-01-01",
    "51200.5": "50000.0",
    "536904399": "666000001",
    "072334518": "666000002",
    "536-90-4399": "666-00-0001",
    "True": "False",
}


def changes_in(path):
    findings = [finding for file in scan_paths([str(path)], Settings()).files for finding in file.findings]
    assert findings
    return [
        formats.Change(it.value, formats.compact(it.location), NEW[it.value], "@" in it.value)
        for it in findings
        if it.value in NEW
    ]


def rewrite(path):
    """Replace the values of `NEW` that a scan finds in a binary file, and return its new content."""
    content = formats.rewrite_document(str(path), Path(path).read_bytes(), [changes_in(path)])
    Path(path).write_bytes(content)
    return content


def rewrite_text(path):
    """Replace the values of `NEW` that are encoded in a text file, and return its new text."""
    file = TextFile(Path(path).read_bytes())
    edits, problem = formats.text_edits(str(path), file, changes_in(path))
    if problem:
        raise Unreadable(problem)
    edits += formats.length_edits(file.text, edited(file.text, edits)[0])
    return edited(file.text, sorted(edits))[0]
