"""Adds to the findings of `--history` when each left its file, and which branches and tags still reach it."""

import os
from collections.abc import Iterable, Sequence
from functools import cache

from hybridpii_lint.config.files import slashed
from hybridpii_lint.model import Commit, Finding, LintError, Version, repository_of
from hybridpii_lint.sources.timeline import Timeline


class Fates:
    """Asks git about the `versions` of the files with findings, whose repositories have these `tops`."""

    def __init__(self, versions: Iterable[Version], tops: Sequence[str]) -> None:
        self._tops = tops
        self._versions: dict[str, list[Version]] = {}  # by lineage
        self._files: dict[str, dict[str, str]] = {}  # by repository and path from its top, the lineage
        for version in versions:
            if version.lineage:
                top = repository_of(version.path, tops)
                self._versions.setdefault(version.lineage, []).append(version)
                self._files.setdefault(top, {})[slashed(version.path, top)] = version.lineage
        self._timeline = cache(self._load)
        self._fate = cache(self._trace)

    def completed(self, finding: Finding, version: Version, holders: int) -> Finding:
        """Complete a finding of a `version`. `holders` has a bit for each version that has its value."""
        removed, refs = self._fate(version.path, version.lineage, finding.commit, holders)
        return finding._replace(removed=removed if finding.still_present is False else None, refs=refs)

    def _trace(
        self, path: str, lineage: str, added: Commit, holders: int
    ) -> tuple[Commit | None, tuple[str, ...]]:
        top = repository_of(path, self._tops)
        if not lineage and (name := path.removeprefix(f"{top}/")).startswith("tag "):
            return None, (name,)  # a tag's message goes with the tag
        if not (timeline := self._timeline(top)):
            return None, ()
        contents = [version.blob.content_id for version in self._versions.get(lineage, ())]
        holding = {content for bit, content in enumerate(contents) if holders >> bit & 1}
        refs = timeline.refs_to([added.id, *timeline.commits_with(lineage, holding)])
        return timeline.removal(lineage, holding, set(contents)), refs

    def _load(self, top: str) -> Timeline | None:
        """Load the history from git. None if it cannot walk all of it, as when an object is missing."""
        try:
            return Timeline(os.path.abspath(top), self._files.get(top, {}))
        except LintError:
            return None
