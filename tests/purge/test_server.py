"""The printed steps, from end to end, against a bare repository that has pull-request refs and notes."""

import gzip
import random
import re
import shlex
import shutil
import sys

import pytest

from tests.repos import Repo

pytestmark = pytest.mark.skipif(not shutil.which("sh"), reason="the printed steps need a POSIX shell")

EMAIL, SSN = "margaret.okafor71@gmail.com", "536-22-8741"
TABLE = f"name,email,ssn\nMargaret Okafor,{EMAIL},{SSN}\n"


class Server:
    """A bare copy of a repository, and a user who follows the printed steps in clones of it."""

    def __init__(self, origin, lint, monkeypatch):
        self.folder, self.lint, self.monkeypatch = origin.path.parent, lint, monkeypatch
        self.bare = origin.clone(self.folder / "server.git", "--mirror")

    def enter_clone(self, name):
        self.clone = self.bare.clone(self.folder / name)
        self.monkeypatch.chdir(self.clone.path)

    def shell(self, command):
        python = f"{shlex.quote(sys.executable)} -m git_filter_repo"
        return self.clone.run("sh", "-c", command.replace("git filter-repo", python, 1))

    def write_list(self, *paths):
        self.output = self.lint(*paths, "--history", "--purge-list", self.folder / "my list")[1]
        self.fetch, *self.rewrite, self.check = re.findall(r"^  ((?:git|tail) .*)", self.output, re.MULTILINE)

    def purge(self, *paths):
        """Follow the steps. Returns the exit code of the rewrite and the push, and that of the check."""
        self.enter_clone("mine")
        self.write_list(*paths)
        assert self.shell(self.fetch).returncode == 0
        self.write_list(*paths)
        self.enter_clone("fresh")
        pushed = self.shell(" && ".join(self.rewrite))
        self.enter_clone("check")
        fetch, arguments = self.check.split(" && hybridpii-lint ")
        assert self.shell(fetch).returncode == 0
        return pushed.returncode, self.lint(*arguments.split())[0]

    def reachable(self):
        ids = self.bare.git("rev-list", "--all", "--objects", "--no-object-names")
        return self.bare.git("cat-file", "--batch", stdin=ids + "\n")

    def snapshots(self, ref):
        """For each commit, its message, and the mode and blob id at each path."""
        return [
            (
                self.bare.git("log", "-1", "--format=%B", commit),
                dict(
                    line.split("\t")[::-1]
                    for line in self.bare.git("ls-tree", "-rz", commit).split("\0")[:-1]
                ),
            )
            for commit in self.bare.git("rev-list", "--topo-order", ref).split()
        ]


@pytest.fixture
def origin(lint, tmp_path):
    """A repository whose pull request has a version of the table that no branch has."""
    repo = Repo.init(tmp_path / "origin")
    repo.commit({"README": "text\n", "people.csv": TABLE})
    repo.git("checkout", "-q", "--detach")
    repo.git(
        "update-ref",
        "refs/pull/1/head",
        repo.commit({"people.csv": TABLE + "Daniel Kowalski,,527-48-1936\n"}),
    )
    repo.git("checkout", "-q", "main")
    repo.commit({"README": "more\n"}, "Fix row 536228741")
    return repo


@pytest.mark.parametrize("paths", [(), ("people.csv",)])
def test_the_server_loses_the_values_in_files_messages_tags_and_notes(origin, lint, monkeypatch, paths):
    origin.git("tag", "v1", "-m", f"Handles the bounce from {EMAIL.upper()}")
    origin.git("notes", "add", "-m", "Margaret Okafor asked for this")
    server = Server(origin, lint, monkeypatch)
    assert server.purge(*paths) == (0, 0)
    assert not re.search("(?i)okafor|kowalski|536-?22-?8741|527-48-1936", server.reachable())
    assert server.bare.git("notes", "show", "main") == "REDACTED asked for this"
    assert server.bare.git("show", "refs/pull/1/head:README") == "text"
    assert "    tag v1: message edited" in server.output and ": note edited" in server.output


def test_the_check_fails_while_a_pull_request_keeps_the_data(origin, lint, monkeypatch):
    server = Server(origin, lint, monkeypatch)
    server.bare.git("config", "receive.hideRefs", "refs/pull")  # as on GitHub
    assert server.purge() == (1, 1)
    assert SSN not in server.bare.git("log", "-p", "main")


@pytest.mark.parametrize("is_note", [False, True])
def test_a_list_that_has_not_seen_all_of_the_server_rewrites_nothing(origin, lint, monkeypatch, is_note):
    if is_note:
        origin.git("update-ref", "-d", "refs/pull/1/head")
        origin.git("notes", "add", "-m", EMAIL)
    server = Server(origin, lint, monkeypatch)
    server.enter_clone("mine")
    server.write_list()
    server.enter_clone("fresh")
    done = server.shell(server.rewrite[0])
    assert done.returncode != 0 and "Nothing was rewritten" in done.stderr
    assert server.clone.git("rev-parse", "main") == origin.git("rev-parse", "main")


def random_version(chance, path):
    """Content for `path`, and what the purge must make of it: the same, other bytes, or None for no file."""
    number, is_clean = chance.randrange(1000), chance.random() < 0.5
    if path.endswith(".gz"):
        content = gzip.compress(
            f"build {number}\n".encode() + (b"" if is_clean else f"ssn: {SSN}".encode()), mtime=0
        )
        return content, content if is_clean else None
    newline, encoding = chance.choice(["\n", "\r\n"]), chance.choice(["utf-8", "utf-8-sig", "utf-16"])
    lines = [f"Price, Georgia and café {number}", "part 9536-22-87412", "the okafor module is closed"]
    lines = chance.sample(lines, chance.randint(1, 3))
    if is_clean:
        content = newline.join([*lines, chance.choice(["", "size 536228741"])]).encode(encoding)
        return content, content
    lines.insert(chance.randint(0, len(lines)), "\nssn: {}\n")
    return tuple(newline.join(lines).format(value).encode(encoding) for value in (SSN, "REDACTED"))


@pytest.mark.parametrize("seed", range(4))
def test_a_file_or_value_that_was_not_named_stays_byte_for_byte(lint, tmp_path, monkeypatch, seed):
    chance, repo, expected = random.Random(seed), Repo.init(tmp_path / "origin"), {}

    def blob_id(content):
        (tmp_path / "blob").write_bytes(content)
        return repo.git("hash-object", "--no-filters", str(tmp_path / "blob"))

    def commit():
        paths = chance.sample(["a.txt", "-x.txt", "docs/é b.txt", "docs/[a].md", "dump.gz"], 3)
        versions = {path: random_version(chance, path) for path in paths}
        expected.update({blob_id(old): new and blob_id(new) for old, new in versions.values()})
        return repo.commit({path: old for path, (old, _) in versions.items()}, f"Step {chance.random():.2f}")

    for _ in range(3):
        commit()
    repo.git("checkout", "-q", "--detach", "HEAD~")
    repo.git("update-ref", "refs/pull/7/head", commit())
    repo.git("checkout", "-q", "main")
    repo.git("merge", "-q", "-X", "theirs", "-m", "Merge", "refs/pull/7/head")
    server = Server(repo, lint, monkeypatch)
    refs = "main", "refs/pull/7/head"
    before = [snapshot for ref in refs for snapshot in server.snapshots(ref)]
    assert server.purge() == (0, 0)
    after = [snapshot for ref in refs for snapshot in server.snapshots(ref)]

    changed = set()
    for (old_message, old), (message, new) in zip(before, after, strict=True):
        wanted = {path: expected.get(entry.split()[2], entry.split()[2]) for path, entry in old.items()}
        assert (message, new) == (
            old_message,
            {path: f"100644 blob {key}" for path, key in wanted.items() if key},
        )
        changed |= {path for path in old if old[path] != new.get(path)}
    assert changed == set(re.findall(r"^    (.*): \d+ of \d+ versions", server.output, re.MULTILINE))


def test_tags_on_blobs_and_trees_are_deleted_if_they_hold_a_value(origin, lint, monkeypatch):
    blob, clean = (
        origin.git("hash-object", "-w", "--stdin", stdin=text) for text in ("ssn: 447-19-6632\n", "a key\n")
    )
    origin.git("tag", "light", blob)
    origin.git("tag", "annotated", "-m", "A file", blob)
    origin.git("tag", "folder", "HEAD^{tree}")
    origin.git("tag", "clean", clean)
    server = Server(origin, lint, monkeypatch)
    assert server.purge() == (0, 0)
    assert all(f"refs/tags/{name}: deleted" in server.output for name in ("light", "annotated", "folder"))
    assert server.bare.git("tag") == "clean"
    assert "447-19-6632" not in server.reachable() and SSN not in server.reachable()
