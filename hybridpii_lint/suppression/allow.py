"""The allow-lists of the settings: values, patterns and domains."""

from collections.abc import Collection
from typing import NamedTuple

from hybridpii_lint.model import Finding, LintError, without_separators
from hybridpii_lint.regex import Regex, compile_regex
from hybridpii_lint.settings import Allow, Override, Settings


class AllowEntry(NamedTuple):
    """One entry of an allow list. It is named by its place, since its text may be a value to keep secret."""

    list: str  # such as `allow.values`
    number: int

    @property
    def description(self) -> str:
        return f"entry {self.number} of {self.list} hides nothing"


class AllowList:
    """Tells which entry allows a finding, among the settings' own lists and those of some `overrides`."""

    def __init__(self, settings: Settings, overrides: Collection[Override] = ()) -> None:
        self._values: dict[str, AllowEntry] = {}
        self._patterns: dict[AllowEntry, Regex] = {}
        self._domains: dict[str, AllowEntry] = {}
        self._add("allow", settings.allow)
        for number, override in enumerate(settings.overrides, 1):
            if override in overrides:
                self._add(f"override {number}'s allow", override.allow)
        self.entries = [*self._values.values(), *self._patterns, *self._domains.values()]

    def __bool__(self) -> bool:
        return bool(self.entries)

    def _add(self, name: str, allow: Allow) -> None:
        for number, value in enumerate(allow.values, 1):
            self._values.setdefault(_spelling(value), AllowEntry(f"{name}.values", number))
        for number, regex in enumerate(allow.patterns, 1):
            entry = AllowEntry(f"{name}.patterns", number)
            self._patterns[entry] = _compile(regex, entry)
        for number, domain in enumerate(allow.domains, 1):
            self._domains.setdefault(
                domain.lower().lstrip("*@").strip(" ."), AllowEntry(f"{name}.domains", number)
            )

    def match(self, finding: Finding) -> AllowEntry | None:
        return self._by_value(finding) or self._by_domain(finding) or self._by_pattern(finding)

    def _by_value(self, finding: Finding) -> AllowEntry | None:
        if not self._values:
            return None
        return self._values.get(_spelling(finding.key)) or self._values.get(_spelling(finding.value))

    def _by_pattern(self, finding: Finding) -> AllowEntry | None:
        value = finding.value.encode(errors="replace")
        return next((entry for entry, regex in self._patterns.items() if regex.fullmatch(value)), None)

    def _by_domain(self, finding: Finding) -> AllowEntry | None:
        host = _host(finding) if self._domains else ""
        while host and host not in self._domains:
            host = host.partition(".")[2]
        return self._domains[host] if host else None


def _spelling(value: str) -> str:
    """Normalise a value for comparison. All but email addresses, links and IPs lose their separators."""
    is_ipv4 = value.count(".") == 3 and value.replace(".", "").isdigit()
    return value.strip().lower() if "@" in value or ":" in value or is_ipv4 else without_separators(value)


def _host(finding: Finding) -> str:
    if finding.type == "URL":
        authority = finding.key.removeprefix("http://").removeprefix("https://")
        for end in "/\\?#":
            authority = authority.partition(end)[0]
        return authority.rpartition("@")[2].partition(":")[0]
    return finding.key.rpartition("@")[2] if "@" in finding.key else ""


def _compile(pattern: str, entry: AllowEntry) -> Regex:
    try:
        return compile_regex(pattern)
    except ValueError as error:
        raise LintError(f"{entry.list} entry {entry.number}: bad pattern: {error}") from None
