"""`--find` with `--fix` and the purge: a person's whole row goes, and nobody else's."""

import csv
import json
import re
import shlex
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest

from tests.repos import Repo

REQUEST = """\
name,email,address
Odile Farrowby,odile.f@gmail.com,"482 Alder Street, Portland, OR 97205"
髙橋 美咲,misaki.t0412@docomo.ne.jp,東京都世田谷区三軒茶屋2-94-7
"""
HEADER = "name,email,phone,street,zip,dob,diagnosis,manager_email\n"
HERS = (
    "Odile Farrowby,odile.f@gmail.com,415-839-2716,482 Alder St,97205,1984-03-17,asthma,t.brandt@gmail.com\n"
)
OTHERS = (
    "Piotr Farrowby,piotr.k@gmail.com,415-839-2717,482 Alder Street,97205,1981-01-12,gout,\n"
    "Odile Farrowby,of1999@yahoo.com,415-839-2718,9 Birch Road,97301,1999-05-05,migraine,\n"
)


@pytest.fixture
def repo(lint, tmp_path, monkeypatch):
    (tmp_path / "request.csv").write_text(REQUEST, encoding="utf-8")
    repo = Repo.init(tmp_path / "work")
    monkeypatch.chdir(repo.path)
    return repo


def assert_erased(text):
    header, hers, *others = text.splitlines(keepends=True)
    assert not re.search("Odile|odile|2716|Alder|97205|03-17|asthma", hers) and "t.brandt@gmail.com" in hers
    assert (header, "".join(others)) == (HEADER, OTHERS)


def test_her_row_is_erased_and_a_housemates_and_a_namesakes_are_named(lint, repo):
    repo.commit({"a.csv": HEADER + HERS + OTHERS, "b.md": "Odile Farrowby called.\n"})
    code, output, _ = lint("--find", "../request.csv", "--fix")
    assert_erased(Path("a.csv").read_text())
    assert code == 1 and "so these values are left:\n  a.csv:3,4 (ADDRESS, PERSON)" in output
    assert "the right person:\n  b.md:1 (PERSON)" in output and "Odile" not in Path("b.md").read_text()


def test_the_purge_weighs_rows_in_the_same_way(lint, repo):
    repo.commit({"a.csv": HEADER + HERS + OTHERS})
    output = lint("--find", "../request.csv", "--history", "--purge-list", "../plan")[1]
    assert "may be about somebody else. Check them:\n    a.csv: 1 version" in output
    [command] = [line for line in output.splitlines() if line.startswith("  git filter-repo")]
    repo.run(sys.executable, "-m", "git_filter_repo", "--force", *shlex.split(command)[2:])
    assert_erased(Path("a.csv").read_text())


def test_a_row_that_only_mentions_her_keeps_its_own_person(lint, repo):
    row = "Tomas Brandt,t.brandt@gmail.com,415-839-2719,,,1971-11-30,gout,{}\n"
    repo.commit({"a.csv": HEADER + row.format("odile.f@gmail.com")})
    assert lint("--find", "../request.csv", "--fix")[0] == 0
    assert re.fullmatch(HEADER + row.format(r"\S+@example\.com"), Path("a.csv").read_text())


def test_a_reading_a_birth_date_and_an_address_in_parts_go_with_the_row(lint, repo):
    header = "name,furigana,email,dob,都道府県,市区町村,番地\n"
    row = (
        "髙橋 美咲,タカハシ ミサキ,misaki.t0412@docomo.ne.jp,昭和62年4月12日,東京都,世田谷区,三軒茶屋2-94-7\n"
    )
    repo.commit({"a.csv": header + row})
    assert lint("--find", "../request.csv", "--fix")[0] == 0
    name, reading, _, *rest = Path("a.csv").read_text("utf-8").splitlines()[1].split(",")
    assert reading == name.replace("見本", "ミホン")
    assert re.fullmatch(r"昭和62年1月1日 架空県 架空市 見本町\d+", " ".join(rest))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("高橋美咲様", 1),
        ("東京都世田谷区三軒茶屋２丁目９４番７号", 1),
        ("世田谷区三軒茶屋二丁目94-7", 1),
        ("東京都世田谷区三軒茶屋二丁目九十四番七号", 1),
        ("482 Alder St.", 1),
        ("482 ALDER ST, PORTLAND", 1),
        ("東京都世田谷区三軒茶屋2丁目94番8号", 0),
        ("482 Alder Road", 0),
    ],
)
def test_other_spellings_of_a_name_or_an_address(lint, repo, text, code):
    Path("a.txt").write_text(text, "utf-8")
    assert lint("--find", "../request.csv")[0] == code


def test_the_name_of_an_empty_sheet_is_found_and_replaced(lint, repo):
    book = openpyxl.Workbook()
    book.active.title = "Odile Farrowby"
    book.save("a.xlsx")
    code, output, _ = lint("--find", "../request.csv")
    assert code == 1 and "sheet name" in output
    assert lint("--find", "../request.csv", "--fix")[0] == 0
    assert openpyxl.load_workbook("a.xlsx").active.title.startswith("Test")


@pytest.mark.parametrize("name", ["a.csv", "a.db"])
def test_a_housemate_keeps_an_address_that_is_not_on_the_list(lint, repo, name):
    Path("../request.csv").write_text("name,email\nOdile Farrowby,odile.f@gmail.com\n")
    text = HEADER + HERS.replace("Alder St", "Alder Street") + OTHERS
    header, *rows = csv.reader(text.splitlines())
    if name == "a.csv":
        Path(name).write_text(text)
    with closing(sqlite3.connect(name if name == "a.db" else ":memory:")) as database, database:
        database.execute(f"CREATE TABLE people ({', '.join(header)})")
        database.executemany(f"INSERT INTO people VALUES ({', '.join('?' * len(header))})", rows)
    code, output, _ = lint("--find", "../request.csv", "--fix")
    assert code == 1 and f"Fixed {name}" in output
    if name == "a.csv":
        assert_erased(Path(name).read_text())
    else:
        with closing(sqlite3.connect(name)) as database:
            assert_erased(
                "".join(",".join(row) + "\n" for row in [header, *database.execute("SELECT * FROM people")])
            )


def test_what_may_be_hers_in_a_message_a_log_or_a_nested_record_is_named(lint, repo):
    nested = {"email": "odile.f@gmail.com", "homes": [{"street": f"{n} Birch Road"} for n in (19, 27)]}
    files = {
        "a.csv": "from,to,subject\nt.brandt@gmail.com,odile.f@gmail.com,my SSN is 527-48-1936\n",
        "b.txt": "login by odile.f@gmail.com from 81.2.69.142\n",
        "c.json": json.dumps(nested, indent=1),
    }
    repo.commit(files)
    output = lint("--find", "../request.csv", "--fix")[1]
    assert "theirs:\n  a.csv:2 (EMAIL, SSN)\n  b.txt:1 (IP_ADDRESS)\n  c.json:5,8 (ADDRESS)\n" in output
    assert "527-48-1936" in Path("a.csv").read_text()
