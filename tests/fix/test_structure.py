"""Whatever parsed before --fix parses after it, with the same structure."""

import ast
import configparser
import csv
import io
import json
import random
import re
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from hybridpii_lint.fix.structure import Structure
from tests.readers import text_writers
from tests.repos import Repo

NAMES = ["Margaret Okafor", "Sean O'Brien", "Li Wei", "José Álvarez", "Bartholomew Kowalski", "佐々木 健一"]
HEADER = [
    "name",
    "email",
    "ssn",
    "phone",
    "dob",
    "address",
    "diagnosis",
    "disability",
    "salary",
    "ref",
    "note",
]


@pytest.fixture(autouse=True)
def repo(lint, tmp_path):
    return Repo.init(tmp_path)


def people(seed):
    draw = random.Random(seed)
    is_numeric = draw.random() < 0.5
    rows = []
    for name in draw.sample(NAMES, 4):
        ssn = f"{draw.randint(201, 599)}-{draw.randint(11, 98)}-{draw.randint(1011, 9876)}"
        ssn = int(ssn.replace("-", "")) if is_numeric else ssn
        rows.append(
            [
                name,
                f"{draw.choice(['m.okafor', 'Devon.Reyes', 'tbrandt'])}{draw.randint(10, 9999)}@gmail.com",
                ssn,
                draw.choice(["(415) 867-{}", "+44 7911 48{}", "090-4827-{}"]).format(
                    draw.randint(2000, 8999)
                ),
                f"19{draw.randint(50, 99)}-0{draw.randint(1, 9)}-{draw.randint(13, 28)}",
                f"{draw.randint(11, 999)} Alder Lane, Salem, OR 97301",
                draw.choice(["asthma", "type 2 diabetes", "flu"]),
                draw.random() < 0.5,
                draw.choice([draw.randint(30_000, 99_000), draw.randint(30_000, 99_000) + 0.25]),
                ssn,
                "kept",
            ]
        )
    return rows


def shape(value):
    if isinstance(value, dict):
        return {key: shape(item) for key, item in value.items()}
    return [shape(item) for item in value] if isinstance(value, list | tuple) else type(value)


def table_in_sqlite(text):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(f"CREATE TABLE people ({', '.join(HEADER)});{text}")
        return database.execute("SELECT * FROM people").fetchall()


def ini(text):
    parser = configparser.ConfigParser()
    parser.read_string(text)
    return {name: dict(section) for name, section in parser.items()}


def column_ends(text):
    return [len(line) for line in text.splitlines()], [line.endswith("  kept") for line in text.splitlines()]


PARSERS = {
    "inserts.sql": lambda text: shape(table_in_sqlite(text)),
    "mysqldump.sql": lambda text: re.sub(r"'(?:\\.|[^'\\])*'", "''", text),
    "frame.txt": column_ends,
    "tsv": lambda text: shape(list(csv.reader(io.StringIO(text), delimiter="\t"))),
    "csv": lambda text: shape(list(csv.reader(io.StringIO(text)))),
    "json": lambda text: shape(json.loads(text)),
    "ipynb": lambda text: shape(json.loads(text)),
    "jsonl": lambda text: shape(list(map(json.loads, text.splitlines()))),
    "yaml": lambda text: shape(yaml.safe_load(text)),
    "toml": lambda text: shape(tomllib.loads(text)),
    "ini": lambda text: shape(ini(text)),
    "xml": lambda text: [(node.tag, list(node.attrib)) for node in ElementTree.fromstring(text).iter()],
    "html": lambda text: [node.tag for node in ElementTree.fromstring(text).iter()],
    "py": lambda text: [(type(n), type(getattr(n, "value", None))) for n in ast.walk(ast.parse(text))],
    "": lambda text: re.findall(r'[\n\t"|=]', text),
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", text_writers.TEXTS)
def test_random_people_in_every_text_format(lint, repo, name, seed):
    rows = people(f"{name}{seed}")
    before = text_writers.TEXTS[name](HEADER, rows)
    repo.write({name: before})
    code, output, _ = lint("--fix")
    after = Path(name).read_text("utf-8")
    assert code == 0 and "Cannot fix" not in output
    parse = next(parser for ending, parser in PARSERS.items() if name.endswith(ending))
    assert not [cell for row in rows for cell in row[1:3] if str(cell) in after]
    if name.endswith(".ipynb"):  # its outputs are emptied
        assert not json.loads(after)["cells"][0]["outputs"]
        return
    assert parse(after) == parse(before)
    assert after.count("kept") == len(rows)
    assert "Brien" not in after or "Sean" in after


def fixed(lint, name, text):
    Path(name).write_text(text, "utf-8")
    code, output, _ = lint("--fix")
    assert code == 0 and f"Fixed {name}" in output
    return Path(name).read_text("utf-8")


def test_a_flag_stays_a_flag(lint):
    record = {"name": "Margaret Okafor", "ssn": "536-22-8741", "disability": True, "criminal_record": False}
    [after] = json.loads(fixed(lint, "a.json", json.dumps([record])))
    assert after["disability"] is False and after["criminal_record"] is False


def test_sql_literals_keep_their_types(lint):
    row = "('Sean O''Brien', 536228741, TRUE)"
    script = f"CREATE TABLE p (name, ssn, disability);\nINSERT INTO p (name, ssn, disability) VALUES {row};\n"
    after = fixed(lint, "a.sql", script)
    assert re.search(r"VALUES \('Test[a-z]+ Test[a-z]+', 666\d{6}, FALSE\);", after)


@pytest.mark.parametrize("prefix", ["", "E"])
def test_sql_whose_only_backslash_is_replaced(lint, prefix):
    after = fixed(lint, "a.sql", f"INSERT INTO p (name, ssn) VALUES ({prefix}'Sean O\\'Brien', 536228741);\n")
    assert re.search(rf"VALUES \({prefix}'Test[a-z]+ Test[a-z]+', 666\d+\);", after)


def test_yaml_keeps_its_anchors(lint):
    text = "- {ssn: 536-22-8741, diagnosis: &d asthma}\n- {ssn: 412-55-9083, diagnosis: *d}\n"
    for text in (text, text.replace("{", "").replace("}", "").replace(", ", "\n  ")):  # noqa: B020
        first, second = yaml.safe_load(fixed(lint, "a.yaml", text))
        assert first["diagnosis"] == second["diagnosis"] != "asthma"


def test_keys_that_differ_in_case_stay_apart(lint):
    after = json.loads(
        fixed(lint, "a.json", '{"Margaret.Okafor71@gmail.com":1,"margaret.okafor71@gmail.com":2}')
    )
    assert len(after) == 2 and len({key.lower() for key in after}) == 1


def test_a_file_whose_keys_would_merge_is_left(lint):
    text = '{"Margaret.Okafor71@gmail.com":1,"Margaret.okafor71@gmail.com":2}'
    Path("a.json").write_text(text)
    code, output, _ = lint("--fix")
    assert code == 1 and "Cannot fix a.json: replacements would change its structure as JSON" in output
    assert Path("a.json").read_text() == text


def serialized(value):
    return f'a:1:{{s:5:"email";s:{len(value.encode())}:"{value}";}}'


@pytest.mark.parametrize("depth", [1, 2])
@pytest.mark.parametrize("quote", ['"', '\\"', '""'])
def test_serialised_php_keeps_true_lengths(lint, depth, quote):
    def wrapped(value):
        for _ in range(depth):
            value = serialized(value)
        return value.replace('"', quote) + "\n"

    after = fixed(lint, "a.txt", wrapped("é margaret.okafor71@gmail.com"))
    assert after == wrapped("é " + re.search(r"test[a-z.]+\d+@example\.com", after)[0])


@pytest.mark.parametrize("width", [22, 25])
def test_fixed_width_columns_stay(lint, width):
    rows = [
        ("ID", "NAME", "SSN"),
        ("001", "Margaret Okafor", "536228741"),
        ("002", "Bartholomew Kowalski", "412559083"),
    ]
    after = fixed(lint, "a.txt", "".join(f"{a:4}{b:{width}}{c:11}CITY\n" for a, b, c in rows))
    assert "Okafor" not in after and {line[15 + width :] for line in after.splitlines()} == {"CITY"}


def test_a_narrow_column_gets_a_short_replacement(lint):
    after = fixed(lint, "a.txt", "EMAIL         CITY\nkw71@aol.com  Salem\nmo93@aol.com  Tulsa\n")
    assert "aol" not in after and [line[14:] for line in after.splitlines()] == ["CITY", "Salem", "Tulsa"]


@pytest.mark.parametrize("name", ["a.py", "a.js", "a.rb", "a.php"])
def test_an_escaped_apostrophe_does_not_end_a_name(lint, name):
    start = "<?php " * name.endswith("php")
    after = fixed(lint, name, start + "u = {'name': 'Sean O\\'Brien', 'ssn': '536-22-8741'}\n")
    assert re.search(r"'name': 'Test[a-z]+ Test[a-z]+', 'ssn': '666-", after)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("a.json", '{"a": true}', '{"a": "x"}'),
        ("a.json", '{"a": "{\\"b\\": 1}"}', '{"a": "{\\"b\\": x}"}'),
        ("a.jsonl", "[1]\n[2]\n", "[1]\n[02]\n"),
        ("a.yaml", "a: &x b\nc: *x", "a: d\nc: *x"),
        ("a.yaml", "a: !own b\nc: 09048273615", "a: !own b\nc: 00000001234"),
        ("a.toml", "a = 1.5", "a = 1"),
        ("a.csv", "a;b\n1;2\n", "a;b\n1;2;3\n"),
        ("a.xml", "<a>b</a>", "<a>b & c</a>"),
        ("a.py", "a = {'b': 1, 'B': 2}", "a = {'b': 1, 'b': 2}"),
        ("a.sql", "INSERT INTO a VALUES (TRUE);", "INSERT INTO a VALUES (x);"),
        ("a.sql", "COPY a (b) FROM stdin;\nO'Brien\n\\.\n", "COPY a (b) FROM stdin;\nx\ty\n\\.\n"),
        ("a.go", "var a = Catholic", "var a = redacted1"),
        ("a.txt", 'a "b" c', "a b c"),
    ],
)
def test_damage_is_noticed(name, old, new):
    structure = Structure(name, old)
    assert structure.damage(new) and not structure.damage(old)


def test_columns_without_padding_stay(lint):
    mailboxes = ["margaret.okafor71@gmail.com", "d.kowalski.junior@gmail.com", "helen.m.brandt.de@gmail.com"]
    after = fixed(lint, "a.dat", "".join(f"00{n} {box} 2{n}\n" for n, box in enumerate(mailboxes)))
    assert "gmail" not in after and [line[32:] for line in after.splitlines()] == ["20", "21", "22"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsx", "export const A = () => <p>Write to {} today</p>;\n"),
        ("a.eml", "To: <{}>\nFrom: a@example.com\nSubject: x\n\nHello\n"),
        ("a.yml", "<% if x %>\nemail: {}\n<% end %>\n"),
    ],
)
def test_text_among_code_and_templates_is_fixed(lint, name, text):
    after = fixed(lint, name, text.format("helen.brandt@fastmail.com"))
    assert after == text.format(re.search(r"test[a-z.]+\d+@example\.com", after)[0])
