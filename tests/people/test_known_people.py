"""The `known_people` setting, and the refusal of a table under `terms`."""

import json
from pathlib import Path

import pytest

from tests.repos import Repo


@pytest.fixture
def repo(lint, tmp_path, monkeypatch):
    (tmp_path / "people.csv").write_text("id,name,email\n1,Zorbel Quaxwick,zq@fastmail.com\n")
    repo = Repo.init(tmp_path / "work")
    monkeypatch.chdir(repo.path)
    monkeypatch.setenv("GIT_AUTHOR_NAME", "Ilsabet Vornbrock")
    monkeypatch.setenv("GIT_AUTHOR_EMAIL", "9+ivornb@users.noreply.github.com")
    monkeypatch.setenv("HOME", str(tmp_path / "dash"))
    repo.write({".hybridpii.yaml": "known_people: [../people.csv, git:authors]\n"})
    repo.git("add", ".")
    repo.git("commit", "-m", "Start", "--author", "Odile Farrowby <ofarrowby@fastmail.com>")
    for author in ("Q <quillmere@quillmere.dev>", "Site <noreply@quillmere.dev>"):
        repo.git("commit", "--allow-empty", "-m", "Change", "--author", author)
    return repo


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("# ask zorbel quaxwick", 1),
        ("# Copyright 2020 Zorbel Quaxwick", 1),
        ("# ask zorbel quaxwick  # hybridpii: ignore", 0),
        ("# ask Helen Marwick", 0),
        ("patient = 'Odile Farrowby'", 1),
        ("patient = 'Ilsabet Vornbrock'", 1),
        ("data = '/Users/ofarrowby/data'", 1),
        ("user = 'ivornb'", 1),
        ("data = '/home/ivornb/data'", 1),
        ("dash = 1", 0),
        ("sender = 'noreply'; site = 'quillmere'", 0),
        ("data = '/home/quillmere/data'", 1),
        ("# Copyright 2020 Odile Farrowby <ofarrowby@fastmail.com>", 0),
        ("url = 'https://github.com/ivornb/app'", 0),
    ],
)
def test_any_detail_fails_but_the_attribution_of_authors(lint, repo, text, code):
    repo.write({"a.py": text + "\n", "AUTHORS": "Odile Farrowby\n"})
    assert lint()[0] == code


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "mail: zq@fastmail.com, hm71@gmail.com"),
        ("a.csv", "email\nzq@fastmail.com\nhm71@gmail.com\n"),
    ],
)
def test_a_value_that_a_rule_finds_too_is_reported_once(lint, repo, name, text):
    repo.write({name: text})
    [file] = json.loads(lint("--format", "json")[1])["files"]
    assert [finding.get("rows") for finding in file["findings"]] == [[2], None]


def test_a_change_that_drops_a_list_is_judged_by_the_base(lint, repo):
    repo.write({".hybridpii.yaml": "known_people: git:authors\n", "a.py": "# ask zorbel quaxwick\n"})
    repo.git("add", ".")
    assert "taken out of known_people" in lint("--diff", "HEAD")[1]
    assert lint("--diff", "HEAD", "--trust-base")[0] == 1


@pytest.mark.parametrize(
    ("terms", "is_refused"),
    [
        ("id,name\n1,Zorbel Quaxwick\n", True),
        ("Zorbel Quaxwick\tzq@fastmail.com\n", True),
        ("1,Zorbel Quaxwick\n2,Ann Lee\n", True),
        ('[{"name": "Zorbel Quaxwick"}]', True),
        ("Quaxwick, Zorbel\nAcme, Inc.\n", False),
        ("Quaxwick Zorbel\n", False),
    ],
)
def test_terms_refuse_a_table_and_match_a_name_in_either_order(lint, terms, is_refused):
    Path("terms.txt").write_text(terms)
    Path(".hybridpii.yaml").write_text("terms: terms.txt\n")
    Path("a.py").write_text("x = 'zorbel quaxwick'\n")
    code, out, err = lint("a.py")
    assert (code == 2, "known_people" in err, "PERSON" not in out) == (is_refused,) * 3
