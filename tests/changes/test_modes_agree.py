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
    return "[\n" + ",\n".join(json.dumps({key: row[key] for key in columns}) for row in rows) + "\n]\n"


@pytest.mark.parametrize("seed", range(18))
def test_the_four_modes_report_the_same_rows(lint, repo, seed):
    rng = random.Random(seed)
    columns, name = LAYOUTS[seed % 3], ["p.csv", "p.json"][seed % 2]
    people = patients(rng)
    before = [next(people) for _ in range(6)]
    after = edited(before, people, rng)
    repo.write({name: as_text(before, columns, name)})
    lint("--update-baseline")
    repo.git("add", ".")
    start = repo.commit()
    repo.git("remote", "add", "origin", "unused")
    repo.git("update-ref", "refs/remotes/origin/main", start)
    repo.commit({name: as_text(after, rng.sample(columns, len(columns)), name)})

    def judge(*options):
        code, output, _ = lint("--format=json", *options)
        lines = {finding["line"] for file in json.loads(output)["files"] for finding in file["findings"]}
        return code, {after[line - 2]["name"] for line in lines}

    new = {row["name"] for row in after if after.count(row) > before.count(row)}
    assert judge() == (bool(new), new)
    for mode in (["--diff", start], ["--history", f"{start}.."], ["--push"]):
        assert judge(*mode) == judge(*mode, "--no-baseline") == (bool(new), new), mode
