import json
from pathlib import Path

import pytest

from hybridpii_lint.cli.provenance import without_credentials
from tests.repos import Repo


@pytest.mark.parametrize(
    "remote",
    [
        "https://git.example.com/team/shop",
        "https://ci:s3cret@git.example.com:8443/team/shop.git/",
        "https://s3cret@git.example.com/team/shop.git?token=s3cret#s3cret",
        "https://ci:s3/cr@et@git.example.com/team/shop.git",
        "git@git.example.com:team/shop.git",
        "ssh://git@git.example.com:22/team/shop",
    ],
)
def test_a_remote_loses_its_credentials(remote):
    assert without_credentials(remote) == "git.example.com/team/shop"


@pytest.mark.parametrize(
    "remote",
    [
        "https://ci:s3?cret@example.com/a",
        "https://example.com/a?t=s3@cret/b",
        "/srv/a",
        "C:/a",
        "ext::x s3cret",
    ],
)
def test_a_remote_of_another_form_is_not_shown(remote):
    assert without_credentials(remote) == ""


def test_the_summary_says_what_was_scanned(lint, tmp_path):
    repo = Repo.init(tmp_path / "shop")
    repo.commit({"a.txt": "a"})
    assert json.loads(lint("--format=json", "shop")[1])["summary"]["repository"] == "shop"
    repo.git("remote", "add", "origin", "https://ci:s3cret@git.example.com/team/shop.git")
    Path("policy.yaml").write_text("max_risk: 30\nexclude: [536-22-8741.txt]\n")
    summary = json.loads(lint("--format=json", "--config=policy.yaml", "shop")[1])["summary"]
    assert summary["repository"] == "git.example.com/team/shop"
    assert (summary["commit"], summary["scope"]) == (repo.git("rev-parse", "HEAD"), "the working tree: shop")
    assert summary["time"] == "2027-01-15T08:00:00Z"
    assert (summary["policy"]["risk_limit"], summary["policy"]["excluded"]) == (30, ["*******41.txt"])


def test_what_directives_and_allow_lists_accept_is_listed_with_its_reason(lint):
    Path("a.py").write_text(
        'A = "219-47-6031"  # hybridpii' + ': ignore -- 219476031 is made up\nB = "527-48-1936"\n'
    )
    Path(".hybridpii.yaml").write_text("allow: {values: [527-48-1936]}")
    accepted = json.loads(lint("--format=json", "a.py")[1])["accepted"]
    assert [(item["how"], item["type"], item["count"], item["reason"]) for item in accepted] == [
        ("allowed", "SSN", 1, ""),
        ("inline", "SSN", 1, "*** is made up"),
    ]
