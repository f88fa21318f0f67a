"""Whether the name of a home folder is a person's."""

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.validators.local_parts import LocalPartKind, local_part_kind
from hybridpii_lint.model import Verdict

# The text has been folded, so a backslash and a t, n or r after it have become blanks.
_UNESCAPED = str.maketrans("\t\n ", "tnr")


def check_user(value: str) -> Verdict:
    """Accept a home folder's name unless it is an everyday word, like the web page /home/dashboard/."""
    user = (value[0].translate(_UNESCAPED) + value[1:]).lower().replace(" ", ".")
    kind = local_part_kind(user)
    if (
        kind is LocalPartKind.STOCK
        or user.endswith("user")
        or user.rstrip("0123456789") in word_lists.words("stock-accounts")
    ):
        return Verdict.PLACEHOLDER
    return Verdict.VALID if kind >= LocalPartKind.GIVEN_NAME else Verdict.INVALID
