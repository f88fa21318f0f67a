"""What the domain of an email address says about it."""

import os
from enum import Enum
from functools import cache, lru_cache

from hybridpii_lint.detectors.names.cues import word_set
from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.detectors.validators.mailbox_names import FICTIONAL


class Domain(Enum):
    NOT_MAIL = 0  # a file name, a version, an attribute or a protocol's namespace
    RESERVED = 1  # nobody has a mailbox there
    STOCK = 2  # registered, but mostly seen in examples
    DOUBTFUL = 3  # an intranet, or an ending that is also a file extension or an attribute
    GROUPS = 4  # mailing lists, relays and robots
    PROVIDER = 5  # gives mailboxes to the public, so an odd local part is still somebody's
    WORD = 6  # an everyday word or a given name under .com, which is what people make up
    PROJECT = 7  # under .org, where members publish their addresses; or an everyday word under .net or .edu
    ORDINARY = 8


_RESERVED_ENDINGS = word_set("test example invalid localhost localdomain tld")
_INTRANET_ENDINGS = word_set("local internal intranet corp lan")
_CODE_ENDINGS = word_set(
    "py md sh rs so ps mo ml mk tf pm sv zip mov java data dot name target next map new open call run read"
    " save show style top final total select search stream plus prod properties property link host int to pid"
)
_SECOND_LEVELS = word_set("co com ne net or org ac ad ed edu go gov gr lg")
_STOCK_NAMES = word_set(
    "test tests testing foo bar baz qux foobar spam eggs bla blah abc xyz xxx yyy zzz asdf aaa bbb acme"
    " domain company email address host hostname server site website somewhere nowhere anywhere something"
    " sample dummy fake demo mock placeholder invalid valid localhost other another here there world"
    " corp org organization business work school university place thing user from to cc bcc app evil"
    " contoso fabrikam vandelay initech hoge fuga piyo hogehoge"
)
_STOCK_OWNERS = ("your", "my", "some", "any", "other", "another", "new", "old", "the", "test", "fake", "sub")
_EXAMPLE_NAMES = word_set("exemple ejemplo exemplo esempio beispiel voorbeeld")
_PROVIDERS = word_set(
    "gmail googlemail yahoo ymail hotmail outlook live msn icloud me mac aol proton protonmail pm gmx web"
    " fastmail zoho yandex mail qq 163 126 naver daum rediffmail docomo ezweb au softbank"
)
_EMPLOYERS = word_set(
    "adobe alphabet amazon apple arm block box chase delta discord ford gap google hey intel meta notion"
    " oracle ramp sap shell slack snap square stripe target uber united unity visa zoom"
)
_NOT_MAIL = (
    ".openssh.com", ".libssh.org", ".ssh.com", ".tartarus.org",  # SSH algorithm names
    ".mail.gmail.com", ".prod.outlook.com", ".amazonses.com",  # Message-IDs
    ".mastodon.social", ".mastodon.online", ".fosstodon.org", ".hachyderm.io",  # handles
    ".odata.id", ".odata.type", ".odata.bind", ".sentry.io", ".amazonaws.com", ".windows.net",
)  # fmt: skip
_GROUP_HOSTS = (
    ".googlegroups.com", ".groups.io", ".freelists.org", ".yahoogroups.com", ".vger.kernel.org",
    ".gserviceaccount.com", ".calendar.google.com",
)  # fmt: skip
_GROUP_LABELS = word_set("lists list listserv mailman ml noreply no-reply bugs packages tracker")
_RECEIVERS = word_set("self this cls np numpy torch tf jnp scipy")  # of the matrix product a@np.dot


@lru_cache(maxsize=4096)
def classify(domain: str) -> Domain:
    """`domain` is in lower case."""
    *labels, ending = domain.split(".")
    if not labels:
        return Domain.NOT_MAIL
    if ending in _RESERVED_ENDINGS:
        return Domain.RESERVED
    if f".{domain}".endswith(_NOT_MAIL) or labels[0] in _RECEIVERS or _is_version_or_scale(labels):
        return Domain.NOT_MAIL
    if ending not in _top_level_domains():
        return Domain.DOUBTFUL if ending in _INTRANET_ENDINGS else Domain.NOT_MAIL
    if len(labels) > 1 and len(ending) == 2 and labels[-1] in _SECOND_LEVELS:
        labels.pop()
    elif ending in _CODE_ENDINGS and labels[-1] not in _PROVIDERS:
        return Domain.DOUBTFUL
    return _classify_registered(domain, labels)


def _classify_registered(domain: str, labels: list[str]) -> Domain:
    name = labels[-1]
    plain = name.replace("-", "").rstrip("0123456789")
    if plain in _EXAMPLE_NAMES or "xampl" in name or domain == "li.org":  # the last is gettext's template
        return Domain.RESERVED
    if len(name) == 1 and name not in "qxz" and domain.endswith((".com", ".net", ".org")):  # held by IANA
        return Domain.RESERVED
    if f".{domain}".endswith(_GROUP_HOSTS) or not _GROUP_LABELS.isdisjoint(labels[:-1]):
        return Domain.GROUPS
    if name in _PROVIDERS:
        return Domain.PROVIDER
    if (
        len(name) == 1
        or name in FICTIONAL
        or any(plain.removeprefix(owner) in _STOCK_NAMES for owner in _STOCK_OWNERS)
    ):
        return Domain.STOCK
    if domain == f"{name}.com" and name not in _EMPLOYERS and _is_plain_word(name):
        return Domain.WORD
    is_generic = domain in (f"{name}.net", f"{name}.edu") and _is_plain_word(name)
    return Domain.PROJECT if is_generic or domain == f"{name}.org" else Domain.ORDINARY


def _is_plain_word(name: str) -> bool:
    entry = look_up(name)
    return bool(entry.common >= 2 or entry.given == 3)


def _is_version_or_scale(labels: list[str]) -> bool:
    """As in package@1.2.3.zip and icon@2x.ai."""
    first = labels[0]
    if first.removeprefix("v").isdigit():
        return len(labels) > 1 and labels[1][:1].isdigit()
    return len(first) == 2 and first[0].isdigit() and first[1] == "x"


@cache
def _top_level_domains() -> frozenset[str]:
    with open(os.path.join(os.path.dirname(__file__), "tlds.txt"), encoding="utf-8") as file:
        return word_set(file.read())
