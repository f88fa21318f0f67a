import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybridpii_lint.model import Accepted, Hidden, Skip, Stale
from hybridpii_lint.reporters import FORMATS, plain, progress
from tests.findings import file, finding, report
from tests.reporters.rendering import rendered

HOSTILE = [
    "app/[id]/[/y]:smile:.tsx",
    "\x1b]0;title\x07\x1b[2J\x9b1m",
    "::error::forged",
    "  ::stop-commands::x",
    "a\n::add-mask::x\r::error::y",
    "a ##[error]forged ##vso[task.complete]",
    "word " * 14 + "::error::wrapped " * 9,
    "txt.\u202eexe\u2028",
    "caf\udce9.txt",
]


def everywhere(text):
    found = finding(where=text, field=text)
    return report(
        file(text, [found], hidden=[Hidden(found, "inline", text)]),
        skipped=[Skip(text, text, error=True), Skip(text, text)],
        stale=[Stale(text, 1, text)],
        models=[text],
        accepted=[Accepted(text, "inline", "SSN", 1, reason=text)],
        accepted_by_change=[Accepted(text, "settings", reason=text)],
    )


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("text", HOSTILE)
def test_users_text_stays_text(format, text):
    output = rendered(format, everywhere(text), verbose=True)
    output.encode()
    assert output.removeprefix("\ufeff").replace("\n", "").isprintable()
    assert "##[" not in output
    assert "##vso[" not in output
    commands = re.findall(r"^\s*::.*", output, re.MULTILINE)
    assert len(commands) == (4 if format == "github" else 0)


@pytest.mark.parametrize("format", FORMATS)
def test_values_show_only_on_request(format):
    hidden = Hidden(finding("527-48-1936"), "inline", "not 527481936 or 219 47 6031")
    whole = report(file(hidden=[hidden]))
    assert not re.search("219.?47|527.?48", rendered(format, whole, verbose=True))
    assert ("219-47-6031" in rendered(format, whole, show_values=True)) is (format != "html")


@pytest.mark.parametrize("format", ["text", "markdown", "json", "github"])
def test_what_a_change_accepts_comes_first(format):
    accepted = [
        Accepted("seed.sql", "baseline", "EMAIL", 200, "invented", "demo"),
        Accepted("policy.yaml", "settings", reason="the limit is raised"),
    ]
    output = rendered(format, report(file(score=10), accepted_by_change=accepted, hidden={"baseline": 200}))
    places = [output.index(text) for text in ("seed.sql", "EMAIL", "the limit is raised", "staff.csv")]
    assert places == sorted(places)
    if format != "json":
        assert "but this change itself accepts 200 findings and loosens 1 setting" in " ".join(output.split())
        assert "not honoured" in rendered(format, report(accepted_by_change=accepted, trusts_base=True))


@pytest.mark.parametrize("format", FORMATS)
def test_an_unread_file_is_named_with_its_cause(format):
    output = rendered(format, report(skipped=[Skip("pay.xlsx", "encrypted", error=True)]))
    assert "pay.xlsx" in output
    assert "encrypted" in output
    assert "No personal data" not in output


@pytest.mark.parametrize("format", ["sarif", "gitlab"])
def test_fingerprints_depend_on_neither_value_nor_line(format):
    def fingerprints(*findings, unchanged=0):
        output = rendered(format, report(file(findings=findings)._replace(unchanged=unchanged)))
        return re.findall(r'"(?:primaryLocationLineHash|fingerprint)": "(.*?)"', output)

    before = fingerprints(finding(), finding(line=3))
    assert len(set(before)) == 2
    assert fingerprints(finding("527-48-1936", line=7), finding(line=9)) == before
    assert not set(fingerprints(finding(), unchanged=2)) & set(before)


@given(st.text())
def test_plain_text_is_left_alone_the_second_time(text):
    assert plain(plain(text)) == plain(text)


def test_plain_keeps_ordinary_names_and_shows_bytes():
    assert plain("名簿\u3000[1] é.csv") == "名簿\u3000[1] é.csv"
    assert plain("caf\udce9\n") == r"caf\xe9\n"


def test_progress_is_drawn_on_standard_error(capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    with progress(2000) as advance:
        advance(1000)
    output, errors = capsys.readouterr()
    assert not output
    assert "1.0/2.0 kB" in errors
