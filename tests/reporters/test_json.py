import json

from hybridpii_lint.model import Commit, Hidden, Skip
from tests.findings import file, finding, report, ssn
from tests.reporters.rendering import rendered


def parsed(whole, **options):
    return json.loads(rendered("json", whole, **options))


def test_the_shape():
    document = parsed(report(file(findings=[finding(where="column ssn")]), skipped=[Skip("a.png", "image")]))
    assert document["schema"] == 1
    assert document["skipped"] == [{"path": "a.png", "reason": "image", "error": False, "pictures": 0}]
    assert document["summary"]["files_scanned"] == 12
    [entry] = document["files"]
    assert (entry["path"], entry["over_limit"]) == ("data/staff.csv", True)
    assert entry["risk"] == {
        "score": 82,
        "level": "critical",
        "regulations": ["GDPR"],
        "recommendations": ["Replace the values."],
        "causes": ["a government ID"],
    }
    assert entry["findings"] == [
        {
            "type": "SSN",
            "rule": "ssn-rule",
            "line": 2,
            "column": 5,
            "end_line": 2,
            "end_column": 16,
            "where": "column ssn",
            "confidence": 0.63,
            "likelihood": "very_likely",
            "reasons": ["valid"],
            "masked": "*******31",
        }
    ]


def test_a_clean_run_has_empty_lists():
    document = parsed(report())
    assert (document["files"], document["skipped"], document["summary"]["exit_code"]) == ([], [], 0)


def test_every_finding_is_listed():
    values = [ssn(n) for n in range(2500)]
    document = parsed(report(file(findings=list(map(finding, values))), file("b")), show_values=True)
    assert [item["value"] for item in document["files"][0]["findings"]] == values


def test_names_come_back_as_they_were():
    name = '名簿 "##[x]\\\n\udce9'
    [entry] = parsed(report(file(name, [finding(where=name)])))["files"]
    assert entry["path"] == entry["findings"][0]["where"] == name


def test_history_and_hidden_findings():
    past = finding(commit=Commit("a" * 40, "2024-05-06T07:08:09Z"), still_present=False, in_file=False)
    [entry] = parsed(report(file(findings=[past], hidden=[Hidden(finding(), "inline", "made up")])))["files"]
    [found], [hidden] = entry["findings"], entry["hidden"]
    assert (found["commit"], found["still_present"], found["in_file"]) == ("a" * 40, False, False)
    assert (hidden["type"], hidden["why"], hidden["note"]) == ("SSN", "inline", "made up")
