import pytest

from hybridpii_lint import scan_text
from tests.scans import values

SSNS = ["527481936", "261739058"]
INSERT = (
    "INSERT INTO staff (ssn, note, order_id) VALUES "
    "('527481936', 'first of the month', 418632957), ('261739058', 'late', 536714092)"
)
CSV = "note,ssn,order_id\nfirst,527481936,418632957\nlate,261739058,536714092\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("seed.py", f'db.execute("""\n    {INSERT}\n""")\n'),
        ("Seed.java", f'statement.execute("{INSERT}");\n'),
        ("db.log", f"10:00:00 LOG: statement: {INSERT.lower()}\n"),
        ("guide.md", f"Run this:\n\n```sql\n{INSERT};\n```\n"),
        ("guide.md", f"| a | b |\n|---|---|\n| 1 | 2 |\n\n```sql\n{INSERT};\n```\n"),
        ("guide.md", f"The export:\n\n```csv\n{CSV}```\n"),
        ("export.md", CSV),
    ],
)
def test_a_table_inside_other_text_keeps_its_header(name, text):
    findings = scan_text(text, name).findings
    assert [(finding.type, finding.value) for finding in findings] == [("SSN", ssn) for ssn in SSNS]
    for finding in findings:
        at = finding.location
        assert text.split("\n")[at.line - 1][at.column - 1 : at.end_column - 1] == finding.value


def test_tuples_after_a_statement_are_not_its_rows():
    text = f'run("{INSERT}")\n\n\n\nsizes = [(1, 2, 3), (219476031, 2, 3)]\n'
    assert values(text, "SSN", "seed.py") == SSNS
