import datetime
import io
import random
import sqlite3
import sys
from contextlib import closing

import pyarrow.parquet
import pytest

from hybridpii_lint.model import Unreadable
from tests.readers.reading import Pipe, Reading, written

SCHEMA = """
    PRAGMA journal_mode = WAL;
    CREATE TABLE "a ""b" (ssn, photo, note, twice AS (ssn * 2));
    INSERT INTO "a ""b" VALUES (527481936.0, x'ffd8ff', CAST(x'ff20343135' AS TEXT));
    CREATE VIEW endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT * FROM n;
"""


@pytest.mark.parametrize("from_disk", [True, False])
def test_a_wal_database_is_read_without_leaving_a_trace(tmp_path, from_disk):
    path = tmp_path / "a #1%.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(SCHEMA)
    content = path.read_bytes()
    reading = Reading("a.db", content, (lambda _: path.open("rb")) if from_disk else Pipe)
    assert {column.label: list(column.cells) for column in reading.columns} == {
        "ssn": ["527481936"],
        "note": ["\ufffd 415"],
    }
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == content


def test_rows_still_in_the_log_do_not_pass_as_clean(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.db")) as database:
        database.executescript(SCHEMA)
        with pytest.raises(Unreadable, match="write-ahead log"):
            Reading("a.db-wal", (tmp_path / "a.db-wal").read_bytes())


PEOPLE = [(f"Zoë Okafor{'x' * (n % 7)}", f"zoe{n}@gmail.com", 527481000 + n) for n in range(600)]
USERS = [
    "(name, email, ssn)",
    "(id INTEGER PRIMARY KEY, name TEXT, email TEXT UNIQUE, ssn INTEGER)",
    "(name TEXT, email TEXT PRIMARY KEY, ssn INTEGER) WITHOUT ROWID",
]


def after(statement, users=USERS[0], people=PEOPLE, encoding="UTF-8"):
    """The bytes of a database of people in which the statement has run."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.executescript(
            f"PRAGMA secure_delete = OFF; PRAGMA encoding = '{encoding}';"
            "CREATE TABLE orders (code TEXT, total, number); INSERT INTO orders VALUES ('A-1', 2.5, 48192);"
            f"CREATE TABLE users {users}"
        )
        database.executemany("INSERT INTO users (name, email, ssn) VALUES (?, ?, ?)", people)
        database.executescript(statement)
        return database.serialize()


@pytest.mark.parametrize("users", USERS[:2])
@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16le"])
@pytest.mark.parametrize("count", [3, 600])
@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM users",
        "DELETE FROM users WHERE ssn > 0",
        "DELETE FROM users WHERE ssn % 9 = 0",
        "DROP TABLE users",
    ],
)
def test_deleted_rows_are_read_under_their_column_names(users, encoding, count, statement):
    content = after(statement, users, PEOPLE[:count], encoding)
    left = {str(ssn) for _, email, ssn in PEOPLE if email.encode(encoding) + ssn.to_bytes(4) in content}
    found = Reading("a.db", content).cells("ssn")
    assert len(left.intersection(found)) >= 0.98 * len(left) > 0
    assert len(set(found) - {str(ssn) for _, _, ssn in PEOPLE}) <= 0.01 * count  # stray bytes that fit


@pytest.mark.parametrize("users", USERS)
def test_a_deleted_row_is_named_as_one_until_vacuum_removes_it(users):
    email, deletion = PEOPLE[1][1], f"DELETE FROM users WHERE ssn = {PEOPLE[1][2]};"
    wheres = Reading("a.db", after(deletion, users, PEOPLE[:3])).wheres(email)
    assert wheres
    assert all("deleted" in where for where in wheres)
    assert not Reading("a.db", after(deletion + "VACUUM", users, PEOPLE[:3])).wheres(email)


@pytest.mark.parametrize("users", USERS)
def test_the_copy_that_a_moved_row_leaves_is_not_a_deleted_row(users):
    emails = [cell for cell in Reading("a.db", after("", users)).cells("email") if "@" in cell]
    assert sorted(emails) == sorted(row[1] for row in PEOPLE)


@pytest.mark.parametrize("seed", range(4))
def test_half_overwritten_rows_of_reserved_values_do_not_fail(lint, seed):
    choose = random.Random(seed).randrange
    with closing(sqlite3.connect("a.db")) as database, database:
        database.executescript("PRAGMA secure_delete = OFF; CREATE TABLE a (login, email, card, phone, n)")
        for n in range(150):
            row = (f"user{n}", f"user{n}@example.com", "4242424242424242", "202-555-0143", choose(10**6))
            database.execute("INSERT INTO a VALUES (?, ?, ?, ?, ?)", row)
            database.execute("UPDATE a SET login = ? WHERE rowid = ?", ("u" * choose(30), choose(n + 1)))
    assert lint()[0] == 0


def test_a_deleted_text_that_spans_pages_is_read():
    note = "word " * 3000 + "call 415-867-2291 " + "word " * 1000
    content = after("DELETE FROM users", people=[(note, "", 0)])
    assert Reading("a.db", content).wheres("415-867-2291") == ["deleted data"]


def test_parquet_nested_and_typed_columns():
    record = {"user": {"ssn": 527481936, "dob": datetime.date(1985, 3, 4)}, "phones": ["415-867-2291", "x"]}
    content = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([record, {}]), content)
    reading = Reading("a.parquet", content.getvalue())
    cells = [reading.cells(label) for label in ("user.ssn", "user.dob", "phones")]
    assert cells == [["527481936"], ["1985-03-04"], ["415-867-2291, x"]]


@pytest.mark.parametrize(
    ("name", "library"), [("parquet", "pyarrow"), ("avro", "fastavro"), ("bson", "bson")]
)
def test_a_format_without_its_extra_says_what_to_install(tmp_path, monkeypatch, name, library):
    content = written(tmp_path, f"staff.{name}")
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(
        sys.modules, f"hybridpii_lint.readers.datasets.{name.replace('parquet', 'arrow')}", False
    )
    with pytest.raises(Unreadable, match=r"pip install 'hybridpii-lint\[formats\]'"):
        Reading(f"a.{name}", content)
