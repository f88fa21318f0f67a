"""In code and docs, a stock name or a reserved email address shows that its record is example data."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from hybridpii_lint.detectors.validators.local_parts import LocalPartKind, local_part_kind
from hybridpii_lint.filters.candidates import Candidate, Scope, is_full_name
from hybridpii_lint.filters.placeholders import is_filler
from hybridpii_lint.filters.samples import HAND_WRITTEN, MOST_HAND_WRITTEN
from hybridpii_lint.labels import Label, Subject, classify, words
from hybridpii_lint.model import Verdict

_PAIR = r"""(\w+)["']? *(?:=>|[:=]) *(?:\w+\()?["']?([^"'\n]{2,40})"""
_REACH = 600  # characters
_FEWEST_CAPTIONS = 2


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Mark the birth date, address and sensitive values of such a record. Its identifiers still count."""
    if scope.kind not in HAND_WRITTEN or not any(candidate.is_linkable for candidate in candidates):
        return candidates
    record_of = scope.records.record_of

    def by_record(chosen: Iterable[Candidate], holds: Callable[[str], bool]) -> Counter[int]:
        return Counter(record_of(at) for it in chosen for at in it.places if holds(it.values[at]))

    stock = [candidate for candidate in candidates if candidate.verdict is Verdict.PLACEHOLDER]
    stock_names = by_record((it for it in stock if it.type.category == "name"), bool)
    for label, values in scope.records.fields:
        if _is_own_name(classify(label)):
            stock_names.update(record for record, value in enumerate(values) if is_filler(value, label))
    own = (it for it in stock if it.type.name == "EMAIL" and not classify(it.label).is_other_party)
    reserved = by_record(own, _is_of_a_person)
    names = [(it, classify(it.label)) for it in candidates if it.is_name]
    real_names = by_record((it for it, label in names if not label.name_part), is_full_name)
    real_names += by_record((it for it, label in names if label.is_surname), bool)

    def is_example(candidate: Candidate, place: int) -> bool:
        """Each name in the record that could be real needs a reserved email address of its own."""
        if words(candidate.values[place]) == classify(candidate.label).words[-1:]:  # medication: "medication"
            return True
        if _is_among_captions(candidate, place, scope):
            return True
        record = record_of(place)
        return reserved[record] >= real_names[record] and reserved[record] + stock_names[record] > 0

    counts = Counter(it.type.name for it in candidates if it.is_linkable for _ in it.places)
    marked = []
    for candidate in candidates:
        is_field = bool(candidate.label)  # a running sentence is no record
        if candidate.is_linkable and is_field and counts[candidate.type.name] <= MOST_HAND_WRITTEN:
            marked += candidate.where(partial(is_example, candidate), verdict=Verdict.PLACEHOLDER)
        else:
            marked.append(candidate)
    return marked


def _is_among_captions(candidate: Candidate, place: int, scope: Scope) -> bool:
    """Whether a value only names its field, as in `race: "Raça"`, and other values near it do too.

    One alone may be an answer: `criminal_record: "felony"`.
    """
    if not _is_caption(candidate.label, candidate.values[place]):
        return False
    pairs = re.findall(_PAIR, "\n".join(scope.records.around(candidate, place, _REACH)))
    own = classify(candidate.label).supports
    others = {key for key, value in pairs if _is_caption(key, value) and classify(key).supports != own}
    return len(others) >= _FEWEST_CAPTIONS


def _is_caption(key: str, value: str) -> bool:
    if any(map(str.isdigit, value)):
        return False
    of_key, of_value = classify(key), classify(value)
    return not of_value.supports.isdisjoint(of_key.supports) or (of_key.is_personal and of_value.is_personal)


def _is_own_name(label: Label) -> bool:
    """Whether a label asks for the name of the record's subject. `guardian: "none"` says nothing of that."""
    is_name = label.subject in (Subject.PERSON, Subject.LIKELY_PERSON) and label.words[-1].endswith("name")
    return is_name and not label.is_other_party


def _is_of_a_person(address: str) -> bool:
    return local_part_kind(address.lower().partition("@")[0]) is not LocalPartKind.MACHINE
