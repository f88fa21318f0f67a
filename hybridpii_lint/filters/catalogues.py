"""A translation catalogue holds no records, so only a value that proves itself counts there."""

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.context import words
from hybridpii_lint.detectors.names.lexicon import PARTLY_LIKE_NAMES, look_up
from hybridpii_lint.detectors.validators.local_parts import Made, made_of
from hybridpii_lint.detectors.validators.mail_domains import Domain, classify, registered_name
from hybridpii_lint.filters.candidates import Claim
from hybridpii_lint.model import Verdict


def mark(claims: list[Claim]) -> list[Claim]:
    """Translators write an example for every field of a form, each in their own language."""
    return [claim._replace(verdict=Verdict.PLACEHOLDER) if _is_example(claim) else claim for claim in claims]


def _is_example(claim: Claim) -> bool:
    if claim.verdict is not Verdict.VALID or claim.type.category == "address":
        return True
    return claim.type.name == "EMAIL" and _is_example_mailbox(claim.values[claim.places[0]])


@word_lists.memo
def _is_example_mailbox(mailbox: str) -> bool:
    local, _, domain = mailbox.lower().rpartition("@")
    if all(map(_is_word, words(local))) and not any(map(str.isdigit, local)):
        return True
    if classify(domain) is Domain.PROVIDER:
        return False
    is_surname = any(look_up(word).surname for word in words(local))
    made = made_of(local)
    spells_a_name = made is Made.FULL_NAME or (made is Made.HANDLE and is_surname)
    return not spells_a_name or _is_word(registered_name(domain))


def _is_word(word: str) -> bool:
    """In any language."""
    entry = look_up(word)
    return bool(entry.foreign or entry.common) and entry.person < PARTLY_LIKE_NAMES
