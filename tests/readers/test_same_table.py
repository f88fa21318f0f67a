"""One table gives the same findings in every format, however it was saved."""

import csv

import pytest

from hybridpii_lint import scan_paths
from tests.readers import document_writers, text_writers
from tests.readers.text_writers import TEXTS, delimited
from tests.readers.views import cutter

HEADER = ["name", "email", "ssn", "phone", "order_id"]
ROWS = [
    ["Margaret Holloway", "m.holloway@quillmere.net", "527481936", "(415) 682-4471", "261739058"],
    ["José Ramírez", "jramirez@tarnbeck.org", "219476031", "(312) 744-9062", "483920175"],
    ["Daniel Okafor", "daniel.okafor@fernwick.com", "438257194", "(206) 329-5518", "604817352"],
]
JAPANESE_HEADER = ["氏名", "メールアドレス", "ssn", "電話番号", "注文番号"]
JAPANESE_ROWS = [
    ["佐々木 健一", "k.sasaki@quillmere.jp", "527481936", "090-4827-1635", "261739058"],
    ["長谷川 美咲", "misaki.h@tarnbeck.jp", "219476031", "03-5428-7163", "483920175"],
]
WRITERS = {**text_writers.WRITERS, **document_writers.WRITERS}


def expected(rows):
    return sorted(
        pair for row in rows for pair in zip(["PERSON", "EMAIL", "SSN", "PHONE"], row, strict=False)
    )


def findings(path):
    report = scan_paths([str(path)])
    assert (report.exit_code, list(report.skipped)) == (1, [])
    return report.files[0].findings


def values(path):
    return sorted((finding.type, finding.value) for finding in findings(path))


def assert_reads(path, text, encoding, rows=ROWS):
    path.write_bytes(text.encode(encoding))
    found = findings(path)
    assert sorted((finding.type, finding.value) for finding in found) == expected(rows)
    assert [cutter(text)(finding.location) for finding in found] == [finding.value for finding in found]


@pytest.mark.parametrize("name", WRITERS)
def test_every_format(tmp_path, name):
    WRITERS[name](tmp_path / name, HEADER, ROWS)
    assert values(tmp_path / name) == expected(ROWS)


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("cp1252", "\r\n"), ("utf-8", "\r")],
)
def test_as_other_systems_save_it(tmp_path, name, encoding, line_end):
    assert_reads(tmp_path / name, TEXTS[name](HEADER, ROWS).replace("\n", line_end), encoding)


@pytest.mark.parametrize("name", ["people.csv", "people.json", "people.xml", "mysqldump.sql", "people.md"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp932", "euc_jp", "utf-16-le"])
def test_in_japanese(tmp_path, name, encoding):
    assert_reads(tmp_path / name, TEXTS[name](JAPANESE_HEADER, JAPANESE_ROWS), encoding, JAPANESE_ROWS)


SPREADSHEETS = {
    "semicolons": delimited(HEADER, ROWS, delimiter=";"),
    "bars": delimited(HEADER, ROWS, delimiter="|"),
    "separator line": "sep=;\n" + delimited(HEADER, ROWS, delimiter=";"),
    "title": "Staff list\nExported 2024-03-01\n\n" + delimited(HEADER, ROWS),
    "padded title": "Staff list,,,,\n,,,,\n" + delimited(HEADER, ROWS) + ",,,,\nTotal,3,,,\n",
    "empty first column": delimited(["", *HEADER], [["", *row] for row in ROWS]),
    "empty lines between": delimited(HEADER, ROWS, lineterminator="\r\r\n"),
    "spaces": delimited(HEADER, ROWS).replace(",", ", "),
    "typed header": delimited(["Full Name", "E-mail", "SSN", "Phone No.", "Order ID"], ROWS),
    "line breaks": delimited(["notes", *HEADER], [['a "long",\nnote', *row] for row in ROWS]),
    "all quoted": delimited(HEADER, ROWS, quoting=csv.QUOTE_ALL, delimiter=";"),
    "transposed": delimited(None, list(zip(HEADER, *ROWS, strict=True))),
    "second table": "sku,price\nK7,4.50\nK8,6.00\n\nStaff\n" + delimited(HEADER, ROWS),
}


@pytest.mark.parametrize("name", ["staff.csv", "staff.txt"])
@pytest.mark.parametrize("form", SPREADSHEETS)
def test_as_people_and_spreadsheets_save_it(tmp_path, name, form):
    assert_reads(tmp_path / name, SPREADSHEETS[form], "utf-8")


@pytest.mark.parametrize("name", [name for name in WRITERS if not name.endswith((".py", ".vcf", ".eml"))])
def test_content_decides_over_the_extension(tmp_path, name):
    wrong = "export.csv" if name.endswith((".xlsx", ".json", ".xml", ".sql")) else "export.dat"
    WRITERS[name](tmp_path / wrong, HEADER, ROWS)
    assert values(tmp_path / wrong) == expected(ROWS)
