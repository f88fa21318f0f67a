"""The allow-lists of the settings: values, patterns and domains."""

from collections.abc import Callable
from typing import NamedTuple

from hybridpii_lint.model import Finding, LintError
from hybridpii_lint.settings import Allow


class Entry(NamedTuple):
    """An entry is named by its place, since its text may be the very value that must not be shown."""

    kind: str
    number: int

    @property
    def description(self) -> str:
        return f"allow.{self.kind} entry {self.number}"


class AllowList:
    def __init__(self, allow: Allow) -> None:
        self._values = {_spelling(value): Entry("values", n) for n, value in enumerate(allow.values, 1)}
        self._patterns = {
            Entry("patterns", n): _compile(pattern, n) for n, pattern in enumerate(allow.patterns, 1)
        }
        self._domains = {
            domain.lower().lstrip("*@").strip(" ."): Entry("domains", n)
            for n, domain in enumerate(allow.domains, 1)
        }
        self.entries = [*self._values.values(), *self._patterns, *self._domains.values()]

    def match(self, finding: Finding) -> Entry | None:
        if not self.entries:
            return None
        return self._by_value(finding) or self._by_domain(finding) or self._by_pattern(finding)

    def _by_value(self, finding: Finding) -> Entry | None:
        if not self._values:
            return None
        return self._values.get(_spelling(finding.value)) or self._values.get(_spelling(finding.key))

    def _by_pattern(self, finding: Finding) -> Entry | None:
        value = finding.value.encode(errors="replace")
        return next((entry for entry, matches in self._patterns.items() if matches(value)), None)

    def _by_domain(self, finding: Finding) -> Entry | None:
        host = _host(finding) if self._domains else ""
        while host and host not in self._domains:
            host = host.partition(".")[2]
        return self._domains[host] if host else None


_PUNCTUATION = str.maketrans("", "", " -./()+")


def _spelling(value: str) -> str:
    """A number compares without its separators; a mailbox or an IP address needs its dots."""
    value = " ".join(value.casefold().split())
    if "@" in value or ":" in value or (value.count(".") == 3 and value.replace(".", "").isdigit()):
        return value
    return value.translate(_PUNCTUATION)


def _host(finding: Finding) -> str:
    if finding.type == "URL":
        authority = finding.value.lower().split("://", 1)[-1]
        for end in "/\\?#":
            authority = authority.partition(end)[0]
        return authority.rpartition("@")[2].partition(":")[0]
    return finding.key.rpartition("@")[2].lower() if "@" in finding.key else ""


def _compile(pattern: str, number: int) -> Callable[[bytes], object]:
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        matches: Callable[[bytes], object] = re2.compile(pattern.encode(errors="replace"), options).fullmatch
    except re2.error:
        raise LintError(f"allow.patterns entry {number} is not a valid RE2 pattern") from None
    return matches
