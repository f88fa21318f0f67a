import pytest

from hybridpii_lint.readers import blocks
from tests.readers.views import columns, occurrences, segments_of

CREATE = """CREATE TABLE IF NOT EXISTS public."users" (
  id numeric(10,2) DEFAULT 0, -- the key, of course
  "note" text DEFAULT 'a, b',
  key varchar(20),
  ssn char(9),
  PRIMARY KEY (id), KEY by_ssn (ssn)
);
"""


@pytest.mark.parametrize(
    "text",
    [
        "insert into users(note,ssn) values\n  ('it''s', 527481936);",
        "INSERT [dbo].[users] ([note], [ssn]) VALUES (CAST(N'2024' AS Date), N'527481936')\nGO\n",
        "INSERT IGNORE INTO `users` (`note`, `ssn`) VALUES ('a\\'),(b', _utf8'527481936');",
        "INSERT INTO users (note, ssn) VALUES ('C:\\', '527481936'::text);",
        "INSERT INTO users (note, ssn) VALUES (ARRAY['a','b'], \"527481936\");",
        "INSERT INTO users (note, ssn) VALUES (NULL, NULL), -- gone\n(f(g(1), 2), '527481936');",
        "INSERT INTO users (note, ssn) VALUES ('O'Hara', 1),('b', '527481936');",
        CREATE + "INSERT INTO other VALUES (1);\nINSERT INTO USERS VALUES(1,'x','k','527481936');",
        CREATE
        + "ALTER TABLE users DROP COLUMN note, DROP KEY by_ssn;\nINSERT INTO users VALUES(1,'k',527481936);",
        CREATE + "INSERT INTO users VALUES(1,'x','k',527481936);\nALTER TABLE users DROP note;",
        "CREATE TABLE users (a int);\nINSERT INTO users VALUES (1);\n"
        "ALTER TABLE ONLY users ADD CONSTRAINT k UNIQUE (a), ADD COLUMN ssn numeric(9,0);\n"
        "INSERT INTO users VALUES (2, 527481936);",
        "create table users (a int, b int);\nalter table users add ssn int after a, add c int first;\n"
        "insert into users values (1, 2, 527481936, 3);",
        "CREATE TABLE users (a int, b int);\nALTER TABLE users RENAME b TO ssn;\n"
        "INSERT INTO users VALUES (1, 527481936);",
        CREATE + "COPY users FROM stdin;\n1\t\\N\tk\t527481936\n\\.\nSELECT 1;\n",
    ],
)
def test_dialects(text):
    [(_, label, location)] = occurrences(segments_of("a.sql", text), "527481936")
    assert (label, location.where.lower()) == ("ssn", "table users, column ssn")


def test_rows_without_a_schema_are_never_a_header():
    assert columns("a.sql", "INSERT INTO users VALUES ('name'),('Odile');") == {
        "table users, column 1": ["name", "Odile"]
    }


def test_comments_are_scanned():
    text = "INSERT INTO users (a) VALUES (1), /* 527481936 */ (2); -- 219476031\n"
    assert len(list(occurrences(segments_of("a.sql", text), r"\d{9}"))) == 2


def test_a_cut_inside_a_long_row_costs_only_that_row(monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK", 300)
    monkeypatch.setattr(blocks, "REACH", 100)
    rows = ["('a','527481936')"] * 9 + ["('" + "long text\n" * 60 + "',1)"] + ["('b','219476031')"] * 40
    found = columns("a.sql", f"INSERT INTO users (note, ssn) VALUES {','.join(rows)};")
    assert found["ssn"].count("219476031") == 40


def test_rows_of_no_table_are_placed_by_their_column_alone():
    text = "INSERT INTO owners (name, ssn) SELECT 'Odile', '527481936' WHERE NOT EXISTS (SELECT 1);\n"
    [(_, _, location)] = occurrences(segments_of("a.sql", text), "527481936")
    assert location.where in ("column ssn", "table owners, column ssn")
