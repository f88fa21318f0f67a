import pytest

from tests.detectors.validators.verdicts import cases, verdict_of


@pytest.mark.parametrize(
    ("value", "verdict"),
    cases(
        VALID=[
            *(
                "1984-02-29",
                "14/07/1986",
                "7/14/86",
                "14071986",
                "19860714",
                "July 14th, 1986",
                "1986-Jul-14",
            ),
            *(
                "14 de julio de 1986",
                "昭和六十一年七月二十日",
                "令和元年5月1日",
                "H1.12.3",
                "1986년 7월 14일",
            ),
        ],
        PLACEHOLDER=["1970-01-01", "1/1/2000"],
        INVALID=["1986-02-29", "14/14/1986", "31 April 1986", "2099-07-14", "明治5年7月14日", "58204716"],
    ),
)
def test_birth_dates(value, verdict):
    assert verdict_of("birth-date", value) == verdict


def test_any_date_may_lie_in_the_future():
    assert verdict_of("date", "2099-07-14") == "VALID"
