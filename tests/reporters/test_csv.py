import csv
import io

import pytest

from hybridpii_lint.model import Skip
from tests.findings import file, finding, report
from tests.reporters.rendering import rendered


def table(whole, **options):
    return io.StringIO(rendered("csv", whole, **options).encode().decode("utf-8-sig"))


def test_a_row_for_each_finding_and_each_file_that_was_not_read():
    whole = report(file('a,"名".csv', [finding(where="column ssn")]), skipped=[Skip("b.pdf", "locked", True)])
    found, unread = csv.DictReader(table(whole))
    assert found == {
        "path": 'a,"名".csv',
        "outcome": "fail",
        "risk": "82",
        "line": "2",
        "column": "5",
        "type": "SSN",
        "rule": "ssn-rule",
        "likelihood": "very_likely",
        "value": "*******31",
        "why": "column ssn; valid",
    }
    assert (unread["path"], unread["outcome"], unread["why"]) == ("b.pdf", "unread", "locked")


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "＝1", "a;=1", 'a";"=1'])
def test_no_cell_starts_a_formula(text, separator):
    whole = report(file(text, [finding(text, where=text)]), skipped=[Skip(text, text)])
    cells = [cell for row in csv.reader(table(whole, show_values=True), delimiter=separator) for cell in row]
    assert len(cells) >= 3
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))]
