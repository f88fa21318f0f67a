import json

from tests.findings import file, report
from tests.reporters.rendering import rendered


def test_a_clean_run_is_an_empty_array():
    assert json.loads(rendered("gitlab", report())) == []


def test_issues():
    first, second = json.loads(rendered("gitlab", report(file(), file("notes.md", score=10))))
    assert first.pop("fingerprint") != second["fingerprint"]
    assert first == {
        "description": "US Social Security number *******31 (very likely): valid",
        "check_name": "ssn-rule",
        "severity": "critical",
        "location": {"path": "data/staff.csv", "lines": {"begin": 2}},
    }
    assert second["severity"] == "minor"
