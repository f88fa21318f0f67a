import pytest

from hybridpii_lint.detectors import names


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("name", "Anil Kumar;Mary Young;Li Wei"),
        ("Name", "Zephyrine Quillfeather;Oswin Thackeray-Vale;Renske Aldervoort"),
        ("name", "Priya;Tom;Anil"),
        ("", "Anil Kumar;Mary Young;Li Wei"),
        ("first_name", "priya;anil"),
        ("last", "Young;Cook;White"),
        ("employee", "YOUNG, MARY;KUMAR, ANIL"),
        ("contact", "Unknown;N/A;;Mary Young"),
        ("full_name", "राहुल शर्मा"),
    ],
)
def test_columns_of_people(header, cells):
    confidence, reasons = names.column_evidence(header, cells.split(";"))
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
    ],
)
def test_other_columns(header, cells):
    assert names.column_evidence(header, cells.split(";")) == (0, ())
