import random

import pytest

from hybridpii_lint.model import Part, Skip
from tests.readers.views import parts_of

NOISE = random.Random(1).randbytes(3000)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + NOISE, "image"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0" + NOISE, "image"),
        (b"GIF89a\1\0\1\0\0\0\0;", "image"),
        (b"RIFF\x24\0\0\0WEBPVP8 " + NOISE, "image"),
        (b"\xde\x12\x04\x95\0\0\0\0" + b"translated text " * 50, "binary"),
        (b"\1\0\0\0\2\0\0\0" * 100, "binary"),
        *((random.Random(seed).randbytes(500 * seed), "binary") for seed in range(1, 12)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_binaries_are_skipped_whatever_their_name(content, reason):
    assert parts_of("file.txt", content) == [Skip("file.txt", reason)]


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
