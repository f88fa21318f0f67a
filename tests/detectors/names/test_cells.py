import pytest

from hybridpii_lint.detectors.names.columns import is_name
from hybridpii_lint.model import Verdict

CELLS = {
    Verdict.VALID: [
        "Anil Kumar",
        "YOUNG, MARY A.",
        "d'arcy o’neill-ng",
        "Li",
        "Marisol417 Okonkwo85",
        "Sean O\\'Brien",
        "Lee Foo",
        "राहुल शर्मा",
        "Иван Петров",
    ],
    Verdict.PLACEHOLDER: [
        "John Doe",
        "DOE, JANE",
        "Foo Bar",
        "Test User",
        "Erika Mustermann",
        "John Q. Public",
    ],
    Verdict.INVALID: [
        "",
        " ",
        "-",
        "N/A",
        "n.a.",
        "Unknown",
        "4711",
        "Patient12",
        "Okonkwo20240101",
        "a@example.com",
        "Acme Inc.",
        "word " * 9,
    ],
}


@pytest.mark.parametrize(
    ("cell", "verdict"), [(cell, verdict) for verdict in CELLS for cell in CELLS[verdict]]
)
def test_verdict(cell, verdict):
    assert is_name(cell) is verdict
