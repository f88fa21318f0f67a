"""What a scan can be told, and the defaults."""

import os
from collections.abc import Mapping
from typing import NamedTuple

PROFILE_THRESHOLDS = {"balanced": 0.30, "recall": 0.20, "precise": 0.45}
BASELINE_NAME = ".hybridpii-baseline.json"
GIT_AUTHORS = "git:authors"  # in `known_people`


class Allow(NamedTuple):
    """Findings that a team has declared harmless."""

    values: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()  # RE2, matched against the whole value
    domains: tuple[str, ...] = ()  # mail and URL hosts, with their subdomains


class Override(NamedTuple):
    """Settings for some paths."""

    paths: tuple[str, ...]  # gitignore patterns
    max_risk: int | None = None
    disable: tuple[str, ...] = ()  # rule ids and types
    allow: Allow = Allow()


class Terms(NamedTuple):
    """A team's own list of names or terms, one a line."""

    file: str
    type: str = "PERSON"


class Settings(NamedTuple):
    origin: str = ""  # the nearest settings file
    root: str = "."  # path patterns count from here
    max_risk: int = 40
    profile: str = "balanced"
    threshold: float | None = None  # None: the profile's
    regex_weight: float = 0.7
    ner_weight: float = 0.3
    ner: bool = False
    ner_models: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()  # more rule files, or folders of them
    disable: tuple[str, ...] = ()  # rule ids and types
    weights: Mapping[str, float] = {}  # by type
    terms: tuple[Terms, ...] = ()
    exclude: tuple[str, ...] = ()  # gitignore patterns
    allow: Allow = Allow()
    overrides: tuple[Override, ...] = ()
    baseline: str = ""
    jobs: int = 0  # 0: one for each core
    ocr: bool = False
    cache: bool = True  # whether results are kept between runs
    files: tuple[str, ...] = ()  # every settings file that was read, outermost first
    known_people: tuple[str, ...] = ()  # tables with one person a row, or `GIT_AUTHORS`
    find: str = ""  # under `--find`, the table of the only people to report
    pushed: tuple[str, ...] = ()  # under `--pre-receive`, the commits whose authors `GIT_AUTHORS` includes

    @property
    def baseline_file(self) -> str:
        return self.baseline or os.path.normpath(os.path.join(self.root, BASELINE_NAME))

    @property
    def cutoff(self) -> float:
        """The threshold in force."""
        return PROFILE_THRESHOLDS[self.profile] if self.threshold is None else self.threshold
