"""Tables that stand inside other text, or have no plain header."""

import json

import docx
import pytest
import yaml

from hybridpii_lint import scan_paths, scan_text
from hybridpii_lint.readers.embedded import quoted_csv
from hybridpii_lint.readers.embedded.marks import marks_of, question_spans
from tests.readers.views import columns, cutter, occurrences, segments_of

A, B = "527481936", "219476031"
ROWS = f'("Kofi Sato", "{A}"),\n  ("Ruth O\'Neil", "{B}"),'
CSV = f"name,ssn\nKofi Sato,{A}\nRuth O'Neil,{B}\n"
VALUES = f"('Kofi Sato', '{A}'),\n ('Ruth O''Neil', '{B}')"

LABELLED = {
    "select.sql": f"INSERT INTO a (name, ssn) SELECT 'Kofi', '{A}' WHERE NOT EXISTS (SELECT 1 FROM a);\n"
    f"INSERT INTO a (name, ssn) SELECT 'Ruth', {B} FROM dual;",
    "union.sql": f"INSERT INTO a (id, ssn)\nSELECT 1, '{A}' UNION ALL\nSELECT 2, '{B}';",
    "aliases.sql": f"select 1 as id, cast('{A}' as char(9)) as ssn union all select 2, '{B}'::text",
    "after.sql": f"select * from (values {VALUES}) as t(name, ssn)",
    "snowflake.sql": f"SELECT * FROM VALUES {VALUES} AS t (name, ssn);",
    "with.sql": f"WITH t(name, ssn) AS (VALUES {VALUES}) SELECT * FROM t;",
    "nested.sql": f"INSERT INTO a (name, ssn) SELECT * FROM (VALUES {VALUES}) x;",
    "query.py": f'run("""select * from (values {VALUES}) t(name, ssn)""")',
    "frame.py": f'ROWS = [\n  {ROWS}\n]\nframe = DataFrame(ROWS, columns=["name", "ssn"])\n',
    "cases.py": f'@parametrize("name,ssn", [\n  {ROWS}\n])\n',
    "many.py": f'run("INSERT INTO a (name, ssn) VALUES (?, ?)", [{ROWS}])',
    "sheet.js": f"const rows = [\n ['name', 'ssn'],\n ['Kofi Sato', {A}], // one\n ['Ruth', {B}]\n]",
    "table.go": f'rows := [][]string{{\n {{"name", "ssn"}},\n {{"Kofi", "{A}"}},\n {{"Ruth", "{B}"}},\n}}',
    "binds.log": "".join(
        f'INSERT INTO a (b) VALUES ($1)  [["ssn", "{ssn}"], ["at", nil], ["LIMIT", 1]]\n' for ssn in (A, B)
    ),
    "cells.ipynb": json.dumps({"cells": [{"cell_type": "code", "source": f'DATA = """{CSV}"""'}]}),
    "triple.py": f'DATA = """{CSV}"""\n',
    "padded.py": f'DATA = """{CSV}"""\n'.replace("\n", "  \n"),
    "spaced.py": f'DATA = """\\\n{CSV.replace(",", ", ")}"""\n',
    "bars.py": f'DATA = """{CSV.replace(",", "|")}"""\n',
    "lines.ts": "const rows = [\n" + "".join(f'  "{line}",\n' for line in CSV.splitlines()) + "]",
    "loop.py": f"for name, ssn in [\n  {ROWS}\n]:",
    "array.php": f"array(array('name', 'ssn'), array('Kofi', '{A}'), array('Ruth', '{B}'))",
    "escaped.js": f"const data = {json.dumps(CSV)};\n",
    "tabs.js": f"const data = {json.dumps(CSV.replace(',', chr(9)))};\n",
    "joined.java": f'String data = "name;ssn\\r\\n" +\n  "Kofi;{A}\\r\\n" +\n  "Ruth;{B}\\r\\n";',
    "here.rb": "data = <<~CSV\n" + "".join(f"  {line}\r\n" for line in CSV.splitlines()) + "CSV\n",
    "quoted.py": f'DATA = """\n"name","ssn"\n"Sato, Kofi","{A}"\n"Ruth",{B}"""',
    "body.json": json.dumps([{"status": 200, "body": CSV}]),
    "body.yaml": "- status: 200\n  body: |\n" + "".join(f"    {line}\n" for line in CSV.splitlines()),
    "mongo.json": "".join(f'{{"name": "K", "ssn": {{"$numberLong": "{ssn}"}}}}\n' for ssn in (A, B)),
    "shell.json": "".join(f'{{"_id": ObjectId("5c"), "ssn": NumberLong("{ssn}")}}\n' for ssn in (A, B)),
    "fhir.ndjson": "".join(
        json.dumps({"identifier": [{"system": "http://hl7.org/fhir/sid/us-ssn", "value": ssn}]}) + "\n"
        for ssn in (A, B)
    ),
    "fhir.xml": "<Bundle>"
    + "".join(
        f'<Patient><identifier><type><coding><code value="SS"/></coding></type><value value="{ssn}"/>'
        "</identifier></Patient>"
        for ssn in (A, B)
    )
    + "</Bundle>",
}


@pytest.mark.parametrize("name", LABELLED)
def test_each_value_is_read_once_under_its_label(name):
    found = list(occurrences(segments_of(name, LABELLED[name]), f"{A}|{B}"))
    cut = cutter(LABELLED[name])
    assert [(label, cut(location)) for _, label, location in found] == [("ssn", A), ("ssn", B)]


@pytest.mark.parametrize(
    "text",
    [
        f"ROWS = [\n  {ROWS}\n]",
        f'add(new Owner("Kofi Sato", "{A}"));\nadd(new Owner("Ruth Novak", "{B}"));',
        f'run("INSERT INTO a VALUES {VALUES}")',
    ],
    ids=range(3),
)
def test_rows_of_people_need_no_header(text):
    assert columns("a.py", text)["column 2"] == [A, B]


@pytest.mark.parametrize(
    "text",
    [
        'CHOICES = [("email", "Email Address"), ("phone", "Mobile Phone"), ("a", "12345678")]',
        'CASES = [("a", "12345678"), ("b", "23456789")]',
        "from a import name,email\nprint(name)\n",
    ],
    ids=range(3),
)
def test_other_code_stays_running_text(text):
    assert columns("a.py", text) == {}


def test_a_fhir_patient_is_one_record():
    patient = {
        "resourceType": "Patient",
        "name": [{"family": "Sato", "given": ["Kofi"]}, {"use": "maiden", "family": "Novak"}],
        "telecom": [{"system": "phone", "value": "3128472291", "use": "home"}],
        "birthDate": {"$date": {"$numberLong": "226117231000"}},
    }
    table, _ = segments_of("a.json", json.dumps(patient))
    assert {(column.label, *column.cells) for column in table.columns} >= {
        ("name.family", "Sato"),
        ("name.family", "Novak"),
        ("name.given", "Kofi"),
        ("phone", "3128472291"),
        ("birthDate", "226117231000"),
    }


TURNS = [
    ("Agent", "Thanks, Ms Okafor. What is your date of birth?"),
    ("Caller", "It is March 19, 1984."),
    ("Agent", "And could I have your social security number, so that I can look up the account for you."),
    ("Caller", f"Sure, one moment, I have it here, it's {A}."),
    ("Agent", "And the order?"),
    ("Caller", B),
]
MESSAGES = [{"role": role, "content": text, "sent": "2025-03-04"} for role, text in TURNS]
DIALOGUES = {
    "plain.txt": "".join(f"{role}: {text}\n" for role, text in TURNS),
    "pasted.txt": "".join(f"{role}: {text}\n" for role, text in TURNS).replace("your ", "your\xa0"),
    "meeting.txt": "".join(f"{role}  0:32\n{text}\n\n" for role, text in TURNS),
    "call.srt": "".join(f"7\n00:00:01,000 --> 00:00:03,000\n{text}\n\n" for _, text in TURNS),
    "call.csv": "at,speaker,text\n" + "".join(f'1741082531,{role},"{text}"\n' for role, text in TURNS),
    "timed.log": "".join(f"[10:02:11] {role}: {text}\r\n" for role, text in TURNS),
    "bold.md": "".join(f"**{role} (00:32):** {text}\n\n" for role, text in TURNS),
    "call.vtt": "".join(f"00:01.000 --> 00:04.000\n<v {role}>{text}\n\n" for role, text in TURNS),
    "line.jsonl": json.dumps({"messages": MESSAGES}),
    "pretty.json": json.dumps(MESSAGES, indent=2),
    "string.json": json.dumps({"log": "\n".join(f"{role}: {text}" for role, text in TURNS)}),
    "chat.yaml": yaml.safe_dump(MESSAGES, width=999),
    "chat.py": f"MESSAGES = {MESSAGES!r}",
}


@pytest.mark.parametrize("name", DIALOGUES)
def test_a_question_labels_its_answer(name):
    cut = cutter(DIALOGUES[name])
    findings = scan_text(DIALOGUES[name], name=name).findings
    found = {(finding.type, cut(finding.location)) for finding in findings if finding.type != "PERSON"}
    assert found == {("DATE_OF_BIRTH", "March 19, 1984"), ("SSN", A)}


def test_numbers_and_calls_may_stand_among_the_literals():
    text = f'[("Kofi Sato", 1, "{A}", Decimal("1.5"), None,), ("Ruth Novak", -2, "{B}", a.b, 3)]'
    assert columns("a.py", text)["column 3"] == [A, B]


def test_what_follows_a_table_in_a_cell_keeps_its_place():
    text = json.dumps([{"body": CSV}]) + " 536228741"
    [(_, _, location)] = occurrences(segments_of("a.json", text), "536228741")
    assert cutter(text)(location) == "536228741"


def test_a_transcript_in_a_document(tmp_path):
    document = docx.Document()
    for role, text in TURNS:
        document.add_paragraph(f"{role}: {text}")
    document.save(tmp_path / "call.docx")
    [file] = scan_paths([str(tmp_path / "call.docx")]).files
    assert {finding.type for finding in file.findings} >= {"DATE_OF_BIRTH", "SSN"}


@pytest.mark.parametrize("colon", [": ", "：", "： "])
def test_a_key_is_marked_before_any_colon(colon):
    text = f"これは長い前置きの文章です。\n氏名{colon}山田太郎\n"
    assert marks_of(text).keys == [text.index("山田") + 2]


def test_questions_are_searched_for_only_near_their_phrases():
    filler = "Привет, это текст. " * 100
    text = f"{filler}What is YOUR Phone Number?{filler}"
    [(start, end)] = question_spans(text)
    assert "YOUR Phone Number?" in text[start:end]
    assert end - start < len(filler)


def test_a_csv_header_is_found_far_into_a_text():
    filler = "call(first, second);" * 500
    [grid] = quoted_csv.headed(f"{filler}\nnamé,naïve\n{filler}\n{CSV}{filler}")
    assert grid.header == ["name", "ssn"]
    assert [row[1] for row in grid.rows] == [A, B]
