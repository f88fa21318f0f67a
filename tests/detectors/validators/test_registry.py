import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybridpii_lint.detectors.validators import REGISTRY, is_known, lookup
from hybridpii_lint.model import Verdict


@pytest.mark.parametrize(
    "name",
    [
        "os.system",
        "stdnum",
        "stdnum.util",
        "stdnum.nl",
        "stdnum.nl.__init__",
        "stdnum..os",
        "stdnum./tmp/x",
        "",
    ],
)
def test_a_rule_cannot_name_other_code(name):
    assert not is_known(name)
    assert lookup(name) is None


def test_a_stdnum_module_is_a_validator():
    assert is_known("stdnum.nl.bsn")
    verdicts = map(lookup("stdnum.nl.bsn"), ["582047110", "582047111", "123456782"])
    assert list(verdicts) == [Verdict.VALID, Verdict.INVALID, Verdict.PLACEHOLDER]


@pytest.mark.parametrize("name", [*REGISTRY, "stdnum.cn.ric"])
@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    value=st.text("0123456789 -./:@+()x年月十²٣aS", min_size=1, max_size=24) | st.text(min_size=1, max_size=8)
)
def test_a_validator_answers_whatever_a_team_s_pattern_hands_it(name, value):
    assert isinstance(lookup(name)(value), Verdict)
