import codecs

import pytest

from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Location

JAPANESE = "これは顧客の連絡先の一覧です。取り扱いに注意してください。"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "codec", "text"),
    [
        (b"", "utf-8", "naïve 😀\x0c\u2028"),
        (codecs.BOM_UTF8, "utf-8", "naïve"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "naïve 😀"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "naïve 😀"),
        (codecs.BOM_UTF32_LE, "utf-32-le", "naïve 😀"),
        (b"", "iso2022_jp", JAPANESE),
        (b"", "cp932", JAPANESE),
        (b"", "euc_jp", JAPANESE),
        (b"", "cp1252", "Le café coûte 3 € à la gare"),
    ],
)
def test_every_other_byte_is_kept(mark, codec, text, line_end):
    def content(value):
        return mark + f"{text}{line_end}{text} {value} {text}{line_end}".encode(codec)

    file = TextFile(content("secret"))
    start, end = file.span(Location(2, len(text) + 2, 2, len(text) + 8))
    assert file.replaced([(start, end, "stand-in")]) == content("stand-in")


@pytest.mark.parametrize(
    "before",
    [codecs.BOM_UTF8 + b"cut \xe5\xb1 stray \xff ", JAPANESE.encode("cp932") + b"\x87\x90\xfb\xfc "],
    ids=["bad bytes", "characters with two codes"],
)
def test_bytes_that_would_not_survive_a_round_trip(before):
    file = TextFile(before + b"secret")
    assert file.replaced([(len(file.text) - 6, len(file.text), "new")]) == before + b"new"


def test_bad_bytes_count_as_they_do_for_the_readers():
    content = codecs.BOM_UTF8 + JAPANESE.encode() + b"\xe5\xb1 \xff\xfe"
    assert len(TextFile(content).text) == len(content.decode("utf-8-sig", "replace"))
