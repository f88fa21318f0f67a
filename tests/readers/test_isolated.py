import io
import os
import zlib
from concurrent.futures import ThreadPoolExecutor

import pyarrow.parquet
import pytest

from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers import isolated, read_stream
from hybridpii_lint.readers.limits import MB, Nesting
from tests.readers.reading import SSNS, Reading, written


def pdf_bomb(megabytes):
    packer = zlib.compressobj(1)
    packed = b"".join(packer.compress(b" " * MB) for _ in range(megabytes)) + packer.flush()
    twice = zlib.compress(packed)
    return (
        b"%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/Contents 4 0 R>>endobj\n"
        b"4 0 obj<</Filter[/FlateDecode/FlateDecode]/Length %d>>stream\n%s\nendstream endobj\n"
        b"trailer<</Root 1 0 R>>"
    ) % (len(twice), twice)


def parquet_bomb(cell_size, rows):
    column = pyarrow.DictionaryArray.from_arrays([0] * rows, ["a" * cell_size])
    content = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.table({"a": column}), content, compression="zstd", store_schema=False)
    return content.getvalue()


@pytest.mark.parametrize("bomb", [lambda: pdf_bomb(200), lambda: parquet_bomb(MB // 2, 1000)])
def test_a_bomb_is_refused_and_the_next_file_is_read(tmp_path, monkeypatch, bomb):
    with monkeypatch.context() as patch, pytest.raises(Unreadable, match="limit of 50 MB of memory"):
        patch.setattr(isolated, "parser_memory", lambda size: 50 * MB)
        Reading("bomb", bomb())
    assert Reading("a.pdf", written(tmp_path, "staff.pdf")).cells("ssn") == SSNS


def test_what_a_parser_yields_counts_as_expansion():
    with pytest.raises(Unreadable, match="expands past the limit"):
        Reading("a.parquet", parquet_bomb(10_000, 10_000))


def crash(stream):
    yield "first"
    os.abort()


def test_a_crash_in_a_library_refuses_the_file():
    items = isolated.parse(crash, io.BytesIO(), Nesting(read_stream), "it is corrupt")
    assert next(items) == "first"
    with pytest.raises(Unreadable, match="it is corrupt"):
        next(items)


def test_threads_read_pdfs_side_by_side(tmp_path):
    content = written(tmp_path, "staff.pdf")
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda _: Reading("a.pdf", content).cells("ssn"), range(8))) == [SSNS] * 8
