"""One scanner for each set of settings in a run, as a subfolder may have its own."""

from collections.abc import Callable, Iterable

from hybridpii_lint import rules
from hybridpii_lint.config import Policy
from hybridpii_lint.model import RuleSet, Skip, Version
from hybridpii_lint.scan.scanner import Scanner
from hybridpii_lint.settings import Settings


class Scanners:
    def __init__(self, policy: Policy, adjust: Callable[[Settings], Settings] = lambda same: same) -> None:
        self.policy = policy
        self._adjust = adjust
        self._by_settings: dict[int, Scanner] = {}
        self.here = self.of("")  # the current folder's

    def of(self, path: str) -> Scanner:
        settings = self.policy.settings(path)
        if id(settings) not in self._by_settings:
            adjusted = self._adjust(settings)
            self._by_settings[id(settings)] = Scanner(adjusted, rules.load(adjusted))
        return self._by_settings[id(settings)]

    def by_baseline(self, items: Iterable[Version | Skip]) -> dict[str, list[Version]]:
        """The files that each baseline file is in charge of."""
        by_scanner: dict[Scanner, list[Version]] = {}
        groups: dict[str, list[Version]] = {}
        for item in items:
            if isinstance(item, Version):
                if (scanner := self.of(item.path)) not in by_scanner:
                    by_scanner[scanner] = groups.setdefault(scanner.settings.baseline_file, [])
                by_scanner[scanner].append(item)
        return groups

    @property
    def in_use(self) -> Iterable[Scanner]:
        return self._by_settings.values()

    @property
    def all_rules(self) -> RuleSet:
        """Every type and rule that a report may have to describe."""
        sets = [scanner.rules for scanner in reversed(self._by_settings.values())]
        return self.here.rules._replace(
            types={name: type for rule_set in sets for name, type in rule_set.types.items()},
            rules={name: rule for rule_set in sets for name, rule in rule_set.rules.items()},
        )
