"""The formats of binary records, beyond the one table that all of them are given in test_same_table.py."""

import datetime
import io
import struct

import bson
import fastavro
import pyarrow.orc
import pyarrow.parquet
import pydicom
import pytest

from hybridpii_lint import scan_paths
from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers.datasets import statistics
from hybridpii_lint.readers.limits import MB
from tests.readers.document_writers import WRITERS, dbf_bytes, statistics_writer, zstandard
from tests.readers.reading import HEADER, ROWS, SSNS, Reading, written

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


@pytest.mark.parametrize(
    ("mark", "encoding", "name"),
    [
        (0x02, "cp850", "Jürgen Müller"),
        (0x65, "cp866", "Ольга"),
        (0x13, "cp932", "佐藤"),
        (0x03, "utf-8", "José"),
    ],
)
def test_a_dbf_table_is_read_in_its_code_page(mark, encoding, name):
    content = bytearray(dbf_bytes([("NAME", b"C", 20)], [[name]], encoding))
    content[29] = mark
    assert Reading("a.dbf", bytes(content)).cells("NAME") == [name]


@pytest.mark.parametrize(
    ("kind", "stored", "text"),
    [
        (b"I", struct.pack("<i", 527481936), "527481936"),
        (b"B", struct.pack("<d", 4158672291), "4158672291"),
        (b"Y", struct.pack("<q", 125000), "12.5"),
        (b"T", struct.pack("<II", 2446129, 0), "1985-03-04"),
        (b"T", struct.pack("<II", 1 << 31, 0), ""),
        (b"V", b"Okafor   \x06", "Okafor"),
    ],
)
def test_foxpro_binary_fields(kind, stored, text):
    fields = [("A", kind, len(stored)), ("B", b"C", 4)]
    content = dbf_bytes(fields, [[stored.decode("latin-1"), "x"]], "latin-1", 0x30)
    assert "".join(Reading("a.dbf", content).cells("A")) == text


def test_odd_avro_values_do_not_cost_the_file():
    kinds = {"dob": ("int", "date"), "at": ("long", "timestamp-millis")}
    fields = [{"name": key, "type": {"type": kind, "logicalType": use}} for key, (kind, use) in kinds.items()]
    fields.append({"name": "ssn", "type": "string"})
    records = [{"dob": day, "at": 1 << 62, "ssn": SSNS[0]} for day in (5541, 1 << 30)]
    content = io.BytesIO()
    fastavro.writer(content, {"type": "record", "name": "r", "fields": fields}, records)
    reading = Reading("a.avro", content.getvalue())
    assert reading.cells("dob")[0] == "1985-03-04"
    assert reading.places(SSNS[0])


@pytest.mark.parametrize(
    ("name", "shown", "stored"),
    [("staff.sav", "ADATE10", 12698121600), ("staff.dta", "%td", 9194), ("staff.xpt", "DATE9", 9194)],
)
def test_an_odd_date_does_not_cost_a_data_set(tmp_path, name, shown, stored):
    rows = [[SSNS[0], stored], [SSNS[1], 1e18]]
    WRITERS[name](tmp_path / name, ["ssn", "dob"], rows, variable_format={"dob": shown})
    reading = Reading(name, (tmp_path / name).read_bytes())
    assert (reading.cells("ssn"), reading.cells("dob")) == (SSNS[:2], ["1985-03-04"])


NANOSECONDS, SECONDS = pyarrow.timestamp("ns"), pyarrow.timestamp("s")
ODD_COLUMNS = {
    "nanoseconds": pyarrow.array([[1700000000123456789]], pyarrow.list_(NANOSECONDS)),
    "far date": pyarrow.array([1 << 30], pyarrow.date32()),
    "far dates": pyarrow.array([[1 << 30]], pyarrow.list_(pyarrow.date32())),
    "year 9999": pyarrow.array([253402214400], SECONDS),
    "map": pyarrow.array([[("a", 1 << 30)]], pyarrow.map_(pyarrow.string(), pyarrow.date32())),
    "unknown zone": pyarrow.array([0], pyarrow.timestamp("ms", "Mars/Olympus")),
    "not UTF-8": pyarrow.array([b"\xe9"]).view(pyarrow.string()),
}


@pytest.mark.parametrize("format", ["parquet", "orc"])
@pytest.mark.parametrize("odd", ODD_COLUMNS)
def test_an_odd_arrow_value_costs_neither_the_file_nor_its_neighbours(format, odd):
    visits = pyarrow.StructArray.from_arrays([ODD_COLUMNS[odd], ["415-867-2291"]], ["odd", "phone"])
    columns = {
        "ssn": SSNS[:1],
        "odd": ODD_COLUMNS[odd],
        "visits": pyarrow.ListArray.from_arrays([0, 1], visits),
    }
    content = io.BytesIO()
    getattr(pyarrow, format).write_table(pyarrow.table(columns), content)
    reading = Reading(f"a.{format}", content.getvalue())
    assert reading.cells("ssn") == SSNS[:1]
    assert reading.places("415-867-2291")


@pytest.mark.parametrize(("column", "is_error"), [("valid_to", False), ("date_of_birth", True)])
def test_an_orc_column_that_cannot_be_loaded_is_named(column, is_error):
    content = io.BytesIO()
    pyarrow.orc.write_table(pyarrow.table({"ssn": SSNS[:1], column: ODD_COLUMNS["year 9999"]}), content)
    [skip] = Reading("a.orc", content.getvalue()).skips
    assert (column in skip.reason, skip.error) == (True, is_error)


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


@pytest.mark.parametrize(
    ("identifier", "is_found"),
    [(text, True) for text in ("A58K2047Z", "58204716", "2019/04471", "HOSP^00482913", "PAT 004471")]
    + [("ANONYMOUS", False)],
)
def test_a_dicom_patient_id_is_free_text(tmp_path, identifier, is_found):
    (tmp_path / "a.dcm").write_bytes(dicom_bytes(PatientName="Holloway^Margaret", PatientID=identifier))
    [file] = scan_paths([str(tmp_path / "a.dcm")]).files
    assert (identifier in [finding.value for finding in file.findings]) == is_found


def test_documents_inside_dicom_are_read(tmp_path):
    cda = f'<?xml version="1.0"?><ClinicalDocument><text>SSN {SSNS[0]}</text></ClinicalDocument>'.encode()
    for document in (written(tmp_path, "staff.pdf"), cda, cda + b"\n"):
        [where] = Reading("a.dcm", dicom_bytes(EncapsulatedDocument=document)).wheres(SSNS[0])
        assert where.startswith("EncapsulatedDocument")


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
