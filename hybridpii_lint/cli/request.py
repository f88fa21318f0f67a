"""What the command line asked for."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from hybridpii_lint.config import load_settings
from hybridpii_lint.settings import Settings


class Request(SimpleNamespace):
    """With the default for each flag that was not given."""

    paths: Sequence[str] = ()
    staged: bool = False
    diff: str | None = None
    history: str | None = None
    push: bool = False
    commit_msg: str | None = None
    shard: tuple[int, int] | None = None

    format: str = "text"
    output: str | None = None
    report: Sequence[tuple[str, str]] = ()
    show_values: bool = False
    show_hidden: bool = False
    verbose: bool = False

    list_rules: bool = False
    test_rules: bool = False
    explain: str | None = None
    update_baseline: bool = False
    fix: bool = False
    dry_run: bool = False

    config: str | None = None
    # These replace a setting.
    max_risk: int | None = None
    profile: str | None = None
    threshold: float | None = None
    regex_weight: float | None = None
    ner_weight: float | None = None
    ner: bool | None = None
    ner_models: Sequence[str] | None = None
    baseline: str | None = None
    jobs: int | None = None
    # These add to one.
    rules: Sequence[str] = ()
    exclude: Sequence[str] = ()

    def settings(self) -> Settings:
        """The settings file's values under the flags'."""
        settings = load_settings(self.config)
        flags: dict[str, Any] = {
            name: value
            for name, value in vars(self).items()
            if name in Settings._fields and value is not None
        }
        if self.profile and self.threshold is None:
            flags["threshold"] = None
        flags["rules"] = (*settings.rules, *self.rules)
        flags["exclude"] = settings.exclude  # the flag's patterns count from the current folder instead
        return settings._replace(**flags)
