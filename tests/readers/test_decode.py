import io
import subprocess
import sys

import pytest

from hybridpii_lint.readers.decode import CHUNK, decode, encoding_of

JAPANESE = "氏名,住所\n佐々木 健一,東京都港区芝浦三丁目\n長谷川 美咲,大阪府堺市北区\n"
WESTERN = "name,city\nJosé Ramírez,Málaga\nZoë Müller,Köln\n"


def text_of(data):
    stream = io.BytesIO(data)
    return "".join(decode(stream.read(CHUNK), stream))


@pytest.mark.parametrize("padding", [0, CHUNK - 20, CHUNK - 1, 3 * CHUNK + 7])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((JAPANESE, name) for name in ("utf-8", "utf-8-sig", "cp932", "euc_jp", "utf-16", "utf-16-le")),
        *((WESTERN, name) for name in ("cp1252", "utf-16-be")),
    ],
)
def test_wherever_the_first_telling_byte_comes(text, encoding, padding):
    text = ("id,code\n" * padding)[:padding] + text
    data = text.encode(encoding)
    assert text_of(data) == text
    assert data.decode(encoding_of(data)) == text


@pytest.mark.parametrize("encoding", ["cp932", "euc_jp", "utf-8", "utf-16-be"])
@pytest.mark.parametrize("shift", ["", "x"])
def test_a_chunk_may_end_inside_a_character(encoding, shift):
    text = shift + JAPANESE * 4000
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "symbols", ["★☆■□◆◇" * 80, "█" * 300 + " 100%\n" + "█░" * 300], ids=["stars", "bars"]
)
def test_symbols_do_not_hide_utf_16(symbols, encoding):
    text = f"{symbols}\nssn 527481936\n"
    assert text_of(text.encode(encoding)) == text


def test_text_that_was_appended_to_a_bare_byte_order_mark_is_read():
    assert "ssn 527481936" in text_of(b"\xff\xfe" + b"login ssn 527481936 accepted\n" * 3)


def test_a_lone_cr_ends_a_line_and_a_split_crlf_ends_one():
    start = "x" * (CHUNK - 1)
    assert text_of(f"{start}\r\na\rb\r".encode()) == f"{start}\r\na\nb\n"


@pytest.mark.parametrize("stray", [b"\0", b"\0" * 9000, b"\xff", b"\x81 ", b"\xe9\0"])
@pytest.mark.parametrize("end", [b"", b"\n"])
def test_strays_do_not_hide_a_log(stray, end):
    assert "ssn=527481936" in text_of(b"started " + stray + b"\nlogin ssn=527481936\n" + end)


def test_a_bad_byte_does_not_garble_a_japanese_log():
    log = "INFO 佐々木 健一様の申込を受け付けました\n" * 3
    assert text_of(log.encode() + b"\xff\n").startswith(log)


def test_ordinary_files_load_neither_the_detector_nor_a_format():
    script = """
import io, sys
from hybridpii_lint import Settings, knowledge, rules
from hybridpii_lint.readers import read_stream
knowledge.use(rules.load(Settings()).lists)
for name in ("a.py", "a.txt", "a.html"):
    [part.segments() for part in read_stream(name, io.BytesIO("caf\\xe9\\n".encode()))]
print([name for name in sys.modules if "charset" in name or ".text." in name or name.endswith(".grid")])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
