"""`--purge-list`, followed by the command that it prints, with the real git-filter-repo."""

import ast
import json
import os
import re
import shlex
import sqlite3
import stat
import sys
import tomllib
from base64 import urlsafe_b64encode
from contextlib import closing
from io import BytesIO

import pytest
import yaml
from openpyxl import Workbook

from tests.repos import Repo

MAILBOX = "margaret.okafor71@gmail.com"


@pytest.fixture
def repo(lint, tmp_path, monkeypatch):
    repo = Repo.init(tmp_path / "work")
    monkeypatch.chdir(repo.path)
    return repo


@pytest.fixture
def purge(lint, repo, tmp_path):
    """Purges, and gives what was printed and every object that is left."""

    def run(*revisions):
        code, output, _ = lint("--history", *revisions, "--purge-list", tmp_path / "list")
        assert code == 1
        [command] = [line for line in output.splitlines() if line.startswith("  git filter-repo")]
        done = repo.run(sys.executable, "-m", "git_filter_repo", "--force", *shlex.split(command)[2:])
        assert done.returncode == 0, done.stderr
        assert lint("--history")[0] == 0
        return output, repo.git("cat-file", "--batch-all-objects", "--batch")

    return run


def read(repo, name):
    return (repo.path / name).read_bytes()


def test_a_table_goes_from_every_version_and_other_text_stays(repo, purge):
    header = "first_name,last_name,diagnosis,salary,ssn,plan\n"
    rows = ["Will,Brown,flu,51000,536-22-8741,gold\n", "Mark,Price,gout,62000,527-48-1936,basic\n"]
    other = {
        "README.md": "Will it do? Mark the Price in Brown. A flu season, 51000 times; part 9536-22-87412.\n",
        "lib.py": "class Marker: influence = 62000\n",
    }
    repo.commit({"staff.csv": header + rows[0], **other})
    repo.commit({"staff.csv": header + rows[1] + rows[0].replace("536-22-8741", "536228741")})
    output, left = purge()
    assert read(repo, "staff.csv").decode().splitlines()[1:] == [
        "REDACTED,REDACTED,REDACTED,0e0,REDACTED,basic",
        "REDACTED,REDACTED,REDACTED,0e0,0e0,gold",
    ]
    assert {name: read(repo, name).decode() for name in other} == other
    assert "Will,Brown" not in left and "536-22-8741," not in left and ",flu" not in left
    assert "8741" not in output


def test_a_record_goes_and_its_look_alike_stays(repo, purge):
    shape = {"ward": "north wing, second floor", "diagnosis": "asthma", "status": "discharged last week"}
    people = [{"name": name, **shape} for name in ("Margaret Okafor", "Daniel Kowalski")]
    sample = json.dumps([{"name": "", **shape}], indent=1)
    repo.commit({"people.json": json.dumps(people, indent=1), "sample.json": sample})
    purge()
    assert (
        json.loads(read(repo, "people.json")) == [{**shape, "name": "REDACTED", "diagnosis": "REDACTED"}] * 2
    )
    assert read(repo, "sample.json").decode() == sample


def test_escaped_spellings_go_and_the_files_still_parse(repo, purge):
    person = {"name": "Zoë O'Brien", "email": "zoe.obrien71@gmail.com", "ssn": 536228741, "plan": 1}
    insert = "INSERT INTO people (name, email) VALUES ('Sean O''Brien', 'sean.obrien82@gmail.com');\n"
    repo.commit({"a.json": json.dumps([person]), "a.yaml": f"email: {MAILBOX}\n", "a.sql": insert})
    assert "Brien" not in purge()[1]
    assert json.loads(read(repo, "a.json")) == [
        {"name": "REDACTED", "email": "REDACTED", "ssn": 0, "plan": 1}
    ]
    assert yaml.safe_load(read(repo, "a.yaml")) == {"email": "REDACTED"}
    assert read(repo, "a.sql") == b"INSERT INTO people (name, email) VALUES ('REDACTED', 'REDACTED');\n"


def test_values_without_quotes_keep_their_type(repo, purge):
    name = "Margaret Okafor"
    point = {"type": "Point", "coordinates": [-84.171234, 39.718231]}
    repo.commit(
        {
            "a.json": f'{{"name":"{name}","lat":39.718231,"lon":-84.171234,"salary":5.1e4}}',
            "a.geojson": json.dumps({"type": "Feature", "properties": {"name": name}, "geometry": point}),
            "a.sql": f"INSERT INTO people (name, lat, lon) VALUES ('{name}', -39.718231, -84.171234);",
            "a.toml": f'name = "{name}"\ndob = 1971-03-14\nphone = +16173384410\n',
            "b.toml": f'name = "{name}"\ndob = 1971-03-14T07:32:00Z\n',
            "a.py": f'person = dict(name="{name}", dob=date(1971, 3, 14))\n',
        }
    )
    assert not re.search(r"171234|718231|1971[-,]", purge()[1])
    assert list(json.loads(read(repo, "a.json")).values()) == ["REDACTED", 0, 0, 0]
    assert json.loads(read(repo, "a.geojson"))["geometry"]["coordinates"] == [0, 0]
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("CREATE TABLE people (name, lat, lon);" + read(repo, "a.sql").decode())
        assert database.execute("SELECT * FROM people").fetchall() == [("REDACTED", 0, 0)]
    assert [tomllib.loads(read(repo, it).decode())["dob"].year for it in ("a.toml", "b.toml")] == [1, 1]
    assert "date(0.0, 0.0, 0.0)" in ast.unparse(ast.parse(read(repo, "a.py")))


@pytest.mark.parametrize("finds", [False, True])
def test_a_ref_that_is_named_after_someone_must_be_renamed(lint, repo, tmp_path, finds):
    (tmp_path / "people.csv").write_text(f"email\n{MAILBOX}\n")
    commit = repo.commit({"a.txt": "text" if finds else f"email: {MAILBOX}"})
    repo.git("branch", f"bug/{MAILBOX}")
    find = ["--find", tmp_path / "people.csv"] if finds else []
    output = lint("--history", *find, "--purge-list", tmp_path / "list")[1]
    assert "Rename or delete" in output and f"--points-at {commit[:12]}" in output and MAILBOX not in output


@pytest.mark.parametrize(
    ("encoding", "header", "names", "note"),
    [
        ("cp932", "氏名,メール,備考", ["山田太郎", "佐藤花子"], "来週の会議で確認します"),
        ("cp1252", "name,email,note", ["José García", "Renée Müller"], "café près de la forêt"),
        ("utf-8-sig", "name,email,note", ["José García", "Renée Müller"], "café"),
    ],
)
def test_other_encodings_keep_their_bytes(repo, purge, encoding, header, names, note):
    def table(*rows):
        return "".join(f"{line}\r\n" for line in [header, *rows]).encode(encoding)

    repo.commit({"a.csv": table(*(f"{name},{n}{MAILBOX},{note}" for n, name in enumerate(names)))})
    purge()
    assert read(repo, "a.csv") == table(*[f"REDACTED,REDACTED,{note}"] * 2)


def test_messages_and_tags_are_purged(repo, purge):
    repo.commit({"a": "text"}, f"Fix the import\n\nIt failed for customer {MAILBOX} today.")
    repo.git("tag", "v1", "-m", "Fixes SSN 536-22-8741")
    left = purge()[1]
    assert "It failed for customer REDACTED today." in left and "Fixes SSN REDACTED" in left


def test_binaries_go_whole_and_paths_lose_their_values(repo, purge, monkeypatch):
    book, saved = Workbook(), BytesIO()
    for row in (["ssn"], ["536-22-8741"]):
        book.active.append(row)
    book.save(saved)
    files = {"data/old staff.xlsx": saved.getvalue(), "wide.txt": "SSN 527-48-1936\n".encode("utf-16")}
    files |= {f"{MAILBOX}/a.xlsx": saved.getvalue() + b" ", f"{MAILBOX}/b.txt": "b", f"x{MAILBOX}/b.txt": "c"}
    repo.commit({**files, "data/kept.txt": "kept"})
    monkeypatch.chdir("data")
    output, left = purge()
    assert repo.git("ls-files").split() == [
        "REDACTED-1/b.txt",
        "REDACTED-2/b.txt",
        "data/kept.txt",
        "wide.txt",
    ]
    assert read(repo, "wide.txt") == "SSN REDACTED\n".encode("utf-16")
    assert "    old staff.xlsx: 1 of 1 versions removed" in output and "okafor" not in output + left


def test_copies_in_other_files_are_listed_and_an_identical_file_is_named(repo, purge):
    table = f"name,email,phone\nMargaret Okafor,{MAILBOX},6173384410\n"
    copies = {
        "assets.json": '{"size": 6173384410}',
        "CODEOWNERS": f"* {MAILBOX}\n",
        "vendor/b.csv": table + "\n",
    }
    repo.commit({"a.csv": table, "vendor/a.csv": table, ".hybridpii.yaml": "exclude: [vendor/]", **copies})
    output, _ = purge()
    assert {name: read(repo, name).decode() for name in copies} == copies
    assert all(f"    {name}: not changed" in output for name in copies)
    assert "    vendor/a.csv: 1 of 1 versions edited" in output and b"Okafor" not in read(
        repo, "vendor/a.csv"
    )


def test_a_copy_in_a_message_goes_in_any_spelling_and_one_in_an_identifier_is_listed(repo, purge):
    table = "name,phone\nMargaret Okafor,(617) 338-4410\nsee margaret_okafor,\n"
    repo.commit({"a.csv": table}, "Call MARGARET OKAFOR on +1 617 338 4410")
    output, left = purge()
    assert "Call REDACTED on REDACTED" in left
    assert "a.csv: changed, but not everywhere" in output and b"margaret_okafor" in read(repo, "a.csv")


def test_a_path_that_keeps_a_purged_name_is_listed(repo, purge):
    repo.commit({"priya_raghunathan_medical.csv": "name,diagnosis\nPriya Raghunathan,diabetes\n"})
    assert "medical.csv: its path holds a copy" in purge()[0]


def test_an_encoded_value_goes_and_the_code_around_it_stays(repo, purge):
    candidates = urlsafe_b64encode(json.dumps({"sub": "1", "email": MAILBOX}).encode()).decode().rstrip("=")
    repo.commit(
        {"app.py": f'TOKEN = "eyJhbGciOiJIUzI1NiJ9.{candidates}.c2lnbmF0dXJlc2lnbmF0dXJl"\nLIMIT = 3\n'}
    )
    assert candidates[20:50] not in purge()[1]
    assert re.fullmatch(rb'TOKEN = "\S*REDACTED\S*"\nLIMIT = 3\n', read(repo, "app.py"))


def test_a_second_purge_does_not_rename_a_file_onto_another(repo, purge):
    repo.commit({"REDACTED-1/b.txt": "b", f"{MAILBOX}/b.txt": "c"})
    purge()
    assert (read(repo, "REDACTED-1/b.txt"), read(repo, "REDACTED-2/b.txt")) == (b"b", b"c")


def test_accepted_rows_stay(lint, repo, purge):
    kept = "name,diagnosis\nMargaret Okafor,influenza\n"
    repo.commit({"a.csv": kept + "Daniel Kowalski,influenza\n"})
    repo.commit({"a.csv": kept})
    lint("--update-baseline")
    assert "Kowalski" not in purge()[1]
    assert read(repo, "a.csv").decode() == kept


def test_a_range_purges_its_values_from_later_versions_too(repo, purge):
    first = repo.commit({"a.txt": "SSN 536-22-8741\n"})
    repo.commit({"a.txt": "SSN 536 22 8741\n"})
    assert "22 8741" not in purge(first)[1]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")
def test_the_list_is_private_and_refused_inside_the_work_tree(lint, repo, tmp_path):
    repo.commit({"a.txt": "SSN 536-22-8741\n"})
    (tmp_path / "link").symlink_to(repo.path)
    for place in ("list", ".git/list", tmp_path / "link/list"):
        code, _, errors = lint("--history", "--purge-list", place)
        assert (code, "outside the work tree" in errors, os.path.exists(place)) == (2, True, False)
    (tmp_path / "list").touch(0o644)
    lint("--history", "--purge-list", tmp_path / "list")
    assert stat.S_IMODE((tmp_path / "list").stat().st_mode) == 0o600
    assert "536-22-8741" not in (tmp_path / "list").read_text()


def test_a_clean_history_gives_an_empty_list(lint, repo, tmp_path):
    repo.commit({"a.txt": "text"})
    code, output, _ = lint("--history", "--purge-list", tmp_path / "list")
    assert (code, "Nothing to purge" in output, (tmp_path / "list").read_text()) == (0, True, "")


def test_the_list_is_refused_in_another_work_tree(lint, repo, tmp_path):
    repo.commit({"a.txt": "ssn: 536-22-8741"})
    repo.git("worktree", "add", "-q", str(tmp_path / "linked"))
    assert lint("--history", "--purge-list", tmp_path / "linked/list")[0] == 2
    assert not (tmp_path / "linked/list").exists()
