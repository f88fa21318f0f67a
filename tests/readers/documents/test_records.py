"""The formats of binary records, beyond the one table that all of them are given in test_same_table.py."""

import datetime
import io

import bson
import fastavro
import pydicom
import pytest

from hybridpii_lint import scan_paths
from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers.documents import statistics
from hybridpii_lint.readers.limits import MB
from tests.readers.document_writers import WRITERS, dbf_bytes, statistics_writer, zstandard
from tests.readers.documents.reading import HEADER, ROWS, SSNS, Reading, written

NESTED = [{"user": {"ssn": int(ssn), "dob": datetime.datetime(1985, 3, 4)}, "photo": b"\xff"} for ssn in SSNS]


@pytest.mark.parametrize(("name", "start"), [("users.bson", b""), ("archive", b"\x6d\xe2\x99\x81")])
def test_nested_records_keep_their_keys(name, start):
    reading = Reading(name, start + b"".join(map(bson.encode, NESTED)))
    assert reading.cells("user.ssn")[0] == SSNS[0]
    assert reading.cells("user.dob") == ["1985-03-04"] * 3
    assert [(place.line, place.in_file) for place in reading.places(SSNS[1])] == [(2, False)]


def test_an_avro_bomb_is_refused():
    content = io.BytesIO()
    fastavro.writer(content, "string", ["a" * MB] * 80, codec="zstandard")
    with pytest.raises(Unreadable, match="limit"):
        Reading("a.avro", content.getvalue())


def test_a_zstandard_bomb_is_refused():
    with pytest.raises(Unreadable, match="expands past the limit"):
        Reading("a.zst", zstandard(b"a" * (4 * MB)) * 100)


def test_a_description_labels_a_variable_and_codes_are_spelled_out(tmp_path):
    options = {
        "column_labels": ["Social security number", "Religion"],
        "variable_value_labels": {"religion": {1: "Sikh"}},
    }
    WRITERS["staff.sav"](tmp_path / "a.sav", ["Q1", "religion"], [[527481936, 1]], **options)
    reading = Reading("a.sav", (tmp_path / "a.sav").read_bytes())
    assert (reading.cells("Social security number"), reading.cells("religion")) == (SSNS[:1], ["Sikh"])


@pytest.mark.parametrize("name", ["staff.sav", "staff.dta", "staff.xpt"])
@pytest.mark.parametrize("copies", [2, 3])
def test_a_long_data_set_is_read_in_pieces(tmp_path, monkeypatch, name, copies):
    monkeypatch.setattr(statistics, "_CELLS_AT_ONCE", 6)
    monkeypatch.setattr(statistics.isolated, "parse", lambda parser, stream, *_: parser(stream))
    assert Reading(name, written(tmp_path, name, HEADER, ROWS * copies)).cells("ssn") == SSNS * copies


def test_a_foxpro_table_with_a_deleted_row():
    fields = [("NAME", b"C", 20), ("ID", b"I", 4), ("DOB", b"D", 8)]
    rows = [["José Ramírez", "\1\0\0\0", "19850304"], ["Renée Müller", "\2\0\0\0", ""]]
    content = dbf_bytes(fields, rows, "utf-8", 0x30, bytes(263)).replace(b" Ren", b"*Ren")
    reading = Reading("a.dbf", content)
    assert (reading.cells("NAME"), reading.cells("DOB")) == (["José Ramírez", "Renée Müller"], ["1985-03-04"])


def dicom_bytes(**elements):
    dataset = pydicom.Dataset()
    dataset.update({"SOPClassUID": "1.2.840.10008.5.1.4.1.1.7", "SOPInstanceUID": "1.2.3", **elements})
    content = io.BytesIO()
    dataset.save_as(content, implicit_vr=True, little_endian=True, enforce_file_format=True)
    return content.getvalue()


def test_a_dicom_header_names_its_patient(tmp_path):
    content = dicom_bytes(
        PatientName="Holloway^Margaret",
        PatientID="58204716",
        PatientBirthDate="19850304",
        StudyDate="20240105",
        ImageComments="call 415-867-2291",
    )
    (tmp_path / "IM0001").write_bytes(content)
    [file] = scan_paths([str(tmp_path / "IM0001")]).files
    assert sorted((finding.type, finding.value) for finding in file.findings) == [
        ("DATE_OF_BIRTH", "1985-03-04"),
        ("MEDICAL_RECORD", "58204716"),
        ("PERSON", "Margaret Holloway"),
        ("PHONE", "415-867-2291"),
    ]
    with pytest.raises(Unreadable, match="cut short"):
        Reading("IM0001", content[:-5])


def test_rtf_side_text_and_japanese():
    reading = Reading(
        "a.doc",
        rb"{\rtf1\ansi\ansicpg932{\header\pard 527-48-{\b 1936}\par}\'8d\'b2\'93\'a1"
        rb"{\*\annotation 219-47-6031}"
        rb'{\field{\*\fldinst{HYPERLINK "mailto:d.okafor@outlook.com"}}{\fldrslt write}}}',
    )
    for value in ("527-48-1936", "佐藤", "219-47-6031", "d.okafor@outlook.com"):
        assert reading.wheres(value) == ["body"]


@pytest.mark.parametrize(
    "source", [rb"{\rtf1 a} 527-48-1936}", rb"{\rtf1{\fonttbl 527-48-1936}", rb"{\rtf1}{527-48-1936}"]
)
def test_a_stray_brace_hides_nothing(source):
    assert Reading("a.rtf", source).places("527-48-1936")


def test_a_portable_spss_file(tmp_path):
    statistics_writer("write_por")(tmp_path / "a", ["SSN"], [[ssn] for ssn in SSNS])
    assert Reading("a", (tmp_path / "a").read_bytes()).cells("SSN") == SSNS
