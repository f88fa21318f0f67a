"""Without --show-values, no report, error or baseline holds a planted value, wherever the value stands."""

import json
import re
from glob import glob
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from hybridpii_lint.reporters import FORMATS
from tests.findings import ssn

OTHER = "527-48-1936"  # a finding whose place the planted value names
IGNORE = "hybridpii" + ": ignore"

VALUES = st.one_of(
    st.integers(0, 10**6).map(ssn).filter(lambda value: "-00" not in value),
    st.from_regex(r"odile\.[bdfgk][aeiou][lmnr]{2}[aeiou][bdfgk]y@gmail\.com", fullmatch=True),
    st.sampled_from(["4716 5823 6422 6369", "(415) 867-2291", "DE44 5001 0517 5407 3249 31"]),
)


def zipped(members):
    saved = BytesIO()
    with ZipFile(saved, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return saved.getvalue()


def workbook(title, *rows):
    book, saved = Workbook(), BytesIO()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def planted(value):
    text = {
        "plain.txt": f"Filed under {value} today.\n",
        "header.csv": f"id,{value}\n1,{OTHER}\n",
        "open-quote.csv": f'id,note\n1,"{value}\n',
        "key.json": json.dumps({value: {"ssn": OTHER}, "rows": [{value: OTHER}] * 5}),
        "key.yaml": f"{value}: {OTHER}\n",
        "table.sql": f"INSERT INTO \"{value}\" (ssn) VALUES ('{OTHER}');\n",
        "reason.py": f'A = "{value}"  # {IGNORE} -- {value.upper().replace("-", "")}\n',
        "directive.py": f"# {IGNORE}[{value}]\n# {IGNORE}-{value}\n",
    }
    return {name: content.encode() for name, content in text.items()} | {
        "sheet.xlsx": workbook(value, ["ssn", value], [OTHER, OTHER]),
        "members.zip": zipped({f"{value}/a.txt": OTHER, f"{value}.xlsx": b"PK\3\4", f"{value}.bin": b"\0\1"}),
        "cut.xlsx": b"PK\3\4" + value.encode(),
    }


def assert_absent(value, text):
    def squeezed(text):
        return re.sub(r"[\W_]", "", text).lower()

    assert squeezed(value.partition("@")[0])[:-2] not in squeezed(text)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(VALUES)
def test_no_report_or_baseline_holds_a_planted_value(lint, tmp_path_factory, value):
    for name, content in planted(value).items():
        Path(name).write_bytes(content)
    assert value in lint("--show-values", "plain.txt")[1]
    written = tmp_path_factory.mktemp("written")
    reports = [f"--report={format}:{written / format}" for format in FORMATS]
    for extra in ([], ["--update-baseline", "--baseline", written / "baseline"], ["--fix", "--dry-run"]):
        code, output, errors = lint("--verbose", "--show-hidden", *reports, *extra)
        assert code == 2
        assert_absent(value, output + errors + "".join(path.read_text() for path in written.iterdir()))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (".hybridpii.yaml", "allow: {values: [VALUE}"),
        (".hybridpii.yaml", "allow: {values: {VALUE: 1}}"),
        (".hybridpii.yaml", "allow: {patterns: ['(VALUE']}"),
        ("pyproject.toml", "[tool.hybridpii.allow]\nvalues = [VALUE]"),
        (".hybridpii-baseline.json", "{VALUE"),
    ],
)
def test_an_error_in_the_settings_or_the_baseline_does_not_quote_a_value(lint, name, content):
    Path(name).write_text(content.replace("VALUE", OTHER))
    code, output, errors = lint()
    assert code == 2
    assert name in errors
    assert_absent(OTHER, output + errors)


@pytest.mark.parametrize("value", ["219-47-6031", "odile.farrowby@gmail.com"])
def test_a_value_in_a_path_stays_only_in_the_fields_that_programs_follow(lint, value):
    Path(value).mkdir()
    for name, content in {
        "a.txt": OTHER.encode(),
        "b.png": b"\x89PNG\r\n\x1a\n\0",
        "c.xlsx": b"PK\3\4",
    }.items():
        Path(value, name).write_bytes(content)
    for arguments in ([], ["--verbose", "--show-hidden"], ["--format=markdown"], ["--fix", "--dry-run"]):
        assert_absent(value, "".join(lint(*arguments)[1:]))
    for format in ("json", "sarif", "github", "gitlab"):
        fields = rf'(?:"path": "|"uri": "|file=){value.replace("@", "(?:@|%40)")}/'
        rest, count = re.subn(fields, "", lint("--format", format)[1])
        assert count >= 3
        assert_absent(value, rest)

    output = lint()[1]
    assert "Rename each file" in output
    [pattern] = set(re.findall(r"\*\S+/a\.txt", output))
    assert glob(pattern) == [f"{value}/a.txt"]
    assert f"{value}/a.txt" in lint("--show-values")[1]
    lint("--update-baseline")
    assert_absent(value, Path(".hybridpii-baseline.json").read_text())


@pytest.mark.parametrize("name", ["w2-536-22-8741.pdf", "536-22-8741-w2.pdf", "536-22-8741/w2.txt"])
@pytest.mark.parametrize("settings", ["exclude: ['*w2*']", "allow: {values: [536-22-8741]}", ""])
def test_a_path_is_masked_though_its_file_is_excluded_allowed_or_accepted(lint, name, settings):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(f"Ask Dr. Odile Farrowby.\nssn: {OTHER}\n")
    Path(".hybridpii.yaml").write_text(settings)
    for arguments in ([], ["--format=markdown"], ["--update-baseline"]):
        output = "".join(lint("--verbose", "--show-hidden", *arguments)[1:])
        assert "w2" in output
        assert_absent("536-22-8741", output)


@pytest.mark.parametrize("name", ["w2-536-22-8741.txt", "536-22-8741-w2.txt", "tax-form-536-22-8741-v2.txt"])
def test_a_value_that_hyphens_join_to_words_fails_its_path(lint, name):
    Path(name).write_text("nothing\n")
    assert lint()[0] == 1
    assert lint("--update-baseline")[0] == 0
    assert_absent("536-22-8741", Path(".hybridpii-baseline.json").read_text())


def test_a_path_is_masked_in_errors(lint):
    for arguments in (
        ["gone/536-22-8741.txt"],
        ["--output", "gone/536-22-8741.txt"],
        ["--config=536-22-8741"],
    ):
        code, output, errors = lint(*arguments)
        assert code == 2
        assert "*******41" in output + errors
        assert_absent("536-22-8741", output + errors)
