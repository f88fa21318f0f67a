"""Base64 and repeated percent-encoding, wherever they stand."""

import gzip
import io
import json
import lzma
import random
import sqlite3
import textwrap
import zipfile
from base64 import b64encode, urlsafe_b64encode
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import pytest
import yaml

from hybridpii_lint import scan_paths, scan_text
from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers import blocks
from tests.readers.document_writers import WRITERS, tar_bytes
from tests.readers.reading import written
from tests.readers.views import cutter, parts_of
from tests.repos import Repo
from tests.scans import found, values

MAILBOX = "marisol.okonkwo84@gmail.com"
BODY = json.dumps({"note": "why??? >>> ~~~ " * 6, "name": "Marisol Okonkwo", "email": MAILBOX})
RANDOM = random.Random(1).randbytes


def encoded(content):
    return b64encode(content.encode() if isinstance(content, str) else content).decode()


def wrapped(digits, width, joint):
    return joint.join(textwrap.wrap(digits, width))


def zipped(name, text):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(name, text)
    return buffer.getvalue()


DIGITS = encoded(BODY)
PACKED = encoded(gzip.compress(BODY.encode(), mtime=0))
URL_SAFE = urlsafe_b64encode(BODY.encode()).decode().rstrip("=")
SPELLINGS = {
    "prose": ("a.txt", "The body was {} at noon.", DIGITS),
    "code": ("a.py", 'BODY = b"{}"\n', DIGITS),
    "strings": ("a.js", 'const body = "{}";\n', wrapped(DIGITS, 64, '" +\n  "')),
    "cell": ("a.csv", "id,body\n1,{}\n", DIGITS),
    "element": ("a.xml", "<a><body>{}</body></a>", wrapped(DIGITS, 76, "&#13;\n")),
    "uri": ("a.html", '<a href="data:application/json;base64,{}">', DIGITS),
    "url-safe": ("a.log", "GET /track/{} 200\n", URL_SAFE),
    "query": ("a.log", "GET /?next=state%3D{}&a=1\n", quote(DIGITS, safe="")),
    "escaped": ("a.json", '{{"body": "{}\\n"}}', wrapped(DIGITS, 60, "\\n").replace("/", "\\/")),
    "cassette": ("a.yml", "string: !binary |-\r\n  {}\r\nversion: 1\r\n", wrapped(PACKED, 60, "\r\n  ")),
    "odd width": ("a.txt", "{}\n", wrapped(DIGITS, 70, "\n")),
    "jwt": ("a.http", "Authorization: Bearer eyJhbGciOiJIUzI1NiJ9.{}.c2ln\n", URL_SAFE),
    "twice": ("a.txt", "{}", encoded(DIGITS)),
    "zip": ("a.txt", "{}", encoded(zipped("b.json", BODY))),
    "utf-16": ("a.ps1", "-EncodedCommand {}", encoded(BODY.encode("utf-16"))),
    "shift-jis": ("a.txt", "{}", encoded(f"{'お世話になっております。' * 8}\n{MAILBOX}\n".encode("cp932"))),
    "secret": ("a.yaml", "kind: Secret\ndata:\n  owner: {}\n", encoded(MAILBOX + "\n")),
    "path": ("a.txt", "https://shop.example/u/{}/confirm/9", encoded(MAILBOX)),
}


@pytest.mark.parametrize("name, frame, digits", SPELLINGS.values(), ids=SPELLINGS)
def test_a_finding_has_the_decoded_value_and_points_at_the_encoded_text(name, frame, digits):
    text = frame.format(digits)
    [finding] = [item for item in scan_text(text, name).findings if item.type == "EMAIL"]
    assert finding.value == MAILBOX
    assert finding.location.in_file
    assert cutter(text)(finding.location) == digits


def test_where_says_how_it_was_wrapped():
    text = yaml.safe_dump({"body": gzip.compress(BODY.encode()), "token": f"eyJhbGciOiJub25lIn0.{URL_SAFE}."})
    places = [item.location.where for item in scan_text(text, "a.yml").findings if item.type == "EMAIL"]
    assert places == ["key body, base64, gzip, key email", "JWT, key email"]


def test_the_cells_of_a_database(lint):
    with closing(sqlite3.connect("a.db")) as database, database:
        database.execute("create table calls (id, body)")
        database.executemany("insert into calls values (?, ?)", [(1, "none"), (2, PACKED)])
    Path("a.zip").write_bytes(zipped("a.db", Path("a.db").read_bytes()))
    for name, member in (("a.db", ""), ("a.zip", "a.db, ")):
        [file] = json.loads(lint(name, "--format", "json")[1])["files"]
        places = [item["where"] for item in file["findings"] if item["type"] == "EMAIL"]
        assert places == [f"{member}table calls, row 2, column body, base64, gzip, key email"]


def test_the_key_labels_a_single_value():
    text = f"data:\n  ssn: {encoded('527481936')}\n  build: {encoded('219476031')}\n"
    assert values(text, "SSN", "secret.yaml") == ["527481936"]


def test_values_in_a_list_stay_apart():
    mailboxes = [f"marisol.okonkwo.brandt{number}@gmail.com" for number in (84, 85, 86)]
    for strip in ("", "="):
        assert values("\n".join(encoded(item).rstrip(strip) for item in mailboxes), "EMAIL") == mailboxes


@pytest.mark.parametrize("width", [76, 100_000])
def test_a_run_goes_on_across_blocks(monkeypatch, width):
    monkeypatch.setattr(blocks, "BLOCK", 700)
    digits = wrapped(encoded(gzip.compress(f"{RANDOM(6000).hex()}\n{MAILBOX}".encode())), width, "\n")
    text = "é first\n" * 300 + f"a: {digits} " + "- " * 3000 + f"{DIGITS}\n" + "last\n" * 300
    places = [item.location for item in scan_text(text).findings if item.type == "EMAIL"]
    assert list(map(cutter(text), places)) == [digits, DIGITS]


@pytest.mark.parametrize(
    "content",
    [
        RANDOM(32),
        RANDOM(64),
        RANDOM(5000),
        b"0\x82\x03\x10" + RANDOM(400) + MAILBOX.encode(),
        b"wOF2\0\1\0\0" + RANDOM(400) + MAILBOX.encode(),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + RANDOM(400),
        json.dumps({"version": 3, "sources": ["a.js"], "sourcesContent": [BODY]}),
    ],
    ids=["sha256", "sha512", "key", "certificate", "font", "picture", "source map"],
)
def test_what_tools_make_is_not_read(content):
    assert len(parts_of("a.css", f"url(data:;base64,{encoded(content)})")) == 1


def test_damage_is_no_error_and_what_precedes_it_is_read(lint):
    Path("cut.txt").write_text(f"{PACKED[:41]}...\n{encoded(zipped('a', BODY))[:50]}\n")
    assert lint("cut.txt")[0] == 0
    assert ("EMAIL", MAILBOX) in found(encoded(f"{MAILBOX} wrote a long letter")[:-7])


def zipped_in_order(content, method, can_seek=True):
    """A writer that cannot seek puts each member's size after its content."""

    class Pipe(io.BytesIO):
        def seek(self, *_):
            raise OSError

    with zipfile.ZipFile(buffer := io.BytesIO() if can_seek else Pipe(), "w", method) as archive:
        archive.writestr("font.woff2", b"wOF2\0\1\0\0" + RANDOM(400))
        archive.writestr("empty.txt", "")
        archive.writestr("rows.csv", content)
    return buffer.getvalue()


PACKERS = {
    "gzip": gzip.compress,
    "xz": lzma.compress,
    "tar": lambda content: tar_bytes({"rows.csv": content}).rstrip(b"\0"),
    "tar in gzip": lambda content: gzip.compress(tar_bytes({"rows.csv": content})),
    "gzip in gzip": lambda content: gzip.compress(gzip.compress(content), 0),
    "zip": lambda content: zipped_in_order(content, zipfile.ZIP_DEFLATED),
    "stored zip": lambda content: zipped_in_order(content, zipfile.ZIP_STORED),
    "piped zip": lambda content: zipped_in_order(content, zipfile.ZIP_DEFLATED, can_seek=False),
    "piped stored zip": lambda content: zipped_in_order(content, zipfile.ZIP_STORED, can_seek=False),
}


@pytest.mark.parametrize("kept", [0.7, 0.99])
@pytest.mark.parametrize("packer", PACKERS)
def test_a_cut_stream_is_read_as_far_as_it_goes(lint, packer, kept):
    numbers = [f"536-{11 + row % 87}-{1001 + row * 29}" for row in range(300)]
    rows = "".join(f"{number},{RANDOM(8).hex()}\n" for number in numbers)
    whole = PACKERS[packer](f"ssn,build\n{rows}".encode())
    cut = whole[: int(len(whole) * kept)]
    Path("cut.log").write_text(f"body={encoded(cut)}\n")
    Path("cut").write_bytes(cut)
    assert scan_text(encoded(cut)).over_limit
    for name, code in (("cut.log", 1), ("cut", 2)):
        report = scan_paths([name])
        assert report.exit_code == code
        assert {finding.value for finding in report.files[0].findings} >= set(
            numbers[: int(300 * (kept - 0.2))]
        )


@pytest.mark.parametrize("name", [name for name in WRITERS if name != "staff.dbf"])
def test_a_shortened_file_of_any_format_is_no_error(tmp_path, name):
    Path(tmp_path, "example.md").write_text(f"{encoded(written(tmp_path, name)[:120])}...")
    assert [skip for skip in scan_paths([tmp_path / "example.md"]).skipped if skip.error] == []


@pytest.mark.parametrize("end", [None, -30], ids=["whole", "cut"])
@pytest.mark.parametrize("member", ["rows.csv", "corrupt-rows.csv", "exclude: corrupt.csv"])
@pytest.mark.parametrize(("offset", "bits", "cause"), [(6, 1, "encrypted"), (8, 9, "unknown method")])
def test_a_member_s_name_does_not_excuse_it(lint, offset, bits, cause, member, end):
    content = bytearray(zipped(member, BODY))
    content[offset] |= bits
    content[content.index(b"PK\1\2") + offset + 2] |= bits
    Path("a.json").write_text(json.dumps({"attachment": encoded(bytes(content[:end]))}))
    code, output, errors = lint("a.json")
    assert code == 2
    assert cause in " ".join((output + errors).split())
    assert "`exclude`" in output + errors


def test_bombs_share_one_limit():
    bomb = encoded(gzip.compress(b"\n" * (1 << 20)) * 40)
    with pytest.raises(Unreadable, match="limit of 64 MB"):
        parts_of("a.txt", f"{bomb} " * 5)


def test_a_bomb_and_endless_nesting_are_refused(lint):
    Path("bomb.txt").write_text(encoded(gzip.compress(bytes(1 << 20)) * 2000))
    deep = BODY
    for _ in range(10):
        deep = encoded(deep)
    Path("deep.txt").write_text(deep)
    for name, cause in (("bomb.txt", "expands past the limit"), ("deep.txt", "nested past the limit")):
        code, output, errors = lint(name)
        assert code == 2
        assert cause in " ".join((output + errors).split())


def test_a_directive_on_its_line_hides_it():
    assert not found(f'BODY = "{DIGITS}"  # hybridpii: ignore\n', "a.py")


def test_fix_changes_the_encoded_values_and_the_plain_ones(lint, tmp_path):
    Repo.init(tmp_path).commit({"a.txt": f"{DIGITS}\nSSN 527-48-1936\n"})
    assert lint("--fix")[0] == 0
    digits, plain = Path("a.txt").read_text().splitlines()
    assert digits != DIGITS and plain.startswith("SSN 666-")


def test_a_purge_list_edits_the_encoded_string(lint, tmp_path, monkeypatch):
    repo = Repo.init(tmp_path / "work")
    repo.commit({"a.txt": DIGITS})
    monkeypatch.chdir(repo.path)
    assert "a.txt: 1 of 1 versions edited" in lint("--history", "--purge-list", tmp_path / "list")[1]


@pytest.mark.parametrize("times", [2, 3, 4])
def test_repeated_percent_encoding(times):
    mailbox, name = MAILBOX, "氏名: 佐々木 健太郎"
    for _ in range(times):
        mailbox, name = quote(mailbox), quote(name)
    keys = {item.key for item in scan_text(f"/?hint={mailbox}&b={name}").findings}
    assert keys == {MAILBOX, "佐々木健太郎"}


def test_a_stream_without_its_middle_is_read_up_to_the_damage():
    rows = "".join(f"{RANDOM(8).hex()}\n" for _ in range(400))
    digits = encoded(gzip.compress(f"ssn: 536-22-8741\n{rows}".encode()))
    assert scan_text(digits[:2000] + digits[-2000:]).over_limit
