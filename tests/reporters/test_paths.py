"""A value that the scan found shows in no path of a shared report, and a data row names no column."""

import json
import re
import zipfile
from pathlib import Path

import pytest

from hybridpii_lint import rules
from hybridpii_lint.reporters import FORMATS
from hybridpii_lint.reporters.found_values import FoundValues
from hybridpii_lint.settings import Settings

TYPES = rules.load(Settings()).types
SHARED = ["html", "markdown", "csv", "junit"]
RECORD = "Patient: Priya Raghunathan\nDOB: 1979-04-12\nDiagnosis: HIV positive\n"


@pytest.mark.parametrize(
    ("type", "value", "path", "shown"),
    [
        ("PERSON", "Priya Raghunathan", "hr/Priya_Raghunathan_medical.txt", "hr/*_medical.txt"),
        ("PERSON", "Priya Raghunathan", "RAGHUNATHAN-PRIYA/cv.txt", "*/cv.txt"),
        ("PERSON", "Priya Raghunathan", "praghunathan.txt", "p*.txt"),
        ("PERSON", "Priya Raghunathan", "notesOnPriya.txt", "notesOn*.txt"),
        ("PERSON", "Ann Lee", "annual/fleet.txt", "annual/fleet.txt"),
        ("PERSON", "José Müller", "Jos%C3%A9%20Mu\u0308ller.txt", "*.txt"),
        ("PERSON", "José Müller", "jose/mueller.txt", "*/*.txt"),
        ("PERSON", "山田 太郎", "人事/山田太郎様.txt", "人事/*様.txt"),
        ("PHONE", "+1 (415) 839-2716", "4158392716.txt", "*.txt"),
        ("PHONE", "090-3829-4716", "０９０３８２９４７１６.txt", "*.txt"),
        ("DATE_OF_BIRTH", "April 2, 1979", "scan_19790402.txt", "scan_*.txt"),
        ("DATE_OF_BIRTH", "1979-04-02", "scan_2Apr1979.txt", "scan_*.txt"),
        ("EMAIL", "hb71@fastmail.com", "hb71_at_fastmail_com.eml", "*.eml"),
        ("ADDRESS", "418 Birchwood Lane, Austin", "418-birchwood-lane.txt", "*.txt"),
    ],
)
def test_a_value_is_masked_in_any_spelling(type, value, path, shown):
    values = FoundValues([path])
    values.add(path, TYPES[type], value)
    assert re.sub(r"\*+", "*", values.masked(path, path)) == shown


def test_a_part_of_a_name_is_left_in_the_path_of_another_file():
    values = FoundValues(["page.py"])
    values.add("staff.csv", TYPES["PERSON"], "Helen Page")
    assert values.masked("page.py", "page.py") == "page.py"


@pytest.mark.parametrize("format", SHARED)
def test_shared_reports_mask_found_values_unless_asked(lint, format):
    Path("Priya_Raghunathan_medical.txt").write_text(RECORD)
    output = lint("--format", format)[1]
    assert ("_medical.txt" in output, "Raghunathan" in output) == (True, False)
    assert ("Raghunathan_medical" in lint("--format", format, "--show-values")[1]) is (format != "html")


def test_the_name_of_an_archives_member_is_masked(lint):
    with zipfile.ZipFile("hr.zip", "w") as archive:
        archive.writestr("praghunathan_medical.txt", RECORD)
    output = lint("--format=csv")[1]
    assert ("_medical.txt" in output, "raghunathan" in output) == (True, False)


def test_an_accepted_value_is_masked_too(lint):
    Path("Priya_Raghunathan_medical.txt").write_text(RECORD)
    lint("--update-baseline")
    output = lint("--format=html")[1]
    assert ("_medical.txt" in output, "Raghunathan" in output) == (True, False)


@pytest.mark.parametrize("line", ["{},(415) 839-{}\n", "call {} on phone (415) 839-{}\n"])
def test_a_value_from_deep_in_another_file_is_masked(lint, line):
    name = "a.csv" if "," in line else "a.txt"
    Path(name).write_text("id,phone\n" + "".join(line.format(n, 2000 + n) for n in range(1500)))
    Path("4158393400.txt").write_text("ssn: 536-22-8741")
    output = lint("--format=junit")[1]
    assert ("**.txt" in output, "3400" in output) == (True, False)


@pytest.mark.parametrize(
    ("table", "secrets"),
    [
        (
            "Raghunathan,has diabetes,pending\nKowalski,call (415) 839-2716,536-22-8741\n"
            "Brandt,mail hbrandt@gmail.com,412-55-9083\n",
            "Raghunathan|diabetes|pending",
        ),
        (
            "Okafor,HIV positive,Catholic,Home,Mobile,Email\n"
            "Kowalski,dk71@gmail.com,536-22-8741,(415) 839-2716,(415) 839-2717,x\n",
            "Okafor|HIV|Catholic",
        ),
        (
            "高橋健一,糖尿病,不明\n佐藤花子,喘息,090-3829-4716\n鈴木一郎,痛風,080-3928-1746\n",
            "高橋|糖尿病|不明",
        ),
    ],
)
def test_a_data_row_that_is_taken_for_a_header_shows_in_no_format(lint, table, secrets):
    Path("a.csv").write_text(table, encoding="utf-8")
    [file] = json.loads(lint("--format=json")[1])["files"]
    assert "column 3" in {finding["where"] for finding in file["findings"]}
    assert not re.search(secrets, json.dumps(file, ensure_ascii=False))
    for format in FORMATS:
        assert not re.search(secrets, lint("--format", format, "--verbose")[1])


@pytest.mark.parametrize("surname", ["Okafor", "kowalski", "Smith", "高橋", "helen_brandt", "HelenBrandt"])
def test_a_key_that_is_a_name_shows_in_no_format(lint, surname):
    Path("a.json").write_text(f'{{"{surname}": "536-22-8741", "backup": "412-55-9083"}}', encoding="utf-8")
    [file] = json.loads(lint("--format=json")[1])["files"]
    assert [finding["where"] for finding in file["findings"]][-2:] == ["key ***", "key backup"]
    assert not any(surname in lint("--format", format, "--verbose")[1] for format in FORMATS)


def test_a_comma_in_a_members_name_does_not_hide_a_found_name_from_masking(lint):
    with zipfile.ZipFile("hr.zip", "w") as archive:
        archive.writestr("old, page raghunathan.csv", "name,ssn\n" + "Priya Raghunathan,536-22-8741\n" * 9)
    assert not any("raghunathan" in lint("--format", format)[1] for format in SHARED)


def test_a_clear_header_names_a_column_that_is_no_usual_field(lint):
    Path("a.csv").write_text("name,email,backup\nHelen Brandt,hb71@gmail.com,hbrandt@gmail.com\n")
    assert "column backup" in lint("--format=csv")[1]


@pytest.mark.parametrize(
    ("type", "value", "path"),
    [
        ("PERSON", "Li Bo", "cv/boli.txt"),
        ("PERSON", "Zoë Müller", "cv/mueller.txt"),
        ("PERSON", "Ingrid Okafor", "cv/okafor.txt"),
        ("EMAIL", "q@xz.io", "cv/q_at_xz_io.txt"),
        ("SSN", "536-22-8174", "cv/536228174.txt"),
    ],
)
def test_a_value_among_thousands_is_masked_as_it_is_alone(type, value, path):
    type = TYPES[type]
    alone, among = FoundValues([path]), FoundValues([path])
    alone.add(path, type, value)
    among.add_all(path, type, [*(f"Jw{'j' * (n % 9)} Wj" for n in range(2000)), value])
    assert among.masked(path, path) == alone.masked(path, path) != path


def test_a_patients_number_is_masked_in_a_path(lint):
    Path("88441203.csv").write_text("patient_id,diagnosis\n88441203,asthma\n")
    code, output, _ = lint("--format=markdown")
    assert (code, "88441203" in output) == (1, False)
