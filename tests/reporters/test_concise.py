"""`--format concise`, and the recipes of docs/guides/editors.md on its real output."""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.cli.process import COMMAND, on_linux

PAGE = (Path(__file__).parents[2] / "docs/guides/editors.md").read_text(encoding="utf-8")
EMAIL = "odile.farrowby@gmail.com"
LINE = f"連絡先 {EMAIL}"


def recipe(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_a_clean_scan_prints_nothing(lint):
    Path("a.txt").write_text("harmless\n")
    assert lint("--format", "concise") == (0, "", "")


def test_the_problem_matcher_of_vs_code_reads_every_line(lint):
    Path("my notes.txt").write_text(f"first\n{LINE}\n", encoding="utf-8")
    Path("path.txt").write_text("see /home/ofarrowby/notes\n")
    Path("broken.xlsx").write_bytes(b"PK\x03\x04" + bytes(40))
    [task] = json.loads(recipe("json"))["tasks"]
    pattern = task["problemMatcher"]["pattern"]
    output = lint(*task["args"])[1]
    matches = [re.match(pattern["regexp"], line) for line in output.splitlines()]
    assert [[match[pattern[key]] for key in ("file", "line", "column", "severity")] for match in matches] == [
        ["broken.xlsx", "1", "1", "error"],
        ["my notes.txt", "2", "5", "error"],
        ["path.txt", "1", "11", "warning"],
    ]
    assert matches[1][pattern["message"]].startswith("Email address")
    assert EMAIL not in output


@on_linux
@pytest.mark.skipif(not shutil.which("vim"), reason="Vim is not installed")
def test_vim_jumps_to_a_value_in_a_buffer_that_is_not_saved(tmp_path):
    program = tmp_path / "hybridpii-lint"
    program.write_text(f'#!/bin/sh\nexec {shlex.join(COMMAND)} "$@"\n')
    program.chmod(0o755)
    steps = f"""
        call setline(1, ['first', '{LINE}'])
        PersonalData
        lfirst
        call writefile([expand('%'), getline('.')[col('.') - 1:], getloclist(0)[0].type], 'result')
        qall!
    """
    (tmp_path / "steps.vim").write_text(recipe("vim") + steps, encoding="utf-8")
    subprocess.run(
        [
            "vim",
            "-Nes",
            "-u",
            "NONE",
            "-i",
            "NONE",
            "--cmd",
            "set encoding=utf-8",
            "-S",
            "steps.vim",
            "my notes.txt",
        ],
        cwd=tmp_path,
        env=os.environ | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        timeout=120,
        check=True,
    )
    assert (tmp_path / "result").read_text().splitlines() == ["my notes.txt", EMAIL, "e"]
