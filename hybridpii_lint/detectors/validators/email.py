"""Decides whether an email address is one person's, from its local part and its domain."""

import re
from collections.abc import Sequence
from itertools import compress, count

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.detectors.validators.filler import SHORTEST_FILLER, digits_of, is_filler
from hybridpii_lint.detectors.validators.local_parts import (
    TWO_WORDS,
    LocalPartKind,
    is_plain,
    is_two_names,
    local_part_kind,
    rows_of_other_words,
    spells_a_name,
)
from hybridpii_lint.detectors.validators.mail_domains import Domain, classify, registered_name
from hybridpii_lint.model import Verdict

# At each kind of domain: a verdict, with the most personal local part that still gets it. The rest are valid.
_VERDICTS = {
    Domain.ORDINARY: {
        Verdict.PLACEHOLDER: LocalPartKind.MACHINE,
        Verdict.SHARED: LocalPartKind.ROLE,
        Verdict.GENERIC: LocalPartKind.WORDS,
        Verdict.DOUBTFUL: LocalPartKind.COMPOUND,
    },
    Domain.WORD: {
        Verdict.PLACEHOLDER: LocalPartKind.MACHINE,
        Verdict.SHARED: LocalPartKind.ROLE,
        Verdict.GENERIC: LocalPartKind.WORDS,
        Verdict.DOUBTFUL: LocalPartKind.GIVEN_NAME,
    },
    Domain.INTRANET: {
        Verdict.PLACEHOLDER: LocalPartKind.WORDS,
        Verdict.GENERIC: LocalPartKind.COMPOUND,
        Verdict.DOUBTFUL: LocalPartKind.HANDLE,
    },
    Domain.CODE: {Verdict.INVALID: LocalPartKind.COMPOUND, Verdict.DOUBTFUL: LocalPartKind.HANDLE},
    Domain.STOCK: {Verdict.PLACEHOLDER: LocalPartKind.HANDLE, Verdict.DOUBTFUL: LocalPartKind.FULL_NAME},
    Domain.GROUPS: {Verdict.PLACEHOLDER: LocalPartKind.MACHINE, Verdict.SHARED: LocalPartKind.FULL_NAME},
}
_TAKEN_AT_THEIR_WORD = (Domain.PROVIDER, Domain.ORDINARY, Domain.WORD)
_SHORTEST_AT_GMAIL = 6
_LONG_NUMBER = 13  # digits; a phone number has fewer
_LONG_HEXADECIMAL = 16
_RANDOM_TOKEN = r"(?=.{20})[_a-z]*(?:\d+[a-z]+){4,}\d*(?:_\w+)?"  # letters and digits by turns
_ACRONYM = "[b-df-hj-np-tv-xz]{3,}"  # no vowels
_TIME_STAMP = len("20250314164207")


def check_email(value: str) -> Verdict:
    """Judge an email address. The match may include a `://`, a header's name or a repository's colon."""
    if ":" in value:
        return Verdict.INVALID if value.startswith("://") or value.endswith(":") else Verdict.PLACEHOLDER
    sign = next((sign for sign in "@=" if sign in value), "_")  # = and _ stand for @ in another address
    local, _, domain = value.lower().rpartition(sign)
    local, kind = local.partition("+")[0], classify(domain)
    if kind in _TAKEN_AT_THEIR_WORD and is_two_names(local):  # as in most exports, so it is asked first
        return Verdict.VALID
    if kind is Domain.RESERVED:
        return Verdict.PLACEHOLDER
    if kind is Domain.NOT_MAIL or _is_machine_made(local, kind) or _is_template(local, kind):
        return Verdict.INVALID
    if local == "git" and (domain.count(".") > 1 or registered_name(domain) in word_lists.words("git-hosts")):
        return Verdict.INVALID
    if _is_at_own_domain(local, domain, kind):
        return Verdict.VALID
    if _halves_spell_a_stock_name(local, domain):
        return Verdict.PLACEHOLDER
    made = local_part_kind(local)
    if made <= LocalPartKind.VAGUE and domain == f"{local}.com":  # as admin@admin.com
        return Verdict.PLACEHOLDER
    if local.isdigit() and len(local) >= SHORTEST_FILLER and is_filler(local):
        return Verdict.PLACEHOLDER
    if made is LocalPartKind.HANDLE and kind is Domain.ORDINARY and _is_products_own(local, domain):
        return Verdict.GENERIC
    if made is LocalPartKind.VAGUE and kind is Domain.ORDINARY and _are_initials(local, domain):
        return Verdict.VALID
    if kind is Domain.PROVIDER:
        return _at_provider(local, domain, made)
    return next((verdict for verdict, most in _VERDICTS[kind].items() if made <= most), Verdict.VALID)


def rows_without_two_names(values: Sequence[str]) -> set[int]:
    """The indexes of the values, each of one line, that the first test of `check_email` does not pass."""
    text = "\n".join([*values, ""]).lower()
    # Four pieces for each value: nothing, its two words and its domain. The last three may be None.
    pieces = re.split(rf"{TWO_WORDS}@([^:@\n]*+)\n|.*\n", text)
    firsts, lasts, domains = pieces[1::4], pieces[2::4], pieces[3::4]
    if None in domains:
        firsts, lasts, domains = ([it or "-" for it in column] for column in (firsts, lasts, domains))
    rows = rows_of_other_words(firsts, lasts)
    if others := {domain for domain in set(domains) if classify(domain) not in _TAKEN_AT_THEIR_WORD}:
        rows.update(compress(count(), map(others.__contains__, domains)))
    return rows


def check_upi(value: str) -> Verdict:
    """Judge a UPI payment address: a local part or a phone number, then `@` and a bank's handle."""
    user = value.lower().partition("@")[0]
    made = local_part_kind(user)
    if (
        made is LocalPartKind.STOCK
        or user in word_lists.words("upi-sandbox")
        or (user.isdigit() and is_filler(user))
    ):
        return Verdict.PLACEHOLDER
    return Verdict.SHARED if made is LocalPartKind.ROLE else Verdict.VALID


def _at_provider(local: str, domain: str, made: LocalPartKind) -> Verdict:
    """Judge a local part at a public provider, where real ones have several words or a number."""
    if made >= LocalPartKind.HANDLE and len(local) >= _SHORTEST_AT_GMAIL:
        return Verdict.VALID
    if len(local) <= 2 and domain == "gmail.com":  # Gmail gives out none so short
        return Verdict.PLACEHOLDER
    if made <= LocalPartKind.ROLE:
        return Verdict.SHARED if made is LocalPartKind.ROLE else Verdict.PLACEHOLDER
    is_taken = made in (LocalPartKind.VAGUE, LocalPartKind.GIVEN_NAME) or (
        made is LocalPartKind.WORDS and is_plain(local)
    )
    is_too_short = len(local) < _SHORTEST_AT_GMAIL and (domain == "gmail.com" or not local.isalpha())
    return Verdict.DOUBTFUL if is_taken or is_too_short else Verdict.VALID


def _is_at_own_domain(local: str, domain: str, kind: Domain) -> bool:
    """True for a word such as "hello" at a domain that spells a name, and for "me" at any domain."""
    if kind not in (Domain.ORDINARY, Domain.CODE):
        return False
    if local not in word_lists.words("own-domain-mailboxes"):
        is_variable = kind is Domain.CODE and len(local) == 1
        return local in word_lists.words("personal-mailboxes") and not is_variable
    is_personal_ending = domain.rpartition(".")[2] in word_lists.words("personal-endings")
    *first, last = registered_name(domain).split("-")
    is_product = bool(first) and (
        last in word_lists.words("product-words") or bool(re.fullmatch(_ACRONYM, last))
    )
    return is_personal_ending or (not is_product and spells_a_name("".join([*first, last])))


def _is_products_own(local: str, domain: str) -> bool:
    """True if local part and domain differ only by a word such as "app", as in lark@larkapp.com."""
    short, long = sorted((local, registered_name(domain)), key=len)
    added = long.removeprefix(short).removesuffix(short).strip("-._")
    return (
        added != long
        and added in word_lists.words("product-words")
        and not (look_up(short).as_name or spells_a_name(short))
    )


def _are_initials(local: str, domain: str) -> bool:
    """True if a local part of one or two letters is a person's initials, and not a filler."""
    return (
        len(local) <= 2
        and not domain.endswith((".com", ".net", ".org"))
        and local not in ("a", "b", "c", "x")
    )


def _is_template(local: str, kind: Domain) -> bool:
    """True for a template expression such as Razor's row-@item.Id.

    Japanese carriers did give out addresses of this form.
    """
    return kind is not Domain.PROVIDER and (local.endswith(("-", ".")) or ".." in local)


def _halves_spell_a_stock_name(local: str, domain: str) -> bool:
    """True if local part and domain spell a stock name (john@doe.com), or are a letter or two each."""
    whole = local + domain.partition(".")[0].rstrip("0123456789")
    return max(len(local), domain.index(".")) <= 2 or whole in word_lists.words("stock-words")


def _is_machine_made(local: str, kind: Domain) -> bool:
    """True for a Message-ID, a calendar UID or a key: a long random token, number or time stamp."""
    if len(local) < _LONG_NUMBER:
        return False
    if len(local) >= _LONG_HEXADECIMAL and not local.strip("0123456789abcdef.-"):
        return True
    if kind is not Domain.PROVIDER and re.fullmatch(_RANDOM_TOKEN, local):
        return True
    is_stamped = (
        local.startswith("20") and local[:_TIME_STAMP].isdigit() and local.startswith((".", "-"), _TIME_STAMP)
    )
    return is_stamped or (kind is not Domain.PROVIDER and len(digits_of(local)) >= _LONG_NUMBER)
