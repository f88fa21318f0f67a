from email.message import EmailMessage
from email.policy import SMTP

import pytest

from hybridpii_lint.model import Location, Unreadable
from tests.readers.reading import SSNS, Reading, written


def message(body="Hello", **options):
    mail = EmailMessage(SMTP)
    mail["From"] = "marta.kowalczyk@gmail.com"
    mail["Message-ID"] = "<CAF3x9@mail.gmail.com>"
    mail.set_content(body, **options)
    return mail


def test_plain_text_is_read_in_place():
    reading = Reading("a.eml", message("SSN 527-48-1936\nReferences: 415-867-2291").as_bytes())
    assert reading.places("marta.kowalczyk@gmail.com") == [Location(1, 7, 1, 32)]
    assert reading.places("527-48-1936") == [Location(7, 5, 7, 16)]
    assert reading.places("415-867-2291")
    assert reading.places("CAF3x9") == []


@pytest.mark.parametrize(
    ("charset", "transfer"),
    [("utf-8", "base64"), ("utf-8", "quoted-printable"), ("iso-2022-jp", "7bit"), ("shift_jis", "8bit")],
)
def test_an_encoded_body_is_read_once(charset, transfer):
    body = "x" * 48 + " 山田太郎 527-48-1936"
    reading = Reading("a.eml", message(body, charset=charset, cte=transfer).as_bytes())
    assert reading.wheres("山田太郎 527-48-1936") == reading.wheres("1936") == ["body.txt"]


def test_encoded_headers():
    content = b"To: =?UTF-8?B?5bGx55Sw?=\n =?ISO-2022-JP?B?GyRCQkBPOhsoQg==?= <yamada@docomo.ne.jp>\n\nHi"
    assert Reading("a.eml", content).wheres("To: 山田太郎 <yamada@docomo.ne.jp>") == ["headers"]


def test_html_and_attachments_of_a_forwarded_message(tmp_path):
    inner = message("<table><tr><th>mobile</th></tr><tr><td>415-867-2291</td></tr></table>", subtype="html")
    inner.add_attachment(written(tmp_path, "staff.xlsx"), "application", "octet-stream", filename="名簿.xlsx")
    outer = message()
    outer.add_attachment(inner)
    reading = Reading("a.eml", outer.as_bytes())
    assert reading.wheres(SSNS[0]) == ["名簿.xlsx, sheet Staff, cell C2, column ssn"]
    assert [where.split(",")[0] for where in reading.wheres("415-867-2291")] == ["body.html"]


def test_every_message_of_a_mailbox():
    separator = b"From a@example.com Thu Jan  4 10:00:00 2024\n"
    content = b"".join(separator + message(ssn, cte="base64").as_bytes() for ssn in SSNS)
    reading = Reading("a.mbox", content)
    assert [len(reading.places(ssn)) for ssn in SSNS] == [1, 1, 1]


@pytest.mark.parametrize(
    "content",
    [
        b"527-48-1936",
        b"Content-Type: multipart/mixed; boundary=lost\n\n527-48-1936",
        b"Subject: =?nonsense?B?a?=\nContent-Type: text/plain; charset=nonsense\n\n527-48-1936",
        b"Content-Transfer-Encoding: base64\n\nSSN: 527-48-1936, not base64",
    ],
)
def test_a_malformed_message_loses_nothing(content):
    assert len(Reading("a.eml", content).places("527-48-1936")) == 1


def test_an_encrypted_message_is_an_error():
    [skip] = Reading("a.eml", b"Content-Type: application/pkcs7-mime\n\nMIAGCSqG").skips
    assert skip.error and "encrypted" in skip.reason


def test_an_endless_mime_header_is_refused():
    with pytest.raises(Unreadable, match="longer than the limit"):
        Reading("a.eml", b"Content-Type: text/plain" + b'; a="b' * 10_000)
