import json
import os
import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from hybridpii_lint.changes.baseline import Baseline
from hybridpii_lint.changes.records import Records
from hybridpii_lint.model import Blob, LintError
from hybridpii_lint.suppression.decision import Decision
from hybridpii_lint.suppression.fingerprints import fingerprint
from tests.findings import TYPES, finding, ssn

FILE = "baseline.json"
TYPES = TYPES | {"RELIGION": TYPES["SSN"]._replace(name="RELIGION", category="sensitive")}
SCANNERS = SimpleNamespace(all_rules=SimpleNamespace(types=TYPES))  # outside git, nothing is scanned


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def table(people):
    """Each person has a name, an SSN and a religion, on one line."""
    return [
        finding(value, type, line, column, record=(line,))
        for line, n in enumerate(people, 2)
        for column, (value, type) in enumerate([(f"N{ssn(n)}", "PERSON"), (ssn(n), "SSN"), ("x", "RELIGION")])
    ]


def load(file=FILE):
    return Baseline.load(file, SCANNERS)


def update(file, files, complete):
    scanned = [(Blob.of(path, b""), findings) for path, findings in files.items()]
    Baseline.load(file, SCANNERS, may_be_absent=True).update(scanned, complete, lambda *_: Decision())


def split(baseline, path, findings, **options):
    records = Records(findings)
    pairs = zip(records, baseline.compare(Blob.of(path, b""), records, **options), strict=False)
    decided = {item for pair in pairs for item, outcome in zip(*pair, strict=True) if outcome.decision}
    return [item for item in findings if item not in decided], [item for item in findings if item in decided]


def accept(files, file=FILE):
    for path in files:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).touch()
    update(file, files, files)


def new_lines(path, findings, file=FILE, **options):
    new, _ = split(load(file), path, findings, **options)
    return [item.location.line for item in new]


def entries():
    return list(json.loads(Path(FILE).read_bytes())["files"])


@pytest.mark.parametrize("size", [3, 8000])
def test_only_what_is_new_counts(size):
    people = list(range(size))
    accept({"a.csv": table(people)})
    assert new_lines("a.csv", table(random.Random(1).sample(people, size))) == []
    assert new_lines("a.csv", table(people[1:])) == []
    assert new_lines("a.csv", table([*people, 1])) == [size + 2] * 3
    assert new_lines("a.csv", table([0, size, *people[1:], size + 1])) == [3] * 3 + [size + 3] * 3
    assert set(new_lines("a.csv", table([0, size, *people[2:]]))) == {3}


def test_a_new_value_is_told_from_an_old_one_with_the_same_fingerprint():
    def column(values):
        return [finding(value, line=line) for line, value in enumerate(values, 1)]

    old = [ssn(n) for n in range(6)]
    twin = next(
        v for v in map(ssn, range(6, 99_999)) if fingerprint(finding(v)) == fingerprint(finding(old[4]))
    )
    accept({"a.txt": column(old)})
    assert new_lines("a.txt", column([old[0], twin, *old[1:]])) == [2]


def test_a_row_added_while_sorting_is_among_those_reported():
    accept({"a.csv": table(range(300))})
    shuffled = random.Random(1).sample(range(301), 301)
    assert new_lines("a.csv", table(shuffled)).count(shuffled.index(300) + 2) == 3


def test_a_large_removal_makes_no_room_for_other_people():
    accept({"a.csv": table(range(16_000))})
    assert new_lines("a.csv", table(range(0, 16_000, 7))) == []
    for newcomer in range(20_000, 20_005):
        assert new_lines("a.csv", table([newcomer, *range(1000)])) == [2] * 3
    assert len(set(new_lines("a.csv", table(range(20_000, 20_300))))) > 295


def test_a_large_removal_makes_no_room_in_a_list_of_single_values():
    def column(numbers):
        return [finding(ssn(n), line=line) for line, n in enumerate(numbers, 1)]

    accept({"a.txt": column(range(16_000))})
    assert new_lines("a.txt", column(range(0, 16_000, 7))) == []
    assert new_lines("a.txt", column([20_000, *range(1000)])) == [1]
    assert len(new_lines("a.txt", column(range(20_000, 20_300)))) > 295


def test_a_long_list_of_other_names_is_not_accepted_by_chance():
    def names(numbers):
        return [finding(f"N{ssn(n)}", "PERSON", line) for line, n in enumerate(numbers, 1)]

    accept({"a.csv": names(range(300))})
    assert len(new_lines("a.csv", names(range(300, 600)))) > 290


@pytest.mark.parametrize("size", [2, 8000])
def test_a_renamed_file_keeps_its_entry_and_a_copy_gets_none(size):
    findings = table(range(size))
    accept({"a.csv": findings})
    assert len(new_lines("copy.csv", findings)) == len(findings)
    os.remove("a.csv")
    assert new_lines("b.csv", table(range(size + 1))) == [size + 2] * 3
    baseline = load()
    assert split(baseline, "b.csv", findings) == ([], findings)
    assert split(baseline, "copy.csv", findings) == (findings, [])
    assert baseline.stale(["b.csv", "copy.csv"]) == []


@pytest.mark.parametrize("size", [1, 50, 8000])
def test_a_large_deleted_file_does_not_vouch_for_other_data(size):
    accept({"a.csv": table(range(16_000))})
    os.remove("a.csv")
    assert len(new_lines("b.csv", table(range(20_000, 20_000 + size)))) == 3 * size


def test_a_moved_folder_of_small_files():
    accept({f"old/{n}.txt": [finding(ssn(n))] for n in range(300)})
    os.rename("old", "new")
    baseline = load()
    assert all(split(baseline, f"other/{n}.log", [finding(ssn(n))])[0] for n in range(1000, 1300))
    assert not any(split(baseline, f"new/{n}.txt", [finding(ssn(n))])[0] for n in range(300))


def test_a_past_version_may_have_a_former_name():
    accept({"b.csv": table(range(3))})
    assert new_lines("a.csv", table([0, 1, 7]), in_history=True) == [4] * 3
    Path("a.csv").touch()
    assert len(new_lines("a.csv", table(range(3)), in_history=True)) == 9


def test_it_works_from_a_subfolder(monkeypatch):
    accept({"data/a.csv": table([1]), "b.csv": table([2])})
    monkeypatch.chdir("data")
    assert new_lines("a.csv", table([1]), f"../{FILE}") == []
    assert new_lines("../b.csv", table([2]), f"../{FILE}") == []


def test_a_baseline_outside_the_repository_counts_from_its_root(monkeypatch, tmp_path):
    Path("clone/.git").mkdir(parents=True)
    monkeypatch.chdir("clone")
    accept({"a.csv": table([1])}, str(tmp_path / FILE))
    monkeypatch.chdir(tmp_path)
    assert entries() == ["a.csv"]


def test_a_partial_update_keeps_the_rest():
    accept({name: table([1]) for name in ("kept", "cleaned", "deleted")})
    os.remove("deleted")
    assert [stale.description for stale in load().stale(["cleaned"])] == [
        "cleaned: 3 of 3 accepted findings are gone",
        "deleted: the file is gone or renamed",
    ]
    update(FILE, {"added": table([2]), "cleaned": []}, ["added", "cleaned"])
    assert entries() == ["added", "deleted", "kept"]
    update(FILE, {}, ["."])
    assert entries() == ["kept"]


def test_an_update_moves_the_entry_of_a_renamed_file():
    accept({"a.csv": table([1, 2])})
    os.remove("a.csv")
    accept({"b.csv": table([1, 2])})
    assert entries() == ["b.csv"]


def test_the_file_is_the_same_whatever_the_order():
    accept({"b": table([1, 2]), "a": table([3])})
    before = Path(FILE).read_bytes()
    accept({"a": table([3]), "b": table([2, 1])})
    assert Path(FILE).read_bytes() == before


def test_other_ssns_give_the_very_same_file():
    def written(value):
        accept({"a.txt": [finding(value)]})
        return Path(FILE).read_bytes()

    twins = [str(n) for n in range(219_000_000, 219_020_000) if n != 219_476_031]
    original = written("219-47-6031")
    baseline = load()
    twin = next(value for value in twins if not split(baseline, "a.txt", [finding(value)])[0])
    assert written(twin) == original


def test_a_value_in_a_file_name_is_not_stored():
    path, named = "forms/219-47-6031.txt", [finding(where="file name", in_file=False)]
    accept({path: named})
    accept({"other": table([1])})
    assert "6031" not in Path(FILE).read_text()
    assert new_lines(path, named) == []
    os.rename(path, "forms/blank.txt")
    update(FILE, {"forms/blank.txt": []}, ["forms"])
    assert entries() == ["other"]


@pytest.mark.parametrize(
    "content",
    [
        "",
        "<<<<<<< HEAD",
        "[]",
        '{"version": 1}',
        '{"version": 1, "files": {"a": {"tags": 1}}}',
        '{"version": 4}',
        '{"version": 3, "files": {"a": {"decisions": [{}], "records": "SSN:fkq"}}}',
        '{"version": 3, "files": {"a": {"decisions": [{}], "records": [], "revision": "x"}}}',
        '{"version": 2, "files": {"a": {"decisions": [{}], "tags": "SSN:fkq/2"}}}',
        '{"version": 2, "files": {"a": {"decisions": [{"expires": "soon"}], "tags": "SSN:fkq"}}}',
        '{"version": 2, "files": {"a": {"decisions": [{"expire": "2020-01-01"}], "tags": "SSN:fkq"}}}',
    ],
)
def test_a_bad_baseline_is_an_error_and_is_not_overwritten(content):
    Path(FILE).write_text(content)
    with pytest.raises(LintError, match=FILE):
        update(FILE, {}, [])
    assert Path(FILE).read_text() == content


def test_a_missing_baseline_is_an_error():
    with pytest.raises(LintError, match="--update-baseline"):
        load()
