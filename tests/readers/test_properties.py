"""Each value is seen once, at its own position, wherever the blocks are cut."""

from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybridpii_lint import scan_text
from hybridpii_lint.readers import blocks
from tests.readers.text_writers import TEXTS
from tests.readers.views import cutter, occurrences, parts_of

HEADER = ["name", "notes", "ssn"]
NUMBER = r"5274\d{5}"
NOTES = st.text("ab é山😀,;'\"\\|<&{[(#\n\t", max_size=12)


def seen(name, text, block=blocks.BLOCK):
    with patch.multiple(blocks, BLOCK=block, REACH=400):
        parts = parts_of(name, text)
    assert "".join(part.text for part in parts) == text
    found = sorted(occurrences([segment for part in parts for segment in part.segments()], NUMBER))
    cut = cutter(text)
    assert all(cut(location) == value for value, _, location in found)
    return found


def table(notes, count):
    return [["Odile Farrowby", notes[row % len(notes)], str(527400000 + row)] for row in range(count)]


@pytest.mark.parametrize("name", TEXTS)
@settings(max_examples=8)
@given(st.lists(NOTES, min_size=1, max_size=5), st.integers(1, 2000), st.sampled_from(["\n", "\r\n"]))
def test_awkward_cells_lose_and_double_nothing(name, notes, block, line_end):
    rows = table(notes, 30)
    found = seen(name, TEXTS[name](HEADER, rows).replace("\n", line_end), block)
    assert [value for value, _, _ in found] == [row[2] for row in rows]


@pytest.mark.parametrize("name", TEXTS)
@settings(max_examples=6)
@given(st.integers(100, 2000))
def test_labels_and_positions_do_not_depend_on_the_block_size(name, block):
    text = TEXTS[name](HEADER, table(["call back", "paid in full"], 80))
    assert seen(name, text, block) == seen(name, text)


@settings(max_examples=25)
@given(st.integers(1, 6000), st.sampled_from([" ", "\n"]))
def test_findings_do_not_depend_on_where_a_long_line_is_cut(block, joint):
    text = joint.join(
        f"and then ssn: 5274{row:05} wrote to u{row}.farrowby@quillmere.net" for row in range(1, 150)
    )

    def findings():
        """Records are numbered within their block."""
        return [finding._replace(record=()) for finding in scan_text(text).findings]

    whole = findings()
    with patch.object(blocks, "BLOCK", max(block, 300)):
        assert findings() == whole
    assert len(whole) == 298


@pytest.mark.parametrize(
    "name", ["a.csv", "a.json", "a.yaml", "a.toml", "a.xml", "a.html", "a.sql", "a.ipynb"]
)
@pytest.mark.parametrize("unit", ["[", '{"a":', "<a>", "<table><td>", "- ", '\\"', "INSERT INTO a VALUES ('"])
def test_deep_or_unclosed_input_is_still_scanned(name, unit):
    assert len(seen(name, unit * (60_000 // len(unit)) + " 527481936\n")) == 1


@pytest.mark.parametrize(
    "name",
    ["people.csv", "people.json", "split.json", "people.yaml", "people.md", "people.html", "pg_dump.sql"],
)
def test_a_long_table_does_not_label_the_next(name):
    first = TEXTS[name](["sku", "price", "name"], [[f"K{row}", "4.50", "bolt"] for row in range(300)])
    text = first + "\n" + TEXTS[name](HEADER, table(["paid"], 200))
    assert [label for _, label, _ in seen(name, text, 1500)] == ["ssn"] * 200
