from xml.etree.ElementTree import fromstring

from hybridpii_lint.model import Skip
from tests.findings import file, report
from tests.reporters.rendering import rendered


def suite_of(whole):
    [suite] = fromstring(rendered("junit", whole).encode())
    return suite


def test_each_file_is_a_test_with_its_outcome():
    skipped = [Skip("pay.xlsx", "encrypted", error=True), Skip("logo.png", "image")]
    suite = suite_of(report(file(), file("notes.md", score=10), skipped=skipped))
    assert [suite.get(name) for name in ("tests", "failures", "errors", "skipped")] == list("5111")
    assert [(test.get("name"), test[0].tag) for test in suite][1:] == [
        ("data/staff.csv", "failure"),
        ("notes.md", "system-out"),
        ("pay.xlsx", "error"),
        ("logo.png", "skipped"),
    ]
    assert suite[1][0].text.startswith("line 2: US Social Security number *******31")


def test_a_clean_run_still_has_a_test():
    assert suite_of(report()).findtext("testcase/system-out") == "No personal data found in 12 files."


def test_a_name_stays_text():
    assert suite_of(report(file('"><x/>]]>&\0\uffff')))[1].get("name") == r'"><x/>]]>&\x00\uffff'
