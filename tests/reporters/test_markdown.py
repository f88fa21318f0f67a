import html
import re
import shlex

import pytest
from markdown_it import MarkdownIt

from hybridpii_lint.model import Skip
from tests.findings import file, finding, report
from tests.reporters.rendering import rendered


def as_html(whole):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(rendered("markdown", whole))


def naming(text):
    return report(file(text, [finding(where=text)]), file(text, score=10), skipped=[Skip(text, text, True)])


@pytest.mark.parametrize(
    "text",
    [
        "a|b\\|c",
        "`a``b",
        "![x](https://example.com/x.png)",
        "</code></details><img src=x>",
        "**a** _b_ ~~c~~",
        "&lt; @team #1",
        "__init__.txt",
    ],
)
def test_markup_in_a_name_changes_no_element(text):
    page = as_html(naming(text))
    assert re.findall("<[^>]*>", page) == re.findall("<[^>]*>", as_html(naming("name")))
    assert html.unescape(page).count(text) == 7 + (f"--fix {shlex.quote(text)}" in html.unescape(page))


def test_a_finding_is_a_row():
    assert "| 2:5 | `SSN` | `*******31` | a government ID | very likely; valid |" in rendered(
        "markdown", report(file())
    )


def test_it_fits_a_job_summary():
    output = rendered("markdown", report(*(file(f"{'名' * 200}{n}") for n in range(2000))))
    assert len(output.encode()) < 1 << 20
    assert "cut short" in output
