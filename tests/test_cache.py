from concurrent.futures import ThreadPoolExecutor

import pytest

from hybridpii_lint.cache import cached


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HYBRIDPII_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_an_entry_is_reused_until_its_source_changes(folder):
    assert cached("x", b"one", lambda: b"1") == b"1"
    assert cached("x", b"one", lambda: b"other") == b"1"
    assert cached("x", b"two", lambda: b"2") == b"2"


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"?"])
def test_a_damaged_entry_is_built_again(folder, damage):
    cached("x", b"one", lambda: b"product")
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cached("x", b"one", lambda: b"product") == b"product"


def test_a_cache_that_cannot_be_written_is_no_error(folder):
    folder.write_text("a file in the folder's place")
    assert cached("x", b"one", lambda: b"1") == b"1"


def test_runs_at_the_same_time_each_get_a_whole_entry(folder):
    product = b"p" * 1_000_000
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: cached("x", b"one", lambda: product), range(32))) == {product}
    assert len(list(folder.iterdir())) == 1


def test_old_entries_are_dropped(folder):
    for version in range(40):
        cached("x", bytes([version]), lambda: b"1")
    assert len(list(folder.iterdir())) == 16
