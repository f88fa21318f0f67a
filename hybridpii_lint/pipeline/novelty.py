"""Takes off the findings that are not new: accepted in a baseline, at the merge base, or seen before."""

from collections.abc import Callable, Sequence

from hybridpii_lint.model import Blob, Finding, Stale
from hybridpii_lint.pipeline.tally import Tally

Version = tuple[Blob, Tally]


def update_baseline(file: str, versions: Sequence[Version], complete: Sequence[str]) -> None:
    """Accept what was found. The scan has met every file in the `complete` paths."""
    from hybridpii_lint.suppression import baseline

    baseline.update(file, _fully_read(versions), complete)


def accept(
    file: str, versions: Sequence[Version], *, lists_stale: bool
) -> tuple[dict[str, set[Finding]], list[Stale]]:
    """What the baseline accepts under each path, and its spare entries. It has to see whole files."""
    from hybridpii_lint.suppression import baseline

    known = baseline.Baseline.load(file)
    accepted: dict[str, set[Finding]] = {}
    for blob, tally in versions:
        if tally.findings:
            _, old = known.split(blob.path, tally.findings, past=bool(blob.lineage))
            accepted.setdefault(blob.path, set()).update(old)
    return accepted, known.stale(_fully_read(versions)) if lists_stale else []


def _fully_read(versions: Sequence[Version]) -> dict[str, list[Finding]]:
    return {
        blob.path: tally.findings for blob, tally in versions if not any(skip.error for skip in tally.skips)
    }


def keep_added(versions: Sequence[Version], scan: Callable[[Blob], Sequence[Finding]]) -> None:
    from hybridpii_lint.sources.diff import only_added

    for blob, tally in versions:
        if tally.findings:
            tally.narrow(*only_added(blob, tally.findings, scan), "unchanged")


def keep_first_appearances(versions: Sequence[Version]) -> dict[str, Tally]:
    """One tally for each path, in which a value counts once however many versions hold it."""
    from hybridpii_lint.sources.history import first_appearances

    first = first_appearances([(blob, tally.findings) for blob, tally in versions])
    files: dict[str, Tally] = {}
    for blob, tally in versions:
        if blob.commit:
            merged = files.setdefault(blob.path, Tally(brief=False, lists_hidden=tally.lists_hidden))
            people = max(merged.people, tally.people)
            merged.merge(tally)
            merged.people = people
    for path, tally in files.items():
        tally.narrow(first.get(path, []), [], "")
    return files


def drop_accepted(tally: Tally, accepted: set[Finding]) -> None:
    new: list[Finding] = []
    old: list[Finding] = []
    for finding in tally.findings:
        as_scanned = finding._replace(commit=None, still_present=None) if finding.commit else finding
        (old if as_scanned in accepted else new).append(finding)
    tally.narrow(new, old, "baseline")
