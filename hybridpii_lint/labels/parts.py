"""Says which labels hold only a part of a birth date or of an address."""

from hybridpii_lint import word_lists
from hybridpii_lint.labels.classifier import classify
from hybridpii_lint.labels.lexicon import meaning


@word_lists.memo
def is_birth_month_or_day(label: str) -> bool:
    return not classify(label).endings.isdisjoint(_months_and_days())


@word_lists.memo
def _months_and_days() -> frozenset[str]:
    """The headers beside which `implied-columns` takes a year for a birth date. Types are in capitals."""
    entries = (entry for entry in word_lists.entries("implied-columns") if entry.get("year"))
    words = (word for entry in entries for line in entry["beside"] for word in line.split())
    return frozenset(word for word in words if not word.isupper())


@word_lists.memo
def address_part(label: str) -> str:
    """The part of an address that a label heads, as `address-parts` calls it. Empty if it heads none."""
    parsed = classify(label)
    endings = parsed.endings | {label.strip()}
    return next((it for it in ("postcode", "dwelling") if endings & {*meaning("address-parts", it)}), "")
