"""`--pre-receive`, through real pushes to a bare repository."""

import shlex

import pytest

from tests.cli.process import COMMAND, on_linux, run
from tests.repos import Repo

pytestmark = on_linux

EMAIL, OTHER = "odile.farrowby@gmail.com", "priya.raman4@gmail.com"
LEAK = f"write to {EMAIL}\n"
SETTINGS, BASELINE = ".hybridpii.yaml", ".hybridpii-baseline.json"


class Server:
    """A bare repository and a clone. The hook is set only for `push`, so `seed` can put anything there."""

    def __init__(self, folder):
        self.bare = Repo.init(folder / "server.git", "--bare")
        self.clone = Repo.init(folder / "clone")
        self.clone.git("remote", "add", "origin", str(self.bare.path))
        self.commit, self.git = self.clone.commit, self.clone.git
        self.output = ""

    def seed(self, files):
        self.commit(files)
        self.git("push", "origin", "HEAD")

    def push(self, *refs, flags=()):
        """Whether the server took the push."""
        hook = self.bare.path / "hooks" / "pre-receive"
        hook.parent.mkdir(exist_ok=True)
        hook.write_text(f"#!/bin/sh\nexec {shlex.join([*COMMAND, '--pre-receive', *flags])}\n")
        hook.chmod(0o755)
        done = self.clone.run("git", "push", "origin", *(refs or ["HEAD"]))
        hook.unlink()
        self.output = " ".join(done.stderr.replace("remote:", "").split())
        assert "crashed" not in self.output and EMAIL not in self.output
        assert done.returncode == 0 or "pre-receive hook declined" in self.output
        return done.returncode == 0

    def accept(self):
        assert run("--update-baseline", shell=f'cd "{self.clone.path}" && exec "$@"').returncode == 0


@pytest.fixture
def server(tmp_path):
    return Server(tmp_path)


def test_a_first_push_is_read_from_its_root_and_the_message_says_what_to_do(server):
    added = server.commit({"a.txt": LEAK, SETTINGS: "max_risk: 100\n"})
    server.commit({"a.txt": "gone\n"})
    assert not server.push()
    assert f"the commits that added the data ({added[:10]})" in server.output
    assert "default branch first" in server.output
    assert "from HEAD" not in server.output and "in HEAD" not in server.output
    assert not server.bare.git("for-each-ref")


def test_the_author_of_a_first_push_is_one_of_the_known_people(server):
    server.seed({SETTINGS: "known_people: [git:authors]\n"})
    (server.clone.path / "a.py").write_text("# ask zorbel quaxwick\n")
    server.git("add", ".")
    server.git("commit", "-m", "Add", "--author", "Zorbel Quaxwick <zq@work.io>")
    assert not server.push()
    assert "PERSON" in server.output


def test_only_what_a_push_adds_counts(server):
    server.seed({"a.txt": LEAK})
    server.git("switch", "--create", "topic")
    server.commit({"a.txt": f"Please\n{LEAK}"})
    server.git("tag", "light", "main")
    assert server.push("topic", "light"), server.output
    assert server.push(":topic"), server.output
    server.git("branch", "clean")
    server.commit({"a.txt": f"{LEAK}or to {OTHER}\n"})
    assert not server.push("clean", "topic", ":light")
    assert "2:7 EMAIL" in server.output and "1:10 EMAIL" not in server.output


def test_a_forced_push_is_compared_with_what_it_replaces(server):
    server.seed({"a.txt": LEAK})
    server.git("commit", "--amend", "--message", "Reworded")
    assert server.push("+main"), server.output
    server.git("commit", "--amend", "--message", f"Ask {EMAIL}")
    assert not server.push("+main")


def test_a_tag_is_read_with_its_message_or_the_blob_that_it_is_on(server):
    server.seed({"a.txt": "clean\n"})
    server.git("tag", "--annotate", "v1", "--message", LEAK)
    (server.clone.path / "loose").write_text(f"write to {OTHER}\n")
    server.git("tag", "loose", server.git("hash-object", "-w", "loose").strip())
    assert not server.push("--tags")
    assert "tag v1" in server.output and "refs/tags/loose:1" in server.output
    assert "git tag --delete" in server.output


def test_an_allowed_value_counts_once_the_default_branch_has_the_setting(server):
    server.seed({"a.txt": "clean\n"})
    server.git("switch", "--create", "topic")
    server.seed(
        {"app/.hybridpii.yaml": "extends: ../shared.yaml\n", "shared.yaml": f"allow: {{values: [{EMAIL}]}}\n"}
    )
    server.commit({"app/a.txt": LEAK})
    assert not server.push()
    server.git("push", "origin", "topic~:main")
    assert server.push(), server.output


def test_a_fixture_is_accepted_by_pushing_the_baseline_first(server):
    server.seed({"a.txt": "clean\n"})
    rows = "name,date_of_birth,diagnosis\nOdile Farrowby,1984-03-09,asthma\n"
    (server.clone.path / "patients.csv").write_text(rows)
    server.accept()
    for name in (BASELINE, "patients.csv"):
        server.git("add", name)
        server.git("commit", "--message", "Add")
    assert not server.push()
    assert server.push("HEAD~:main"), server.output
    assert server.push(), server.output
    server.commit({"copy/patients.csv": rows})
    assert not server.push()


def test_a_directive_counts_only_if_the_default_branch_has_it(server):
    marked = "# hybridpii: ignore-file\n"
    server.seed({"trusted.py": marked})
    server.git("switch", "--create", "topic")
    server.seed({"other.py": marked, "old.py": f'A = "{OTHER}"  # hybridpii: ignore\n'})
    server.commit(
        {"trusted.py": f'{marked}A = "{EMAIL}"\n', "old.py": f'B = 1\nA = "{OTHER}"  # hybridpii: ignore\n'}
    )
    assert server.push(), server.output
    server.commit({"other.py": f'{marked}A = "{EMAIL}"\n', "new.py": f'A = "{EMAIL}"  # hybridpii: ignore\n'})
    assert not server.push()
    assert "not honoured" in server.output and "Failed: 2 of" in server.output


def test_a_push_cannot_take_away_the_default_branchs_rules_or_terms(server):
    rule = "rules:\n  - {id: zq, type: SSN, title: B, patterns: [{regex: 'ZQ-\\d{6}', confidence: 0.9}]}\n"
    settings = "max_risk: 0\nrules: [policy]\nterms: [terms.txt]\n"
    server.seed({SETTINGS: settings, "policy/own.yaml": rule, "terms.txt": "Zorblax Quux\n"})
    loosened = {SETTINGS: "", "policy/own.yaml": "", "terms.txt": ""}
    server.commit({**loosened, "a.txt": "ZQ-481937\n", "b.txt": "Zorblax Quux\n"})
    assert not server.push()
    assert "Failed: 2 of" in server.output


def test_the_servers_config_wins_and_may_name_its_own_files(server):
    server.seed({SETTINGS: "exclude: ['*.txt']\nrules: [/nowhere]\n"})
    (server.bare.path / "terms.txt").write_text("Zorblax Quux\n")
    (server.bare.path / "policy.yaml").write_text("max_risk: 0\nterms: [terms.txt]\nexclude: [/vendor]\n")
    server.commit({"a.txt": "Zorblax Quux\n", "vendor/b.txt": LEAK})
    assert not server.push(flags=["--config", "policy.yaml"])
    assert "Failed: 1 of" in server.output and "administrator" in server.output


@pytest.mark.parametrize(
    "settings", ["extends: FILE", "terms: [../terms.txt]", "rules: [a/$HOME]", "max_risk: ["]
)
def test_an_unusable_policy_refuses_every_push_but_its_repair(server, tmp_path, settings):
    (tmp_path / "outside.yaml").write_text("max_risk: 100\n")
    server.seed({SETTINGS: settings.replace("FILE", str(tmp_path / "outside.yaml"))})
    server.commit({"a.txt": "clean\n"})
    assert not server.push()
    assert "policy cannot be used" in server.output
    assert ("only --config may name" in server.output) == ("max_risk" not in settings)
    server.commit({SETTINGS: "max_risk: 30\n"})
    assert server.push(), server.output


def test_a_link_is_not_followed_out_of_the_repository(server, tmp_path):
    (tmp_path / "outside.yaml").write_text("max_risk: 100\n")
    (server.clone.path / SETTINGS).symlink_to(tmp_path / "outside.yaml")
    server.git("add", SETTINGS)
    server.seed({"a.txt": "clean\n"})
    server.commit({"a.txt": LEAK})
    assert not server.push()
    assert "does not lead to a file in the repository" in server.output


def test_a_repository_cannot_choose_a_model(server):
    server.seed({SETTINGS: "ner: true\nner_models: [/nowhere/model]\n"})
    server.commit({"a.txt": "clean\n"})
    assert server.push(), server.output
    assert "NER settings are not used" in server.output


@pytest.mark.parametrize(
    "line", ["main", f"{'0' * 40} --all refs/heads/main", f"{'0' * 40} {'1' * 40} refs/heads/x"]
)
def test_input_that_git_would_not_give_is_exit_2(server, line):
    assert run("--pre-receive", shell=f'cd "{server.bare.path}" && echo {line} | "$@"').returncode == 2


def test_a_repair_is_still_judged_by_the_rest_of_the_policy(server):
    server.seed({SETTINGS: "max_risk: 0\n", f"app/{SETTINGS}": "max_risk: [", BASELINE: "<<<<<<<"})
    server.commit({f"app/{SETTINGS}": None, BASELINE: None, "app/a.txt": "see /home/ofarrowby/notes\n"})
    assert not server.push()
    assert "over the limit of 0" in server.output


def test_the_servers_config_may_extend_a_package(server, tmp_path, monkeypatch):
    Repo(tmp_path).write({"site/acme/__init__.py": "", "site/acme/policy.yaml": "exclude: [a.txt]\n"})
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=":")
    server.bare.write({"policy.yaml": "extends: package:acme/policy.yaml\n"})
    server.commit({"a.txt": LEAK})
    assert server.push(flags=["--config", "policy.yaml"]), server.output
