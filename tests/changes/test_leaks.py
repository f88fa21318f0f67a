"""What `--history` says of each leak: when it came, when it left, and what still reaches it."""

import json

import pytest

from tests.findings import issued_ssn as ssn
from tests.repos import Repo


def rows(*numbers):
    return "ssn\n" + "".join(f"{ssn(number)}\n" for number in numbers)


@pytest.fixture
def repo(lint):
    return Repo.init(".")


def leaks(lint, *flags):
    files = json.loads(lint("--format=json", "--history", *flags)[1])["files"]
    keys = "commit", "removed_commit", "still_present", "refs"
    return {file["path"]: [tuple(map(leak.get, keys)) for leak in file["leaks"]] for file in files}


def test_values_of_one_commit_can_have_different_fates(lint, repo):
    repo.commit({"readme": "x"})
    repo.git("tag", "v0")
    added = repo.commit({"a.csv": rows(1, 2)})
    repo.git("tag", "--annotate", "--message=First", "v1")
    repo.commit({"a.csv": rows(1, 2, 2)})
    removed = repo.commit({"a.csv": rows(2)})
    refs = ["main", "tag v1"]
    assert leaks(lint) == {"a.csv": [(added, removed, False, refs), (added, None, True, refs)]}
    output = " ".join(lint("--history")[1].split())
    assert f"removed in {removed[:10]}" in output
    assert "In the history of main, tag v1." in output


def test_a_rename_removes_nothing_but_a_deletion_does(lint, repo):
    added = repo.commit({"a.csv": rows(1, 2)})
    renamed = repo.commit({"a.csv": None, "b.csv": rows(1, 2)})
    removed = repo.commit({"b.csv": None})
    assert leaks(lint) == {
        "a.csv": [(added, removed, False, ["main"])],
        "b.csv": [(renamed, removed, False, ["main"])],
    }


def test_a_copy_on_another_branch_is_reached_by_it(lint, repo):
    repo.commit({"readme": "x"})
    for branch in ("one", "two"):
        repo.git("switch", "--quiet", "--create", branch, "main")
        repo.commit({"a.csv": rows(1)}, message=branch)
    repo.git("switch", "--quiet", "main")
    assert [leak[1:] for leak in leaks(lint)["a.csv"]] == [(None, False, ["one", "two"])]


def test_a_value_that_came_back_left_with_the_last_removal(lint, repo):
    added = repo.commit({"a.csv": rows(1)})
    repo.commit({"a.csv": rows()})
    repo.commit({"a.csv": rows(1)})
    removed = repo.commit({"a.csv": rows()})
    assert leaks(lint) == {"a.csv": [(added, removed, False, ["main"])]}


def test_a_value_in_a_branch_name_is_masked(lint, repo):
    repo.commit({"a.csv": rows(1)})
    repo.git("branch", "fix-219-47-6031")
    for format in ("text", "json", "html"):
        assert "219-47" not in lint("--history", f"--format={format}")[1]


def test_a_large_column_is_dated_by_each_of_its_commits(lint, repo):
    first = repo.commit({"a.csv": rows(*range(700))})
    second = repo.commit({"a.csv": rows(*range(1200))})
    output = " ".join(lint("--history")[1].split())
    assert output.index("700 in column ssn") < output.index(first[:10]) < output.index("500 in column ssn")
    assert second[:10] in output


def test_a_birth_date_that_someone_else_had_before_is_not_in_older_tags(lint, repo):
    repo.commit({"a.csv": f"ssn,birth_date\n{ssn(1)},1984-03-17\n"})
    repo.git("tag", "v1")
    repo.commit({"a.csv": f"ssn,birth_date\n{ssn(1)},1984-03-17\n{ssn(2)},1984-03-17\n"})
    assert [leak[3] for leak in leaks(lint)["a.csv"]] == [["main", "tag v1"], ["main"]]
