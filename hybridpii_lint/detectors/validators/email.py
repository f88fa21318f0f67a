"""Whether an email address is one person's mailbox."""

from hybridpii_lint.detectors.validators.filler import is_filler
from hybridpii_lint.detectors.validators.mail_domains import Domain, classify
from hybridpii_lint.model import Verdict

# Local parts, without their punctuation and digits.
_STOCK_TEXT = """
    johndoe janedoe jdoe doe joebloggs fredbloggs johnqpublic maxmustermann erikamustermann
    foo bar baz qux foobar spam eggs hoge fuga piyo hogehoge abc abcd abcdef xyz xx xxx xxxx xxxxx yyy zzz aaa
    bbb asdf qwerty test tests tester testing testuser testemail testaccount example sample dummy fake demo
    user username userid myuser newuser someuser otheruser anotheruser someone somebody something anyone
    nobody you your yourname youremail yourusername youraddress youraccount myname myemail myusername
    myaccount name firstlast firstnamelastname namesurname firstname lastname email emailaddress address
    recipient sender placeholder invalid valid password passwd pass secret token localpart redacted
"""
_ROLE_TEXT = """
    abuse accessibility accounting accounts admin administrator admins admissions alert alerts announce api
    app apps billing board booking bookings bot bounce bounces bug bugreport bugs build builds business
    care careers ci code coc committee community compliance conduct contact contactus copyright core cs
    customer customercare customers customerservice daemon deploy desk dev devel developer developers
    development devnull devops devs discuss doc docs donotreply dpo editor engineering enquiries enquiry eng
    events feedback finance foundation general git github gitlab group hello help helpdesk hi hostmaster hr
    info infra inquiries inquiry invoice invoices issues it jenkins jobs legal license licensing list mail
    mailer mailerdaemon maintainer maintainers marketing media moderator moderators news newsletter noc
    noreply notification notifications notify office opensource operations ops order orders oss packages
    partners partnerships payments payroll postmaster pr press privacy project reception recruit recruiting
    recruitment release releases reply report reports reservations returns robot root sales secalert
    security server service services shop staff store subscribe support sysadmin system team tech
    trademarks translators ubuntu unsubscribe users web webmaster website www actions action
    eigyo jinji keiri otoiawase saiyo soumu toiawase kontakt contato contacto
"""
_STOCK = frozenset(_STOCK_TEXT.split())
_ROLES = frozenset(_ROLE_TEXT.split())
_UPI_SANDBOX = ("success", "failure", "merchant", "mobilenumber")
_KNOWN = _STOCK | _ROLES
_PUNCTUATION_AND_DIGITS = b"._-'0123456789"
_HEX = b"0123456789abcdef"


def check_email(value: str) -> Verdict:
    """The rule's pattern takes in a `://` or a header's name that disqualifies what follows."""
    if ":" in value:
        return Verdict.INVALID if value.startswith("://") else Verdict.PLACEHOLDER
    local, _, domain = value.lower().rpartition("@")
    kind = classify(domain)
    if kind is Domain.NOT_MAIL or local == "git" or ".." in local:
        return Verdict.INVALID
    if kind is Domain.RESERVED:
        return Verdict.PLACEHOLDER
    if "+" in local:
        local = local.partition("+")[0]
    letters = _letters(local)
    if letters in _STOCK:
        return Verdict.PLACEHOLDER
    if kind is Domain.PROVIDER:
        return Verdict.SHARED if local in _ROLES else Verdict.VALID
    if len(local) >= 14 and _is_machine_made(local):
        return Verdict.INVALID
    if kind is Domain.STOCK and not _is_full_name(local):
        return Verdict.PLACEHOLDER
    if kind is Domain.DOUBTFUL and not _is_full_name(local):
        return Verdict.INVALID
    return Verdict.SHARED if kind is Domain.GROUPS or letters in _ROLES or _is_role(local) else Verdict.VALID


def check_upi(value: str) -> Verdict:
    """A UPI address is a mailbox's local part, or a phone number, at a bank's handle."""
    user = value.lower().partition("@")[0]
    letters = _letters(user)
    if letters in _STOCK or letters in _UPI_SANDBOX or (user.isdigit() and is_filler(user)):
        return Verdict.PLACEHOLDER
    return Verdict.SHARED if letters in _ROLES else Verdict.VALID


def _letters(local: str) -> str:
    return local.encode().translate(None, _PUNCTUATION_AND_DIGITS).decode()


def _is_machine_made(local: str) -> bool:
    """A Message-ID, a calendar UID or a key: a time stamp or a long hexadecimal number."""
    data = local.encode()
    digits = len(data) - len(data.translate(None, b"0123456789"))
    return digits >= 13 or (digits >= 6 and not data.translate(None, _HEX + b".-"))


def _parts(local: str) -> list[str]:
    return local.replace("_", ".").replace("-", ".").split(".")


def _is_full_name(local: str) -> bool:
    parts = [part.rstrip("0123456789") for part in _parts(local)]
    return len(parts) > 1 and len(local) > 5 and all(parts) and _KNOWN.isdisjoint(parts)


def _is_role(local: str) -> bool:
    """sales.team, or a list's name such as python-dev or bug-make. But rahul.dev is a person."""
    parts = _parts(local)
    if _ROLES.isdisjoint(parts):
        return False
    return _ROLES.issuperset(parts) or "." not in local or "noreply" in parts
