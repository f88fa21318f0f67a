"""`--find`, as a user runs it."""

import json
import os
import re
import shlex
import sqlite3
import sys
from pathlib import Path

import pytest

from benchmarks import find as benchmark
from hybridpii_lint.reporters import FORMATS
from tests.repos import Repo

PEOPLE = """\
customer_id,first_name,middle_name,last_name,email,phone,dob,address,ssn,username,plan_id
CUS-48213,Zoë,,Müller-Quaxwick,Zoe.MQ@fastmail.com,(415) 839-2716 x12,1986-07-14,"12 Alder Lane, Leeds",536-71-4092,zquax,3
CUS-48214,Seán,Patrick,O'Brannock,sean.o'b@fastmail.com; sob@work.io,07911 123457,1990-01-02,,,mark,3
CUS-48215,Mark,,Price,,,1971-11-30,,,,3
CUS-48216,,,Vornbrock,,,,,,,3
CUS-48217,権造,,鬼瓦,,090-3829-4716,,,,,3
"""  # noqa: E501
CERTAIN, POSSIBLE = "very_likely", "possible"


@pytest.fixture
def find(lint):
    """Searches one file, and gives each match as its text, its rows and its likelihood."""

    def run(text, name="a.txt", people=PEOPLE, list_name="people.csv"):
        if people is not None:
            Path(list_name).write_text(people, encoding="utf-8")
        Path(name).write_text(text, encoding="utf-8")
        code, out, _ = lint("--find", list_name, name, "--format", "json", "--show-values")
        found = [item for file in json.loads(out)["files"] for item in file["findings"]]
        assert code == bool(found)
        return [(item["value"], item["rows"], item["likelihood"]) for item in found]

    return run


@pytest.mark.parametrize(
    ("spelled", "row", "likelihood"),
    [
        ("Zoë Müller-Quaxwick", 2, POSSIBLE),
        ("MULLER QUAXWICK, ZOE", 2, POSSIBLE),
        ("zoe_mueller_quaxwick", 2, POSSIBLE),
        ("Sean O'Brannock", 3, POSSIBLE),
        ("Sean Patrick OBrannock", 3, POSSIBLE),
        ("O'Brannock, Seán", 3, POSSIBLE),
        ("Mark Price", 4, POSSIBLE),
        ("Mark T. Price", 4, POSSIBLE),
        ("鬼瓦権造", 6, POSSIBLE),
        ("鬼瓦\u3000権造", 6, POSSIBLE),
        ("12 alder lane", 2, POSSIBLE),
        ("zquax", 2, POSSIBLE),
        ("ZOE.MQ@FASTMAIL.COM", 2, CERTAIN),
        ("zoe.mq+shop@fastmail.com", 2, CERTAIN),
        ("zoe.mq%40fastmail.com", 2, CERTAIN),
        ("zoe.mq [at] fastmail [dot] com", 2, CERTAIN),
        ("sean.o'b@fastmail.com", 3, CERTAIN),
        ("sob@work.io", 3, CERTAIN),
        ("415.839.2716", 2, CERTAIN),
        ("+14158392716", 2, CERTAIN),
        ("447911123457", 3, CERTAIN),
        ("+44 (0)7911 123457", 3, CERTAIN),
        ("819038294716", 6, CERTAIN),
        ("07911/123457", 3, CERTAIN),
        ("536 71 4092", 2, CERTAIN),
        ("536714092", 2, CERTAIN),
        ("cus_48216", 5, CERTAIN),
        ("CUS48216", 5, CERTAIN),
    ],
)
def test_a_value_is_found_as_people_write_it(find, spelled, row, likelihood):
    assert find(f"see '{spelled}' today\n") == [(spelled, [row], likelihood)]


@pytest.mark.parametrize(
    "text",
    [
        "Vornbrock and Zoë and 鬼瓦さん",
        "mark_price = mark(price); mark price",
        "xzoe.mq@fastmail.com a.zoe.mq@fastmail.com zoe.mq@fastmail.com.au",
        "0.4158392716 41583927160 994158392716",
        "CUS-482130 48213 1986-07-14",
        "helen.marwick@gmail.com, SSN 527-48-1936",
    ],
)
def test_half_a_name_and_other_values_are_nothing(find, text):
    assert find(text) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "last_name,age,first_name\nPrice,3,Mark\n"),
        ("a.csv", "id,name,age,surname\n1,Mark,3,Price\n"),
        ("a.csv", "first_name,spouse_first_name,middle_name,last_name\nMark,Ann,T,Price\n"),
        ("a.csv", "1,Mark,Price\n2,Ann,Lee\n"),
        ("a.json", '{"givenName": "Mark", "age": 3, "familyName": "Price"}'),
        ("a.yaml", "first_name: Mark\nage: 3\nlast_name: Price\n"),
        ("a.xml", "<a><FirstName>Mark</FirstName><LastName>Price</LastName></a>"),
        ("a.java", 'a.setFirstName("Mark");\na.setLastName("Price");'),
        ("a.py", 'add("Mark", "Price")'),
    ],
)
def test_a_split_name_is_reported_in_its_parts(find, name, text):
    assert sorted(find(text, name)) == [("Mark", [4], POSSIBLE), ("Price", [4], POSSIBLE)]


def test_a_name_is_certain_only_beside_a_value_of_the_same_person(find):
    assert find("Mark Price, born 30/11/1971") == [("Mark Price", [4], CERTAIN), ("30/11/1971", [4], CERTAIN)]
    assert find("Mark Price sob@work.io")[0] == ("Mark Price", [4], POSSIBLE)
    assert find("name,id\nMark Price,CUS-1\nAnn Lee,CUS-48215\n", "a.csv")[0] == ("Mark Price", [4], POSSIBLE)


def test_another_value_tells_namesakes_apart(find):
    people = "name,email\nAnn Quaxwick,a@one.org\nAnn Quaxwick,a@two.org\n"
    assert find("Ann Quaxwick", people=people) == [("Ann Quaxwick", [2, 3], POSSIBLE)]
    assert find("Ann Quaxwick <a@two.org>", people=people)[0] == ("Ann Quaxwick", [3], CERTAIN)


def test_the_short_ids_of_a_long_list_need_a_name_or_a_label(find):
    people = (
        "customer_id,name\n" + "".join(f"{n},Ann Lee\n" for n in range(1, 20_000)) + "20417,Zorbel Quax\n"
    )
    assert find("port = 8080; customer_id = 7; size = 16384; 20417", people=people) == []
    assert find("GET /customers/20417", people=people) == [("20417", [20_001], POSSIBLE)]
    assert find("20417 Zorbel Quax", people=people)[0] == ("20417", [20_001], CERTAIN)
    assert find("customer_id=20417", people="customer_id\n20417\n") == [("20417", [2], CERTAIN)]


def test_a_japanese_list_is_searched_by_its_names_and_their_readings(find):
    people = "会員番号,姓,名,セイ,メイ,電話番号\nA0012345,鬼瓦,権造,オニガワラ,ゴンゾウ,03-5829-4716\n"
    for spelled in ("鬼瓦権造", "おにがわら ごんぞう", "ｵﾆｶﾞﾜﾗ ｺﾞﾝｿﾞｳ", "A0012345", "03(5829)4716"):
        assert [value for value, *_ in find(f"{spelled}の件", people=people)] == [spelled]


def test_the_list_may_be_any_table(find):
    with sqlite3.connect("people.db") as database:
        database.executescript("create table a (email); insert into a values ('x@y.org'), ('sob@work.io')")
    assert find("sob@work.io", people=None, list_name="people.db") == [("sob@work.io", [2], CERTAIN)]
    assert find("sob@work.io", people='[{"email": "sob@work.io"}]', list_name="people.json")
    several = '[{"id": 1, "emails": ["x@y.org", "sob@work.io"]}, {"id": 2, "emails": ["z@y.org"]}]'
    assert find("sob@work.io z@y.org", people=several, list_name="people.json") == [
        ("sob@work.io", [1], CERTAIN),
        ("z@y.org", [2], CERTAIN),
    ]
    lines = "x@y.org\nsob@work.io\n"
    assert find("sob@work.io", people=lines, list_name="people.txt") == [("sob@work.io", [2], CERTAIN)]


def test_columns_are_understood_by_their_headers_and_their_cells(lint):
    Path("people.csv").write_text(
        "Kundennummer;Vorname;Name;company;zip;last_login;stripe_id;manager_email\n"
        "10023;Jürgen;Müller;Morgan Whitaker;94110;2020-01-01;cus_NffrFeUfNV2Hib;a@b.org\n",
        encoding="utf-8",
    )
    columns = json.loads(lint("--find", "people.csv", "--format", "json")[1])["summary"]["list_columns"]
    uses = ["identifier", *["part of a name"] * 2, *["not used"] * 3, "identifier", "not used"]
    assert [column.partition(": ")[2] for column in columns] == uses
    Path("people.csv").write_text("sku,name\nA1,Red Chair\nA2,Oak Table\n")
    assert lint("--find", "people.csv")[0] == 2


def test_the_run_says_how_it_read_the_list_and_refuses_a_useless_one(lint):
    Path("people.csv").write_text(PEOPLE, encoding="utf-8")
    code, out, _ = lint("--find", "people.csv")
    assert code == 0
    assert "it is the list of people" in " ".join(out.split())
    assert all(line in out for line in ("5 people", "last_name: part of a name", "plan_id: not used"))
    Path("people.csv").write_text("last_name,city\nVornbrock,Leeds\nOkonedo,York\n")
    code, _, err = lint("--find", "people.csv")
    assert (code, "no column to search by" in err) == (2, True)
    assert lint("--find", "missing.csv")[0] == 2


def test_nothing_that_hides_a_finding_hides_a_match(lint, find):
    text = "# Copyright 2020 Zoë Müller-Quaxwick\nx = 'sob@work.io'  # hybridpii: ignore\ny = '415-839-2716'"
    Path("a.py").write_text(text, encoding="utf-8")
    assert lint("--update-baseline")[0] == 0
    Path(".hybridpii.yaml").write_text(
        "{max_risk: 100, disable: [PERSON, known-person], allow: {domains: [work.io]}, weights: {PHONE: 0},"
        " overrides: [{paths: ['*.py'], max_risk: 100}]}"
    )
    assert len(find(text, "a.py")) == 3


def test_a_changed_list_is_never_answered_from_the_cache(find):
    text = "sob@work.io\n" + "filler\n" * 200_000
    cache = Path(os.environ["HYBRIDPII_CACHE"]) / "result-cache.sqlite"
    before = cache.exists() and cache.read_bytes()
    assert not find(text, people="email\nsoa@work.io\n")
    assert find(text, people="email\nsob@work.io\n")
    assert (cache.exists() and cache.read_bytes()) == before


def test_people_planted_in_every_form_are_found_in_history(tmp_path):
    (tmp_path / "application").mkdir()
    (tmp_path / "application/a.py").write_text("CONTACT = 'helen.marwick@gmail.com'\nPORT = 8080\n")
    missed, wrong, _ = benchmark.measure(tmp_path / "application", tmp_path, 2000, 2 * len(benchmark.FORMS))
    assert (missed, wrong) == ([], [])


@pytest.fixture
def repo(lint, tmp_path, monkeypatch):
    (tmp_path / "people.csv").write_text(PEOPLE, encoding="utf-8")
    repo = Repo.init(tmp_path / "work")
    monkeypatch.chdir(repo.path)
    repo.commit({"README": "An application.\n"})
    return repo


FILES = {
    "seed.json": '{"first_name": "Mark", "last_name": "Price", "ref": "CUS-48215", "to": "hm71@gmail.com"}\n',
    "notes.md": "Call Zoë Müller-Quaxwick on 415.839.2716, or write to sob@work.io.\n",
}


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_gives_the_row_and_no_value(lint, repo, format):
    repo.write({**FILES, "a.json": '{"zoe_muller_quaxwick": {"to": "sob@work.io"}}'})
    code, out, err = lint("--find", "../people.csv", "--format", format)
    assert code == 1
    assert "row 3 of your list" in out.lower()
    assert not re.search("(?i)quaxwick|sob@|839.2716|48215|hm71", out + err)


def test_a_path_is_searched_and_masked(lint, repo):
    repo.write({"cv/zoe-muller-quaxwick.txt": ""})
    code, out, _ = lint("--find", "../people.csv")
    assert (code, "Row 2 of" in out, "quaxwick" in out) == (1, True, False)


def test_the_text_report_groups_by_row_and_names_what_was_excluded(lint, repo):
    repo.write({**FILES, "vendor/a.txt": "sob@work.io"})
    _, out, _ = lint("--find", "../people.csv", "--exclude", "vendor")
    assert re.findall(r"(?m)^Row (\d)", out) == ["2", "3", "4"]
    assert "Not searched\n  vendor/" in out
    assert "Found 3 of 5 people in 2 of 3 files" in out


@pytest.mark.parametrize("source", ["--staged", "--diff=HEAD", "--history", "--commit-msg notes.md"])
def test_every_source_is_searched(lint, repo, source):
    repo.write(FILES)
    repo.git("add", ".")
    if source == "--history":
        repo.git("commit", "-m", "Add")
    code, out, _ = lint("--find", "../people.csv", *source.split())
    assert (code, "Row 3 of" in out) == (1, True)


def test_the_names_of_branches_and_tags_are_searched(lint, repo):
    repo.git("branch", "bug/CUS-48213")
    code, out, _ = lint("--find", "../people.csv", "--history")
    assert (code, "branch or tag name at" in out, "48213" in out) == (1, True, False)


def test_several_repositories_are_searched_with_their_authors(lint, repo, tmp_path, monkeypatch):
    repo.commit(FILES)
    Repo.init(tmp_path / "other").git("commit", "--allow-empty", "-m", "x", "--author", "S <sob@work.io>")
    monkeypatch.chdir(tmp_path)
    code, out, _ = lint("--find", "people.csv", "work", "other", "--history")
    assert (code, "work/notes.md:1:" in out, "other/author of commit" in out) == (1, True, True)


def test_fix_replaces_these_people_and_nobody_else(lint, repo):
    repo.commit(FILES)
    Path("people.csv").write_text(PEOPLE, encoding="utf-8")
    assert lint("--find", "people.csv", "--fix")[0] == 0
    seed = json.loads(Path("seed.json").read_text())
    assert seed["to"] == "hm71@gmail.com"
    assert not re.search("Mark|Price|48215|Quaxwick|2716|sob@", f"{seed}{Path('notes.md').read_text()}")
    assert Path("people.csv").read_text(encoding="utf-8") == PEOPLE


def test_a_purge_takes_these_people_out_of_files_messages_and_authors(lint, repo):
    repo.commit(FILES)
    repo.git("commit", "--allow-empty", "-m", "Thank 鬼瓦権造", "--author", "Sean O'Brannock <s@home.org>")
    code, out, _ = lint("--find", "../people.csv", "--history", "--purge-list", "../plan")
    [command] = [line for line in out.splitlines() if line.startswith("  git filter-repo")]
    done = repo.run(sys.executable, "-m", "git_filter_repo", "--force", *shlex.split(command)[2:])
    assert (code, done.returncode) == (1, 0)
    left = repo.git("cat-file", "--batch-all-objects", "--batch")
    assert "hm71@gmail.com" in left
    assert not re.search("Mark|Price|48215|Quaxwick|839.2716|sob@|鬼瓦|Brannock|s@home", left)
    assert lint("--find", "../people.csv", "--history")[0] == 0


@pytest.mark.parametrize(
    ("text", "is_found"),
    [
        ("\x1b[32mhuong@fpt.vn\x1b[0m", True),
        ("see export_huong@fpt.vn.json", True),
        ("write to van_huong@fpt.vn", False),
        ("write to huong@fpt.vn.com", False),
        ("call 612 48 37 29", True),
        ("call +33 6 12 48 37 29", False),
        ("call (415) 682-4471", True),
    ],
)
def test_the_edges_of_an_address_or_number_decide(find, text, is_found):
    people = "name,email,phone\nMaria Vega,huong@fpt.vn,+34 612 48 37 29\nAnn Lee,al@gmx.de,4156824471.0\n"
    assert bool(find(text, people=people)) == is_found


@pytest.mark.parametrize("format", ["concise", "gitlab", "html"])
def test_every_format_comes_with_the_columns_and_what_was_left_out(lint, repo, format):
    repo.write(FILES)
    _, _, errors = lint("--find", "../people.csv", "--exclude", "notes.md", "--format", format)
    assert "email: email address" in errors and "notes.md: excluded" in errors
