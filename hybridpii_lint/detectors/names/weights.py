"""The hand-set weights of the rule files."""

from typing import NamedTuple

from hybridpii_lint import word_lists


class Sign(NamedTuple):
    """What something seen around a name adds to its log odds, and the reason that the report gives."""

    odds: float
    reason: str = ""


@word_lists.memo
def weights(name: str = "name-weights") -> dict[str, Sign]:
    return {
        entry["sign"]: Sign(entry.get("for", 0) - entry.get("against", 0), entry.get("reason", ""))
        for entry in word_lists.entries(name)
    }
