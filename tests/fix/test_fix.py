import csv
import errno
import json
import os
import re
import sqlite3
from pathlib import Path

import pytest

from tests.readers import text_writers
from tests.readers.document_writers import WRITERS
from tests.readers.reading import HEADER, ROWS
from tests.repos import Repo

PEOPLE = """name,email,ssn,phone,dob,address,diagnosis,salary,order_id
Marta Kowalczyk,marta.kowalczyk@gmail.com,527-48-1936,(415) 867-2291,1985-03-14,"48 Alder Lane, Salem, OR 97301",asthma,85000,481920374
Devon Okafor,d.okafor@outlook.com,219-47-6031,(312) 774-9018,1979-11-02,"912 Birch Avenue, Tulsa, OK 74103",asthma,92500,573019284
"""  # noqa: E501
LEAK = "SSN 527-48-1936\n"


@pytest.fixture
def repo(tmp_path):
    return Repo.init(tmp_path)


def findings(lint, *arguments):
    report = json.loads(lint("--format", "json", *arguments)[1])
    return [finding for file in report["files"] for finding in file["findings"]]


def rows(path):
    return list(csv.DictReader(Path(path).read_text("utf-8").splitlines()))


def test_a_table_keeps_its_shape_and_loses_its_people(lint, repo):
    repo.commit({"a.csv": PEOPLE})
    code, output, _ = lint("--fix")
    first, second = rows("a.csv")
    assert code == 0 and "Fixed a.csv: 16 values" in output
    assert re.fullmatch(r"test[a-z]+\.test[a-z]+\d+@example\.com", first["email"])
    assert re.fullmatch(r"666-\d\d-\d{4}", first["ssn"])
    assert re.fullmatch(r"\(\d{3}\) 555-01\d\d", first["phone"])
    assert (first["dob"], first["diagnosis"], first["salary"]) == ("1985-01-01", "Other", "50000")
    assert re.fullmatch(r"\d+ Example Street, Anytown, XX 00000", first["address"])
    assert [label for label in first if first[label] == second[label]] == ["diagnosis", "salary"]
    assert [label for label in first if first[label] in PEOPLE] == ["order_id"]

    fixed = Path("a.csv").read_bytes()
    assert findings(lint) == []
    assert "Nothing to fix." in lint("--fix")[1]
    assert Path("a.csv").read_bytes() == fixed


def test_equal_values_stay_equal_across_files_and_spellings(lint, repo):
    record = '{"ssn": 527481936, "phone": 14158672291, "email": "Marta.Kowalczyk\\u0040gmail.com"}'
    dump = "CREATE TABLE u (name, ssn);\nINSERT INTO u (name, ssn) VALUES ('Sean O''Reilly', 527481936);\n"
    repo.commit({"a.csv": PEOPLE, "b.json": record, "c.sql": dump})
    assert lint("--fix")[0] == 0
    row = {label: re.sub(r"[-() ]", "", cell) for label, cell in rows("a.csv")[0].items()}
    assert json.loads(Path("b.json").read_text()) == {
        "ssn": int(row["ssn"]),
        "phone": int("1" + row["phone"]),
        "email": row["email"].capitalize(),
    }
    database = sqlite3.connect(":memory:")
    database.executescript(Path("c.sql").read_text())
    assert database.execute("SELECT ssn FROM u").fetchall() == [(int(row["ssn"]),)]
    database.close()


def test_unquoted_numbers_stay_numbers(lint, repo):
    record = {"account_number": 48291736, "card": 4532015112830366, "dob": 19850314, "aadhaar": 499118665246}
    repo.commit({"a.json": json.dumps(record)})
    lint("--fix")
    fixed = json.loads(Path("a.json").read_text())
    assert all(isinstance(fixed[key], int) and fixed[key] != record[key] for key in record)
    assert findings(lint) == []


def test_an_account_number_keeps_its_length(lint, repo):
    repo.commit({"a.txt": "Bank account number 48291736\n"})
    assert lint("--fix")[0] == 0
    assert re.fullmatch(r"Bank account number 9999\d{4}\n", Path("a.txt").read_text())


def test_replacements_do_not_depend_on_the_values(lint, repo):
    results = set()
    for text in ("SSN 527-48-1936, marta.kowalczyk@gmail.com", "SSN 219-47-6031, devon.okafor@outlook.com"):
        repo.write({"a.txt": text})
        Path(".git/hybridpii-backups/replacements.db").unlink(missing_ok=True)
        lint("--fix")
        results.add(Path("a.txt").read_text())
    assert len(results) == 1


def test_a_fix_in_another_clone_avoids_earlier_replacements(lint, repo):
    repo.commit({"a.csv": PEOPLE})
    lint("--fix")
    Path(".git/hybridpii-backups/replacements.db").unlink()  # as in a colleague's clone
    repo.write({"a.csv": Path("a.csv").read_text() + PEOPLE.partition("\n")[2]})
    lint("--fix")
    for label in ("name", "email", "ssn", "phone", "address"):
        assert len({row[label] for row in rows("a.csv")}) == 4


def test_japanese_text_in_shift_jis(lint, repo):
    lines = ["佐々木 健一様", "電話 ０９０－４８２７－３９１６", "東京都渋谷区神南1-19-11"]
    text = "\r\n".join([*lines, "生年月日：昭和61年7月14日", ""])
    repo.commit({"a.txt": text.encode("cp932")})
    lint("--fix")
    fixed = Path("a.txt").read_bytes().decode("cp932")
    assert not any(piece in fixed for piece in ("佐々木", "４８２７", "渋谷", "7月14日"))  # the year stays
    assert fixed.count("\r\n") == 4
    assert findings(lint) == []


def test_a_phone_number_abroad_keeps_its_shape(lint, repo):
    repo.commit({"a.csv": "id,phone\n1,+44 7911 482736\n2,090-4827-3615\n"})
    assert lint("--fix")[0] == 0
    assert re.fullmatch(r"id,phone\n1,\+44 000\d \d{6}\n2,000-\d{4}-\d{4}\n", Path("a.csv").read_text())


def test_a_custom_type(lint, repo):
    repo.write({"a.txt": "EMP-482913 EMP-771204 EMP-482913\n"})
    Path(".git/rules.yaml").write_text(
        "types: {EMPLOYEE_ID: {title: Employee number, weight: 6}}\n"
        "rules: [{id: employee, type: EMPLOYEE_ID, title: Employee number,"
        " patterns: [{regex: 'EMP-\\d{6}', confidence: 0.9}]}]\n"
    )
    assert len(findings(lint, "--rules", ".git/rules.yaml")) == 3
    lint("--fix", "--rules", ".git/rules.yaml")
    first, second, third = Path("a.txt").read_text().split()
    assert re.fullmatch(r"EMP-999\d{3}", first) and first == third != second

    repo.write({"a.txt": "EMP-590348\n"})
    with open(".git/rules.yaml", "a") as rules:
        rules.write("lists: {stand-ins: [{types: EMPLOYEE_ID, form: text, text: 'nobody-{n}'}]}\n")
    lint("--fix", "--max-risk=0", "--rules", ".git/rules.yaml")
    assert re.fullmatch(r"nobody-\d+\n", Path("a.txt").read_text())


def test_accepted_findings_are_left_alone(lint, repo):
    repo.commit({"a.txt": LEAK})
    lint("--update-baseline")
    kept = LEAK + "SSN 043-62-9157  # hybridpii: ignore\n"
    repo.write({"a.txt": kept + "SSN 219-47-6031\n"})
    code, output, _ = lint("--fix")
    assert code == 0 and "Cannot fix" not in output
    assert Path("a.txt").read_text().startswith(kept + "SSN 666-")


def test_the_preview_writes_nothing_and_masks_the_originals(lint, repo):
    repo.write({"a.txt": LEAK})
    code, output, _ = lint("--fix", "--dry-run")
    assert code == 1 and "527" not in output
    assert Path("a.txt").read_text() == LEAK and not Path(".git/hybridpii-backups").exists()
    assert "1:5 SSN 527-48-1936 -> " in lint("--fix", "--dry-run", "--show-values")[1]
    lint("--fix")
    assert f"1:5 SSN *******36 -> {Path('a.txt').read_text()[4:]}" in output


def test_only_what_git_lacks_is_backed_up(lint, repo):
    repo.commit({"committed.txt": LEAK, "edited.txt": ""})
    repo.stage({"staged.txt": LEAK})
    repo.write({"edited.txt": LEAK, "new/untracked.txt": LEAK})
    output = lint("--fix")[1]
    [folder] = Path(".git/hybridpii-backups").glob("2*")
    assert folder.name in output
    saved = {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*.txt")}
    assert saved == {"edited.txt": LEAK, "staged.txt": LEAK, "new/untracked.txt": LEAK}


def test_backups_outside_a_repository(lint, tmp_path_factory, monkeypatch):
    state = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("XDG_STATE_HOME", str(state))
    Path("a.txt").write_text(LEAK)
    lint("--fix")
    assert os.listdir() == ["a.txt"]
    assert [path.read_text() for path in state.rglob("a.txt")] == [LEAK]


def test_the_mode_is_kept(lint, repo):
    repo.commit({"a.sh": LEAK})
    os.chmod("a.sh", 0o750)
    mode = os.stat("a.sh").st_mode
    assert lint("--fix")[0] == 0
    assert os.stat("a.sh").st_mode == mode


@pytest.mark.parametrize("committed", [True, False])
def test_a_full_disk_leaves_the_old_file(lint, repo, monkeypatch, committed):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (repo.commit if committed else repo.write)({"a.txt": LEAK})
    monkeypatch.setattr(os, "fsync", full)
    code, output, errors = lint("--fix")
    assert code == 2 and re.search("Cannot fix a.txt: .*No space left", output + errors)
    assert Path("a.txt").read_text() == LEAK and sorted(os.listdir()) == [".git", "a.txt"]


def test_files_that_cannot_be_fixed_are_named(lint, repo):
    WRITERS["staff.docx"](Path("staff.docx"), ["ssn"], [["527-48-1936"]])
    document = Path("staff.docx").read_bytes()
    repo.write({"a.txt": LEAK, "marta.kowalczyk@gmail.com/b.txt": "nothing"})
    code, output, _ = lint("--fix")
    assert code == 1 and "Fixed a.txt" in output
    assert "Cannot fix staff.docx: it holds data that is not plain text" in output
    assert "b.txt: its name holds personal data" in output
    assert Path("staff.docx").read_bytes() == document


@pytest.mark.parametrize("name", [*text_writers.WRITERS, "staff.vcf"])
def test_every_text_format(lint, repo, name):
    path = Path(name)
    (WRITERS | text_writers.WRITERS)[name](path, HEADER, ROWS)
    before = path.read_text("utf-8")
    code, output, _ = lint("--fix")
    after = path.read_text("utf-8")
    assert code == 0 and "Cannot fix" not in output
    if name.endswith(".ipynb"):  # its outputs are emptied
        assert not any(cell in after for row in ROWS for cell in row[:-1])
        return
    assert [cell for row in ROWS for cell in row if cell in after] == [row[-1] for row in ROWS]
    assert re.findall(r"""[\n"'{}<>,;|\\]""", after) == re.findall(r"""[\n"'{}<>,;|\\]""", before)
