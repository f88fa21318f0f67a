import pytest

from hybridpii_lint.rules.measure import measure


@pytest.mark.parametrize(
    ("regex", "digits", "longest"),
    [
        (r"\d{3}-\d\d", 5, 6),
        (r"A[1-9]\d?|7\d{4}", 1, 5),
        (r"[A-Z\d]{6}[^0-9]", 0, 7),
        (r"(?P<value>\d{2}){2,3}", 4, 6),
        (r"\d+", 1, 65536),
        (r"\p{L}\d", 1, 2),
        (r"[[:alpha:]5]", 0, 1),
        (r"(?i)\b\x31[]|(]{2,}?", 0, 65536),
        (r"\d{,3}", 2, 5),
        (r"\Q(\d\E", 0, 65536),
    ],
)
def test_measure(regex, digits, longest):
    assert measure(regex) == (digits, longest)
