"""Faults that users reported in other scanners, each as a small file. The cases are model-written."""

import json
from pathlib import Path

import pytest

from hybridpii_lint import scan_paths

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=[case["kind"] for case in CASES])
def test_exactly_the_expected_values_are_reported(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(case["file"]).write_bytes(case["content"].encode())
    lines = case["content"].split("\n")

    report = scan_paths([case["file"]])

    found = [
        {"type": finding.type, "value": lines[at.line - 1][at.column - 1 : at.end_column - 1]}
        for file in report.files
        for finding in file.findings
        for at in [finding.location]
    ]
    assert not report.skipped
    assert found == case["expect"]
