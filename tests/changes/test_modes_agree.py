"""`--diff`, `--push`, `--history` and the baseline give one answer to "what is new?" on random edits."""

import json
import random

import pytest

from tests.findings import ssn

GIVEN = ["Helen", "Omar", "Lucy", "Daniel", "Priya", "Margaret", "Thomas", "Laura"]
FAMILY = ["Brandt", "Haddad", "Tran", "Kowalski", "Raman", "Okafor", "Nguyen", "Walsh"]
DIAGNOSES = ["asthma", "gout", "HIV", "migraine"]
LAYOUTS = [("name", "diagnosis"), ("patient_id", "diagnosis"), ("name", "dob", "ssn", "diagnosis")]


def patients(rng):
    names = rng.sample([f"{given} {family}" for given in GIVEN for family in FAMILY], 30)
    for number, name in enumerate(names):
        born = f"{1950 + number}-03-{10 + number % 17}"
        ids = {"patient_id": str(481_203 + 977 * number), "ssn": ssn(number)}
        yield {"name": name, "dob": born, **ids, "diagnosis": rng.choice(DIAGNOSES)}


def edited(rows, others, rng):
    rows = list(rows)
    for edit in rng.choices(["add", "copy", "remove", "sort", "person", "diagnosis", "swap"], k=2):
        at, other = rng.sample(range(len(rows)), 2)
        if edit in ("add", "copy"):
            rows.insert(at, next(others) if edit == "add" else rows[other])
        elif edit == "remove":
            del rows[at]
        elif edit == "sort":
            rng.shuffle(rows)
        elif edit == "person":
            rows[at] = next(others) | {"diagnosis": rows[at]["diagnosis"]}
        elif edit == "diagnosis":
            rows[at] = rows[at] | {"diagnosis": rng.choice(DIAGNOSES)}
        else:
            first, second = rows[at], rows[other]
            rows[at], rows[other] = (
                first | {"diagnosis": second["diagnosis"]},
                second | {"diagnosis": first["diagnosis"]},
            )
    return rows


def as_text(rows, columns, name):
    """One line for each row, from line 2."""
    if name.endswith(".csv"):
        return "\n".join([",".join(columns), *(",".join(row[key] for key in columns) for row in rows)]) + "\n"
    if name.endswith(".sql"):
        values = ",\n".join(str(tuple(row[key] for key in columns)) for row in rows)
        return f"INSERT INTO patients ({', '.join(columns)}) VALUES\n{values};\n"
    return "[\n" + ",\n".join(json.dumps({key: row[key] for key in columns}) for row in rows) + "\n]\n"


def accept_and_push(lint, repo, files):
    repo.write(files)
    lint("--update-baseline")
    repo.git("add", ".")
    start = repo.commit()
    repo.git("remote", "add", "origin", "unused")
    repo.git("update-ref", "refs/remotes/origin/main", start)
    return start


@pytest.mark.parametrize("seed", range(18))
def test_the_four_modes_report_the_same_rows(lint, repo, seed):
    rng = random.Random(seed)
    columns, name = LAYOUTS[seed % 3], ["p.csv", "p.json"][seed % 2]
    people = patients(rng)
    before = [next(people) for _ in range(6)]
    after = edited(before, people, rng)
    start = accept_and_push(lint, repo, {name: as_text(before, columns, name)})
    new_name = name.replace("p.", "q.") if seed >= 9 else name
    repo.commit({name: None} | {new_name: as_text(after, rng.sample(columns, len(columns)), name)})

    def judge(*options):
        code, output, _ = lint("--format=json", *options)
        lines = {finding["line"] for file in json.loads(output)["files"] for finding in file["findings"]}
        return code, {after[line - 2]["name"] for line in lines}

    new = {row["name"] for row in after if after.count(row) > before.count(row)}
    assert judge() == (bool(new), new)
    for mode in (["--diff", start], ["--history", f"{start}.."], ["--push"]):
        assert judge(*mode) == judge(*mode, "--no-baseline") == (bool(new), new), mode


def failing(lint, start):
    """The paths that fail, which must be the same by the baseline alone and by git alone."""
    by_git = [
        [*mode, "--no-baseline"] for mode in (["--diff", start], ["--history", f"{start}.."], ["--push"])
    ]
    reports = [json.loads(lint("--format=json", *mode)[1]) for mode in ([], *by_git)]
    first, *others = ([file["path"] for file in report["files"] if file["findings"]] for report in reports)
    assert others == [first] * 3
    return first


@pytest.mark.parametrize("ending", [".json", ".sql"])
def test_a_file_of_one_line_is_followed_through_renames_and_its_copy_is_not(lint, repo, ending):
    def one_line(rows):
        return as_text(rows, LAYOUTS[1], ending).replace("\n", " ")

    rows = list(patients(random.Random(1)))[:6]
    start = accept_and_push(lint, repo, {f"a{ending}": one_line(rows)})
    repo.commit({f"a{ending}": None, f"b{ending}": one_line(rows[::-1])})
    assert failing(lint, start) == []
    repo.commit({f"b{ending}": None, f"c{ending}": one_line(rows[2:] + rows[:1])})
    assert failing(lint, start) == []
    repo.commit({f"d{ending}": one_line(rows[3:] + rows[:2])})
    assert failing(lint, start) == [f"d{ending}"]


def test_a_renamed_file_that_keeps_its_text_and_few_of_its_values_is_followed(lint, repo):
    text = "".join(f"LIMIT_{number} = {number}\n" for number in range(200))
    values = [f'ssn = "{ssn(number)}"\n' for number in range(8)]
    start = accept_and_push(lint, repo, {"a.py": text + "".join(values)})
    repo.commit({"a.py": None, "b.py": text + values[0]})
    assert failing(lint, start) == []


def test_a_deleted_table_does_not_excuse_other_patients(lint, repo):
    rows = list(patients(random.Random(1)))
    start = accept_and_push(lint, repo, {"a.csv": as_text(rows[:6], LAYOUTS[1], "a.csv")})
    repo.commit({"a.csv": None, "b.csv": as_text(rows[6:12], LAYOUTS[1], "b.csv")})
    assert failing(lint, start) == ["b.csv"]
