import pytest

from hybridpii_lint.evaluation.systems import SYSTEMS
from hybridpii_lint.settings import Settings
from tests.detectors.ner.real_models import GINZA, LG, SM, if_installed, needs

ENGLISH = "Notes\nToday, Margaret Sullivan wrote from m.sullivan@gmail.com to us."
NAME, MAILBOX = ("Margaret Sullivan", "PERSON"), ("m.sullivan@gmail.com", "EMAIL")


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("default", ENGLISH, {NAME, MAILBOX}),
        pytest.param("ner", ENGLISH, {NAME, MAILBOX}, marks=needs(SM, LG)),
        pytest.param("ner-only", ENGLISH, {NAME}, marks=needs(SM, LG)),
        pytest.param(
            "ginza", "昨日、佐々木健一さんが来た。", {("佐々木健一", "PERSON")}, marks=if_installed(GINZA)
        ),
        pytest.param("presidio", ENGLISH, {NAME, MAILBOX}, marks=if_installed("presidio_analyzer", LG)),
        pytest.param("distilbert", ENGLISH, {NAME}, marks=if_installed("transformers", "torch")),
        pytest.param("ferret-scan", ENGLISH, {NAME, MAILBOX}, marks=if_installed("ferret_scan")),
    ],
)
def test_answers_have_our_types_and_offsets(name, text, expected):
    nothing, answers = SYSTEMS[name](Settings())(["の" if name == "ginza" else "no", text])
    assert nothing == []
    found = {(text[span.start : span.end], span.type) for span in answers if span.type in ("PERSON", "EMAIL")}
    assert found == expected
