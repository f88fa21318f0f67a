"""The page in a real browser, driven by the keyboard alone."""

import os
import shutil

import pypdfium2
import pytest
from playwright.sync_api import sync_playwright

from hybridpii_lint.model import Accepted, Skip
from hybridpii_lint.reporters import Provenance
from tests.findings import file, finding, report
from tests.reporters.rendering import rendered

BROWSER = next(filter(None, map(shutil.which, ("google-chrome", "chromium", "chromium-browser"))), None)


@pytest.fixture(scope="module")
def browser():
    if not BROWSER and not os.environ.get("HYBRIDPII_REQUIRE_BROWSER"):
        pytest.skip("needs Chromium or Chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report. Afterwards the page must have loaded nothing else and logged no error."""
    page, events, saved = browser.new_page(), [], tmp_path / "report.html"
    page.on("request", lambda request: events.append(request.url))
    page.on("console", lambda message: events.append(message.text))
    page.on("pageerror", events.append)

    def open_report(whole, **options):
        saved.write_text(rendered("html", whole, **options), encoding="utf-8")
        page.goto(saved.as_uri())
        return page

    yield open_report
    page.close()
    assert set(events) == {saved.as_uri()}


def many(count):
    return report(*(file(f"data/{n}.csv", score=n % 100 + 1, people=n) for n in range(count)))


def listed(page):
    return page.evaluate(
        "[...document.querySelectorAll('#files tbody th')].filter(c => c.offsetParent).map(c => c.innerText)"
    )


def tab_to(page, text):
    for _ in range(20):
        page.keyboard.press("Tab")
        if (
            page.evaluate(
                "(document.activeElement.closest('label') ?? document.activeElement).innerText"
            ).strip()
            == text
        ):
            return
    pytest.fail(f"the keyboard does not reach {text}")


def test_it_says_what_was_scanned_found_accepted_and_not_read(show):
    scan = Provenance(
        "git.example.com/shop", "a" * 40, "2030-01-02T03:04:05Z", "the index", {"risk_limit": 0}
    )
    accepted = Accepted("seed.sql", "baseline", "EMAIL", 7, "invented", "demo", "2029-05-06", "2031-01-01")
    whole = report(file(), accepted=[accepted], skipped=[Skip("pay.xlsx", "encrypted", error=True)])
    page = show(whole, provenance=lambda: scan)
    text = " ".join(page.inner_text("body").split())
    for expected in (
        *scan[:4],
        "Risk limit 0",
        "critical 1 high 0",
        "US Social Security number 1",
        "GDPR 1",
        "data/staff.csv fail 82 critical",
        "seed.sql EMAIL 7 the baseline invented: demo 2029-05-06 2031-01-01",
        "pay.xlsx error encrypted",
    ):
        assert expected in text
    assert page.locator("rect.critical").bounding_box()["width"] > 50


def test_ten_thousand_files_are_sorted_and_filtered_without_a_mouse(show):
    page = show(many(10_000))
    assert len(listed(page)) == 50
    tab_to(page, "People")
    page.keyboard.press("Enter")
    assert listed(page)[:2] == ["data/9999.csv", "data/9998.csv"]
    page.keyboard.press("Space")
    assert listed(page)[:2] == ["data/0.csv", "data/1.csv"]
    page.reload()
    tab_to(page, "Filter")
    page.keyboard.insert_text("DATA/12 ssn")
    assert page.inner_text("#files output") == "111 of 10,000 rows match"
    tab_to(page, "Show all")
    page.keyboard.press("Enter")
    assert len(listed(page)) == 111


def test_every_row_is_printed_under_repeated_headers(show):
    pages = [sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(show(many(120)).pdf())]
    assert sum(text.count("data/") for text in pages) == 120
    assert ["Outcome" in text for text in pages] == ["data/" in text for text in pages]


def test_names_stay_text(show):
    name = "</th></script><img src=x onerror=alert(1)>{{ 7 * 7 }}&amp;"
    accepted = [Accepted(name, "inline", "SSN", 1, reason=name)]
    whole = report(file(name), skipped=[Skip(name, name, error=True)], accepted=accepted)
    page = show(whole, provenance=lambda: Provenance(name, scope=name, policy={"excluded": [name]}))
    assert page.inner_text("body").count(name) == 8
    assert page.locator("img").count() == 0


def test_it_holds_no_value_even_on_request():
    whole = report(file("219-47-6031.txt", [finding()]), masked_paths={"219-47-6031.txt": "*******31.txt"})
    assert "219-47" not in rendered("html", whole, show_values=True)
