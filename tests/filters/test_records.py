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


@pytest.mark.parametrize(
    "text",
    [
        "a = [{dob: '1984-03-09', name: 'Helen Brandt'}, {dob: '1991-11-23', name: 'Omar Haddad'}]",
        "DOB: 1984-03-09\nName: Helen Brandt\n\nDOB: 1991-11-23\nName: Omar Haddad\n",
        "DOB: 1984-03-09\r\nName: Helen Brandt\r\n\r\nDOB: 1991-11-23\r\nName: Omar Haddad\r\n",
        "Name: Helen Brandt\nDOB: 1984-03-09\nName: Omar Haddad\nDOB: 1991-11-23\n",
        "Helen Brandt <hbrandt@fastmail.com>\nOmar Haddad <ohaddad@fastmail.com>\n",
        "Helen Brandt <hbrandt@fastmail.com>, Omar Haddad <ohaddad@fastmail.com>\n",
    ],
)
def test_in_text_a_record_is_the_brackets_block_or_line(text):
    one, two, three, four = scan_text(text, "notes.txt").findings
    assert one.record == two.record != three.record == four.record


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "patient_id,diagnosis\nP-4471,Gout\n"),
        ("a.log", "seen diagnosis=Gout patient_id=P-4471\n"),
        ("a.py", "visit(patient_id='P-4471', diagnosis='Gout')\n"),
        ("a.rst", "Result::\n\n    {'patient_id': 'P-4471', 'diagnosis': 'Gout'}\n"),
    ],
)
def test_a_patients_number_identifies_its_record_in_any_kind_of_file(name, text):
    [finding] = scan_text(text, name).findings
    assert (finding.linked, finding.subject) == (True, "P-4471")


@pytest.mark.parametrize(("name", "fails"), [("a.py", False), ("a.sql", True)])
def test_a_table_of_stock_names_is_example_data_only_in_code(name, fails):
    rows = "('John Smith', '1984-03-09'), ('Alice Smith', '1991-11-23')"
    text = f"INSERT INTO t (name, date_of_birth) VALUES {rows};"
    assert scan_text(f'run("{text}")' if name == "a.py" else text, name).over_limit == fails


@pytest.mark.parametrize(("value", "fails"), [("medication", False), ("sertraline", True)])
def test_in_code_a_value_that_repeats_its_key_is_example_data(value, fails):
    assert scan_text(f"a = {{patient_id: '1234', medication: '{value}'}}", "a.js").over_limit == fails


HOMES = "[{street: '48 Larkspur Road', zip: '45402'}, {street: '12 Alder Lane', zip: '45402'}]"


@pytest.mark.parametrize(
    ("name", "text", "fails"),
    [
        ("a.py", "u = User(name='Helena Okonedo', role='admin')\nu.update(dob='1986-07-14', x=1)", True),
        ("a.log", 'user Helena Okonedo logged in\nbody {"diagnosis": "HIV", "medication": "Truvada"}', True),
        ("a.js", f"u = {{name: 'Helena Okonedo', email: 'h@example.com', addresses: {HOMES}}}", False),
        ("a.py", "User(name='Test User', date_of_birth='1986-07-14', diagnosis='asthma')", False),
        ("a.py", "Visit(patient_id=4471, guardian='none', diagnosis='asthma')", True),
        ("a.py", "User(first_name='John', last_name='Smith', date_of_birth='1986-07-14')", False),
        ("a.py", "User(first_name='John', last_name='Okonedo', date_of_birth='1986-07-14')", True),
    ],
)
def test_a_record_in_brackets_is_judged_with_what_stands_around_it(name, text, fails):
    assert scan_text(text, name).over_limit == fails
