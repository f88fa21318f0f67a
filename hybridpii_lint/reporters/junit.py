"""JUnit XML, which most CI services show: a test for each file that has findings or was not read."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hybridpii_lint.model import FileReport, Report
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.common import Options, plain
from hybridpii_lint.reporters.outline import outline
from hybridpii_lint.reporters.paths import for_sharing

_NAME = "hybridpii-lint"
_ROWS_A_FILE = 20


def render(report: Report, options: Options) -> Iterator[str]:
    report = for_sharing(report, options.show_values)
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=_NAME)
    # Some services fail a report with no test in it, so the summary is one.
    SubElement(_test(suite, "summary"), "system-out").text = plain(wording.summary(report))
    for file in report.files:
        test = _test(suite, file.path)
        if file.over_limit:
            message = plain(f"{wording.by_type([file])}: {wording.risk(file)}")
            result = SubElement(test, "failure", message=message, type="personal-data")
        else:
            result = SubElement(test, "system-out")
        result.text = "\n".join(map(plain, _details(file, report, options)))
    for skip in report.skipped:
        SubElement(_test(suite, skip.path), "error" if skip.error else "skipped", message=plain(skip.reason))

    suite.set("tests", str(len(suite)))
    for attribute, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(attribute, str(len(suite.findall(f"testcase/{tag}"))))
    indent(root)
    yield f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _test(suite: Element, name: str) -> Element:
    return SubElement(suite, "testcase", classname=_NAME, name=plain(name))


def _details(file: FileReport, report: Report, options: Options) -> Iterator[str]:
    rows, left_out = outline(file, report, _ROWS_A_FILE)
    for finding, size in rows:
        cause = wording.cause(finding, file)
        message = wording.message(finding, report, options, size)
        at = wording.notebook_cell(finding) or f"line {finding.location.line}"
        yield f"{at}: {message}" + (cause and f". Fails: {cause}")
    if left_out:
        yield f"and {wording.listed(left_out)} more"
