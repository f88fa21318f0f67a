import multiprocessing
import os
import random
import zipfile
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO

import pytest

from hybridpii_lint.model import Unreadable
from tests.sources.selecting import content, lose_object, selected

LARGE = random.Random(0).randbytes(5_000_000)


@pytest.fixture
def repo(repo):
    repo.git("config", "core.compression", "0")
    return repo


@pytest.mark.parametrize("method", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())))
def test_workers_read_side_by_side(repo, method):
    files = {f"{number:03}": str(number).encode() * 500 for number in range(100)} | {"large": LARGE}
    repo.stage(files)
    blobs = selected(staged=True)
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        assert list(pool.map(content, blobs * 2, chunksize=5)) == list(files.values()) * 2
    assert content(blobs[0]) == files["000"]


def test_a_large_object_can_be_left_unfinished_and_read_again(repo):
    repo.stage({"large": LARGE, "small": "small"})
    large, small = selected(staged=True)
    assert large.size == len(LARGE)
    with large.open() as first, large.open() as second:
        assert first.read(3_000_000) == LARGE[:3_000_000]
        assert second.read(10) == LARGE[:10]
        assert content(small) == b"small"
        first.seek(0)
        assert first.read() == LARGE


def test_a_large_archive_can_be_read_out_of_order(repo):
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("first", LARGE)
        archive.writestr("last", "end")
    repo.stage({"a.zip": packed.getvalue()})
    with selected(staged=True)[0].open() as stream, zipfile.ZipFile(stream) as archive:
        assert (archive.read("last"), archive.read("first")) == (b"end", LARGE)


def test_an_object_that_vanishes_is_unreadable(repo):
    repo.stage({"a": "a"})
    [blob] = selected(staged=True)
    lose_object(repo, ":0:a")
    with pytest.raises(Unreadable):
        blob.open()


def test_a_cut_object_is_unreadable(repo):
    repo.stage({"large": LARGE})
    [blob] = selected(staged=True)
    [path] = repo.path.glob(".git/objects/??/*")
    path.chmod(0o600)
    os.truncate(path, 4_500_000)
    with pytest.raises(Unreadable):
        content(blob)
