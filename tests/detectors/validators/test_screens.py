import random

import pytest

from hybridpii_lint.detectors import validators
from hybridpii_lint.detectors.cells import fitting, verdicts_of
from hybridpii_lint.detectors.names import cells
from hybridpii_lint.detectors.names.columns import is_name
from hybridpii_lint.detectors.validators.filler import COUNTED_OFF, INTEGER_LIMITS
from hybridpii_lint.detectors.validators.screens import SCREENS
from hybridpii_lint.model import Verdict

ODD = ["", "x", "é", "0", "212-555-0123", "212-867-5309", "500-350-4400", "320-640-1024", "800-731-2946"]


def digits(draw, size):
    """Digits that often count, repeat or are few."""
    run = draw.choice(COUNTED_OFF.split())
    part = draw.choice(
        [
            *["".join(draw.choices("0123456789", k=size))] * 3,
            "".join(draw.choices(draw.sample("0123456789", draw.randint(1, 4)), k=size)),
            "".join(draw.choices("0123456789", k=draw.randint(1, 4))) * size,
            "".join(digit * draw.randint(2, 4) for digit in draw.sample("0123456789", 6)),
            run[draw.randrange(len(run)) :],
        ]
    )
    return (part + "".join(draw.choices("0123456789", k=size)))[:size]


def number(draw, starts, size):
    start = draw.choice(starts)
    text = start + digits(draw, size - len(start) + draw.choice([0] * 8 + [-1, 1, 3]))
    return f"{text[:3]}-{text[3:6]}-{text[6:]}{draw.choice([''] * 9 + [' x12', ' (0)'])}"


def email_address(draw):
    first = draw.choice(["helen", "Omar", "john", "test", "sales", "al", "zzqx", "", "://ann", "a:helen"])
    last = draw.choice(["brandt", "haddad", "doe", "smith", "team", "okafor84", "brandt+x", "brandt@x"])
    domain = draw.choice(["gmail.com", "quillmere.net", "example.com", "a.local", "2x.png", "gmx.de:", ""])
    return f"{first}{draw.choice('._-')}{last}@{domain}"


MAKERS = {
    "email": email_address,
    "ssn": lambda draw: number(draw, ["", "", "536", "666"], 9),
    "phone-north-america": lambda draw: number(draw, ["", "212", "617", "416", "888", "303555"], 10),
    "phone-japan": lambda draw: number(draw, ["090", "080", "03", "0120"], draw.choice([10, 11])),
}


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_leaves_only_valid_values(name):
    draw = random.Random(0)
    values = [*ODD, *sorted(INTEGER_LIMITS), *(MAKERS[name](draw) for _ in range(20_000)), ""]
    picked = SCREENS[name](values)
    left = [value for row, value in enumerate(values) if row not in picked]
    assert len(left) > 100
    assert [value for value in left if validators.lookup(name)(value) is not Verdict.VALID] == []


def test_the_screen_of_names_leaves_only_valid_ones():
    draw = random.Random(0)
    words = [
        "Helen",
        "Brandt",
        "John",
        "Doe",
        "Test",
        "Inc",
        "Unknown",
        "McKay",
        "n/a",
        "山田",
        "A",
        "",
        "Ng",
    ]
    values = [" ".join(draw.choices(words, k=draw.choice([1, 2, 2, 3, 9]))) for _ in range(5000)]
    picked = cells.screen(values)
    left = [value for row, value in enumerate(values) if row not in picked]
    assert len(left) > 100
    assert [value for value in left if is_name(value) is not Verdict.VALID] == []


@pytest.mark.parametrize("share", [0, 0.02, 0.5, 0.95, 0.998])
def test_a_long_column_is_matched_as_its_cells_would_be(share):
    draw = random.Random(0)
    cells = [draw.choice(["", "12a", "é"]) if draw.random() < share else str(row) for row in range(900)]
    assert fitting(r"\d+", cells) == fitting(r"\s*\d+\s*", cells) == [cell.isdigit() for cell in cells]


def test_repeated_values_keep_their_own_verdicts():
    values = ["536-22-8174", "111-11-1111", "000-12-3456"] * 200
    assert verdicts_of(validators.lookup("ssn"), values) == list(map(validators.lookup("ssn"), values))
