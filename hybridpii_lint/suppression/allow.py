"""The allow-lists of the settings: values, patterns and domains."""

from typing import NamedTuple

from hybridpii_lint.model import Finding, LintError, without_separators
from hybridpii_lint.regex import Regex, compile_regex
from hybridpii_lint.settings import Allow


class Entry(NamedTuple):
    """An entry is named by its place, since its text may be the very value that must not be shown."""

    kind: str
    number: int

    @property
    def description(self) -> str:
        return f"entry {self.number} of allow.{self.kind} hides nothing"


class AllowList:
    def __init__(self, allow: Allow) -> None:
        self._values = {_spelling(value): Entry("values", n) for n, value in enumerate(allow.values, 1)}
        self._patterns = {
            Entry("patterns", n): _compile(regex, n) for n, regex in enumerate(allow.patterns, 1)
        }
        self._domains = {
            domain.lower().lstrip("*@").strip(" ."): Entry("domains", n)
            for n, domain in enumerate(allow.domains, 1)
        }
        self.entries = [*self._values.values(), *self._patterns, *self._domains.values()]

    def match(self, finding: Finding) -> Entry | None:
        return self._by_value(finding) or self._by_domain(finding) or self._by_pattern(finding)

    def _by_value(self, finding: Finding) -> Entry | None:
        if not self._values:
            return None
        return self._values.get(_spelling(finding.key)) or self._values.get(_spelling(finding.value))

    def _by_pattern(self, finding: Finding) -> Entry | None:
        value = finding.value.encode(errors="replace")
        return next((entry for entry, regex in self._patterns.items() if regex.fullmatch(value)), None)

    def _by_domain(self, finding: Finding) -> Entry | None:
        host = _host(finding) if self._domains else ""
        while host and host not in self._domains:
            host = host.partition(".")[2]
        return self._domains[host] if host else None


def _spelling(value: str) -> str:
    """A number or a name compares without its separators; a mailbox, a link or an IP address needs them."""
    is_ipv4 = value.count(".") == 3 and value.replace(".", "").isdigit()
    return value.strip().lower() if "@" in value or ":" in value or is_ipv4 else without_separators(value)


def _host(finding: Finding) -> str:
    if finding.type == "URL":
        authority = finding.key.removeprefix("http://").removeprefix("https://")
        for end in "/\\?#":
            authority = authority.partition(end)[0]
        return authority.rpartition("@")[2].partition(":")[0]
    return finding.key.rpartition("@")[2] if "@" in finding.key else ""


def _compile(pattern: str, number: int) -> Regex:
    try:
        return compile_regex(pattern)
    except ValueError as error:
        raise LintError(f"allow.patterns entry {number}: bad pattern: {error}") from None
