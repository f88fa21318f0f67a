"""A settings file governs its folder, wherever the command starts."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.config.test_extends import LEAK, write

RULE = "{types: {BADGE: {weight: 6}}, rules: [{id: badge, type: BADGE, patterns: ['EMP-\\d{6}']}]}"
FILES = {
    ".hybridpii.yaml": "{exclude: [/vendor/, '*.bak'], allow: {domains: ours.net}}",
    "a.txt": LEAK,
    "badge.txt": "EMP-204817",
    "vendor/.hybridpii.yaml": "not: valid",
    "vendor/a.txt": LEAK,
    "[web]/.hybridpii.yaml": "{rules: r.yaml, exclude: [/gen/, '*.snap'],"
    " overrides: [{paths: /d/, max_risk: 99}]}",
    "[web]/r.yaml": RULE,
    "[web]/badge.txt": "EMP-204817",
    "[web]/ours.txt": "reach odile.farrowby@ours.net\n",
    "[web]/old.bak": LEAK,
    "[web]/gen/a.txt": LEAK,
    "[web]/d/a.txt": LEAK,
    "[web]/src/gen/a.txt": LEAK,
    "[web]/src/a.snap": LEAK,
    "[web]/vendor/a.txt": LEAK,
    "api/pyproject.toml": "[tool.hybridpii]\nextends = '../.hybridpii.yaml'\nmax-risk = 60",
    "api/a.txt": LEAK,
    "api/vendor/a.txt": "ssn: 536-22-8741",
    "gen/a.snap": LEAK,
}
FAILING = {
    "a.txt",
    "[web]/badge.txt",
    "[web]/src/gen/a.txt",
    "[web]/vendor/a.txt",
    "api/vendor/a.txt",
    "gen/a.snap",
}


@pytest.fixture(autouse=True)
def _repository(lint):
    subprocess.run(["git", "init", "-q", "repo"], check=True)
    os.chdir("repo")
    write(FILES)
    subprocess.run(["git", "add", "."], check=True)


def failing(lint, top, *arguments):
    report = json.loads(lint("--format", "json", *arguments)[1])
    return {os.path.relpath(file["path"], top) for file in report["files"] if file["over_limit"]}


@pytest.mark.parametrize("start", [".", "[web]", "[web]/src", "api", "vendor", ".."])
def test_the_verdict_is_the_same_wherever_the_command_starts(lint, start):
    top = os.getcwd()
    os.chdir(start)
    assert failing(lint, top, top) == FAILING
    if start != "..":
        assert failing(lint, top, "--staged") == FAILING


@pytest.mark.parametrize("start", [".", "[web]"])
def test_one_baseline_serves_every_folder(lint, start):
    top = os.getcwd()
    os.chdir(start)
    lint("--update-baseline", top)
    os.chdir(top)
    assert lint()[0] == lint("api")[0] == 0
    assert [path.parent.name for path in Path().rglob(".hybridpii-baseline.json")] == [""]


def test_a_baseline_beside_a_subfolders_settings_is_that_folders(lint):
    os.chdir("api")
    lint("--update-baseline", "--baseline", ".hybridpii-baseline.json")
    os.chdir("..")
    assert failing(lint, ".") == FAILING - {"api/vendor/a.txt"}
    lint("--update-baseline")
    assert lint()[0] == 0
    assert "api/" not in Path(".hybridpii-baseline.json").read_text()


def test_a_file_outside_the_repository_takes_the_current_folders_settings(lint):
    Path("../export.txt").write_text("EMP-204817")
    assert lint("../export.txt")[0] == 0
    os.chdir("[web]")
    assert lint("../../export.txt")[0] == 1


def test_an_override_allows_values_in_its_paths_alone(lint):
    write({".hybridpii.yaml": "overrides: [{paths: gen/, allow: {domains: [quillmere.net, unused.net]}}]"})
    assert (lint("gen")[0], lint("a.txt")[0]) == (0, 1)
    assert "entry 2 of override 1's allow.domains hides nothing" in lint("gen", "--show-hidden")[1]


def test_an_allowed_mailbox_still_identifies_its_row(lint):
    write({"staff.csv": "email,salary\nofarrowby@ours.net,61500\ndkowalski@ours.net,58200\n"})
    assert lint("staff.csv")[0] == 1


def test_a_subfolders_lists_do_not_judge_file_names_elsewhere(lint):
    name = "mail to quorvath@quillmere.net (1).txt"
    write({name: "", "z/.hybridpii.yaml": "rules: r.yaml", "z/r.yaml": "lists: {stock-words: quorvath}"})
    code, out, _ = lint(name, "z")
    assert code == lint(name)[0] == 1
    assert "quorvath" not in out
