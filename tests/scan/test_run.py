import json

from hybridpii_lint import readers
from tests.repos import Repo


def test_history_reads_moved_and_copied_content_once(lint, tmp_path, monkeypatch):
    repo = Repo.init(tmp_path)
    monkeypatch.chdir(repo.path)
    for name in ("old/staff.csv", "new/staff.csv", "staff.py"):
        repo.commit({name: "ssn,qty\n527481936,1\n"})
    opened, read = [], readers.read
    monkeypatch.setattr(readers, "read", lambda blob, *rest: opened.append(blob) or read(blob, *rest))

    report = json.loads(lint("--history", "--format", "json")[1])

    assert [blob.path for blob in opened if blob.role == "file"] == ["old/staff.csv", "staff.py"]
    assert {"new/staff.csv", "old/staff.csv"} <= {file["path"] for file in report["files"]}


def test_history_points_at_the_first_copy_of_a_value(lint, tmp_path, monkeypatch):
    repo = Repo.init(tmp_path)
    monkeypatch.chdir(repo.path)
    repo.commit({"a.csv": "ssn,qty\n527481936,1\n261739058,2\n527481936,3\n"})
    (file,) = json.loads(lint("--history", "--format", "json")[1])["files"]
    assert [finding["line"] for finding in file["findings"]] == [2, 3]
