import base64
import gzip
import json
from urllib.parse import quote

import pytest
import yaml

from hybridpii_lint.fix.formats import length_edits
from hybridpii_lint.model import Unreadable
from hybridpii_lint.text.source_map import edited
from tests.fix.formats.writers import NEW, PRIYA, rewrite, rewrite_text


def body(email, last_name):
    record = {"email": email, "last_name": last_name, "colour": "Green", "note": "Why??? >>> " * 9}
    return json.dumps(record).encode()


OLD, FIXED = body(PRIYA, "Green"), body(NEW[PRIYA], "Tester")


def b64(content):
    return base64.b64encode(content).decode()


SPELLINGS = {
    "plain": b64,
    "wrapped": lambda content: base64.encodebytes(content).decode(),
    "wrapped in JSON": lambda content: json.dumps(base64.encodebytes(content).decode()),
    "escaped slashes": lambda content: b64(content).replace("/", "\\/"),
    "URL-safe": lambda content: base64.urlsafe_b64encode(content).decode().rstrip("="),
    "in a URL": lambda content: "/next?state=" + quote(b64(content), safe=""),
    "twice": lambda content: b64(json.dumps({"data": b64(content)}).encode()),
    "gzip": lambda content: b64(gzip.compress(content, mtime=0)),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_only_the_reported_values_change_and_the_spelling_stays(tmp_path, spelling):
    spell = SPELLINGS[spelling]
    (path := tmp_path / "a.txt").write_text(f"Before.\n{spell(OLD)}\n\nAfter.\n")
    assert rewrite_text(path) == f"Before.\n{spell(FIXED)}\n\nAfter.\n"


def test_a_single_value_is_encoded_again(tmp_path):
    (path := tmp_path / "secret.yaml").write_text(f"ssn: {b64(b'536-90-4399')}\n")
    assert rewrite_text(path) == f"ssn: {b64(b'666-00-0001')}\n"


def test_a_gzip_file_is_packed_again(tmp_path):
    (path := tmp_path / "a.json.gz").write_bytes(gzip.compress(OLD))
    assert gzip.decompress(rewrite(path)) == FIXED


def test_a_cut_gzip_body_is_left(tmp_path):
    (path := tmp_path / "a.txt").write_text(b64(gzip.compress(OLD)[:-6]))
    with pytest.raises(Unreadable, match="cut short"):
        rewrite_text(path)


RECORDINGS = {
    "vcrpy": lambda content, size: yaml.dump(
        {"response": {"body": {"string": content}, "headers": {"Content-Length": [str(size)]}}}
    ),
    "Ruby": lambda content, size: yaml.dump(
        {"név": "é😀", "headers": {"content-length": [str(size)]}, "body": {"string": content.decode()}},
        allow_unicode=True,
        sort_keys=False,
        width=1000,
    ),
    "Go": lambda content, size: yaml.dump({"body": content.decode(), "content_length": size}, width=1000),
    "HAR": lambda content, size: json.dumps(
        {
            "headers": [{"name": "Content-Length", "value": str(size)}],
            "content": {"size": size, "mimeType": "application/json", "text": b64(content)},
        }
    ),
    "raw": lambda content, size: (
        f"POST / HTTP/1.1\r\nContent-Length: {size}\r\nA: b\r\n\r\n{content.decode()}\n"
    ),
}


@pytest.mark.parametrize("kind", RECORDINGS)
def test_a_stated_length_follows_its_body_if_it_was_right(kind):
    record = RECORDINGS[kind]
    old, new = record(OLD, len(OLD)), record(FIXED, len(OLD))
    assert edited(old, length_edits(old, new))[0] == record(OLD, len(FIXED))
    assert length_edits(record(OLD, 7), record(FIXED, 7)) == []
