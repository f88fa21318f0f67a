"""Distinct people, in a file and in a whole scan."""

import json
from pathlib import Path

import pytest

from tests.findings import issued_ssn as ssn
from tests.repos import Repo

NAMES = ["Margaret Okafor", "Tobias Lindqvist", "Priya Raghunathan"]


def email(number):
    return f"m.okafor{number + 10}@gmail.com"


def table(header, rows):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)]) + "\n"


def people(lint, files, *flags):
    """The people in each file, and those in the whole scan."""
    for name, content in files.items():
        Path(name).write_text(content, encoding="utf-8")
    document = json.loads(lint("--format=json", *flags)[1])
    return {file["path"]: file["people"] for file in document["files"]}, document["summary"]["people"]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("orders.csv", table("order_id,customer_email", [(n, email(0)) for n in range(50)]), 1),
        ("namesakes.csv", table("name,email", [(NAMES[0], email(n)) for n in range(30)]), 30),
        ("leads.csv", table("agent_email,email", [(email(99), email(n)) for n in range(30)]), 30),
        ("gaps.csv", table("email,ssn", [(email(n % 9), ssn(n % 9) * (n % 2)) for n in range(40)]), 9),
        ("app.log", "".join(f"12:00:{n:02} INFO sent to {email(n % 7)}\n" for n in range(50)), 7),
        ("keys.log", "".join(f"12:00:{n:02} INFO login user={email(n)}\n" for n in range(30)), 30),
        ("case.txt", f"Write to {email(1)} or {email(1).upper()}.\n", 1),
        ("note.txt", f"Dear Ms. {NAMES[0]},\n\nYour SSN is 219-47-6031.\n\nWe wrote to {email(1)}.\n", 1),
        ("users.json", json.dumps([{"name": name, "ssn": ssn(n)} for n, name in enumerate(NAMES)] * 2), 3),
        ("visits.csv", table("patient_id,diagnosis", [(f"P{100 + n % 4}", "asthma") for n in range(30)]), 4),
        (
            "名簿.csv",
            table("氏名,電話番号", [("森瀬 健太", "090-3847-2916"), ("森瀬健太", "+81 90 3847 2916")]),
            1,
        ),
    ],
)
def test_people_in_one_file(lint, name, content, expected):
    assert people(lint, {name: content}) == ({name: expected}, expected)


def test_a_person_in_several_files_counts_once(lint):
    files = {
        "staff.csv": table("name,email,ssn", [(NAMES[n % 3], email(n), ssn(n)) for n in range(30)]),
        "mail.log": "".join(f"sent to {email(n)}\n" for n in range(20, 35)),
        "pay.csv": table("ssn", [(ssn(n).replace("-", " "),) for n in range(10)]),
    }
    assert people(lint, files) == ({"staff.csv": 30, "mail.log": 15, "pay.csv": 10}, 35)


def test_the_text_report_counts_beyond_its_sample(lint):
    Path("a.csv").write_text(table("email", [(email(n % 1500),) for n in range(4000)]))
    Path("b.csv").write_text(table("email", [(email(n),) for n in range(1400, 1600)]))
    output = lint()[1]
    assert "records of 1,500 people" in output
    assert "1,600 different people" in output


def test_accepted_people_are_left_out(lint):
    Path("a.csv").write_text(table("email,ssn", [(email(n), ssn(n)) for n in range(30)]))
    lint("--update-baseline")
    assert people(lint, {"a.csv": table("email,ssn", [(email(n), ssn(n)) for n in range(34)])})[1] == 4


def test_history_counts_a_person_once_whatever_changed(lint):
    repo = Repo.init(".")
    repo.commit({"a.csv": table("ssn,email", [(ssn(n), email(n)) for n in range(10)])})
    repo.commit({"a.csv": table("ssn,email", [(ssn(n), email(n + 50)) for n in range(5, 15)])})
    assert people(lint, {}, "--history") == ({"a.csv": 15}, 15)


def test_the_worst_of_equal_scores_comes_first(lint):
    sizes = {"a.csv": 200, "b.csv": 400, "c.csv": 300}
    files = {name: table("email,ssn", [(email(n), ssn(n)) for n in range(sizes[name])]) for name in sizes}
    assert list(people(lint, files)[0]) == ["b.csv", "c.csv", "a.csv"]
