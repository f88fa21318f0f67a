import json
import pickle
import random

import pytest

from hybridpii_lint.model import Part, Skip
from hybridpii_lint.readers import blocks
from hybridpii_lint.readers.decode import CHUNK
from tests.readers.views import columns, parts_of

NOISE = random.Random(1).randbytes(3000)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + NOISE, "image"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0" + NOISE, "image"),
        (b"GIF89a\1\0\1\0\0\0\0;", "image"),
        (b"RIFF\x24\0\0\0WEBPVP8 " + NOISE, "image"),
        (b"\xde\x12\x04\x95\0\0\0\0" + b"translated text " * 50, "program"),
        (b"\x7fELF\2\1\1\0\0\0" + NOISE, "program"),
        (b"wOF2\0\1\0\0" + NOISE, "font"),
        (b"\0\0\0\x18ftypmp42" + NOISE, "audio or video"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_programs_fonts_and_media_are_skipped_whatever_their_name(content, reason):
    assert [skip._replace(pictures=0) for skip in parts_of("file.txt", content)] == [Skip("file.txt", reason)]


@pytest.mark.parametrize(
    "content",
    [
        b"BMI,ssn\n24,527481936\n",
        b"BMW owner \0 527481936\n",
        b"GIF89a is a format. 527481936\n",
        b"RIFF notes \xe9 527481936\n",
        b"\0" * 70000 + b"after rotation 527481936\n",
        b"\x1b[31merror\x1b[0m \x08\x08 \0 \xfe 527481936\n" * 2,
    ],
    ids=range(6),
)
def test_text_is_read_whatever_its_name_and_start(content):
    [part] = parts_of("file.png", content)
    assert isinstance(part, Part)
    assert "527481936" in part.text


MAILBOX = "margaret.okafor71@gmail.com"


def found(lint, tmp_path, content):
    (tmp_path / "file.bin").write_bytes(content)
    _, output, _ = lint("file.bin", "--format", "json", "--show-values")
    return {finding["value"] for file in json.loads(output)["files"] for finding in file["findings"]}


@pytest.mark.parametrize("protocol", range(1, 6))
def test_a_pickle_is_searched(lint, tmp_path, protocol):
    records = [{"id": number, "name": "Margaret Okafor", "email": MAILBOX} for number in range(30)]
    assert found(lint, tmp_path, pickle.dumps(records, protocol)) == {MAILBOX}


@pytest.mark.parametrize("encoding", ["ascii", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("offset", [3000, CHUNK + blocks.BLOCK - 10])
def test_a_value_is_found_anywhere_among_random_bytes(lint, tmp_path, encoding, offset):
    content = (
        random.Random(2).randbytes(offset) + b"\xff\xff" + MAILBOX.encode(encoding) + b"\xff\xff" + NOISE
    )
    assert found(lint, tmp_path, content) == {MAILBOX}


def test_a_dump_with_blobs_is_a_table():
    blob = NOISE.translate(None, b"'\\\0\r\n")
    dump = b"INSERT INTO a (k, ssn) VALUES (_binary '%s','527481936');\n" % blob
    assert columns("a.sql", dump)["ssn"] == ["527481936"]


def test_nul_padding_leaves_a_table():
    cells = columns("a.csv", "name,ssn\n" + f"{'Ann Lee':\0<40},527481936\n" * 90)
    assert cells["ssn"] == ["527481936"] * 90
