import pytest

from tests.detectors.validators.verdicts import cases, verdict_of
from tests.scans import found


@pytest.mark.parametrize(
    ("value", "verdict"),
    cases(
        VALID=["81.2.3.47", "172.32.5.9", "100.128.5.9", "203.0.114.58"],
        PLACEHOLDER=[
            "10.4.5.9",
            "172.31.5.9",
            "100.64.0.1",
            "224.0.0.251",
            "198.51.100.7",
            "8.8.8.8",
            "1.2.3.4",
        ],
        INVALID=["74.18.3.912", "81.02.3.47", "120.0.0.0", "81.94.203.0"],
    ),
)
def test_ipv4(value, verdict):
    assert verdict_of("ipv4", value) == verdict


@pytest.mark.parametrize(
    ("value", "verdict"),
    cases(
        VALID=["2a01:cb08:8d3::7e41:b92c", "2001:8b0:5e::47"],
        PLACEHOLDER=["2001:DB8::5e", "3fff::1", "2606:4700:4700::1111", "fe80::1:7e41"],
        INVALID=["2a03::91fe::4c1d", "2a01:cb08:8d3::", "2000::2"],
    ),
)
def test_ipv6(value, verdict):
    assert verdict_of("ipv6", value) == verdict


@pytest.mark.parametrize(
    "text",
    [
        '<path d="M12 24.5.5.25 31.2.8.4 2z"/>',
        "larkhollow==24.1.2.3",
        "see 4.2.5.1 of the standard",
        "OID 2.16.840.1.101.3.4.2.1",
        '"version": "96.4.164.45"',
    ],
)
def test_dotted_numbers_that_are_no_address(text):
    assert found(text) == []
