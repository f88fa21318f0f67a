"""The commands in the README and the guides work, and print what the pages show."""

import pytest

from tests.guides.transcripts import PAGES, Step, follow


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_shows_what_its_commands_print(page, tmp_path):
    steps = list(follow(page, tmp_path / "home"))
    assert steps
    for step in steps:
        assert step.is_current(), "\n".join(
            [f"$ {step.command}", *step.printed, "Update the page with `python -m tests.guides.transcripts`."]
        )


@pytest.mark.parametrize(
    ("shown", "current", "updated"),
    [
        ("Added in 0a1b2c3|b|c|Failed", True, "Added in 9f8e7d6|b|c|Failed"),
        ("...|Failed", True, "...|Failed"),
        ("...|Passed", False, "...|Failed"),
        ("b|c", False, "Added in 9f8e7d6|b|c|Failed"),
    ],
)
def test_shown_output_may_differ_only_in_ids_and_gaps(shown, current, updated):
    step = Step("scan", slice(0), shown.split("|"), ["Added in 9f8e7d6", "b", "c", "Failed"])
    assert (step.is_current(), "|".join(step.updated())) == (current, updated)
