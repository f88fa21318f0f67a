"""An update of the baseline loses no record: not an expired one, a merged one or a parallel update's."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from hybridpii_lint import scan_paths
from hybridpii_lint.changes.accepting import accept_findings
from hybridpii_lint.config import Policy
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.suppression.decision import Decision

BASELINE = ".hybridpii-baseline.json"


def terms(name):
    decisions = json.loads(Path(BASELINE).read_bytes())["files"][name]["decisions"]
    return [(item.get("reason"), item.get("expires")) for item in decisions]


@pytest.fixture
def expired(lint, repo):
    repo.write({"a.txt": "ssn=536-22-8741"})
    lint("--update-baseline", "--reason", "Temporary", "--expires", "2001-01-01")


@pytest.mark.parametrize("options", [[], ["--reason", "Another file"]])
def test_an_update_without_an_expiry_renews_nothing(lint, repo, expired, options):
    repo.write({"b.txt": "ssn=412-55-9083"})
    code, output, _ = lint("--update-baseline", *options)
    assert (code, "a.txt" in output, "b.txt" in output) == (1, True, False)
    assert "--expires" in output
    assert terms("a.txt") == [("Temporary", "2001-01-01")]


def test_a_renewal_keeps_the_reason(lint, expired):
    assert lint("--update-baseline", "--expires", "2999-01-01")[0] == 0
    assert terms("a.txt") == [("Temporary", "2999-01-01")]


def test_a_review_replaces_an_expired_decision(expired):
    [finding] = scan_paths(".").files[0].findings
    accept_findings(Scanners(Policy()), [("a.txt", finding, Decision("invented", "Made up"))])
    assert terms("a.txt") == [("Made up", None)]


@pytest.mark.parametrize(
    ("command", "side", "steps"),
    [
        ("merge topic", "--ours", []),
        ("merge topic", "--theirs", []),
        ("merge topic", "--ours", ["add ."]),
        ("merge topic", "--ours", ["commit -am Merge", "commit --allow-empty -m Later"]),
        ("merge topic", "--ours", [f"rm -f {BASELINE}"]),
        ("merge --squash topic", "--ours", []),
        ("rebase main topic", "--ours", ["add ."]),
        ("cherry-pick topic", "--ours", ["add ."]),
    ],
)
def test_both_sides_of_a_conflict_keep_their_records(lint, repo, command, side, steps):
    def accept(files, *options):
        repo.write(files)
        lint("--update-baseline", *options)
        repo.git("add", ".")
        repo.commit()

    accept({"a.txt": "ssn=536-22-8741"})
    repo.git("switch", "--create", "topic")
    accept({"b.txt": "ssn=412-55-9083"}, "--no-baseline", "--reason", "Temporary", "--expires", "2999-01-01")
    repo.git("switch", "main")
    accept({"c.txt": "ssn=287-61-4432"}, "--reason", "Demo")
    assert repo.run("git", *command.split()).returncode == 1
    repo.git("checkout", side, BASELINE)
    for step in steps:
        repo.git(*step.split())
    assert lint("--update-baseline")[0] == 0
    assert terms("a.txt") == terms("b.txt") == [("Temporary", "2999-01-01")]
    assert terms("c.txt") == [("Demo", None)]


def test_parallel_updates_keep_each_others_entries(repo):
    files = {f"{number}.txt": f"ssn=53{number}-22-8741" for number in range(1, 7)}
    repo.write(files)
    command = [sys.executable, "-m", "hybridpii_lint", "--update-baseline"]
    runs = [subprocess.Popen([*command, name]) for name in files]
    assert [run.wait() for run in runs] == [0] * len(files)
    assert json.loads(Path(BASELINE).read_bytes())["files"].keys() == files.keys()
