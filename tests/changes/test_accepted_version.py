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
