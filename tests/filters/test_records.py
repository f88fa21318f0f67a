import pytest

from hybridpii_lint import Settings, scan_text
from hybridpii_lint.settings import Allow

TABLE = "email,date_of_birth\nhelen.brandt@fastmail.com,1984-03-09\nomar.haddad@fastmail.com,1991-11-23\n"
TEXT = "Write to helen.brandt@fastmail.com, date of birth 1984-03-09."


def test_the_findings_of_a_row_share_a_record():
    first, first_birth, second, second_birth = scan_text(TABLE, "people.csv").findings
    assert first.record == first_birth.record != second.record == second_birth.record


def test_in_running_text_a_birth_date_joins_the_record_of_its_person():
    mailbox, birth = scan_text(TEXT).findings
    assert mailbox.record == birth.record != ()


@pytest.mark.parametrize(("text", "name"), [(TABLE, "people.csv"), (TEXT, "notes.txt")])
def test_an_allowed_value_still_identifies_its_record(text, name):
    report = scan_text(text, name, Settings(allow=Allow(domains=("fastmail.com",))))
    assert {(finding.type, finding.linked) for finding in report.findings} == {("DATE_OF_BIRTH", True)}
    assert report.over_limit
