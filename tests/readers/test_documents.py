import random
import subprocess
import sys

import pytest

from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers.documents import document_format
from tests.readers.document_writers import WRITERS
from tests.readers.reading import SSNS, Pipe, Reading, written

BINARY = [name for name in WRITERS if not name.endswith((".eml", ".vcf", ".rtf"))]
NOISE = random.Random(1).randbytes(3000)


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_keeps_the_header_even_from_a_pipe(tmp_path, name):
    reading = Reading(name, written(tmp_path, name), Pipe)
    assert reading.cells("ssn") == SSNS
    assert reading.skips == []


@pytest.mark.parametrize(
    ("name", "where"),
    [
        ("staff.xlsx", "sheet Staff, cell C3, column ssn"),
        ("staff.xls", "sheet Staff, cell C3, column ssn"),
        ("staff.ods", "sheet Staff, cell C3, column ssn"),
        ("staff.docx", "body, table 1, row 3, column ssn"),
        ("staff.pptx", "slide 1, table 1, row 3, column ssn"),
        ("staff.pdf", "page 1, column ssn"),
        ("staff.sqlite", "table staff, row 2, column ssn"),
        ("staff.parquet", "row 2, column ssn"),
        ("staff.tar.gz", "staff.tar, export.zip, staff.csv, column ssn"),
    ],
)
def test_a_value_is_placed_within_the_document(tmp_path, name, where):
    reading = Reading(name, written(tmp_path, name))
    assert [(place.where, place.in_file) for place in reading.places(SSNS[1])] == [(where, False)]
    assert reading.own_text == ""


@pytest.mark.parametrize("name", [name for name in BINARY if ".csv." not in name])
def test_content_decides_over_the_extension(tmp_path, name):
    assert Reading("notes.txt", written(tmp_path, name)).cells("ssn") == SSNS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", ["export.xls", "export.xlsx", "export.csv.gz", "export.pdf"])
def test_text_under_a_binary_extension_is_text(name, encoding):
    assert document_format(name, "name\tssn\nMarta\t527481936\n".encode(encoding)) == ""


@pytest.mark.parametrize("name", BINARY)
def test_a_cut_file_is_an_error(tmp_path, name):
    content = written(tmp_path, name)
    try:
        skips = Reading(
            name, content[: min(len(content) * 2 // 3, 600 if name == "staff.tar" else 5000)]
        ).skips
    except Unreadable as error:
        assert "corrupt" in str(error)
    else:
        assert [skip.error for skip in skips] == [True]


@pytest.mark.parametrize("name", BINARY)
def test_damage_raises_nothing_but_unreadable(tmp_path, name):
    content = written(tmp_path, name)
    chance = random.Random(name)
    for _ in range(8):
        damaged = bytearray(content)
        for _ in range(3):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        try:
            causes = [skip.reason for skip in Reading(name, bytes(damaged)).skips]
        except Unreadable as error:
            causes = [str(error)]
        assert not any(ssn in cause for ssn in SSNS for cause in causes)


@pytest.mark.parametrize("name", ["a.xlsx", "a.docx", "a.sqlite", "a.pdf", "a.zip", "a.gz", "a.parquet"])
def test_noise_under_a_document_extension_is_corrupt(name):
    with pytest.raises(Unreadable, match="corrupt"):
        Reading(name, NOISE)


@pytest.mark.parametrize("name", ["~$staff.xlsx", "__MACOSX/._staff.xlsx", "Thumbs.db"])
def test_companion_files_are_not_refused(name):
    assert Reading(name, NOISE).skips == []


@pytest.mark.parametrize("start", [b"7z\xbc\xaf\x27\x1c", b"Rar!\x1a\x07", b"PGDMP\x01"])
def test_formats_that_hold_data_we_cannot_read_are_refused(start):
    with pytest.raises(Unreadable, match="cannot be read; use"):
        Reading("backup", start + NOISE)


def test_source_files_load_no_document_reader():
    code = (
        "import sys; from hybridpii_lint import Settings, rules, word_lists;"
        "scope = word_lists.in_force(rules.load(Settings()).lists); scope.__enter__();"
        "before = set(sys.modules);"
        "from hybridpii_lint.readers.documents import document_format;"
        "assert document_format('a.py', b'import os') == '';"
        "heavy = {'office', 'pdf', 'images', 'mail', 'datasets', 'zipfile', 'gzip'};"
        "print([m for m in {*sys.modules} - before if heavy & {*m.split('.')}])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
