import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from hybridpii_lint.rules import parse
from tests.scans import found

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((ROOT / "schemas/rules.schema.json").read_text())
EMPLOYEE = """\
types:
  EMPLOYEE_ID: {weight: 6}
rules:
  - id: employee-id
    type: EMPLOYEE_ID
    patterns: ['EMP-\\d{6}']
    examples:
      report: ['Badge «EMP-204817».']
      ignore: [{text: EMP-2048170, because: boundary}]
"""


def test_a_team_adds_a_type_in_a_few_lines(lint):
    Path("ours.yaml").write_text(EMPLOYEE)
    Path("a.txt").write_text("owner EMP-771204\n")
    code, out, _ = lint("--rules", "ours.yaml", "--format", "json", "a.txt")
    assert code == 1
    assert [(f["type"], f["column"]) for f in json.loads(out)["files"][0]["findings"]] == [("EMPLOYEE_ID", 7)]
    assert lint("--rules", "ours.yaml", "--test-rules")[0] == 0
    assert "Badge «EMP-204817»" in lint("--rules", "ours.yaml", "--explain", "employee-id")[1]
    assert "employee-id" in lint("--rules", "ours.yaml", "--list-rules")[1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("patterns:", "pattern:", "ours.yaml:6: unknown key 'pattern'; did you mean 'patterns'?"),
        ("rules:", "rules:\n  - {id: employee-id, type: SSN, patterns: x}", "ours.yaml:5: duplicate id"),
        ("rules:", "lists: {nonsense: [a]}\nrules:", "ours.yaml:3: unknown list 'nonsense'"),
        ("EMP-\\d{6}", "EMP-(\\d{6}", "ours.yaml:6: bad pattern: missing )"),
        ("EMP-\\d{6}", "(?<=EMP)\\d{6}", "ours.yaml:6: bad pattern"),
        ("EMP-\\d{6}", "\\d*", "ours.yaml:6: bad pattern: it matches empty text"),
        ("type: EMPLOYEE_ID", "type: EMPLOYE_ID", "ours.yaml:5: type 'EMPLOYE_ID' is not declared"),
        ("weight: 6", "weight: heavy", "ours.yaml:2: expected a number"),
        ("    examples:", "    validator: os.system\n    examples:", "ours.yaml:7: unknown validator"),
        ("['EMP-\\d{6}']", "[{regex: '\\d{6}', confidence: 0.1}]", "ours.yaml:6: this pattern needs context"),
        ("    patterns: ['EMP-\\d{6}']\n", "", "ours.yaml:4: 'patterns' is missing"),
        ("rules:", "rules: [", "not valid YAML"),
    ],
)
def test_a_mistake_is_exit_2_with_file_and_line(lint, old, new, message):
    Path("ours.yaml").write_text(EMPLOYEE.replace(old, new))
    code, _, err = lint("--rules", "ours.yaml")
    assert code == 2
    assert message in err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "«EMP-204817»",
            "«EMP-20481»",
            "ours.yaml:8: employee-id: should be reported, but was rejected by pattern",
        ),
        ("«EMP-204817»", "EMP-«204817»", "reported characters 7-16, expected 11-16"),
        (
            "because: boundary",
            "because: validator",
            "should be rejected by validator, but was rejected by boundary",
        ),
    ],
)
def test_a_wrong_example_fails(lint, old, new, message):
    Path("ours.yaml").write_text(EMPLOYEE.replace(old, new))
    code, out, _ = lint("--rules", "ours.yaml", "--test-rules")
    assert code == 2
    assert message in out


@pytest.mark.parametrize("regex", ["(a+)+b", "(a|aa| )*b|a a", "(.*a){20}b"])
def test_no_pattern_hangs_a_scan(lint, regex):
    Path("ours.yaml").write_text(EMPLOYEE.replace("EMP-\\d{6}", regex))
    Path("a.txt").write_text("a" * 100_000 + " a" * 5000 + "\nSSN 536-71-4092\n")
    assert "us-ssn" in lint("--rules", "ours.yaml", "--format", "json", "a.txt")[1]


def test_every_built_in_example_passes(lint):
    code, out, _ = lint("--test-rules")
    assert code == 0, out


@pytest.mark.parametrize("file", sorted((ROOT / "rules").glob("*.yaml")), ids=lambda file: file.name)
def test_the_schema_accepts_the_built_in_rules(file):
    jsonschema.validate(yaml.safe_load(file.read_bytes()), SCHEMA)


def test_the_schema_knows_the_same_keys_as_the_loader():
    assert tuple(SCHEMA["properties"]) == parse.FILE_KEYS
    for name, keys in [("type", parse.TYPE_KEYS), ("rule", parse.RULE_KEYS), ("pattern", parse.PATTERN_KEYS)]:
        assert tuple(SCHEMA["definitions"][name]["properties"]) == keys


@pytest.mark.parametrize(
    ("regex", "value"),
    [
        (r"R\xe9f-\d{4}", "Réf-1234"),
        (r"R\351f-\d{4}", "Réf-1234"),
        (r"R[[:^ascii:]]f-\d{4}", "Réf-1234"),
        (r"(?i)é\W\d{4}", "Éあ1234"),
        (r"(?si)é\d{4}", "É1234"),
        (r"ID-\p{L}{3,200}", "ID-éab"),
    ],
)
def test_the_fast_pass_hides_nothing_that_a_pattern_matches(lint, regex, value):
    Path("r.yaml").write_text(f"rules: [{{id: own, type: SSN, patterns: ['{regex}']}}]", encoding="utf-8")
    assert found(f"see {value}.", rules=(str(Path("r.yaml").resolve()),)) == [("SSN", value)]


def test_a_quotation_that_is_not_closed_is_refused(lint):
    Path("r.yaml").write_text(r"rules: [{id: own, type: SSN, patterns: ['\d{4}\QEMP']}]")
    code, _, errors = lint("--rules", "r.yaml")
    assert code == 2
    assert "r.yaml:1: bad pattern" in errors


def test_a_phrase_is_folded_as_the_text_is(lint):
    phrase = "社員\uff29\uff24"
    patterns = r"[{regex: '\d{6}', needs: label}]"
    rule = f"{{id: own, type: SSN, patterns: {patterns}, context: {{supports: {phrase}}}}}"
    Path("r.yaml").write_text(f"rules: [{rule}]", encoding="utf-8")
    assert found(f"{phrase}: 204817", rules=(str(Path("r.yaml").resolve()),)) == [("SSN", "204817")]


def test_the_list_of_rules_goes_to_the_output_file(lint):
    assert lint("--list-rules", "--output", "rules.txt") == (0, "", "")
    assert "us-ssn" in Path("rules.txt").read_text(encoding="utf-8")


def test_a_team_finds_a_list_and_sees_its_addition_counted(lint):
    def size(*options):
        return int(re.search(r"Entries +(\d+)", lint(*options, "--explain", "role-words")[1])[1])

    assert "credit-forms" in lint("--list-rules")[1]
    assert re.search(r"(?s)About .*Field +regex: regex.*\(optional\)", lint("--explain", "credit-forms")[1])
    assert "did you mean 'credit-forms'?" in lint("--explain", "credit-form")[2]
    Path("ours.yaml").write_text("lists: {role-words: [pforte, werkschutz]}")
    assert size("--rules", "ours.yaml") == size() + 2


def test_an_empty_name_to_explain_starts_no_scan(lint):
    assert lint("--explain", "")[0] == 2


def test_a_teams_type_and_rule_take_the_place_of_built_in_ones(lint):
    Path("r.yaml").write_text(EMPLOYEE.replace("EMPLOYEE_ID", "PASSPORT").replace("employee-id", "us-ssn"))
    rules = (str(Path("r.yaml").resolve()),)
    assert found("owner EMP-771204, SSN 536-71-4092", rules=rules) == [("PASSPORT", "EMP-771204")]
