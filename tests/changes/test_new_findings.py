"""New data beside old data, in each way of comparing."""

import json
import random
import tracemalloc

import pytest

from hybridpii_lint import readers
from tests.sources.selecting import lose_object

NAMES = ["Margaret Okafor", "Daniel Kowalski", "Priya Raman"]
OTHERS = ["Helen Brandt", "Omar Haddad", "Lucy Tran"]
ADDRESS = '"418 Birchwood Lane, Dayton, OH 45419"'


def csv(header, *columns):
    return header + "\n" + "".join(",".join(row) + "\n" for row in zip(*columns, strict=True))


def records(names, *diagnoses):
    people = [{"name": name, "diagnosis": word} for name, word in zip(names, diagnoses, strict=True)]
    return json.dumps(people, indent=1)


def scan(lint, *arguments):
    code, output, _ = lint("--format=json", "--show-values", *arguments)
    return code, [finding for file in json.loads(output)["files"] for finding in file["findings"]]


@pytest.fixture(params=["diff", "history", "push", "baseline"])
def change(request, lint, repo):
    """Gives the exit code for a change to a file, and the line and type of each finding."""

    def judge(before, after, name="p.csv"):
        start = repo.commit({name: before})
        if request.param == "baseline":
            lint("--update-baseline")
            repo.git("add", ".")
            repo.commit()
        repo.commit({name: after})
        repo.git("remote", "add", "origin", "unused")
        repo.git("update-ref", "refs/remotes/origin/main", start)
        mode = {"diff": ["--diff", start], "history": ["--history", f"{start}.."], "push": ["--push"]}
        code, findings = scan(lint, *mode.get(request.param, []))
        return code, [(finding["line"], finding["type"]) for finding in findings]

    judge.hides_untouched = request.param != "baseline"
    return judge


def test_a_birth_date_and_address_beside_an_old_name_fail(change):
    before = csv("id,name", ["1"], NAMES[:1])
    after = csv("id,name,dob,address", ["1"], NAMES[:1], ["1984-03-17"], [ADDRESS])
    code, found = change(before, after)
    assert (code, {type for _, type in found}) == (1, {"DATE_OF_BIRTH", "ADDRESS"})


def test_new_patients_are_new_as_a_whole(change):
    ids, diagnoses = ["MRN4471902", "MRN4471955", "MRN4472013"], ["asthma", "gout", "flu"]
    code, found = change(*(csv("mrn,name,diagnosis", ids, names, diagnoses) for names in (NAMES, OTHERS)))
    assert (code, [line for line, type in found if type == "HEALTH"]) == (1, [2, 3, 4])


def test_every_patient_of_a_long_table_replaced(change):
    first = ["Helen", "Omar", "Lucy", "Daniel", "Priya", "Margaret", "Thomas", "Laura", "Peter", "Susan"]
    last = ["Brandt", "Haddad", "Tran", "Kowalski", "Raman", "Okafor", "Miller", "Nguyen", "Walsh", "Ortiz"]
    names = random.Random(1).sample([f"{a} {b} {c}" for a in first for b in first for c in last], 600)
    code, found = change(*(csv("name,diagnosis", half, ["flu"] * 300) for half in (names[:300], names[300:])))
    assert code == 1
    assert len([line for line, type in found if type == "HEALTH"]) > 290


def test_a_new_row_is_blamed_and_not_an_old_one_with_the_same_value(change):
    before = csv("name,diagnosis", NAMES, ["flu"] * 3)
    after = csv("name,diagnosis", [OTHERS[0], *NAMES], ["flu"] * 4)
    assert change(before, after) == (1, [(2, "PERSON"), (2, "HEALTH")])


def test_an_old_person_gets_a_value_that_another_has(change):
    before, after = (csv("name,diagnosis", NAMES, ["gout", word, "flu"]) for word in ("", "gout"))
    assert change(before, after) == (1, [(3, "HEALTH")])


def test_an_untouched_line_counts_and_is_not_pointed_at(change):
    before, after = (records(names, "HIV", "gout") for names in (NAMES[:2], [NAMES[0], OTHERS[0]]))
    code, found = change(before, after, "p.json")
    assert code == 1
    assert found == [(7, "PERSON")] + [(8, "HEALTH")] * (not change.hides_untouched)


def test_values_that_change_hands_are_new(change):
    before, after = (csv("name,diagnosis", NAMES[:2], words) for words in (["HIV", "flu"], ["flu", "HIV"]))
    assert change(before, after) == (1, [(2, "HEALTH"), (3, "HEALTH")])


def test_the_name_that_makes_a_list_of_people_is_pointed_at(change):
    first = ["Helen", "Omar", "Lucy", "Daniel", "Priya"]
    names = [f"{given} {family}" for given in first for family in ("Brandt", "Haddad", "Tran", "Okafor")]
    before, after = (csv("customer_name,plan", some, ["gold"] * len(some)) for some in (names[:19], names))
    code, found = change(before, after, "customers.csv")
    assert (code, found) == (1, [(line, "PERSON") for line in range(21 if change.hides_untouched else 2, 22)])


def test_sorting_and_removing_add_nothing(change):
    words = ["asthma", "gout", "flu"]
    after = csv("diagnosis,name", words[:0:-1], NAMES[:0:-1])
    assert change(csv("name,diagnosis", NAMES, words), after) == (0, [])


def test_taking_an_email_address_out_of_a_text_adds_nothing(change):
    text = "Customer Margaret Okafor, {}date of birth 1984-03-17\n"
    assert change(text.format("margaret.okafor71@gmail.com, "), text.format(""), "a.txt") == (0, [])


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("A", "A|B", [2]),
        ("A|B", "B|C", [2]),
        ("A|B|x", "x|B|  A edited", []),
        ("old A", "new A|old A", [1]),
        ("old A", "old A|new A", [2]),
        ("a|A|b", "A|c|a|A|b", [1]),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_diff_points_at_the_added_copy(lint, repo, before, after, expected, encoding):
    values = {"A": "ssn 536-22-8741", "B": "ssn 527-48-1936", "C": "ssn 412-55-9083", "|": "\r\n"}
    for text in (before, after):
        repo.commit({"a.txt": text.translate(str.maketrans(values)).encode(encoding)})
    assert [finding["line"] for finding in scan(lint, "--diff", "HEAD~")[1]] == expected


@pytest.mark.parametrize("options", [[], ["--trust-base"], ["--no-baseline"]])
def test_a_diff_reads_each_version_once(lint, repo, monkeypatch, options):
    table = csv("name,diagnosis", NAMES, ["flu", "gout", "asthma # hybridpii: ignore"])
    repo.write({"p.csv": table})
    lint("--update-baseline")
    repo.git("add", ".")
    repo.commit()
    repo.commit({"p.csv": table + "Omar Haddad,HIV # hybridpii: ignore\nLucy Tran,gout\n"})
    read, sizes = readers.read, []
    monkeypatch.setattr(readers, "read", lambda blob, *rest: sizes.append(blob.size) or read(blob, *rest))
    assert lint("--diff", "HEAD~", *options)[0] == 1
    assert sorted(sizes) == [len(table), (repo.path / "p.csv").stat().st_size]


def test_everything_counts_when_the_base_cannot_be_read(lint, repo):
    repo.commit({"a.txt": "SSN 536-22-8741\n"})
    repo.commit({"a.txt": "SSN 536-22-8741\nmore\n"})
    lose_object(repo, "HEAD~:a.txt")
    assert scan(lint, "--diff", "HEAD~")[0] == 1


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("code,qty\n527481936,1\n", True),
        ("ssn,qty\n527-48-1936,1 # hybridpii: ignore\n", True),
        ("code,qty\n15274819360,1\n", False),
    ],
)
def test_a_value_that_no_rule_sees_any_more_is_not_gone(lint, repo, head, expected):
    repo.commit({"a.csv": "ssn,qty\n527481936,1\n"})
    repo.commit({"a.csv": head})
    assert [finding["still_present"] for finding in scan(lint, "--history")[1]] == [expected]


def test_a_value_is_not_called_gone_from_a_file_that_is_not_read(lint, repo):
    repo.commit({"a.csv": "ssn,qty\n527481936,1\n"})
    repo.commit({"a.csv": None, "vendor/a.csv": "ssn,qty\n527481936,1\n"})
    (finding,) = scan(lint, "--history", "--exclude", "vendor/")[1]
    assert finding.get("still_present") is None


def test_memory_does_not_grow_with_the_versions_of_a_file(lint, repo):
    def peak(first, last):
        for number in range(first, last):
            repo.commit({"a.csv": "ssn,qty\n" + "".join(f"536-22-{n + 1001},1\n" for n in range(number))})
        tracemalloc.start()
        assert lint("--history", "--jobs", 1)[0] == 1
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(500, 501)  # loads the modules
    assert peak(501, 503) * 2 > peak(503, 523)
