"""`--previous`: what is new, gone and newly accepted since an earlier JSON report."""

import json
import os
from pathlib import Path

import pytest

from tests.findings import issued_ssn
from tests.repos import Repo


def rows(*numbers):
    return "ssn\n" + "".join(f"{issued_ssn(number)}\n" for number in numbers)


@pytest.fixture
def earlier(lint, tmp_path_factory):
    """Two repositories, and the path of a report of both."""
    Repo.init("shop").commit({"a.csv": rows(1, 2, 3), "b.csv": rows(4), "c.csv": rows(5, 6)})
    Repo.init("blog").commit({"a.csv": rows(7)})
    file = tmp_path_factory.mktemp("reports") / "earlier.json"
    lint("shop", "blog", "--format=json", f"--output={file}")
    return file


def trends(lint, earlier, *arguments):
    document = json.loads(lint("--format=json", f"--previous={earlier}", *arguments)[1])
    return {
        entry["name"]: entry["trend"] and tuple(map(entry["trend"].get, ("new", "gone", "accepted")))
        for entry in document["repositories"]
    }


def as_first_released(file):
    """Rewrite a report without the keys that the first release did not have."""
    document = json.loads(file.read_text())
    del document["repositories"], document["expired"], document["summary"]["people"]
    file.write_text(json.dumps(document))


@pytest.mark.parametrize("is_old", [False, True])
def test_each_repository_has_its_own_changes(lint, earlier, is_old):
    if is_old:
        as_first_released(earlier)
    Repo("shop").write({"a.csv": rows(8, 9, 3, 2), "b.csv": None})
    lint("--update-baseline", "shop/c.csv")
    assert trends(lint, earlier, "shop", "blog") == {"shop": (2, 2, 2), "blog": (0, 0, 0)}
    for format in ("text", "markdown"):
        output = " ".join(lint("shop", "blog", f"--previous={earlier}", f"--format={format}")[1].split())
        assert "2 new, 2 gone, 2 newly accepted. Files over the limit: 3 then, 1 now." in output
        assert "new: 2 SSN; gone: 1 SSN" in output


def test_the_exit_code_is_that_of_the_scan(lint, earlier):
    assert lint("blog", f"--previous={earlier}")[0] == 1
    Repo("blog").write({"a.csv": None})
    code, output, _ = lint("blog", f"--previous={earlier}")
    assert (code, "0 new, 1 gone" in output, "1 repository of the earlier" in output) == (0, True, True)


def test_a_renamed_file_or_clone_is_no_change(lint, earlier, monkeypatch):
    os.rename("shop/a.csv", "shop/moved.csv")
    monkeypatch.chdir("shop")
    assert trends(lint, earlier) == {"shop": (0, 0, 0)}


@pytest.mark.parametrize("from_inside", [False, True])
def test_an_old_report_from_another_folder(lint, earlier, monkeypatch, from_inside):
    top = os.getcwd()
    monkeypatch.chdir("shop" if from_inside else top)
    lint("--format=json", f"--output={earlier}", *([] if from_inside else ["shop"]))
    as_first_released(earlier)
    monkeypatch.chdir(top if from_inside else "shop")
    assert trends(lint, earlier, *(["shop"] if from_inside else [])) == {"shop": (0, 0, 0)}


@pytest.mark.parametrize("arguments", [("shop/a.csv",), ("shop", "--exclude=[bc].csv")])
def test_what_was_not_read_is_not_gone(lint, earlier, arguments):
    assert trends(lint, earlier, *arguments) == {"shop": (0, 0, 0)}
    assert "not compared: 2 files" in " ".join(lint(f"--previous={earlier}", *arguments)[1].split())


def test_a_repository_that_is_new_has_no_trend(lint, earlier):
    Repo.init("wiki").commit({"a.csv": rows(1)})
    assert trends(lint, earlier, "wiki", "blog") == {"blog": (0, 0, 0), "wiki": None}


def test_a_report_may_replace_the_one_it_is_compared_with(lint, earlier):
    earlier.write_text(earlier.read_text(), encoding="utf-16")  # as PowerShell redirects it
    Repo("blog").write({"a.csv": rows(7, 8)})
    lint("blog", f"--previous={earlier}", "--format=json", f"--output={earlier}")
    [difference] = json.loads(earlier.read_text())["differences"]
    assert difference == {"path": "blog/a.csv", "type": "SSN", "new": 1, "gone": 0, "accepted": 0}


def test_the_name_of_a_file_that_is_gone_is_masked(lint, earlier):
    Repo("blog").write({"219-47-6031.csv": rows(8)})
    lint("blog", "--format=json", f"--output={earlier}")
    Repo("blog").write({"219-47-6031.csv": None})
    for format in ("text", "html"):
        output = lint("blog", f"--previous={earlier}", f"--format={format}")[1]
        assert "219-47" not in output


@pytest.mark.parametrize("content", ["", "[]", '{"schema": 1}', '{"schema": 2, "files": [], "summary": {}}'])
def test_anything_but_a_report_is_refused(lint, content):
    Path("x.json").write_text(content)
    code, _, errors = lint("--previous=x.json")
    assert (code, "x.json is not a report" in errors) == (2, True)
