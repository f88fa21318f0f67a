"""What the command line asked for."""

from collections.abc import Sequence
from types import SimpleNamespace

from hybridpii_lint.config import Policy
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

    show_config: bool = False
    list_rules: bool = False
    test_rules: bool = False
    explain: str | None = None
    update_baseline: bool = False
    reason: str = ""
    expires: str = ""
    no_baseline: bool = False
    trust_base: bool = False
    purge_list: str | None = None
    review: bool = False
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
    ocr: bool | None = None
    ner_models: Sequence[str] | None = None
    baseline: str | None = None
    jobs: int | None = None
    cache: bool | None = None
    # These add to one.
    rules: Sequence[str] = ()
    exclude: Sequence[str] = ()

    def policy(self) -> Policy:
        """The settings under the flags. `--exclude` stays apart, as it counts from the current folder."""
        flags = {name: value for name, value in vars(self).items() if name in Settings._fields}
        flags.pop("exclude", None)
        return Policy(self.config, flags)
