"""Whether an email address is one person's mailbox."""

from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.detectors.validators.filler import digits_of, is_filler
from hybridpii_lint.detectors.validators.mail_domains import Domain, classify
from hybridpii_lint.detectors.validators.mailbox_names import FICTIONAL, ROLES, STOCK, UPI_SANDBOX
from hybridpii_lint.model import Verdict

_KNOWN = STOCK | ROLES
_SEEN_IN_EXAMPLES = (Domain.PROVIDER, Domain.WORD, Domain.PROJECT)
_COUNTING = ("", "1", "2", "123", "1234", "999")
_SHORT_WORD = 4
_LONG_WORD = 10
_SHORTEST_AT_PROVIDERS = 6


def check_email(value: str) -> Verdict:
    """The rule's pattern takes in a `://` or a header's name that disqualifies what follows."""
    if ":" in value:
        return Verdict.INVALID if value.startswith("://") else Verdict.PLACEHOLDER
    local, _, domain = value.lower().rpartition("@")
    kind = classify(domain)
    if kind is Domain.NOT_MAIL or local == "git":
        return Verdict.INVALID
    # The endings are those of Automake's @NAME_TRUE@, and of a Message-ID from Gnus.
    if kind is not Domain.PROVIDER and (".." in local or local.endswith(("_true", "_false", ".fsf"))):
        return Verdict.INVALID
    if "+" in local:
        local = local.partition("+")[0]
    letters = _letters(local)
    if kind is Domain.RESERVED or letters in STOCK or letters in FICTIONAL or _is_made_up(local, domain):
        return Verdict.PLACEHOLDER
    if len(local) - len(letters) >= 6 and _is_machine_made(local, kind):
        return Verdict.INVALID
    if kind in _SEEN_IN_EXAMPLES and _is_lone_word(local):
        # Two plain words make a made-up address. The others may be real, but hardly say whose.
        return Verdict.PLACEHOLDER if kind is Domain.WORD and len(local) <= _SHORT_WORD else Verdict.DOUBTFUL
    if kind is Domain.PROVIDER:
        if len(local) < _SHORTEST_AT_PROVIDERS and letters != local:  # a counter, or too short for Gmail
            return Verdict.PLACEHOLDER if domain == "gmail.com" else Verdict.DOUBTFUL
        return Verdict.SHARED if letters in ROLES else Verdict.VALID
    if kind is Domain.STOCK and not _is_full_name(local):
        return Verdict.SHARED if _is_initial_and_surname(letters) else Verdict.PLACEHOLDER
    if kind is Domain.DOUBTFUL and not _is_full_name(local):
        return Verdict.INVALID
    if kind is Domain.GROUPS or letters in ROLES or _is_role(local):
        return Verdict.SHARED
    return Verdict.VALID if _could_be_a_name(local) else Verdict.DOUBTFUL


def check_upi(value: str) -> Verdict:
    """A UPI address is a mailbox's local part, or a phone number, at a bank's handle."""
    user = value.lower().partition("@")[0]
    letters = _letters(user)
    if letters in STOCK or letters in UPI_SANDBOX or (user.isdigit() and is_filler(user)):
        return Verdict.PLACEHOLDER
    return Verdict.SHARED if letters in ROLES else Verdict.VALID


def _letters(local: str) -> str:
    return local.encode().translate(None, b"._-'0123456789").decode()


def _parts(local: str) -> list[str]:
    return local.replace("_", ".").replace("-", ".").split(".")


def _is_made_up(local: str, domain: str) -> bool:
    """The two halves spell a stock name, as john@doe.com does, or are a letter or two each."""
    whole = local + domain.partition(".")[0]
    return len(whole) <= 3 or whole in STOCK or whole in FICTIONAL


def _is_machine_made(local: str, kind: Domain) -> bool:
    """A Message-ID, a calendar UID or a key: a long hexadecimal number or a time stamp."""
    if len(local) >= 16 and not local.strip("0123456789abcdef.-"):
        return True
    is_stamped = len(local) > 18 and local.startswith("20") and local[:14].isdigit() and local[14] in ".-"
    return is_stamped or (kind is not Domain.PROVIDER and len(digits_of(local)) >= 13)


def _is_lone_word(local: str) -> bool:
    """A widespread given name or an everyday word. A surname is a usual mailbox at work, and is neither."""
    word = local.rstrip("0123456789")
    if not word.isalpha() or len(word) > _LONG_WORD or local[len(word) :] not in _COUNTING:
        return False
    entry = look_up(word)
    is_word = entry.common >= 2 or (entry.frequency >= 2 and entry.person <= 2)
    return word not in ROLES and bool(entry.given == 3 or (is_word and entry.surname < 2))


def _could_be_a_name(local: str) -> bool:
    """One or two letters could be anything, and everyday words are what people type to fill a field."""
    parts = (part.rstrip("0123456789") for part in _parts(local))
    return local == "me" or (len(local) > 2 and not all(map(_is_everyday, parts)))


def _is_everyday(word: str) -> bool:
    """A word, or two run together, that is nobody's name."""
    entry = look_up(word)
    if entry.given or entry.surname or entry.person > 2 or _is_initial_and_surname(word):
        return False
    halves = ((look_up(word[:cut]), look_up(word[cut:])) for cut in range(3, min(len(word) - 2, _LONG_WORD)))
    return bool(entry.common) or any(
        first.common and second.common and not first.given and second.surname < 2 for first, second in halves
    )


def _is_initial_and_surname(letters: str) -> bool:
    return len(letters) > 5 and look_up(letters[1:]).surname >= 2 and not look_up(letters).frequency


def _is_full_name(local: str) -> bool:
    parts = [part.rstrip("0123456789") for part in _parts(local)]
    return len(parts) > 1 and len(local) > 5 and all(parts) and _KNOWN.isdisjoint(parts)


def _is_role(local: str) -> bool:
    """sales.team, or a list's name such as python-dev or bug-make. But rahul.dev is a person."""
    parts = _parts(local)
    if ROLES.isdisjoint(parts):
        return False
    return ROLES.issuperset(parts) or "noreply" in parts or parts == local.split("-")
