import pytest

from hybridpii_lint.model import LintError
from hybridpii_lint.settings import Allow, Settings
from hybridpii_lint.suppression.allow import AllowList
from tests.findings import finding


@pytest.mark.parametrize(
    ("allow", "value", "type", "allowed"),
    [
        (Allow(values=("219 47 6031",)), "219-47-6031", "SSN", True),
        (Allow(values=("219-47-603",)), "219-47-6031", "SSN", False),
        (Allow(values=("Mara@Okafor.net",)), "mara@okafor.NET", "EMAIL", True),
        (Allow(values=("m.ara@okafor.net",)), "mara@okafor.net", "EMAIL", False),
        (Allow(values=("81.2.69.14",)), "81.26.9.14", "IP_ADDRESS", False),
        (Allow(patterns=(r"qa\+.*@okafor\.net",)), "qa+1@okafor.net", "EMAIL", True),
        (Allow(patterns=("219",)), "219-47-6031", "SSN", False),
        (Allow(domains=("okafor.net",)), "mara@mail.Okafor.net", "EMAIL", True),
        (Allow(domains=("*.okafor.net",)), "mara@mail.okafor.net", "EMAIL", True),
        (Allow(domains=("okafor.net",)), "mara@notokafor.net", "EMAIL", False),
        (Allow(domains=("okafor.net",)), "mara@okafor.net.ng", "EMAIL", False),
        (Allow(domains=("okafor.net",)), "https://www.okafor.net:8080/u/mara", "URL", True),
        (Allow(domains=("okafor.net",)), "https://other.org/mara@okafor.net", "URL", False),
        (Allow(domains=("okafor.net",)), "other.org/?to=https://okafor.net", "URL", False),
        (Allow(domains=("*",)), "219-47-6031", "SSN", False),
    ],
)
def test_what_is_allowed(allow, value, type, allowed):
    assert bool(AllowList(Settings(allow=allow)).match(finding(value, type))) is allowed


def test_entries_are_named_by_their_place():
    allowed = AllowList(Settings(allow=Allow(values=("527-48-1936", "219-47-6031"))))
    assert allowed.match(finding()) == allowed.entries[1]
    assert allowed.entries[1].description == "entry 2 of allow.values hides nothing"


def test_a_bad_pattern_is_an_error():
    with pytest.raises(LintError, match="entry 1"):
        AllowList(Settings(allow=Allow(patterns=("(?=a)",))))
