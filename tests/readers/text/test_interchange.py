"""HL7 v2, X12, NACHA, MT940, OFX and C-CDA, as their producers write them."""

import json
import re
from pathlib import Path

import pytest

from hybridpii_lint import scan_text
from hybridpii_lint.readers import blocks
from tests.readers.interchange_samples import CDA, HL7, MT940, NACHA, OFX, SAMPLES, X12
from tests.readers.views import cutter
from tests.repos import Repo
from tests.scans import found

MAILBOX = ("EMAIL", "nell.farrowby@gmail.com")
PATIENT = {
    ("PERSON", "OKONKWO"),
    ("PERSON", "MARISOL"),
    ("SSN", "527481936"),
    ("DATE_OF_BIRTH", "19840319"),
    ("ADDRESS", "48 ALDER LN"),
}
CHART = PATIENT | {("MEDICAL_RECORD", "PT48812"), ("HEALTH", "Asthma"), MAILBOX}
ACCOUNT = ("BANK_ACCOUNT", "5820471639")
EXPECTED = {
    "hl7": CHART | {("PHONE", "312 8472291"), ("PERSON", "BRANDT"), ("PERSON", "TOMAS")},
    "x12": PATIENT | {("HEALTH_INSURANCE", "W58204"), ("PHONE", "3128472291"), ("HEALTH", "J45909")},
    "nacha": {
        ACCOUNT,
        ("BANK_ACCOUNT", "58204716397310482"),
        ("PERSON", "MARISOL OKONKWO"),
        ("PERSON", "TOMAS BRANDT-WIECZOREK"),
    },
    "mt940": {
        ACCOUNT,
        MAILBOX,
        ("BANK_ACCOUNT", "7310482"),
        ("IBAN", "DE42100100100043921105"),
        ("PERSON", "Marisol Okonkwo"),
        ("PERSON", "Tomas Brandt"),
    },
    "ofx": {ACCOUNT, MAILBOX},
    "cda": CHART | {("PHONE", "3128472291")},
}
ONE_LINE_X12 = X12.replace("\n", "")
SPELLINGS = {
    **{name: (name, text) for name, text in SAMPLES.items()},
    **{f"{name} crlf": (name, text.replace("\n", "\r\n")) for name, text in SAMPLES.items()},
    **{f"{name} cr": (name, text.replace("\n", "\r")) for name, text in SAMPLES.items()},
    **{f"{name} title": (name, f"Export of 1 April\n\n{text}") for name, text in SAMPLES.items()},
    **{f"{name} padded": (name, text.replace("\n", "  \n")) for name, text in SAMPLES.items()},
    "hl7 separators": ("hl7", HL7.translate(str.maketrans("|^~\\&", "#$*!%"))),
    "hl7 mllp": ("hl7", "\x0b" + HL7.replace("\n", "\r") + "\x1c\r"),
    "hl7 batch": ("hl7", f"FHS|^~\\&|A\nBHS|^~\\&|A\n{HL7}BTS|1\nFTS|1\n"),
    "hl7 log": ("hl7", "08:00:01 INFO received " + HL7.replace("\n", "<CR>")),
    "hl7 no header": ("hl7", HL7.partition("\n")[2]),
    "x12 one line": ("x12", ONE_LINE_X12),
    "x12 wrapped": ("x12", re.sub("(.{80})", "\\1\r\n", ONE_LINE_X12)),
    "x12 lines": ("x12", X12.replace("~", "").replace("*", "|").replace(":", ">")),
    "x12 controls": ("x12", ONE_LINE_X12.translate(str.maketrans("*:~", "\x1d\x1f\x15"))),
    "x12 no envelope": ("x12", X12[X12.index("ST*") :]),
    "nacha one line": ("nacha", NACHA.replace("\n", "")),
    "nacha trimmed": ("nacha", re.sub(" +\n", "\n", NACHA)),
    "mt940 swift": ("mt940", "{1:F01BANKDEFFXXXX0000000000}{2:I940BANKDEFFXXXXN}{4:\n" + MT940[:-1] + "}"),
    "mt940 at signs": ("mt940", MT940.replace("\n", "@@")),
    "ofx one line": ("ofx", OFX.replace("\n<", "<")),
    "ofx xml": (
        "ofx",
        '<?xml version="1.0"?>' + re.sub(r"<(\w+)>(.+)", r"<\1>\2</\1>", OFX.partition("\n\n")[2]),
    ),
    "cda prefixed": ("cda", re.sub(r"<(/?)(?=\w)", r"<\1hl7:", CDA)),
    "cda comment": ("cda", CDA.replace("?>", f"?><!-- {'terms ' * 2000} -->")),
}


def letters(text):
    return re.sub(r"\?21|\W", "", text)


@pytest.mark.parametrize("standard, text", SPELLINGS.values(), ids=SPELLINGS)
def test_values_and_their_places(standard, text):
    report = scan_text(text, "export.txt")
    assert {(item.type, item.value) for item in report.findings} == EXPECTED[standard]
    assert report.over_limit
    for finding in report.findings:
        assert letters(cutter(text)(finding.location)) == letters(finding.value)


@pytest.mark.parametrize("standard", ["hl7", "x12"])
@pytest.mark.parametrize("name", ["a.json", "a.java"])
def test_a_message_in_a_string(standard, name):
    lines = SAMPLES[standard].splitlines()
    if name == "a.json":
        text = json.dumps({"id": 1, "payload": "\r".join(lines)})
    else:
        text = "String message = " + "\n    + ".join(json.dumps(f"{line}\r") for line in lines) + ";"
    assert set(found(text, name)) >= PATIENT


def test_a_diagnosis_belongs_to_the_patient_and_not_to_the_next_of_kin():
    by_value = {item.value: item for item in scan_text(HL7).findings}
    assert by_value["Asthma"].record == by_value["OKONKWO"].record != by_value["BRANDT"].record
    assert by_value["OKONKWO"].location.where == "field PID-5"


@pytest.mark.parametrize(
    "spelling", [*SAMPLES, "hl7 separators", "x12 lines", "x12 one line", "nacha one line"]
)
def test_a_long_file_is_read_alike_in_every_block(monkeypatch, spelling):
    _, text = SPELLINGS[spelling]
    whole = sorted(item for item in found(text * 30) if item[0] != "HEALTH")
    monkeypatch.setattr(blocks, "BLOCK", 1500)
    monkeypatch.setattr(blocks, "REACH", 1000)
    assert sorted(item for item in found(text * 30) if item[0] != "HEALTH") == whole


@pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)
def test_a_cut_file_is_still_read(text):
    for end in range(0, len(text), 23):
        assert ("EMAIL", "tomas.brandt@gmail.com") in found(f"{text[:end]}\n tomas.brandt@gmail.com\n")


@pytest.mark.parametrize(
    "spelling", [*SAMPLES, "x12 wrapped", "x12 lines", "nacha one line", "hl7 separators"]
)
def test_fix_keeps_the_structure_or_declines(lint, tmp_path, spelling):
    standard, text = SPELLINGS[spelling]
    Repo.init(tmp_path).commit({"a.dat": text})
    code, *_ = lint("--fix")
    fixed = Path("a.dat").read_bytes().decode()
    assert code == lint()[0]
    if standard == "nacha":
        assert list(map(len, fixed.split("\n"))) == list(map(len, text.split("\n")))
    assert re.findall(r"[|^~*:?/<>#$\n]", fixed) == re.findall(r"[|^~*:?/<>#$\n]", text)
    if spelling in ("hl7", "x12", "ofx", "cda", "nacha"):
        assert not any(value in fixed for _, value in EXPECTED[standard])
