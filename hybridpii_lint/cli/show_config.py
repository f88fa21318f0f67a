"""`--show-config`: the settings in force, each with its origin."""

import json
import os
from argparse import Namespace
from collections.abc import Iterator

from hybridpii_lint.cli.arguments import policy_of
from hybridpii_lint.cli.output import write
from hybridpii_lint.config import Policy
from hybridpii_lint.config.entries import Setting, in_force
from hybridpii_lint.config.files import as_extended, folder_of, from_here
from hybridpii_lint.config.parse import KEYS
from hybridpii_lint.model import LintError
from hybridpii_lint.reporters import plain
from hybridpii_lint.settings import Allow, Override, Terms
from hybridpii_lint.text.masking import STARS

_ORIGIN_COLUMN = 44
_MASKED = ("values", "patterns")  # an allowed value may be somebody's


def execute(request: Namespace) -> int:
    policy = policy_of(request)
    for path in request.paths or [os.curdir]:
        if not os.path.exists(path):
            raise LintError(f"{path}: No such file or directory")
    lines = [line for path in request.paths or [os.curdir] for line in _lines(policy, path, request)]
    write((f"{plain(line)}\n" for line in lines), request.output)
    return 0


def _lines(policy: Policy, path: str, request: Namespace) -> Iterator[str]:
    folder = from_here(folder_of(path))
    settings, entries, _ = policy.domain(folder)
    defaults = {"threshold": settings.cutoff, "baseline": settings.baseline_file}
    entries = in_force([*entries, *policy.flag_entries()])
    entries += [Setting("exclude", pattern, "command line") for pattern in request.exclude]
    yield f"# Settings for {folder}; path patterns count from {settings.root}"
    for key in KEYS[1:]:
        own = [entry for entry in entries if entry.key.partition(".")[0] == key]
        for entry in own or [Setting(key, defaults.get(key, getattr(settings, key)), "default")]:
            is_masked = entry.key.removeprefix("allow.") in _MASKED and not request.show_values
            value = STARS if is_masked else _plain(entry.value, request.show_values)
            value = as_extended(value) if key == "rules" and isinstance(value, str) else value
            line = f"{entry.key}: {json.dumps(value, ensure_ascii=False)}"
            yield f"{line:{_ORIGIN_COLUMN}} # {as_extended(entry.origin)}"


def _plain(value: object, shows_values: bool) -> object:
    """A setting as JSON has it, without the parts that are not set."""
    if not isinstance(value, Allow | Override | Terms):
        return value
    parts = {
        name: [STARS] * len(part) if name in _MASKED and not shows_values else _plain(part, shows_values)
        for name, part in value._asdict().items()
    }
    return {name: part for name, part in parts.items() if part or part == 0}
