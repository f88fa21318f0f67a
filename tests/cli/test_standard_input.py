"""`--fix -` and `--stdin-filename`."""

import gzip
import io
import json
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

from tests.repos import Repo

EMAIL = "priya.raghunathan@gmail.com"


@pytest.fixture
def pipe(lint, monkeypatch):
    def run(content, *arguments):
        data = content.encode() if isinstance(content, str) else content
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        return lint(*arguments)

    return run


def test_a_log_comes_out_with_replacements_and_nothing_is_stored(pipe, tmp_path):
    Repo.init(tmp_path)
    before = set(tmp_path.rglob("*"))
    log = "12:00 login {0}\r\n12:01 ok\r\n12:02 logout {0}"
    code, output, errors = pipe(log.format(EMAIL), "--fix", "-")
    new = output.split()[2]
    assert (code, output, errors) == (0, log.format(new), "") and "@example." in new
    assert set(tmp_path.rglob("*")) == before


def test_what_is_under_the_limit_is_replaced_too(pipe):
    log = 'File "/home/praghunathan/app.py", line 3\n'
    assert pipe(log, "-")[0] == 0
    code, output, _ = pipe(log, "--fix", "-")
    assert code == 0 and "raghunathan" not in output and output.endswith('/app.py", line 3\n')


@pytest.mark.parametrize("text", ["", "nothing to see\n"])
def test_clean_input_is_copied(pipe, text):
    assert pipe(text, "--fix", "-") == (0, text, "")


def test_what_has_to_stay_is_named_with_exit_1(pipe):
    payload = urlsafe_b64encode(json.dumps({"email": "moyelaran@yahoo.com"}).encode()).decode().rstrip("=")
    code, output, errors = pipe(
        f"{EMAIL}\nBearer eyJhbGciOiJIUzI1NiJ9.{payload}.c2lnbmF0dXJl\n", "--fix", "-"
    )
    assert code == 1 and EMAIL not in output and "Check line 2." in errors


def test_input_that_cannot_be_read_is_not_copied(pipe):
    code, output, errors = pipe(gzip.compress(EMAIL.encode())[:-9], "--fix", "-")
    assert (code, output) == (2, "") and "nothing is written" in errors


def test_the_name_decides_the_settings_and_the_file_is_not_touched(pipe):
    Path("a.txt").write_text("on disk")
    Path(".hybridpii.yaml").write_text("exclude: [vendor/]\n")
    code, output, _ = pipe(EMAIL, "--stdin-filename", Path("a.txt").resolve(), "--format", "json")
    assert code == 1 and [file["path"] for file in json.loads(output)["files"]] == ["a.txt"]
    assert pipe(EMAIL, "-", "--stdin-filename", "vendor/a.txt")[0] == 0
    assert pipe(f"Priya Raghunathan <{EMAIL}>\n", "--stdin-filename", "new/AUTHORS")[0] == 0
    assert "@example." in pipe(EMAIL, "--fix", "--stdin-filename", "vendor/a.txt")[1]
    assert "@example." in pipe(EMAIL, "--fix", "--stdin-filename", "a.txt")[1]
    assert Path("a.txt").read_text() == "on disk"


def test_the_baseline_of_the_named_file_applies(pipe, lint):
    Path("a.txt").write_text(f"{EMAIL}\n")
    lint("--update-baseline", "a.txt")
    assert pipe(f"edited\n{EMAIL}\n", "--stdin-filename", "a.txt")[0] == 0
    assert pipe(f"{EMAIL}\nmoyelaran@yahoo.com\n", "--stdin-filename", "a.txt")[0] == 1


@pytest.mark.parametrize(
    "arguments",
    [
        "--fix - a.txt",
        "--fix - --dry-run",
        "--fix - --output a",
        "--stdin-filename a b",
        "--stdin-filename a --staged",
    ],
)
def test_flags_that_do_not_go_together(pipe, arguments):
    assert pipe(EMAIL, *arguments.split())[:2] == (2, "")
