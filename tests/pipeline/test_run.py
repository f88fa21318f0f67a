import json

from hybridpii_lint import readers
from tests.repos import Repo


def test_history_reads_moved_and_copied_content_once(lint, tmp_path, monkeypatch):
    repo = Repo.init(tmp_path)
    monkeypatch.chdir(repo.path)
    for name in ("old/staff.csv", "new/people.csv", "staff.py"):
        repo.commit({name: "ssn,qty\n527481936,1\n"})
    opened, read = [], readers.read
    monkeypatch.setattr(readers, "read", lambda blob: opened.append(blob) or read(blob))

    report = json.loads(lint("--history", "--format", "json")[1])

    assert [blob.path for blob in opened if blob.role == "file"] == ["old/staff.csv", "staff.py"]
    assert {"new/people.csv", "old/staff.csv"} <= {file["path"] for file in report["files"]}
