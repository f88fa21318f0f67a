import json
import os
from pathlib import Path

import jsonschema
import pytest

from hybridpii_lint.model import Skip
from hybridpii_lint.reporters import sarif
from tests.findings import file, finding, report
from tests.reporters.rendering import rendered

# The schema's licence does not let us ship it.
SCHEMA = Path(os.environ.get("SARIF_SCHEMA") or Path(__file__).parents[3] / "shared/sarif-schema-2.1.0.json")
MIXED = report(
    file("a b/#1 100%:名.csv", [finding(where="key {0} [x](1)"), finding("Mara Okafor", "PERSON")]),
    file("caf\udce9.zip", [finding(line=70, in_file=False, where="in.csv")], score=10),
    skipped=[Skip("pay.xlsx", "encrypted", error=True), Skip("logo.png", "image")],
)


def run_of(whole):
    [run] = json.loads(rendered("sarif", whole))["runs"]
    return run


def place(result):
    return result["locations"][0]["physicalLocation"]


@pytest.mark.skipif(not SCHEMA.exists(), reason="set SARIF_SCHEMA to the SARIF 2.1.0 schema")
@pytest.mark.parametrize("whole", [report(), MIXED])
def test_it_is_valid(whole):
    jsonschema.validate(json.loads(rendered("sarif", whole)), json.loads(SCHEMA.read_bytes()))


def test_it_has_what_github_requires():
    run = run_of(MIXED)
    assert run["columnKind"] == "unicodeCodePoints"
    for result in run["results"]:
        rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
        assert rule["id"] == result["ruleId"]
        assert all(rule[name]["text"] for name in ("shortDescription", "fullDescription", "help"))
        assert rule["properties"]["security-severity"] in ("10.0", "2.0")
    first, _, archived = run["results"]
    assert place(first) == {
        "artifactLocation": {"uri": "a%20b/%231%20100%25%3A%E5%90%8D.csv"},
        "region": {"startLine": 2, "startColumn": 5, "endLine": 2, "endColumn": 16},
    }
    assert r"key {{0}} \[x\](1)" in first["message"]["text"]
    assert (first["level"], archived["level"]) == ("error", "warning")
    assert place(archived)["artifactLocation"]["uri"] == "caf%E9.zip"
    assert place(archived)["region"]["startLine"] == 1


def test_an_unread_file_is_an_error_that_does_not_get_the_upload_rejected():
    [invocation] = run_of(MIXED)["invocations"]
    assert (invocation["executionSuccessful"], invocation["exitCode"]) == (True, 2)
    assert invocation["toolExecutionNotifications"][0]["level"] == "error"


def test_the_worst_are_kept_when_it_must_cut(monkeypatch):
    monkeypatch.setattr(sarif, "MAX_RESULTS", 10)
    mail = [finding("mara@okafor.net", "EMAIL")] * 30
    files = file("big", [*mail, finding(), finding()]), file("small", mail[:1]), file("passes", score=10)
    run = run_of(report(*files))
    kept = [(place(result)["artifactLocation"]["uri"], result["ruleId"]) for result in run["results"]]
    assert sorted(kept) == [("big", "email-rule")] * 7 + [("big", "ssn-rule")] * 2 + [("small", "email-rule")]
    assert "24 findings left out" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]
