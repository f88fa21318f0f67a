"""A baseline holds nothing about a diagnosis, and still notices that one has changed."""

import json
from pathlib import Path

import pytest

BASELINE = Path(".hybridpii-baseline.json")
TABLE = "name,dob,diagnosis\nMargaret Okafor,1971-03-14,{}\nDaniel Whitfield,1965-01-30,migraine\n"


@pytest.fixture
def accept(lint, repo):
    def update(files, *options):
        repo.write(files)
        assert lint("--update-baseline", *options)[0] == 0
        repo.git("add", "--all")
        return repo.commit()

    return update


def found(lint, *options):
    files = json.loads(lint("--format=json", *options)[1])["files"]
    return [(finding["line"], finding["type"]) for file in files for finding in file["findings"]]


@pytest.mark.parametrize("column", ["diagnosis", "religion"])
def test_the_baseline_is_the_same_whatever_the_sensitive_value(lint, repo, column):
    written = set()
    for word in {"diagnosis": ["asthma", "HIV", "breast cancer"], "religion": ["Hindu", "Catholic"]}[column]:
        BASELINE.unlink(missing_ok=True)
        repo.commit({"p.csv": f"name,dob,{column}\nMargaret Okafor,1971-03-14,{word}\n"})
        lint("--update-baseline")
        written.add(BASELINE.read_text())
    [text] = written
    assert '"findings": 3' in text


def test_a_changed_diagnosis_is_new_until_it_is_accepted(lint, repo, accept):
    accept({"p.csv": TABLE.format("asthma")})
    repo.commit({"p.csv": TABLE.format("HIV")})
    repo.write({"other.txt": "ssn=536-22-8741"})
    lint("--update-baseline", "other.txt")
    repo.git("add", ".")
    repo.commit()  # it changes the baseline, but not the table's entry
    assert found(lint) == [(2, "HEALTH")]
    accept({})
    assert found(lint) == []
    assert [
        item["path"] for item in json.loads(lint("--diff=HEAD~", "--format=json")[1])["accepted_by_change"]
    ] == ["p.csv"]
    assert found(lint, "--history") == [(2, "HEALTH")]  # asthma, which only an older version holds


@pytest.mark.parametrize("before", [{}, {"p.csv": TABLE.format("asthma").rpartition("Daniel")[0]}])
def test_an_entry_may_be_committed_ahead_of_its_data(lint, repo, accept, before):
    accept({"a.txt": "ssn=536-22-8741", **before})
    repo.write({"p.csv": TABLE.format("asthma")})
    lint("--update-baseline")
    repo.git("add", BASELINE.name)
    repo.commit()
    assert found(lint) == []
    repo.commit({"p.csv": TABLE.format("asthma")})
    assert found(lint) == found(lint, "--diff=HEAD~", "--trust-base") == []
    repo.commit({"p.csv": TABLE.format("HIV")})
    assert found(lint) == found(lint, "--diff=HEAD~", "--trust-base") == [(2, "HEALTH")]


def test_an_entry_of_format_2_gains_the_check(lint, repo):
    repo.write({"p.csv": TABLE.format("asthma")})
    lint("--update-baseline")
    entry = json.loads(BASELINE.read_bytes())["files"]["p.csv"]
    entry["tags"] = " ".join(entry.pop("records")).replace("+", "")
    repo.commit(
        {
            "p.csv": TABLE.format("asthma"),
            BASELINE.name: json.dumps({"version": 2, "files": {"p.csv": entry}}),
        }
    )
    assert found(lint) == []
    repo.write({"p.csv": TABLE.format("HIV")})
    assert found(lint) == [(2, "HEALTH")]


def test_it_follows_a_rename_and_works_from_a_subfolder(lint, repo, accept, monkeypatch):
    accept({"p.csv": TABLE.format("asthma")})
    repo.commit({"p.csv": None, "data/q.csv": TABLE.format("HIV")})
    monkeypatch.chdir("data")
    assert found(lint) == [(2, "HEALTH")]


def test_a_merge_does_not_become_the_accepted_version(lint, repo, accept):
    accept({"a.txt": "ssn=536-22-8741", "z.txt": "ssn=527-48-1936"})
    repo.git("switch", "--create", "topic")
    accept({"p.csv": TABLE.format("asthma")})
    repo.commit({"p.csv": TABLE.format("HIV")})
    repo.git("switch", "main")
    accept({"a.txt": "ssn=412-55-9083"})
    repo.git("merge", "--no-edit", "topic")
    assert found(lint) == [(2, "HEALTH")]


@pytest.mark.parametrize("name", ["p.csv", "q.csv"])
def test_without_git_another_patient_is_still_new(lint, name):
    Path("p.csv").write_text("patient_id,diagnosis\n10023157,asthma\n")
    lint("--update-baseline")
    assert "10023157" not in BASELINE.read_text()
    Path("p.csv").unlink()
    Path(name).write_text("patient_id,diagnosis\n88441203,asthma\n")
    assert found(lint) == [(2, "HEALTH")]


PATIENTS = "patient_id,diagnosis\n88441203,{}\n77190254,migraine\n51873390,anemia\n64011877,{}\n"
START = PATIENTS.format("asthma", "eczema")
CHANGED = PATIENTS.format("HIV", "eczema")


def in_every_mode(lint, base="HEAD~"):
    plain, *others = (found(lint, *mode) for mode in ([], [f"--diff={base}"], [f"--history={base}..HEAD"]))
    assert others == [plain, plain]
    return plain


def accepted_by_change(lint):
    report = json.loads(lint("--diff=HEAD~", "--format=json")[1])
    return [item["path"] for item in report["accepted_by_change"] if item["path"].endswith(".csv")]


@pytest.mark.parametrize(("table", "expected"), [(START, []), (CHANGED, [(2, "HEALTH")])])
def test_moving_a_folder_with_its_baseline_accepts_nothing(lint, repo, monkeypatch, accept, table, expected):
    repo.write({"app/.hybridpii.yaml": "baseline: bl.json\n", "app/a.csv": START})
    with monkeypatch.context() as inside:
        inside.chdir("app")
        accept({})
    repo.git("mv", "app", "svc")
    repo.stage({"svc/a.csv": table})
    assert found(lint) == found(lint, "--staged") == expected
    repo.commit()
    assert in_every_mode(lint) == expected
    assert accepted_by_change(lint) == []
    repo.git("mv", "svc", "api")
    repo.commit()
    assert found(lint) == expected


@pytest.mark.parametrize("way", ["moved", "copied", "moved and updated"])
def test_moving_the_baseline_alone_accepts_nothing(lint, repo, accept, way):
    accept({"a.csv": START})
    repo.commit({"a.csv": CHANGED})
    repo.stage({"config/bl.json": BASELINE.read_text(), ".hybridpii.yaml": "baseline: config/bl.json\n"})
    if way != "copied":
        repo.stage({BASELINE.name: None})
    if way == "moved and updated":
        accept({"b.txt": "ssn=536-22-8741"}, "b.txt")
    else:
        repo.commit()
    assert (found(lint), accepted_by_change(lint)) == ([(2, "HEALTH")], [])
    accept({})
    assert (found(lint), accepted_by_change(lint)) == ([], ["a.csv"])


@pytest.fixture(params=[START + "55120937,gout\n", PATIENTS.format("asthma", "gout")], ids=["row", "value"])
def two_branches(request, repo, accept):
    """`topic` accepts a changed diagnosis, and `main` another change to the same table."""
    accept({"a.csv": START})
    repo.git("switch", "--create", "topic")
    accept({"a.csv": CHANGED})
    repo.git("switch", "main")
    return accept({"a.csv": request.param})


@pytest.mark.parametrize("command", ["merge --no-edit", "merge --squash", "cherry-pick", "rebase"])
def test_two_accepted_branches_pass_together(lint, repo, two_branches, command):
    repo.git(*command.split(), "topic")
    assert found(lint, "--staged") == []
    repo.commit()
    assert in_every_mode(lint, two_branches) == []
    repo.commit({"a.csv": Path("a.csv").read_text().replace("HIV", "asthma")})
    assert in_every_mode(lint) == [(2, "HEALTH")]


def test_a_merge_of_two_entries_accepts_only_what_a_side_accepted(lint, repo, two_branches):
    repo.git("merge", "--no-commit", "topic")
    repo.commit({"a.csv": Path("a.csv").read_text().replace("migraine", "cancer")})
    assert in_every_mode(lint) == [(3, "HEALTH")]


@pytest.mark.parametrize("side", ["main", "topic"])
def test_an_update_in_a_merge_accepts_it_whichever_side_was_taken(lint, repo, accept, two_branches, side):
    repo.git("merge", "--no-commit", "topic")
    repo.git("checkout", side, "--", BASELINE.name)
    accept({"a.csv": Path("a.csv").read_text().replace("migraine", "cancer")})
    assert in_every_mode(lint) == []
    written = BASELINE.read_text()
    accept({})
    assert BASELINE.read_text() == written
