"""Small model-labelled files, each with the outcome that a default scan must have."""

import json
from pathlib import Path

import pytest

from hybridpii_lint import scan_text

CASES = list(map(json.loads, Path(__file__).with_name("verdicts.jsonl").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_verdict(case):
    report = scan_text(case["content"], case["file"])
    assert report.over_limit == case["over_limit"], case["why"]
    assert {finding.type for finding in report.findings} >= set(case["types"])
    if case.get("silent"):
        assert not report.findings
