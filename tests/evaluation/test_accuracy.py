import pytest

from tests.evaluation import accuracy


@pytest.mark.parametrize("name", accuracy.RECORDED)
def test_no_score_falls_below_the_recorded_one(name):
    if not accuracy.is_available(name):
        pytest.skip(f"{accuracy.CORPORA} does not hold this corpus")
    found = accuracy.scores(name)
    assert not accuracy.has_fallen(name, found), f"F2 is {found}, and was {accuracy.RECORDED[name]}"
