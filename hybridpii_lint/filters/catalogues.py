"""A translation catalogue holds no records, so only a value that proves itself counts there."""

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.lexicon import PARTLY_LIKE_NAMES, look_up
from hybridpii_lint.detectors.validators.local_parts import LocalPartKind, local_part_kind
from hybridpii_lint.detectors.validators.mail_domains import Domain, classify, registered_name
from hybridpii_lint.filters.candidates import Candidate
from hybridpii_lint.labels import words
from hybridpii_lint.model import Verdict


def mark(candidates: list[Candidate]) -> list[Candidate]:
    """Translators write an example for every field of a form, each in their own language."""
    return [
        candidate._replace(verdict=Verdict.PLACEHOLDER) if _is_example(candidate) else candidate
        for candidate in candidates
    ]


def _is_example(candidate: Candidate) -> bool:
    if candidate.verdict is not Verdict.VALID or candidate.type.category == "address":
        return True
    return candidate.type.name == "EMAIL" and _is_example_address(candidate.values[candidate.places[0]])


@word_lists.memo
def _is_example_address(address: str) -> bool:
    local, _, domain = address.lower().rpartition("@")
    if all(map(_is_word, words(local))) and not any(map(str.isdigit, local)):
        return True
    if classify(domain) is Domain.PROVIDER:
        return False
    is_surname = any(look_up(word).surname for word in words(local))
    made = local_part_kind(local)
    spells_a_name = made is LocalPartKind.FULL_NAME or (made is LocalPartKind.HANDLE and is_surname)
    return not spells_a_name or _is_word(registered_name(domain))


def _is_word(word: str) -> bool:
    """Whether it is an everyday word in some language, and hardly ever a name."""
    entry = look_up(word)
    return bool(entry.foreign or entry.common) and entry.person < PARTLY_LIKE_NAMES
