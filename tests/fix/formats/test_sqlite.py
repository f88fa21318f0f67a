import sqlite3
from contextlib import closing

import pytest

from hybridpii_lint.model import Unreadable
from tests.fix.formats.writers import MARCUS, NEW, PRIYA, rewrite


def database(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA secure_delete = OFF; {script}")
    return path


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def test_only_the_values_change_and_nothing_of_them_remains(tmp_path):
    path = database(
        tmp_path / "shop.db",
        f"""
        PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; PRAGMA user_version = 7;
        CREATE TABLE people (email TEXT UNIQUE, salary REAL, ssn INT, profile TEXT, photo BLOB,
            shouted TEXT AS (upper(email)) STORED);
        CREATE TABLE log (old TEXT);
        CREATE TABLE keyed (kind, email, PRIMARY KEY (email, kind)) WITHOUT ROWID;
        CREATE VIEW mailing AS SELECT email FROM people;
        CREATE TRIGGER audit AFTER UPDATE ON people BEGIN INSERT INTO log VALUES (old.email); END;
        CREATE VIRTUAL TABLE search USING fts5(body);
        INSERT INTO people (rowid, email, salary, ssn, profile, photo) VALUES
            (5, 'gone.for.good@gmail.com', 1, 1, '', NULL),
            (9, '{PRIYA}', 51200.5, 536904399, '{{"last_name": "Green", "colour": "Green"}}', x'00ff');
        INSERT INTO keyed VALUES ('a', '{MARCUS}');
        INSERT INTO search VALUES ('Write to {MARCUS}');
        DELETE FROM people WHERE rowid = 5;
        ANALYZE;
        """,
    )
    schema = "SELECT type, name, sql FROM sqlite_master ORDER BY name"
    before = query(path, schema)
    assert b"gone.for.good" in path.read_bytes()
    content = rewrite(path).lower()
    assert not any(word in content for word in (b"raghunathan", b"moyelaran", b"gone.for.good"))
    profile = '{"last_name": "Tester", "colour": "Green"}'
    assert query(path, "SELECT rowid, * FROM people") == [
        (9, NEW[PRIYA], 50000.0, 666000001, profile, b"\0\xff", NEW[PRIYA].upper())
    ]
    assert query(path, "SELECT * FROM keyed") == [("a", NEW[MARCUS])]
    assert query(path, "SELECT * FROM search('two')") == [(f"Write to {NEW[MARCUS]}",)]
    assert query(path, schema) == before and query(path, "SELECT * FROM log") == []
    pragmas = ("page_size", "journal_mode", "user_version", "integrity_check")
    assert [query(path, f"PRAGMA {name}")[0][0] for name in pragmas] == [1024, "wal", 7, "ok"]


def test_a_foreign_key_follows_its_parent(tmp_path):
    path = database(
        tmp_path / "shop.db",
        """
        CREATE TABLE people (ssn INTEGER PRIMARY KEY);
        CREATE TABLE orders (buyer REFERENCES people, total);
        INSERT INTO people VALUES (536904399);
        INSERT INTO orders VALUES (536904399, 536904399), (NULL, 2);
        """,
    )
    rewrite(path)
    assert query(path, "SELECT * FROM orders") == [(666000001, 536904399), (None, 2)]


def test_rows_are_counted_as_the_scan_counted_them(tmp_path):
    path = database(
        tmp_path / "shop.db",
        f"""
        CREATE TABLE people (n, email TEXT); CREATE INDEX covering ON people (email, n);
        INSERT INTO people VALUES (1, '{PRIYA}'), (2, '{MARCUS}');
        """,
    )
    rewrite(path)
    assert query(path, "SELECT * FROM people ORDER BY n") == [(1, NEW[PRIYA]), (2, NEW[MARCUS])]


def test_a_constraint_is_not_broken(tmp_path):
    script = (
        f"CREATE TABLE people (email CHECK (email LIKE '%gmail%')); INSERT INTO people VALUES ('{PRIYA}')"
    )
    with pytest.raises(Unreadable, match="constraints"):
        rewrite(database(tmp_path / "shop.db", script))


def test_a_database_in_use_is_left(tmp_path):
    path = database(tmp_path / "shop.db", f"CREATE TABLE t (email); INSERT INTO t VALUES ('{PRIYA}')")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; INSERT INTO t VALUES ('x')")
        with pytest.raises(Unreadable, match="journal"):
            rewrite(path)
