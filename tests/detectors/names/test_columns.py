import pytest

from hybridpii_lint.detectors.names import columns


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("name", "Anil Kumar;Mary Young;Li Wei"),
        ("Name", "Zephyrine Quillfeather;Oswin Thackeray-Vale;Renske Aldervoort"),
        ("name", "Priya;Tom;Anil"),
        ("name", "Priya;Tom;Former Member"),
        ("", "Anil Kumar;Mary Young;Li Wei"),
        ("first_name", "priya;anil"),
        ("last", "Young;Cook;White"),
        ("employee", "YOUNG, MARY;KUMAR, ANIL"),
        ("contact", "Unknown;N/A;;Mary Young"),
        ("name", "김서연;박지훈;남궁민수"),
        ("", "王建国;李秀英;欧阳志强"),
        ("name", "Мария Соколова;Олег Ткаченко"),
        ("", "СОКОЛОВА МАРИЯ ПЕТРОВНА;Ткаченко О. В."),
        ("full_name", "राहुल शर्मा"),
    ],
)
def test_columns_of_people(header, cells):
    confidence, reasons = columns.evidence(header, cells.split(";"))
    assert confidence >= 0.65
    assert reasons


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("name", "Austin;Paris;Sydney;Florence;Madison"),
        ("name", "New York;San Jose;Santa Clara;Fort Worth"),
        ("name", "Can add entry;Can change entry"),
        ("name", "Red Chair;Oak Table"),
        ("name", "django;flask;numpy"),
        ("name", "setup.py;README.md"),
        ("full_name", "owner/project;team/tool"),
        ("customer", "Acme Inc;Morgan Stanley;Initech LLC"),
        ("street", "Anil Kumar;Mary Young"),
        ("first_name", "required;optional"),
        ("first_name", ";"),
        ("name", "grpc-otlp;http-zipkin"),
        ("first", "Monday;Tuesday"),
        ("name", "고구마;오렌지;양배추"),
        ("name", "北京;黄山;石家庄"),
        ("name", "Красный стул;Стол Дубовый"),
        ("商品名", "藤原達也;山崎 響;Harriet Stone"),
    ],
)
def test_other_columns(header, cells):
    assert columns.evidence(header, cells.split(";")) == (0, ())


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("Marisol;Tobias;Priya;Devon", "Okonkwo;Lindqvist;Raghunathan;Whitaker", True),
        ("YOUNG;COOK;XHAFERRAJ", "MARY;HELEN;ANIL", True),
        ("Мария;Олег", "Соколова;Ткаченко", True),
        ("Marisol;Tobias;Priya", "Chicago;Toronto;Pune", False),
        ("Marisol;Tobias;Priya", "Active;Pending;Closed", False),
        ("Red;Green;Blue", "Small;Medium;Large", False),
        ("Marisol;Tobias", "1;2", False),
    ],
)
def test_surnames_beside_given_names(one, other, expected):
    assert columns.are_parts(one.split(";"), other.split(";")) is expected


def test_chinese_names_are_not_called_japanese():
    assert (
        columns.detector_for(["王建国", "李秀英"])
        == columns.detector_for(["Anil Kumar"])
        != columns.detector_for(["片桐美緒", "林誠"])
    )
