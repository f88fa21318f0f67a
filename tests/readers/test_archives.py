import bz2
import gzip
import lzma
import random
import tarfile
import zipfile
from io import BytesIO

import pytest

from hybridpii_lint import scan_paths
from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers import limits, read_stream
from hybridpii_lint.readers.limits import MB, Budget
from tests.readers.document_writers import csv_bytes, tar_bytes, zip_bytes
from tests.readers.reading import HEADER, ROWS, SSNS, Pipe, Reading, written

CSV = csv_bytes(HEADER, ROWS)


@pytest.mark.parametrize("pack", [zip_bytes, tar_bytes])
def test_a_bad_member_does_not_hide_its_neighbours(tmp_path, pack):
    cut = written(tmp_path, "staff.xlsx")[:900]
    reading = Reading("all", pack({"a.xlsx": cut, "logo.png": b"\x89PNG\r\n\x1a\n\0\0\0\r", "b.csv": CSV}))
    assert reading.cells("ssn") == SSNS
    assert [(skip.path, skip.reason, skip.error) for skip in reading.skips] == [
        ("all", "a.xlsx: the zip container is corrupt or cut short", True),
        ("all", "logo.png: image", False),
    ]


def test_an_encrypted_member_is_an_error():
    content = bytearray(zip_bytes({"staff.csv": CSV}))
    content[content.index(b"PK\1\2") + 8] |= 1
    [skip] = Reading("a.zip", bytes(content)).skips
    assert (skip.reason, skip.error, skip.damaged) == ("staff.csv: it is encrypted", True, False)


def test_a_member_that_claims_exabytes_is_refused_at_the_end_of_the_file():
    entry = tarfile.TarInfo("huge")
    entry.size = 1 << 62
    with pytest.raises(Unreadable, match="cut short"):
        Reading("a.tar", entry.tobuf(tarfile.GNU_FORMAT) + b"\1\0\0\0" * 512)


@pytest.mark.parametrize("compress", [bytes, gzip.compress])
@pytest.mark.parametrize("damage", [b"?", b"\xff" * 512, bytes(512)], ids=["checksum", "noise", "zeros"])
def test_a_damaged_tar_header_is_not_the_end_of_the_archive(damage, compress):
    content = bytearray(tar_bytes({"a.txt": b"nothing", "staff.csv": CSV}))
    content[1024 : 1024 + len(damage)] = damage
    with pytest.raises(Unreadable, match="corrupt"):
        raise Unreadable(Reading("a.tar", compress(content)).skips[0].reason)


def test_concatenated_tars_are_all_read():
    content = tar_bytes({"a.txt": b"nothing"}) + tar_bytes({"staff.csv": CSV})
    assert Reading("a.tar", content).cells("ssn") == SSNS


def test_a_tar_needs_no_end_marker():
    reading = Reading("a.tar", tar_bytes({"staff.csv": CSV})[:1024])
    assert (reading.cells("ssn"), reading.skips) == (SSNS, [])


def test_members_with_one_name_are_all_read():
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive, pytest.warns(UserWarning, match="Duplicate"):
        archive.writestr("staff.csv", CSV)
        archive.writestr("staff.csv", "nothing")
    assert Reading("a.zip", packed.getvalue()).cells("ssn") == SSNS


def test_concatenated_gzip_streams_are_all_read():
    assert Reading("a.log.gz", gzip.compress(b"one\n") + gzip.compress(b"527-48-1936")).places("527-48-1936")


def test_a_value_in_a_member_name_is_not_repeated():
    reading = Reading("a.zip", zip_bytes({"2024-01-05/527-48-1936.txt": "some text"}))
    assert reading.wheres("some text") == ["2024-01-05/***.txt"]


def test_nesting_has_a_limit():
    content = CSV
    for _ in range(limits.MAX_DEPTH):
        content = zip_bytes({"inner.csv": content})
    assert Reading("a.zip", content).cells("ssn") == SSNS
    [skip] = Reading("a.zip", zip_bytes({"inner": content})).skips
    assert skip.error and "nested past the limit of 8 levels" in skip.reason


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress])
def test_a_bomb_is_refused_before_anything_is_scanned(compress):
    bomb = compress(b"a" * (4 * MB)) * 2560
    with pytest.raises(Unreadable, match="expands past the limit"):
        next(read_stream("bomb", Pipe(bomb)))


def test_small_bombs_share_one_budget():
    bomb = gzip.compress(b"a" * MB) * 30
    with pytest.raises(Unreadable, match="expands past the limit"):
        list(read_stream("a.zip", BytesIO(zip_bytes({f"{n}.gz": bomb for n in range(100)}))))


def test_a_zip_is_refused_by_its_stated_sizes():
    content = bytearray(zip_bytes({"a.txt": "a"}))
    content[content.index(b"PK\1\2") + 27] = 0xF0
    with pytest.raises(Unreadable, match="expands past the limit"):
        Reading("a.zip", bytes(content))


@pytest.mark.parametrize(("packed", "unpacked"), [(0, 60), (3.5, 1024), (100, 1024), (1000, 20_000)])
def test_real_dumps_are_within_the_budget(packed, unpacked):
    budget = Budget()
    budget.packed = int(packed * MB)
    budget.spend(unpacked * MB)
    assert budget.unpacked == unpacked * MB


def test_a_compressed_file_is_read_as_it_is_scanned():
    stream = Pipe(gzip.compress(random.Random(0).randbytes(MB).hex("\n", 40).encode(), 1) * 8)
    next(read_stream("a.log.gz", stream))
    assert stream.tell() < 3 * MB


def test_what_must_be_held_in_memory_has_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_IN_MEMORY", 100)
    with pytest.raises(Unreadable, match="read in memory"):
        Reading("a.zip", zip_bytes({"staff.csv": CSV}), Pipe)


@pytest.mark.parametrize("pack", [zip_bytes, tar_bytes])
@pytest.mark.parametrize("name", ["ssn 536-71-4092.txt", "w2-536-71-4092-final.txt"])
def test_a_member_name_is_scanned_and_not_repeated(tmp_path, pack, name):
    (tmp_path / "all").write_bytes(pack({name: b"hello"}))
    [finding] = scan_paths([str(tmp_path / "all")]).files[0].findings
    assert (finding.value, finding.location.where) == ("536-71-4092", "member name")


def test_a_compressed_file_is_read_by_its_inner_name(tmp_path):
    credit = b"Marguerite Okonkwo <marguerite.okonkwo@gmail.com>\n"
    for name in "AUTHORS.gz", "people.gz":
        (tmp_path / name).write_bytes(gzip.compress(credit))
    assert [file.path.rpartition("/")[2] for file in scan_paths([tmp_path]).files] == ["people.gz"]
