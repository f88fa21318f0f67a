"""A report is the same with the cache as without it, and the cache gives nothing away."""

import hashlib
import os
import sqlite3
import subprocess
import tempfile
import zlib
from contextlib import chdir, closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hybridpii_lint.scan import scanners
from hybridpii_lint.scan.result_cache import sealed_store
from hybridpii_lint.scan.scanner import Scanner
from tests.cli.process import COMMAND

SSN = "536-22-8741"
# All of one length, so that an edit keeps a file's size.
CONTENTS = [
    text.ljust(80)
    for text in (
        "nothing here",
        f"ssn: {SSN}",
        "ssn: 412-55-9083",
        "ssn: 000-22-8741",
        f"ssn: {SSN} # hybridpii: ignore",
        "badge EMP-204817 of zorvik",
        "# Author: Odile Farrowby <odile.farrowby@quillmere.net>",
        "name,dob\nOdile Farrowby,1984-03-17\n",
    )
]
NAMES = ["a.txt", "a.py", "b.csv", "AUTHORS", "sub/a.txt", f"{SSN}.txt"]
OWN = "rules: ../rules.yaml\nterms: ../terms.txt\n"
SETTINGS = [
    OWN + more
    for more in (
        "",
        "disable: [SSN]",
        "profile: recall",
        "weights: {PERSON: 9}",
        f"allow: {{values: [{SSN}]}}",
        "overrides: [{paths: /a.txt, disable: [SSN]}]",
    )
]
RULES = [f"rules: [{{id: badge, type: SSN, patterns: ['{start}-\\d{{6}}']}}]" for start in ("EMP", "XYZ")]
STEPS = st.one_of(
    st.tuples(st.just("write"), st.sampled_from(NAMES), st.sampled_from(CONTENTS)),
    st.tuples(st.just("rename"), st.sampled_from(NAMES), st.sampled_from(NAMES)),
    st.tuples(st.just("write"), st.just(".hybridpii.yaml"), st.sampled_from(SETTINGS)),
    st.tuples(st.just("write"), st.just("sub/.hybridpii.yaml"), st.sampled_from(["disable: SSN", "jobs: 1"])),
    st.tuples(st.just("write"), st.just("../rules.yaml"), st.sampled_from(RULES)),
    st.tuples(st.just("write"), st.just("../terms.txt"), st.sampled_from(["zorvik", "nobody"])),
    st.tuples(st.sampled_from(["accept", "commit"]), st.none(), st.none()),
)
MODES = [["-v"], [], ["-v", "--show-values", "--show-hidden"], ["-v", "--history"], ["-v", "--staged"]]


@pytest.fixture(autouse=True)
def scanned(lint, monkeypatch):
    """The cache serves even the smallest scan, and starts empty. Gives the paths that were really scanned."""
    monkeypatch.setattr(scanners, "_CACHE_FROM", 0)
    store().unlink(missing_ok=True)
    paths, scan = [], Scanner.scan
    monkeypatch.setattr(
        Scanner,
        "scan",
        lambda self, blob, *rest, **more: paths.append(blob.path) or scan(self, blob, *rest, **more),
    )
    return paths


def store():
    return Path(os.environ["HYBRIDPII_CACHE"], "results.sqlite")


def write(name, content):
    """Every file has the same time."""
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(content)
    os.utime(name, (10**9, 10**9))


def git(*arguments):
    subprocess.run(["git", "-c", "user.name=T", "-c", "user.email=t@example.com", *arguments], check=True)


def stage():
    git("read-tree", "--empty")  # or git would miss an edit that keeps size and time
    git("add", ".")


def commit():
    stage()
    git("commit", "-q", "--allow-empty", "-m", "Change")


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(STEPS, st.sampled_from(MODES)), min_size=5, max_size=8))
def test_reports_are_equal_with_and_without_the_cache(lint, steps):
    repository = Path(tempfile.mkdtemp(dir="."), "repository")
    git("init", "-q", repository)
    with chdir(repository):
        start = {"../rules.yaml": RULES[1], "../terms.txt": "nobody", ".hybridpii.yaml": OWN}
        for name, content in (start | dict(zip(NAMES, CONTENTS[1:], strict=False))).items():
            write(name, content)
        commit()
        for (action, first, second), mode in steps:
            lint(*mode)
            if action == "write":
                write(first, second)
            elif action == "rename" and os.path.exists(first):
                os.replace(first, second)
            elif action == "accept":
                lint("--update-baseline")
            stage() if action != "commit" else commit()
            assert lint(*mode) == lint(*mode, "--no-cache")


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.txt", CONTENTS[1]), ("../rules.yaml", RULES[0]), ("../terms.txt", "zorvik")],
)
def test_a_change_that_keeps_size_and_time_ends_a_pass(lint, name, content):
    os.mkdir("repository")
    os.chdir("repository")
    files = {"a.txt": CONTENTS[5], "../rules.yaml": RULES[1], "../terms.txt": "nobody"}
    for file, text in (files | {".hybridpii.yaml": SETTINGS[3]}).items():
        write(file, text)
    assert lint()[0] == lint()[0] == 0
    write(name, content)
    assert lint()[0] == 1


@pytest.mark.parametrize("mode", [[], ["--history"]])
def test_only_what_changed_is_scanned_again(lint, scanned, mode):
    git("init", "-q")
    for name, content in zip(NAMES, CONTENTS, strict=False):
        write(name, content)
    commit()
    assert lint(*mode)[0] == 1
    write("a.txt", CONTENTS[2])
    commit()
    scanned.clear()
    assert lint(*mode)[0] == 1
    assert [path for path in scanned if not path.startswith("commit ")] == ["a.txt"]
    scanned.clear()
    lint(*mode, "--no-cache")
    assert set(scanned) >= set(NAMES)


def test_knowing_a_files_content_does_not_open_its_entry(lint, scanned):
    """So trying every value in turn tells nothing. A clean file's entry has nothing to protect."""
    for _ in range(2):
        scanned.clear()
        write("leak.txt", CONTENTS[1])
        write("clean.txt", CONTENTS[0])
        write(f"{SSN}.txt", CONTENTS[0])
        lint()
    assert set(scanned) == {"leak.txt", f"{SSN}.txt"}
    stored = store().read_bytes()
    digest = hashlib.sha256(CONTENTS[1].encode()).digest()
    assert not any(part in stored for part in (SSN.encode(), b"leak", digest[:8]))
    with closing(sqlite3.connect(store())) as database:
        for (sealed,) in database.execute("SELECT sealed FROM entries WHERE length(sealed) > 16"):
            with pytest.raises(zlib.error):
                zlib.decompress(sealed[16:])


def test_a_file_that_changes_during_the_scan_is_not_stored(lint, monkeypatch):
    write("a.txt", CONTENTS[1])
    scan = Scanner.scan
    with monkeypatch.context() as patch:
        patch.setattr(Scanner, "scan", lambda *args, **more: write("a.txt", "") or scan(*args, **more))
        assert lint()[0] == 0
    write("a.txt", CONTENTS[1])
    assert lint()[0] == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"junk" + data,
        lambda data: data[:-4200] + bytes(byte ^ 1 for byte in data[-4200:-4100]) + data[-4100:],
    ],
)
def test_a_damaged_cache_is_built_again(lint, scanned, damage):
    write("a.txt", CONTENTS[1])
    first = lint()
    store().write_bytes(damage(store().read_bytes()))
    assert lint() == lint() == first
    scanned.clear()
    assert (lint(), scanned) == (first, [])


def test_a_cache_inside_the_repository_keeps_no_results(lint, monkeypatch):
    git("init", "-q")
    write("a.txt", CONTENTS[1])
    monkeypatch.setenv("HYBRIDPII_CACHE", "cache")
    assert lint("a.txt")[0] == 1
    assert not store().exists()


def test_the_oldest_entries_go_at_the_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(sealed_store, "MAX_BYTES", 200_000)
    file = str(tmp_path / "store")
    for number in range(1, 100):
        sealed_store.save(file, {bytes([number]): bytes(10_000)})
    assert os.path.getsize(file) < 220_000
    assert list(sealed_store.load(file, [bytes([1]), bytes([99])])) == [bytes([99])]


def test_simultaneous_runs_agree():
    for number in range(300):
        write(f"{number}.txt", CONTENTS[number % 3])
    runs = [
        subprocess.Popen([*COMMAND, "-v"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT) for _ in "abc"
    ]
    outputs = {run.communicate()[0] for run in runs}
    assert store().exists()
    assert outputs == {subprocess.run([*COMMAND, "-v"], capture_output=True, check=False).stdout}
