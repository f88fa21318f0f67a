"""Finds the branches and tags that git-filter-repo cannot clean, so that the user deletes or renames them."""

import os
from collections.abc import Iterable, Iterator

from hybridpii_lint.fix.copies import Copies
from hybridpii_lint.model import Report, Version
from hybridpii_lint.purge.plan import Plan
from hybridpii_lint.sources import tags


def on_purged_files(plan: Plan, targets: tags.Targets, history: Iterable[Version]) -> list[str]:
    """The refs that lead straight to a blob or tree which the plan would change."""
    changed = {
        commit.id
        for blob, _, commit, *_ in history
        if commit and blob.role == "file" and (blob.content_id in plan or blob.path in plan.renames)
    }
    return [ref for ref, (target, _) in targets.items() if target in changed]


def named_after_someone(report: Report, copies: Copies) -> Iterator[str]:
    """The ids of the objects that have a ref whose name was reported, or holds a purged value."""
    reported = {file.path for file in report.files if file.over_limit}
    for blob, _, target, *_ in tags.ref_names():
        with blob.open() as stream:
            found = copies.find(os.fsdecode(stream.read()))
        if target and (blob.path in reported or any(copies.identifies(copy.finding) for copy in found)):
            yield target.id
