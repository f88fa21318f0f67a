"""A report is the same with the cache as without it, and the cache gives nothing away."""

import base64
import gzip
import json
import os
import pickle
import sqlite3
import subprocess
import tempfile
import time
import zipfile
import zlib
from contextlib import chdir, closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hybridpii_lint import cache
from hybridpii_lint.scan import result_cache, scanners
from hybridpii_lint.scan.result_cache import fingerprint, stamps
from hybridpii_lint.scan.result_cache import store as database_store
from hybridpii_lint.scan.scanner import Scanner
from hybridpii_lint.sources import files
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
    monkeypatch.setattr(stamps, "_CLOCK_TICK", 0)  # `write` waits instead
    store().unlink(missing_ok=True)
    paths, scan = [], Scanner.scan
    monkeypatch.setattr(
        Scanner,
        "scan",
        lambda self, blob, *rest, **more: paths.append(blob.path) or scan(self, blob, *rest, **more),
    )
    return paths


def store():
    return Path(os.environ["HYBRIDPII_CACHE"], result_cache.FILE)


def write(name, content):
    """Every file has the same mtime, and a ctime that its last version did not have."""
    while os.path.exists(name) and time.time_ns() < os.stat(name).st_ctime_ns + 20_000_000:
        time.sleep(0.005)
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
    start = {"a.txt": CONTENTS[5], "../rules.yaml": RULES[1], "../terms.txt": "nobody"}
    for file, text in (start | {".hybridpii.yaml": SETTINGS[3]}).items():
        write(file, text)
    assert lint()[0] == lint()[0] == 0
    write(name, content)
    assert lint()[0] == 1


@pytest.mark.parametrize("mode", [[], ["--history"]])
def test_only_what_changed_is_scanned_again(lint, scanned, mode):
    git("init", "-q")
    for name, content in zip(NAMES, [*CONTENTS[:4], *CONTENTS[6:]], strict=True):
        write(name, content)
    commit()
    assert lint(*mode)[0] == 1
    write("a.txt", CONTENTS[5])
    git("rm", "-q", "--cached", "a.txt")
    git("add", "a.txt")
    git("commit", "-q", "-m", "Change")
    scanned.clear()
    assert lint(*mode)[0] == 1
    assert [path for path in scanned if not path.startswith(("commit ", SSN))] == ["a.txt"]
    scanned.clear()
    lint(*mode, "--no-cache")
    assert set(scanned) >= set(NAMES)


def entries():
    with closing(sqlite3.connect(store())) as database:
        return dict(database.execute("SELECT key, content FROM entries"))


@pytest.mark.parametrize("mode", [[], ["--staged"], ["--history"], ["--diff", "HEAD~"], ["--show-hidden"]])
@pytest.mark.parametrize(
    "setting", ["jobs: 1", "max_risk: 100", "disable: [SSN]", f"allow: {{values: [{SSN}]}}"]
)
def test_the_cache_cannot_confirm_a_guess_of_a_removed_value(lint, scanned, mode, setting):
    """The guess is the very file, put back in the same way. It must not meet any entry of the first one."""
    git("init", "-q")
    write(".hybridpii.yaml", setting)
    commit()
    git("tag", "clean")
    for _ in range(2):
        write("leak.txt", CONTENTS[1])
        stage() if mode == ["--staged"] else commit()
        scanned.clear()
        lint(*mode)
        assert "leak.txt" in scanned
        git("reset", "-q", "--hard", "clean")
        git("reflog", "expire", "--expire=now", "--all")
        git("prune", "--expire=now")
        assert not os.path.exists("leak.txt")


@pytest.mark.parametrize("mode", [[], ["--staged"]])
def test_the_cache_is_the_same_whatever_the_values_are(lint, monkeypatch, mode):
    """With equal stamps, keys and entries are equal, so there is nothing to check a guess against."""
    monkeypatch.setattr(stamps.Stamps, "of", lambda *_: (1,))
    git("init", "-q")
    caches = []
    for ssn, email, other in [
        (SSN, "odile@quillmere.net", "412-55-9083"),
        ("412-55-9083", "edilo@quillmere.net", SSN),
    ]:
        store().unlink(missing_ok=True)
        write("../settings.yaml", f"allow: {{values: [{other}]}}")
        write("a.txt", f"ssn: {ssn}")
        write("b.csv", f"email,ssn\n{email},{ssn}\n")
        write("headless.csv", f"{email},{ssn}\n" * 3)
        write("c.json", json.dumps({"user": {"email": email, "ssn": ssn}}))
        write("allowed.txt", f"ssn: {other}")
        write("ignored.txt", f"ssn: {ssn} # hybridpii: ignore")
        write(
            "encoded.txt", base64.b64encode(f"the ssn of this patient is {ssn}, they say".encode()).decode()
        )
        stage()
        assert lint("--config", "../settings.yaml", *mode)[0] == 1
        caches.append(entries())
    assert len(caches[0]) >= 3
    assert caches[0] == caches[1]


def test_values_in_an_archive_are_taken_from_it_again(lint, scanned):
    with zipfile.ZipFile("a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("notes.txt", f"ssn: {SSN}".ljust(500))
    write("b.txt", "")
    first = lint("--show-values", "-v")
    assert SSN in first[1]
    scanned.clear()
    assert (lint("--show-values", "-v"), scanned) == (first, [])
    assert not any(b"8741" in zlib.decompress(entry[1:]) for entry in entries().values() if entry)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt.gz", gzip.compress(f"order 1-{SSN}-7 is late\n\n\nThe SSN is {SSN}.".encode())),
        ("a.txt", f"ssn: {SSN}".encode("utf-16")),
        ("a.txt", "client ip: ８１.２.６９.１４２".encode()),
        ("a.py", b"Client.create(name='Odile Farrowby', age=3)\nClient.create(name='Ann Okafor', age=5)"),
    ],
    ids=["also elsewhere in an archive", "UTF-16", "wide digits", "a table that is named by its role"],
)
def test_a_file_with_findings_is_scanned_once(lint, scanned, name, content):
    Path(name).write_bytes(content)
    first = lint("--show-values", "--format", "csv")
    assert name in first[1]
    assert (lint("--show-values", "--format", "csv"), scanned) == (first, [name])


class _MakesFolder:
    def __reduce__(self):
        return os.mkdir, ("ran",)


@pytest.mark.parametrize("data", [pickle.dumps(_MakesFolder()), b'{"os.mkdir": "ran"}', b'[{"Finding": []}]'])
def test_an_entry_that_we_did_not_write_is_a_miss_and_runs_no_code(lint, data):
    write("a.txt", CONTENTS[1])
    first = lint()
    (key,) = entries()
    database_store.save(str(store()), {key: b"\0" + zlib.compress(data)})
    assert lint() == first
    assert not os.path.exists("ran")


def test_a_file_whose_name_holds_a_value_has_no_entry(lint):
    write(f"{SSN}.txt", CONTENTS[0])
    write("clean.txt", CONTENTS[0])
    lint()
    assert len(entries()) == 1


def test_an_unchanged_clean_file_is_not_opened(lint, monkeypatch):
    write("a.txt", CONTENTS[0])
    first = lint()
    monkeypatch.setattr(files, "open_file", None)
    assert lint() == first


def test_objects_are_known_by_their_place_in_a_pack(lint, scanned):
    git("init", "-q")
    for content in CONTENTS[:4]:
        write("a.txt", content)
        commit()
    git("gc", "-q")
    first = lint("--history", "--show-values")
    scanned.clear()
    assert lint("--history", "--show-values") == first
    assert "a.txt" not in scanned
    assert len(entries()) == 4


def test_a_file_written_within_a_tick_of_the_scan_is_not_stored(lint, scanned, monkeypatch):
    """A second write in that tick would leave the same stamp."""
    write("a.txt", CONTENTS[0])
    with monkeypatch.context() as patch:
        patch.setattr(stamps, "_CLOCK_TICK", 60 * 10**9)
        lint()
    lint()
    lint()
    assert scanned == ["a.txt", "a.txt"]


def test_a_ctime_in_whole_seconds_is_not_trusted():
    assert stamps.is_settled((1, 1, 1, 10**9 + 1), 10**12)
    assert not stamps.is_settled((1, 1, 1, 10**9), 10**12)


def test_a_value_that_is_allowed_and_then_no_longer_counts_again(lint):
    write("a.txt", CONTENTS[1])
    for allowed, code in [("x", 1), (SSN, 0), ("x", 1)]:
        write(".hybridpii.yaml", f"allow: {{values: [{allowed}]}}")
        assert lint("a.txt")[0] == lint("a.txt")[0] == code


def test_a_change_to_the_program_is_a_miss(lint, scanned, monkeypatch, tmp_path_factory):
    package = tmp_path_factory.mktemp("package")
    monkeypatch.setattr(fingerprint, "_PACKAGE", str(package))
    monkeypatch.setattr(fingerprint, "_installation", fingerprint._installation.__wrapped__)
    write("a.txt", CONTENTS[0])
    for code in ("x = 1", "x = 2"):
        write(package / "code.py", code)
        lint()
        lint()
    assert scanned == ["a.txt", "a.txt"]


def test_the_first_run_deletes_the_results_of_earlier_releases(tmp_path, monkeypatch):
    monkeypatch.setenv("HYBRIDPII_CACHE", str(tmp_path))
    (old := tmp_path / "results.sqlite").write_text("sealed")
    assert cache.cached("anything", b"", lambda: 1) == 1
    assert not old.exists()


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
    monkeypatch.setattr(database_store, "MAX_BYTES", 200_000)
    file = str(tmp_path / "store")
    for number in range(1, 100):
        database_store.save(file, {bytes([number]): bytes(10_000)})
    assert os.path.getsize(file) < 220_000
    assert list(database_store.load(file, [bytes([1]), bytes([99])])) == [bytes([99])]


def test_simultaneous_runs_agree():
    for number in range(300):
        write(f"{number}.txt", CONTENTS[number % 3])
    runs = [
        subprocess.Popen([*COMMAND, "-v"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT) for _ in "abc"
    ]
    outputs = {run.communicate()[0] for run in runs}
    assert store().exists()
    assert outputs == {subprocess.run([*COMMAND, "-v"], capture_output=True, check=False).stdout}
