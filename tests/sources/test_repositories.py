"""Several repositories in one command."""

import json
from pathlib import Path

import pytest

from tests.findings import issued_ssn as ssn
from tests.repos import Repo


def rows(count):
    return "ssn\n" + "".join(f"{ssn(number)}\n" for number in range(count))


@pytest.fixture
def clones(lint):
    Repo.init("all/blog").commit({"a.csv": rows(3), ".hybridpii.yaml": "max_risk: 100\nexclude: [b.csv]\n"})
    Repo("all/blog").commit({"b.csv": rows(50)})
    Repo.init("all/docs").commit({"a.csv": rows(2)})
    Repo.init("all/shop").commit({"data/a.csv": rows(9)})


def scanned(lint, *arguments):
    return json.loads(lint("--format=json", *arguments)[1])


def ranking(document):
    keys = "path", "name", "exit_code", "people", "max_risk"
    return [tuple(map(entry.get, keys)) for entry in document["repositories"]]


@pytest.mark.parametrize("mode", [(), ("--history",)])
@pytest.mark.parametrize("paths", [("all/blog", "all/docs", "all/shop/"), ("all",), ()])
def test_each_is_judged_by_its_own_policy_and_ranked(lint, clones, paths, mode):
    document = scanned(lint, *paths, *mode)
    assert ranking(document) == [
        ("all/shop", "shop", 1, 9, 40),
        ("all/docs", "docs", 1, 2, 40),
        ("all/blog", "blog", 0, 3, 100),
    ]
    assert (document["summary"]["repository"], document["summary"]["people"]) == ("3 repositories", 9)
    assert document["files"][-1]["max_risk_origin"] == "all/blog/.hybridpii.yaml:1"
    assert "fails all/shop 1 of" in " ".join(lint(*paths, *mode)[1].split())


def test_history_from_inside_one_of_them(lint, clones, monkeypatch):
    removal = Repo("all/shop").commit({"data/a.csv": None})
    monkeypatch.chdir("all/docs")
    document = scanned(lint, ".", "../shop", "--history")
    assert [entry[0] for entry in ranking(document)] == ["../shop", "."]
    assert [(file["path"], file["leaks"][0]["removed_commit"]) for file in document["files"]] == [
        ("../shop/data/a.csv", removal),
        ("a.csv", None),
    ]


def test_each_has_its_own_baseline_in_history(lint, clones):
    lint("--update-baseline", "all/shop")
    document = scanned(lint, "all/shop", "all/docs", "--history")
    assert [(entry["path"], entry["accepted"]) for entry in document["repositories"]] == [
        ("all/docs", 0),
        ("all/shop", 9),
    ]


def test_a_mirror_has_a_history_too(lint, clones):
    Repo(Path("all/shop").absolute()).clone(Path("shop.git").absolute(), "--mirror")
    [file] = scanned(lint, "shop.git", "--history")["files"]
    assert (file["path"], file["leaks"][0]["refs"]) == ("shop.git/data/a.csv", ["main"])


def test_one_that_git_refuses_fails_and_the_others_are_scanned(lint, clones):
    Repo("all/shop").git("branch", "release")
    document = scanned(lint, "all/docs", "all/shop", "--history=release")
    assert [(entry[0], entry[2]) for entry in ranking(document)] == [("all/shop", 1), ("all/docs", 2)]
    assert document["summary"]["exit_code"] == 2


def test_a_repository_inside_another_belongs_to_it(lint, clones):
    Repo.init("all/shop/vendor").commit({"a.csv": rows(1)})
    assert [entry[0] for entry in ranking(scanned(lint, "all/shop"))] == ["all/shop"]


def test_a_purge_list_is_refused_for_another_repository(lint, clones, monkeypatch, tmp_path):
    monkeypatch.chdir("all/docs")
    code, _, errors = lint("../shop", "--history", f"--purge-list={tmp_path / 'list'}")
    assert (code, "run it in each one" in errors, (tmp_path / "list").exists()) == (2, True, False)
