"""A record gets the same verdict inside a string or cell, and without brackets, as it does in a table."""

import csv
import html
import io
import json
import random
import sqlite3
from urllib.parse import quote, quote_plus, urlencode

import pytest
import yaml

from hybridpii_lint import scan_text
from tests.readers.text_writers import html_table
from tests.readers.views import cutter, occurrences, segments_of

GIVEN = ["Marta", "Tobias", "Priya", "Dennis", "Carla", "Anthony", "Leila", "Gregory", "Naomi", "Vincent"]
FAMILY = ["Kowalczyk", "Lindqvist", "Raghavan", "Whitfield", "Sandoval", "Okafor", "Brennan", "Castellano"]
ILLNESSES = ["asthma", "leukemia", "epilepsy", "schizophrenia", "diabetes"]
STAMP = "2026-03-01T10:15:02Z"


def name(r):
    return f"{r.choice(GIVEN)} {r.choice(FAMILY)}"


def day(r):
    return f"{r.randint(1950, 2002)}-{r.randint(1, 12):02}-{r.randint(2, 28):02}"


# Whether it must fail, what its collection is called, and one record.
KINDS = {
    "condition": (True, "patients", lambda r: {"name": name(r), "condition": r.choice(ILLNESSES)}),
    "nameless": (
        True,
        "visits",
        lambda r: {"patient_id": r.randint(10**7, 10**8), "diagnosis": r.choice(ILLNESSES)},
    ),
    "birth": (
        True,
        "rows",
        lambda r: {"first_name": r.choice(GIVEN), "last_name": r.choice(FAMILY), "dob": day(r)},
    ),
    "address": (
        True,
        "rows",
        lambda r: {"name": name(r), "address": f"{r.randint(200, 999)} Alder Lane, Dayton, OH 45402"},
    ),
    "pay": (True, "rows", lambda r: {"full_name": name(r), "salary": r.randint(41_000, 190_000)}),
    "position": (
        True,
        "rows",
        lambda r: {"name": name(r), "lat": round(r.uniform(41, 44), 5), "lon": round(r.uniform(-90, -87), 5)},
    ),
    "list": (True, "customers", lambda r: {"name": name(r), "plan": r.choice(["basic", "pro"])}),
    "japanese": (
        True,
        "rows",
        lambda r: {
            "氏名": r.choice(["佐々木 健一", "高橋 美咲", "中村 翔太"]),
            "病名": r.choice(["糖尿病", "白血病"]),
        },
    ),
    "products": (
        False,
        "products",
        lambda r: {"name": r.choice(["Desk Lamp", "Oak Table"]), "sku": f"P{r.randint(10**6, 10**7)}"},
    ),
    "releases": (
        False,
        "releases",
        lambda r: {"name": r.choice(["Focal Fossa", "Blue Heron"]), "date": day(r)},
    ),
}


def rows_of(kind):
    seeded = random.Random(kind)
    return [KINDS[kind][2](seeded) for _ in range(25)]


def dump(value, **options):
    return json.dumps(value, ensure_ascii=False, **options)


def sql(text):
    return "'" + text.replace("'", "''") + "'"


def table(rows):
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(rows)
    return out.getvalue()


def as_csv(rows):
    return table([rows[0], *(row.values() for row in rows)])


def as_xml(row):
    return "<item>" + "".join(f"<{key}>{value}</{key}>" for key, value in row.items()) + "</item>"


def as_php(row):
    return (
        f"a:{len(row)}:{{"
        + "".join(f's:{len(str(x).encode())}:"{x}";' for pair in row.items() for x in pair)
        + "}"
    )


def each(write, joint="\n"):
    return lambda title, rows: joint.join(write(title, n, row) for n, row in enumerate(rows, 1)) + "\n"


def pairs(row, form, joint="\n"):
    """In `form`, {0} is the key, {1} the value, {2} the value quoted if need be, {3} the key in capitals."""
    return joint.join(form.format(k, v, dump(v) if " " in str(v) else v, k.upper()) for k, v in row.items())


def bars(rows, margin):
    lines = [rows[0], *(row.values() for row in rows)]
    return "".join(f"{margin}| {' | '.join(f'{cell!s:<20}' for cell in line)} |\n" for line in lines)


def cassette(body, **options):
    response = {"status": {"code": 200}, "body": {"string": body}}
    return yaml.safe_dump({"interactions": [{"response": response}]}, allow_unicode=True, **options)


def har(bodies):
    entries = [{"request": {"method": "GET"}, "response": {"content": {"text": body}}} for body in bodies]
    return dump({"log": {"version": "1.2", "entries": entries}}, indent=2)


def split_row(row):
    """The first field in a column of its own, and the others as JSON beside it."""
    (_, first), *others = row.items()
    return first, dump(dict(others))


SYNTAXES = {
    "json-cells.csv": lambda t, rows: table([("id", "payload"), *enumerate(map(dump, rows))]),
    "json-twice.csv": lambda t, rows: table(
        [("id", "event"), *enumerate(dump({"body": dump(r)}) for r in rows)]
    ),
    "json-beside.csv": lambda t, rows: table([(next(iter(rows[0])), "details"), *map(split_row, rows)]),
    "xml-cells.csv": lambda t, rows: table([("id", "payload"), *enumerate(map(as_xml, rows))]),
    "logfmt-cells.csv": lambda t, rows: table(
        [("id", "message"), *enumerate(pairs(r, "{0}={2}", " ") for r in rows)]
    ),
    "yaml-cells.csv": lambda t, rows: table(
        [("id", "object"), *enumerate("---\n" + pairs(r, "{}: {}") for r in rows)]
    ),
    "json-cells.sql": each(lambda t, n, r: f"INSERT INTO {t} (id, payload) VALUES ({n}, {sql(dump(r))});"),
    "mysql.sql": each(lambda t, n, r: f"INSERT INTO `{t}` VALUES ({n},'{dump(dump(r))[1:-1]}');"),
    "python-cells.sql": each(lambda t, n, r: f"INSERT INTO {t} (id, payload) VALUES ({n}, {sql(repr(r))});"),
    "php-cells.sql": each(lambda t, n, r: f"INSERT INTO {t} (id, meta) VALUES ({n}, {sql(as_php(r))});"),
    "copy.sql": lambda t, rows: (
        f"COPY {t} (id, doc) FROM stdin;\n" + "".join(f"1\t{dump(r)}\n" for r in rows) + "\\.\n"
    ),
    "update.sql": each(
        lambda t, n, r: (
            f"UPDATE {t} SET " + ", ".join(f"{k} = {sql(str(v))}" for k, v in r.items()) + f" WHERE id = {n};"
        )
    ),
    "cassette.yml": lambda t, rows: cassette(dump({t: rows})),
    "quoted-cassette.yml": lambda t, rows: cassette(dump({t: rows}, indent=1), default_style='"'),
    "block.yml": lambda t, rows: (
        f"data:\n  {t}.json: |\n" + "".join(f"    {line}\n" for line in dump(rows, indent=2).split("\n"))
    ),
    "csv-cassette.yml": lambda t, rows: cassette(as_csv(rows)),
    "list.har": lambda t, rows: har([dump({t: rows})]),
    "replies.har": lambda t, rows: har(map(dump, rows)),
    "page.har": lambda t, rows: har([html_table(rows[0], [map(str, row.values()) for row in rows])]),
    "forms.har": lambda t, rows: har(map(urlencode, rows)),
    "body.json": lambda t, rows: dump({"statusCode": 200, "body": dump({t: rows})}),
    "envelope.json": lambda t, rows: dump({"Body": dump({"Message": dump({t: rows})})}),
    "xml-string.json": lambda t, rows: dump({"xml": f"<{t}>{''.join(map(as_xml, rows))}</{t}>"}),
    "csv-string.json": lambda t, rows: dump({"export": as_csv(rows)}),
    "docker.jsonl": each(lambda t, n, r: dump({"log": f"INFO saved {dump(r)}\n", "time": STAMP})),
    "json-cdata.xml": lambda t, rows: f"<reply><body><![CDATA[{dump({t: rows})}]]></body></reply>",
    "xml-cdata.xml": lambda t, rows: (
        f"<reply><body><![CDATA[<{t}>{''.join(map(as_xml, rows))}</{t}>]]></body></reply>"
    ),
    "entities.xml": lambda t, rows: f"<reply><body>{html.escape(''.join(map(as_xml, rows)))}</body></reply>",
    "attribute.html": lambda t, rows: f'<html><div data-props="{html.escape(dump({t: rows}))}"></div></html>',
    "string.java": lambda t, rows: f"String reply = {dump(dump({t: rows}))};\n",
    "joined.java": lambda t, rows: (
        f'String {t} = "[" +\n' + "".join(f"    {dump(dump(r) + ',')} +\n" for r in rows) + '    "]";\n'
    ),
    "verbatim.cs": lambda t, rows: 'var reply = @"' + dump({t: rows}, indent=2).replace('"', '""') + '";\n',
    "xml-string.py": lambda t, rows: (
        f'REPLY = """\n<{t}>\n' + "\n".join(map(as_xml, rows)) + f'\n</{t}>\n"""\n'
    ),
    "csv-string.py": lambda t, rows: f"EXPORT = {dump(as_csv(rows))}\n",
    "escaped.log": each(lambda t, n, r: f"ts={STAMP} level=info body={dump(dump(r))}"),
    "soap.log": each(lambda t, n, r: f"{STAMP} DEBUG reply {as_xml(r)}"),
    "encoded.log": each(lambda t, n, r: f"{STAMP} GET /save?data={quote_plus(dump(r))} 200"),
    "logfmt.log": each(lambda t, n, r: f"ts={STAMP} level=info table={t} {pairs(r, '{0}={2}', ' ')}"),
    "unquoted.log": each(lambda t, n, r: f"{STAMP} INFO [main] saved {pairs(r, '{}={}', ', ')}"),
    "colons.log": each(lambda t, n, r: f"{STAMP} INFO Saved record - {pairs(r, '{}: {}', ', ')}"),
    "piped.log": each(lambda t, n, r: f"{STAMP}|INFO|{pairs(r, '{}={}', '|')}"),
    "ltsv.log": each(lambda t, n, r: f"time:{STAMP}\t" + pairs(r, "{}:{}", "\t")),
    "access.log": each(
        lambda t, n, r: f'10.0.0.1 - - [01/Mar/2026:10:15:02 +0000] "GET /{t}?{urlencode(r)} HTTP/1.1" 200 12'
    ),
    "form.http": each(
        lambda t, n, r: (
            f"POST /{t}\n\n{urlencode({f'row[{k}]': v for k, v in r.items()}, quote_via=quote)}\n\n###"
        )
    ),
    "url.js": each(lambda t, n, r: f"await get('/api/{t}?{urlencode(r)}');"),
    "flags.sh": each(lambda t, n, r: f"app {t} add {pairs(r, '--{0} {2}', ' ')}"),
    "cmdlet.ps1": each(lambda t, n, r: f"Add-Row {pairs(r, '-{0} {2}', ' ')}"),
    "curl.sh": each(lambda t, n, r: f"curl https://example.com/{t} \\\n" + pairs(r, '  -d "{}={}"', " \\\n")),
    "environment.sh": each(lambda t, n, r: f"{pairs(r, '{3}={2}', ' ')} ./add.sh"),
    "exports.sh": each(lambda t, n, r: pairs(r, "export {3}={2}") + "\n./add.sh\n"),
    "numbered.env": each(lambda t, n, r: pairs(r, f"{t.upper()}_{n}_{{3}}={{2}}")),
    "indexed.properties": each(lambda t, n, r: pairs(r, f"app.{t}[{n}].{{}}={{}}")),
    "psql.txt": each(lambda t, n, r: f"-[ RECORD {n} ]--+------\n" + pairs(r, "{:<14} | {}")),
    "mysql.txt": each(lambda t, n, r: f"{'*' * 27} {n}. row {'*' * 27}\n" + pairs(r, "{:>14}: {}")),
    "sqlite.txt": each(lambda t, n, r: pairs(r, "{:>14} = {}"), "\n\n"),
    "directory.ldif": each(
        lambda t, n, r: f"dn: uid=u{n},ou={t}\nobjectClass: top\nobjectClass: entry\n" + pairs(r, "{}: {}"),
        "\n\n",
    ),
    "powershell.txt": each(lambda t, n, r: pairs(r, "{:<14} : {}", "\r\n"), "\r\n\r\n"),
    "bullets.md": each(lambda t, n, r: f"## Entry {n}\n\n" + pairs(r, "- **{}:** {}"), "\n\n"),
    "comment.py": each(lambda t, n, r: pairs(r, "# {}: {}"), "\n#\n"),
    "steps.feature": lambda t, rows: (
        f"Feature: Import\n  Scenario: Many\n    Given these {t}:\n{bars(rows, ' ' * 6)}"
    ),
    "bars-comment.js": lambda t, rows: f"// {t}\n{bars(rows, '// ')}run();\n",
    "bars-docstring.py": lambda t, rows: f'def load():\n    """Gives:\n\n{bars(rows, "    ")}    """\n',
    "bars.log": lambda t, rows: bars(rows, f"{STAMP} INFO "),
}


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_syntax_does_not_change_the_verdict(syntax):
    def fails(kind):
        title = KINDS[kind][1]
        text = SYNTAXES[syntax](title, rows_of(kind))
        return scan_text(text, f"{title}.{syntax.rpartition('.')[2]}").over_limit

    assert [kind for kind, (must_fail, _, _) in KINDS.items() if fails(kind) != must_fail] == []


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_each_value_is_read_once_at_its_position(syntax):
    rows = rows_of("birth")
    text = SYNTAXES[syntax]("rows", rows)
    found = list(occurrences(segments_of(syntax, text), r"(?:19\d|200)\d-\d\d-\d\d"))
    assert sorted(value for value, _, _ in found) == sorted(row["dob"] for row in rows)
    assert all("dob" in label.lower() and cutter(text)(at) == value for value, label, at in found)


def test_a_cell_stays_linked_to_its_own_row_only():
    rows = [("Marta Kowalczyk", dump({"plan": "pro"})), ("", dump({"diagnosis": "asthma"}))]
    assert not scan_text(table([("name", "details"), *rows]), "rows.csv").over_limit
    rows = [("Marta Kowalczyk", rows[1][1]), ("", rows[0][1])]
    assert scan_text(table([("name", "details"), *rows]), "rows.csv").over_limit


def test_hl7_is_read_in_a_cell_of_a_database():
    database = sqlite3.connect(":memory:")
    database.execute("CREATE TABLE inbox (message)")
    message = "MSH|^~\\&|A|B\rPID|1||48271936^^^H^MR||Kowalczyk^Marta||19710312|F\r"
    database.execute("INSERT INTO inbox VALUES (?)", [message])
    found = occurrences(segments_of("inbox.db", database.serialize()), "19710312")
    assert any("birth" in label for _, label, _ in found)


def test_a_block_stays_with_the_sentences_about_its_person():
    note = "Name: Marta Kowalczyk\nGender: Female\n\nShe was diagnosed with leukemia in the spring.\n"
    assert scan_text(note, "note.txt").over_limit


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("Address: 778 Alder St, Portland, OR 97205", "778 Alder St, Portland, OR 97205"),
        ("Address: 778 Alder St, Portland, OR 97205, Plan: Pro", "778 Alder St, Portland, OR 97205"),
        ("Address: Via Verdi 12, 20121 Milano", "Via Verdi 12, 20121 Milano"),
    ],
)
def test_a_comma_ends_a_bare_value_only_before_a_key(line, value):
    report = scan_text(f"Name: Marta Kowalczyk\nDate of birth: 1984-03-12\n{line}\n", "a.txt")
    assert [finding.value for finding in report.findings if finding.type == "ADDRESS"] == [value]


@pytest.mark.parametrize(
    "form",
    [
        "Home address:\n778 Alder St\nPortland, OR 97205\n",
        "Name (last, first): Kowalczyk, Marta\nDate of birth: 12 March 1984\nHome address:\n"
        "778 Alder St\nPortland, OR 97205\n\nResults went to mkowalczyk@gmail.com on Monday.\n",
    ],
)
def test_an_address_below_its_caption_is_read_whole(form):
    values = [finding.value for finding in scan_text(form, "a.txt").findings]
    assert "778 Alder St\nPortland, OR 97205" in values
    assert ("12 March 1984" in values) == ("birth" in form)


def test_a_form_with_a_comma_on_each_line_is_no_csv():
    form = "Name (last, first): Okafor, Margaret\nDate of birth: March 14, 1971\nStatus: active, insured\n"
    assert "DATE_OF_BIRTH" in {finding.type for finding in scan_text(form * 2, "a.txt").findings}
