"""The record that a baseline keeps of what it accepts."""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from hybridpii_lint import scan_paths
from hybridpii_lint.changes.accepting import accept_findings
from hybridpii_lint.config import Policy
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.suppression.decision import Decision

BASELINE = Path(".hybridpii-baseline.json")
TODAY = date.today().isoformat()
HEADER = "name,diagnosis\n"
ROWS = ["Margaret Okafor,asthma\n", "Daniel Kowalski,gout\n", "Priya Raman,influenza\n"]


@pytest.fixture(autouse=True)
def _table(lint):
    Path(".git").mkdir()
    write(*ROWS[:1])


def write(*rows):
    Path("a.csv").write_text(HEADER + "".join(rows))


def decisions():
    return json.loads(BASELINE.read_bytes())["files"]["a.csv"]["decisions"]


def lines(lint, *arguments):
    files = json.loads(lint("--format=json", *arguments)[1])["files"]
    return [finding["line"] for file in files for finding in file["findings"]]


def test_each_finding_keeps_the_decision_that_first_accepted_it(lint):
    lint("--update-baseline", "--reason", "Invented for the demo")
    write(ROWS[1], ROWS[0])
    lint("--update-baseline", "--reason", "Until the migration", "--expires", "2999/1/2")
    common = {"findings": 2, "verdict": "accepted", "date": TODAY}
    assert decisions() == [
        {**common, "reason": "Invented for the demo"},
        {**common, "reason": "Until the migration", "expires": "2999-01-02"},
    ]
    before = BASELINE.read_bytes()
    lint("--update-baseline")
    assert BASELINE.read_bytes() == before
    assert [item.reason for item in scan_paths(".").accepted if item.type == "HEALTH"] == [
        "Invented for the demo",
        "Until the migration",
    ]


def test_findings_count_again_after_their_last_day(lint):
    lint("--update-baseline", "--expires", TODAY)
    write(ROWS[1], ROWS[0])
    lint("--update-baseline", "--expires", date.today() - timedelta(1))
    assert lines(lint) == [2, 2]
    code, output, _ = lint("--verbose")
    assert (code, "expired on" in output) == (1, True)
    write(ROWS[1])
    assert lines(lint) == [2, 2]
    assert lint("--update-baseline", "--expires", "30d")[0] == 0
    assert [item["expires"] for item in decisions()] == [str(date.today() + timedelta(30))]


def test_no_baseline_shows_everything_and_lets_it_be_decided_anew(lint):
    lint("--update-baseline", "--reason", "first")
    assert (lines(lint), lines(lint, "--no-baseline")) == ([], [2, 2])
    lint("--update-baseline", "--no-baseline", "--reason", "second")
    assert [item["reason"] for item in decisions()] == ["second"]


@pytest.mark.parametrize(
    "reason",
    [
        "ask helen.brandt@fastmail.com",
        "SSN 536-22-8741 # hybridpii: ignore",
        "margaret_okafor has agreed",
        "Approved by Helen Brandt",
    ],
)
def test_a_reason_that_holds_personal_data_is_refused(lint, reason):
    code, output, errors = lint("--update-baseline", "--reason", reason)
    assert (code, "personal data" in errors, BASELINE.exists()) == (2, True, False)
    assert reason not in output + errors


@pytest.mark.parametrize(
    "reason",
    ["See SEC-1042", "Generated with Faker for load tests", "https://example.com/7", "テスト用"],
)
def test_an_ordinary_reason_is_stored(lint, reason):
    assert lint("--update-baseline", "--reason", reason)[0] == 0
    assert reason in BASELINE.read_text("utf-8")


@pytest.mark.parametrize(
    "arguments", [["--reason", "x"], ["--update-baseline", "--expires", "01/02/2031"], ["--trust-base"]]
)
def test_bad_usage(lint, arguments):
    assert lint(*arguments)[0] == 2


def test_chosen_findings_are_accepted_and_their_look_alikes_are_not(lint):
    write(*ROWS)
    for line, verdict in [(3, "invented"), (4, "public")]:
        [file] = scan_paths(".").files
        chosen = [finding for finding in file.findings if finding.location.line == line]
        accept_findings(Scanners(Policy()), [("a.csv", finding, Decision(verdict)) for finding in chosen])
    assert lines(lint) == [2, 2]
    assert [(item["verdict"], item["findings"]) for item in decisions()] == [("invented", 2), ("public", 2)]


@pytest.fixture
def released(_table):
    """Settings and rules for version 0.1.0, with the baseline that it wrote for these files."""
    Path("a.csv").unlink()
    shutil.copytree(Path(__file__).parent / "released", ".", dirs_exist_ok=True)


@pytest.mark.parametrize("stored", ["released/.hybridpii-baseline.json", "baseline-format-2.json"])
@pytest.mark.parametrize("updated", ["docs", "."])
def test_a_released_baseline_gives_the_same_acceptances(lint, released, stored, updated):
    def accepted():
        report = json.loads(lint("--format=json")[1])
        assert not any(file["findings"] for file in report["files"])
        assert report["summary"]["hidden"] == {"allowed": 1, "baseline": 23}
        return [item for item in report["accepted"] if item["how"] == "baseline"]

    shutil.copy(Path(__file__).parent / stored, BASELINE)
    before = accepted()
    if "format-2" in stored:
        terms = {(item["reason"], item["expires"]) for item in before}
        assert terms == {("Invented for the demo", ""), ("Until the migration", "2999-01-01")}
    lint("--update-baseline", updated)
    assert (json.loads(BASELINE.read_bytes())["version"], accepted()) == (3, before)


def test_a_released_baseline_notices_a_replaced_person(lint, released):
    table = Path("data/staff.csv")
    table.write_text(table.read_text().replace("Margaret Okafor", "Helen Brandt"))
    assert lines(lint) == [2] * 9


def test_a_name_that_the_release_missed_leaves_its_row_accepted(lint, released):
    BASELINE.write_text(BASELINE.read_text().replace("PERSON:dk ", ""))
    assert lines(lint) == [2]


@pytest.mark.parametrize("gone", ["DATE_OF_BIRTH:cj", "PERSON:bb"])
def test_a_surname_that_the_release_missed_beside_a_finding_that_is_gone(lint, gone):
    Path("a.csv").unlink()
    Path("owners.csv").write_text("first_name,address\nHelen,418 Birchwood Lane\n")
    lint("--update-baseline")
    tags = json.loads(BASELINE.read_bytes())["files"]["owners.csv"]["records"][0].replace("+", "")
    entry = {"findings": 3, "tags": f"{tags} {gone}"}
    BASELINE.write_text(json.dumps({"version": 1, "files": {"owners.csv": entry}}))
    Path("owners.csv").write_text("first_name,last_name,address\nHelen,Brandt,418 Birchwood Lane\n")
    assert lines(lint) == [2]
