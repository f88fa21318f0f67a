import io
import subprocess
import sys

import pytest

from hybridpii_lint.readers.decode import CHUNK, decode, encoding_of, mark_and_codec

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
        (JAPANESE, "iso2022_jp"),
        ("ФИО,город\nИванов Пётр,Москва\nСмирнова Анна,Казань\n", "cp1251"),
        ("姓名,地址\n王建国,上海市浦东新区\n李秀英,北京市朝阳区\n", "gbk"),
        ("姓名,地址\n陳志強,台北市信義區\n林淑芬,高雄市左營區\n", "big5"),
        ("이름,주소\n김서연,서울특별시 강남구\n박지훈,부산광역시\n", "euc_kr"),
    ],
)
def test_wherever_the_first_telling_byte_comes(text, encoding, padding):
    text = ("id,code\n" * padding)[:padding] + text
    data = text.encode(encoding)
    assert text_of(data) == text
    assert data.decode(encoding_of(data)) == text
    mark, codec = mark_and_codec(data)
    assert mark + text.encode(codec) == data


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
    assert text_of(text.encode(encoding)).endswith("\nssn 527481936\n")


@pytest.mark.parametrize("lines", [1, 401, 9000])
@pytest.mark.parametrize("first", ["utf-8", "utf-16"])
@pytest.mark.parametrize("second", ["utf-8", "utf-16", "utf-16-le"])
def test_a_log_may_change_its_encoding(first, second, lines):
    data = ("build step ok\r\n" * lines).encode(first) + "ssn=527481936\r\n".encode(second)
    assert "ssn=527481936\r\n" in text_of(data)


def test_a_list_of_names_in_euc_jp_is_not_taken_for_chinese():
    text = "佐藤 健一\n鈴木 美咲\n高橋 大輔\n田中 陽子\n伊藤 直樹\n"
    assert text_of(text.encode("euc_jp")) == text


def test_spanish_names_are_not_taken_for_baltic():
    text = "name,code\nJosé Mari Frías Mesa,Tarragona\nTeobaldo Leoncio Peral Dalmau,Pontevedra\n"
    assert text_of(text.encode("cp1252")) == text


def test_text_that_was_appended_to_a_bare_byte_order_mark_is_read():
    assert "ssn 527481936" in text_of(b"\xff\xfe" + b"login ssn 527481936 accepted\n" * 3)


def test_a_lone_cr_ends_a_line_and_a_split_crlf_ends_one():
    start = "x" * (CHUNK - 1)
    assert text_of(f"{start}\r\na\rb\r".encode()) == f"{start}\r\na\nb\n"


@pytest.mark.parametrize("stray", [b"\0", b"\0" * 9000, b"\xff", b"\x81 ", b"\xe9\0"])
@pytest.mark.parametrize("end", [b"", b"\n"])
def test_strays_do_not_hide_a_log(stray, end):
    assert "ssn=527481936" in text_of(b"started " + stray + b"\nlogin ssn=527481936\n" + end)


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
@pytest.mark.parametrize("nuls", [1, 2, 12])
@pytest.mark.parametrize("ascii_rows", [0, CHUNK // 4])
def test_padding_with_nuls_keeps_the_letters_and_their_columns(encoding, nuls, ascii_rows):
    rows = JAPANESE.replace(",", "\0" * nuls + ",").replace("\n", "\0" * 8 + "\n")
    text = "id,code\n" * ascii_rows + rows * 20
    assert text_of(text.encode(encoding)) == text.replace("\0", " ")


def test_a_utf_8_log_that_was_emptied_while_open_starts_with_nuls():
    assert text_of(bytes(5000) + JAPANESE.encode()).lstrip() == JAPANESE


def test_utf_16_after_a_long_ascii_log_does_not_garble_the_lines_before_it():
    before, after = "ssn=527481936\n" * (CHUNK // 14 + 3), "step ok\r\n" * 9000
    assert text_of(before.encode() + after.encode("utf-16-le")) == before + after


def test_a_bad_byte_does_not_garble_a_japanese_log():
    log = "INFO 佐々木 健一様の申込を受け付けました\n" * 3
    assert text_of(log.encode() + b"\xff\n").startswith(log)


def test_ordinary_files_load_neither_the_detector_nor_a_format():
    script = """
import io, sys
from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.readers import read_stream
scope = word_lists.in_force(rules.load(Settings()).lists); scope.__enter__()
for name in ("a.py", "a.txt", "a.html"):
    [part.segments() for part in read_stream(name, io.BytesIO("caf\\xe9\\n".encode()))]
print([name for name in sys.modules if any(part in name for part in ("chardet", "readers.text.", ".grid"))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
