import datetime
import io
import sqlite3
import sys
from contextlib import closing

import pyarrow.parquet
import pytest

from hybridpii_lint.model import Unreadable
from tests.readers.documents.reading import Pipe, Reading, written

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


def test_a_pass_says_that_deleted_rows_may_remain(lint):
    with closing(sqlite3.connect("a.db", isolation_level=None)) as database:
        database.executescript("CREATE TABLE a (ssn); INSERT INTO a VALUES (527481936); DROP TABLE a;")
        database.executescript(
            "CREATE TABLE b (n); CREATE TABLE c (n); INSERT INTO b VALUES (1); DROP TABLE c;"
        )
        assert "free pages" in lint()[1]
        database.execute("VACUUM")
        assert lint()[1] == "No personal data found in 1 file.\n"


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
        sys.modules, f"hybridpii_lint.readers.documents.{name.replace('parquet', 'arrow')}", False
    )
    with pytest.raises(Unreadable, match=r"pip install 'hybridpii-lint\[formats\]'"):
        Reading(f"a.{name}", content)
