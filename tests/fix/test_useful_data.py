"""After `--fix`, people can still work with the data, and nothing ties it to anybody."""

import csv
import io
import json
import random
import re
import unicodedata
from collections import Counter
from pathlib import Path
from statistics import median

import pytest

from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.fix import generalise
from tests.findings import ssn
from tests.repos import Repo

FIRST = ["Marta", "Devon", "Priya", "Carlos", "Ingrid", "Tomas", "Odile", "Aisha"]
LAST = ["Kowalczyk", "Okafor", "Brandt", "Farrowby", "Hernandez", "Nguyen", "Rossi"]
ILLNESSES = ["asthma", "diabetes", "hypertension", "migraine"]


@pytest.fixture
def repo(lint, tmp_path):
    return Repo.init(tmp_path)


def customers(count):
    draw = random.Random(count)
    rows = []
    for number in range(count):
        first, last = draw.choice(FIRST), draw.choice(LAST)
        rows.append(
            {
                "first_name": first,
                "last_name": last,
                "full_name": f"{first} {last}",
                "email": f"{first}.{last}{number}@gmail.com".lower()
                if number % 2
                else f"fox{number}q@gmail.com",
                "birth_date": f"{draw.randint(1950, 2003)}-{draw.randint(2, 12):02}-{draw.randint(1, 28):02}",
                "latitude": round(draw.uniform(30, 48), 4) + 0.00005,
                "salary": int(draw.lognormvariate(11, 0.4)),
                "diagnosis": "Fabry disease" if number == 3 else ILLNESSES[number % 4],
            }
        )
    return rows


def as_text(name, rows):
    if name.endswith(".json"):
        return json.dumps(rows, indent=1, ensure_ascii=False)
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def read(name):
    text = Path(name).read_text("utf-8")
    return json.loads(text) if name.endswith(".json") else list(csv.DictReader(text.splitlines()))


def fixed(lint, name, rows):
    Path(name).write_text(as_text(name, rows), "utf-8")
    code, output, _ = lint("--fix", name)
    assert code == 0 and f"Fixed {name}" in output
    return read(name)


@pytest.mark.parametrize(
    "names", [("customers.csv", "orders.json"), ("orders.csv", "customers.json")], ids=" then ".join
)
def test_customers_and_orders_fixed_one_file_at_a_time(lint, repo, names):
    before = customers(120)
    orders = [{"order": number, "email": before[number * 7 % 120]["email"]} for number in range(360)]
    tables = {name[0]: fixed(lint, name, before if name[0] == "c" else orders) for name in names}
    after = tables["c"]

    assert lint()[0] == 0
    assert len({row["email"] for row in after}) == len(after)
    assert [row["email"] for row in tables["o"]] == [after[n * 7 % 120]["email"] for n in range(360)]
    assert [row["birth_date"] for row in after] == [row["birth_date"][:4] + "-01-01" for row in before]
    salaries = [median(int(row["salary"]) for row in rows) for rows in (before, after)]
    assert salaries[1] == pytest.approx(salaries[0], rel=0.02)
    for old, new in zip(before, after, strict=True):
        assert new["full_name"] == f"{new['first_name']} {new['last_name']}" != old["full_name"]
        assert new["first_name"].isalpha() and int(new["salary"]) % 1000 == 0
        assert abs(int(new["salary"]) - old["salary"]) >= 500 and new["diagnosis"] != old["diagnosis"]
        assert float(new["latitude"]) == round(old["latitude"], 1)
        if names[0][0] == "c" or "fox" not in old["email"]:
            assert new["email"].startswith(new["full_name"].lower().replace(" ", "."))
    expected = Counter(row["diagnosis"].replace("Fabry disease", "Other") for row in before)
    assert Counter(row["diagnosis"] for row in after) == expected


def test_the_state_holds_no_value_and_only_its_owner_reads_it(lint, repo):
    fixed(lint, "a.csv", [{"name": "Odile Farrowby", "ssn": "527-48-1936"}])
    state = Path(".git/hybridpii-backups/replacements.db")
    assert not re.search(rb"(?i)odile|farrowby|527-?48", state.read_bytes())
    assert state.stat().st_mode & 0o077 == 0


def test_different_values_never_collide_across_runs(lint, repo):
    numbers = [fixed(lint, "a.csv", [{"ssn": ssn(run * 5 + n)} for n in range(1, 6)]) for run in range(3)]
    assert len({row["ssn"] for rows in numbers for row in rows}) == 15


def test_a_damaged_state_is_named_and_no_file_changes(lint, repo):
    repo.write(
        {"a.txt": "SSN 527-48-1936\n", ".git/hybridpii-backups/replacements.db": "not a database" * 20}
    )
    code, _, errors = lint("--fix")
    assert code == 2 and "replacements.db" in errors and "527" in Path("a.txt").read_text()


def test_a_japanese_name_agrees_with_its_parts_and_its_reading(lint, repo):
    people = [("森瀬", "健一", "ﾓﾘｾ ｹﾝｲﾁ", "5820471"), ("佐々木", "花子", "ｻｻｷ ﾊﾅｺ", "3947162")]
    rows = [{"姓": a, "名": b, "氏名": a + b, "フリガナ": kana, "口座番号": n} for a, b, kana, n in people]
    after = fixed(lint, "a.csv", rows)
    for row in after:
        assert row["氏名"] == row["姓"] + row["名"] and re.fullmatch("[ｦ-ﾟ]+ [ｦ-ﾟ]+", row["フリガナ"])
        reading = unicodedata.normalize("NFKC", row["フリガナ"])
        assert reading == f"{row['姓']} {row['名']}".replace("見本", "ミホン")
        assert re.fullmatch(r"9999\d{3}", row["口座番号"])
    assert all(after[0][label] != after[1][label] for label in after[0])


def test_country_codes_stay(lint, repo):
    [row] = fixed(lint, "a.csv", [{"phone": "+49 1512 8473926", "iban": "DE44500105175407324931"}])
    assert re.fullmatch(r"\+49 000\d \d{7}", row["phone"]) and re.fullmatch(r"DE00\d{18}", row["iban"])


def test_values_that_a_number_still_ties_to_a_patient_become_neutral(lint, repo):
    rows = [{"patient_id": 100 + n, "diagnosis": ILLNESSES[n % 4]} for n in range(40)]
    assert {row["diagnosis"] for row in fixed(lint, "a.csv", rows)} == {"Other"}


def test_employees_keep_their_numbers_and_the_median_of_their_pay(lint, repo):
    rows = [
        {"employee_id": f"E{4100 + n}", "name": row["full_name"], "salary": row["salary"]}
        for n, row in enumerate(customers(100))
    ]
    after = fixed(lint, "a.csv", rows)
    assert [row["employee_id"] for row in after] == [row["employee_id"] for row in rows]
    pay = [[int(row["salary"]) for row in table] for table in (rows, after)]
    assert median(pay[1]) == pytest.approx(median(pay[0]), rel=0.02)
    assert all(old != new for old, new in zip(*pay, strict=True))


def test_a_category_with_a_comma_does_not_break_the_rows_that_it_moves_to(lint, repo):
    rows = [
        row | {"diagnosis": row["diagnosis"].replace("diabetes", "diabetes, type 2")} for row in customers(40)
    ]
    assert Counter(row["diagnosis"] for row in fixed(lint, "a.csv", rows))["diabetes type 2"] == 10


def test_a_wrapped_data_frame_loses_the_values_below_its_names(lint, repo):
    frame = (
        "         full_name                      email  \\\n"
        "0  Marta Kowalczyk  marta.kowalczyk@gmail.com   \n"
        "1     Devon Okafor       d.okafor@outlook.com   \n\n"
        "   salary     diagnosis  \n"
        "0   84312        asthma  \n"
        "1   63287  hypertension  \n"
    )
    repo.write({"a.txt": frame})
    assert lint("--fix")[0] == 0
    assert not re.search("84312|63287|asthma|hypertension", Path("a.txt").read_text())


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("name,dob\nOdile Farrowby,1985-01-01\n", 1),
        ("dob,diagnosis\n1985-01-01,asthma\n", 1),
        ("name,dob\nOdile Farrowby,1985-01-01\nTomas Brandt,1972-01-01\nPriya Rossi,1991-03-14\n", 1),
        ("name,dob,diagnosis\nTestkanime Testmamama,1985-01-01,asthma\n,1991-03-14,gout\n", 1),
        ("name,dob,diagnosis\nTestkanime Testmamama,1985-01-01,asthma\n,1991-01-01,gout\n", 0),
        ("name,latitude,longitude\nOdile Farrowby,41.9123,-87.6812\n", 1),
        ("name,latitude,longitude\nOdile Farrowby,41.9,-87.7\n", 0),
    ],
)
def test_generalised_values_pass_and_exact_ones_do_not(lint, text, code):
    Path("a.csv").write_text(text)
    assert lint()[0] == code


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("7/14/86", "01/01/86"),
        ("14.07.1986", "01.01.1986"),
        ("19860714", "19860101"),
        ("14071986", "01011986"),
        ("July 14, 1986", "January 01, 1986"),
        ("1986, 7, 14", "1986, 1, 1"),
        ("昭和６１年７月１４日", "昭和６１年１月１日"),
        ("S61.7.14", "S61.1.1"),
        ("198607140930", "198601010000"),
        ("521683200000", "504921600000"),
        ("31607", "31413"),
    ],
)
def test_a_birth_date_keeps_its_year_and_its_spelling(value, expected):
    with word_lists.in_force(rules.load(Settings()).lists):
        assert generalise.first_of_year(value) == expected


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("41.912345, -87.681234", "41.9, -87.7"),
        ("53,587214", "53,6"),
        ("599417210", "599000000"),
        ("41°54'44.4\"N 87°40'52.4\"W", "41°N 87°W"),
    ],
)
def test_a_position_becomes_a_region(value, expected):
    assert generalise.region(value) == expected


def test_one_command_fixes_all_failing_files_and_says_what_is_staged(lint, repo):
    repo.stage({"a b.txt": "SSN 527-48-1936\n", "c.txt": "SSN 219-47-6031\n"})
    assert "`hybridpii-lint --fix 'a b.txt' c.txt`" in lint()[1]
    assert "still staged. Before you commit, run: git add -- 'a b.txt' c.txt" in lint("--fix")[1]


def test_a_preview_shows_no_shuffled_value(lint, repo):
    repo.write({"a.csv": as_text("a.csv", customers(20))})
    output = lint("--fix", "--dry-run")[1]
    assert "HEALTH" in output and not re.search("asthma|diabetes|-01-01", output)


def test_a_zengin_file_keeps_its_records(lint, repo):
    start = "20987" + "ﾐﾅﾄ".ljust(15) + "246" + "ﾎﾝﾃﾝ".ljust(15) + "00001"
    people = ("5820471ｳｶｲ ｿｳｽｹ", "0391842ｲﾉﾏﾀ ﾁﾂﾞﾙ")
    repo.write({"a.txt": "".join(f"{start}{it:37}{'00002843000':40}\n" for it in people).encode("cp932")})
    assert lint("--fix")[0] == 0
    lines = Path("a.txt").read_bytes().decode("cp932").splitlines()
    assert [len(line) for line in lines] == [120, 120]
    assert all(re.fullmatch(rf"{start}9999\d{{3}}ﾐﾎﾝ\w+ ﾐﾎﾝ\w+ +00002843000 +", line) for line in lines)


def test_nothing_that_could_confirm_a_guess_outlives_the_backups(lint, repo):
    before = set(Path(".git").rglob("*"))
    fixed(lint, "a.csv", [{"name": "Odile Farrowby", "ssn": "527-48-1936"}])
    assert {path.parts[1] for path in set(Path(".git").rglob("*")) - before} == {"hybridpii-backups"}
