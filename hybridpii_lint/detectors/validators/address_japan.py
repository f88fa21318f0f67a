"""Tells Japanese addresses from sentences with a place and a figure in them."""

from hybridpii_lint import word_lists
from hybridpii_lint.model import Verdict
from hybridpii_lint.regex import Regex, any_regex, compile_regex


def check_address(value: str) -> Verdict:
    data = value.encode(errors="replace")
    if _form("placeholder").search(data):
        return Verdict.PLACEHOLDER
    is_sentence = not _form("numbered").search(data) and _form("sentence").search(data)
    return Verdict.INVALID if is_sentence else Verdict.VALID


@word_lists.memo
def _form(meaning: str) -> Regex:
    entries = word_lists.entries("japanese-address-forms")
    return compile_regex(any_regex(entry["regex"] for entry in entries if entry["means"] == meaning))
