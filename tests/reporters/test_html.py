"""The page in a real browser."""

import os
import re
import shutil
import unicodedata

import pypdfium2
import pytest
from playwright.sync_api import sync_playwright

from hybridpii_lint import Settings, rules
from hybridpii_lint.model import (
    Accepted,
    Commit,
    Difference,
    Leak,
    ListedRows,
    Previous,
    Repository,
    Skip,
    Trend,
)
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


def clinic(**others):
    """A report under the real rules. Three files have health data, and `healthcheck/` has none."""
    files = [
        file("exports/2029/clinic/patients_with_conditions.csv", [finding("asthma", "HEALTH")], people=61),
        file("intake.txt", [finding("48213977", "MEDICAL_RECORD")]),
        file("healthcheck/staff.csv", people=1234),
        file(
            unicodedata.normalize("NFD", "顧客ガイド.csv"), [finding("Amelia Hartwell", "PERSON")], score=19
        ),
    ]
    files[0] = files[0]._replace(risk=files[0].risk._replace(regulations=("HIPAA",)))
    real = rules.load(Settings())
    files[2] = files[2]._replace(risk=files[2].risk._replace(recommendations=(real.types["SSN"].advice,)))
    accepted = [Accepted("seed.sql", "baseline", "HEALTH", 7, "invented", "demo", "2029-05-06", "2031-01-01")]
    return report(*files, rules=real, accepted=accepted, people=1295)._replace(**others)


def listed(page, section="files"):
    return page.locator(f"#{section} tbody th:visible").all_text_contents()


def text_of(page, selector="body"):
    return " ".join(page.inner_text(selector).split())


def tab_to(page, text):
    focused = "(document.activeElement.closest('label') ?? document.activeElement).innerText.trim()"
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.evaluate(focused).startswith(text):
            return
    pytest.fail(f"the keyboard does not reach {text}")


def printed(page):
    sheets = pypdfium2.PdfDocument(page.pdf())
    return [" ".join(sheet.get_textpage().get_text_range().split()) for sheet in sheets]


def test_it_says_in_plain_words_what_was_scanned_found_accepted_and_not_read(show):
    policy = {"risk_limit": 40, "profile": "balanced", "threshold": 0.3}
    scan = Provenance("git.example.com/shop", "a" * 40, "2030-01-02T03:04:05Z", "the index", policy)
    whole = clinic(skipped=[Skip("pay.xlsx", "encrypted", error=True)], hidden={"credit": 102})
    text = text_of(show(whole, provenance=lambda: scan))
    for expected in (
        "Personal data in git.example.com/shop A scan of the index, on 2030-01-02",
        "Failed. 3 of 12 files hold more personal data than the limit allows. 1 file could not be read",
        "1,295 different people",
        "Health information 2 + 1 accepted",
        "healthcheck/staff.csv Fails 82 critical 1,234 US Social Security number (1)",
        "seed.sql Health information 7 invented: demo by the baseline 2029-05-06 2031-01-01",
        "pay.xlsx Error encrypted",
        "copyright notices 102",
        "30% confidence",
        "a" * 40,
    ):
        assert expected in text
    assert not any(jargon in text for jargon in ("Incomplete", "102 as attribution", "Threshold", "SSN"))


def test_a_file_opens_to_say_why_it_fails_and_what_to_do(show):
    page = show(clinic())
    assert "A government ID." not in text_of(page, "#files")
    tab_to(page, "healthcheck/staff.csv")
    page.keyboard.press("Enter")
    assert "Why it fails A government ID. Its risk of 82 is over the limit of 40." in text_of(page, "#files")
    assert "US Social Security number: Replace it with" in text_of(page, "#files")
    page.keyboard.press("Space")
    assert "A government ID." not in text_of(page, "#files")


def test_charts_and_lists_choose_kinds_of_data_and_regulations(show):
    page = show(clinic())
    patients, intake, staff, _ = everything = listed(page)
    page.click("figure >> text=Health information")
    assert (listed(page), listed(page, "accepted")) == ([patients, intake], ["seed.sql"])
    assert page.get_by_label("Kind of data").input_value() == "kind:Health information"
    page.get_by_label("Regulation").select_option(label="HIPAA")
    assert listed(page) == [patients]
    assert page.locator("[aria-pressed=true]").count() == 2
    page.click("text=Clear")
    assert listed(page) == everything
    page.get_by_label("Kind of data").select_option(label="Medical record number")
    assert (listed(page), listed(page, "accepted")) == ([intake], [])
    page.click("text=Clear")
    page.get_by_label("File or folder name").fill("Health")
    assert listed(page) == [staff]


@pytest.mark.parametrize("stored", ["NFC", "NFD"])
def test_a_japanese_name_is_found_in_any_form(show, stored):
    name = unicodedata.normalize(stored, "顧客ガイド.csv")
    page = show(report(file(name), file("a.csv")))
    for typed in ("ガイド", unicodedata.normalize("NFD", "ガイド"), "ｶﾞｲﾄﾞ"):
        page.get_by_label("File or folder name").fill(typed)
        assert listed(page) == [name]


def test_ten_thousand_files_are_sorted_and_filtered_without_a_mouse(show):
    page = show(many(10_000))
    assert len(listed(page)) == 50
    tab_to(page, "People")
    page.keyboard.press("Enter")
    assert listed(page)[:2] == ["data/9999.csv", "data/9998.csv"]
    page.keyboard.press("Space")
    assert listed(page)[:2] == ["data/0.csv", "data/1.csv"]
    tab_to(page, "Show all")
    page.keyboard.press("Enter")
    assert page.locator("#files tbody").count() == 10_000
    page.focus("input")
    page.keyboard.insert_text("DATA/12")
    assert page.inner_text("#files output").startswith("111 of 10,000 files match")
    assert page.locator("#files tbody").count() == 50  # so that typing never lays out thousands


def test_equal_files_stay_worst_first_when_sorted(show):
    page = show(report(file("b", score=100), file("a", score=100), file("c", score=50)))
    page.click("#files thead >> text=File")
    page.click("#files thead >> text=Risk")
    assert listed(page) == ["b", "a", "c"]


def test_a_history_report_says_since_when(show):
    added, removed = Commit("a" * 40, "2024-05-06T07:08:09Z"), Commit("b" * 40, "2025-01-02T07:08:09Z")
    gone = file("old.csv")._replace(leaks=[Leak(added, removed, False, ["main", "tag v1"], {"SSN": 1})])
    present = file("new.csv")._replace(leaks=[Leak(removed, None, True, ["main"], {"SSN": 1})])
    page = show(report(gone, present))
    for expected in (
        "2024-05-06 date of the oldest leak",
        "2024-05-06 aaaaaaaaaa No",
        "Removed 2025-01-02 bbbbbbbbbb, but still in the history. Reached by main, tag v1",
        "2025-01-02 bbbbbbbbbb Yes",
    ):
        assert expected in text_of(page)
    page.get_by_label("Result").select_option(label="Still in HEAD")
    assert listed(page) == ["new.csv"]


def several():
    repositories = [
        Repository("shop", 9, 1, 0, 1, 7, 0, 82, 40, Trend(0, 5, 0, 3, 20, 0)),
        Repository("blog", 3, 0, 0, 1, 1, 0, 19, 40),
    ]
    return report(
        file("shop/a.csv"),
        file("blog/a.md", score=19),
        repositories=repositories,
        previous=Previous("2029-01-02T00:00:00Z", True, 0),
        differences=[Difference("shop/b.csv", "RETIRED_TYPE", 0, 5, 0)],
    )


def test_repositories_are_ranked_and_show_their_trend(show):
    page = show(several())
    assert "shop Fails 7 1 9 82 40 blog Passes 1 3 19 40" in text_of(page, "#repositories")
    assert "Since the report of 2029-01-02 Better shop: Findings: 0 new, 5 gone" in text_of(page)
    assert listed(page, "differences") == ["shop/b.csv"]
    page.click("#repositories >> text=blog")
    assert (listed(page), listed(page, "differences")) == (["blog/a.md"], [])


def test_a_raised_limit_and_an_expired_acceptance_are_explained(show):
    spared = file("vendor/a.csv", score=99)._replace(max_risk=100, limit_origin=".hybridpii.yaml:4")
    expired = Accepted(
        "data/staff.csv", "baseline", "SSN", 1, "accepted", "a trial", "2020-01-01", "2021-02-03"
    )
    text = text_of(show(report(file(), spared, expired=[expired])))
    assert "1 file passes only because the limit was raised" in text
    assert "Within its limit of 100 (set in .hybridpii.yaml:4)" in text
    assert "It was accepted until 2021-02-03 (a trial)" in text


def test_accepted_data_can_be_found_when_nothing_else_is_left(show):
    page = show(clinic(files=[], people=0))
    assert "Passed. All personal data that was found in 12 files has been accepted" in text_of(page)
    page.click("figure >> text=Health information")
    assert listed(page, "accepted") == ["seed.sql"]


def test_reading_nothing_is_a_warning(show):
    page = show(report(files_scanned=0, skipped=[Skip("scan.png", "image", pictures=1)]))
    assert text_of(page, ".verdict.warn").startswith("Not checked. Nothing was read")
    assert "1 picture was not read" in text_of(page, ".verdict")


@pytest.mark.parametrize("whole", [clinic, several])
def test_it_is_readable_on_a_phone(show, whole):
    page = show(whole())
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert min(name.bounding_box()["width"] for name in page.locator("tbody th").all()) > 330


def test_it_follows_the_dark_theme_but_prints_on_white(show):
    page = show(clinic())
    background = "getComputedStyle(document.body).backgroundColor"
    page.emulate_media(color_scheme="dark")
    assert max(map(int, page.evaluate(background)[4:-1].split(","))) < 50
    page.emulate_media(media="print")
    assert page.evaluate(background) == "rgb(255, 255, 255)"


def test_every_row_is_printed_under_repeated_headers(show):
    page = show(many(120))
    sheets = printed(page)
    assert sum(text.count("data/") for text in sheets) == 120
    assert all("Result Risk People" in text for text in sheets if "data/" in text)
    assert len(listed(page)) == 50


def test_a_filtered_list_is_printed_with_its_filter(show):
    page = show(clinic())
    page.click("figure >> text=Health information")
    page.get_by_label("File or folder name").fill("txt")
    text = " ".join(printed(page))
    assert "1 of 4 files match the filter: Health information, “txt” in the name" in text
    assert re.findall(r"(\S+) Fails", text) == ["intake.txt"]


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


def test_a_search_for_people_is_answered_by_their_rows(show):
    certain = finding(listed=ListedRows("your list", (7,), 1))
    possible = finding(
        "Amelia Hartwell", "PERSON", listed=ListedRows("your list", (2,), 1), likelihood="possible"
    )
    page = show(report(file("a.csv", [possible, certain]), people_sought=30))
    assert "Found 1 of 30 people, and possibly 1 more" in text_of(page, ".verdict")
    assert text_of(page, "#people table").endswith(
        "Row 7 of your list Certainly a.csv US Social Security number (1) "
        "Row 2 of your list Possibly a.csv Person's name (1)"
    )
