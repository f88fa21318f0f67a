"""`--diff`: whole files are read, and only the findings that the merge base lacks count.

Findings are compared, not lines, so moved lines, other encodings and binary documents need no patch.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from io import TextIOWrapper

from hybridpii_lint.model import Blob, Finding, LintError, Skip, Unreadable
from hybridpii_lint.sources import git
from hybridpii_lint.sources.entries import Scope

_Clues = tuple[Hashable, Hashable]  # to where a finding stands: its line with both neighbours, and alone


def changed_since(
    ref: str, staged: bool, paths: Sequence[str], excluded: Callable[[str], bool]
) -> Iterator[Blob | Skip]:
    scope = Scope(paths, excluded)
    changes = [
        change for change in git.changes_since(_merge_base(ref), staged) if scope.covers(change.new.path)
    ]
    loaded = scope.load([entry for change in changes for entry in (change.new, *change.old)])
    for change in changes:
        item, base = loaded[change.new], loaded[change.old[0]] if change.old else None
        yield item._replace(base=base) if isinstance(item, Blob) and isinstance(base, Blob) else item
    if not staged:
        yield from (
            Skip(scope.shown(path), "not tracked by git") for path in git.untracked() if scope.covers(path)
        )
    yield from scope.unknown_paths()


def _merge_base(ref: str) -> str:
    commit = git.commit_id(ref)
    if commit and (base := git.merge_base(commit)):
        return base
    problem = f"{ref} and HEAD have no commit in common" if commit else f"unknown ref {ref}"
    if git.is_shallow():
        problem += f" in this shallow clone; {git.DEEPEN}"
    raise LintError(f"--diff: {problem}")


def only_added(
    blob: Blob, findings: Sequence[Finding], scan: Callable[[Blob], Sequence[Finding]]
) -> tuple[list[Finding], list[Finding]]:
    """`findings` split into the added and the unchanged. One more copy of an old value is added."""
    if blob.base is None:
        return list(findings), []
    try:
        old = _unchanged(blob, findings, blob.base, scan(blob.base))
    except (OSError, Unreadable):  # with nothing to compare with, everything counts
        old = set()
    added = [finding for index, finding in enumerate(findings) if index not in old]
    return added, [findings[index] for index in sorted(old)]


def _unchanged(blob: Blob, findings: Sequence[Finding], base: Blob, before: Sequence[Finding]) -> set[int]:
    """Indexes into `findings`: for each value, as many as the base has."""
    old_counts = Counter((finding.type, finding.key) for finding in before)
    copies = defaultdict(list)
    for index, finding in enumerate(findings):
        if (finding.type, finding.key) in old_counts:
            copies[finding.type, finding.key].append(index)

    if grown := {value for value, indexes in copies.items() if len(indexes) > old_counts[value]}:
        old_copies = [finding for finding in before if (finding.type, finding.key) in grown]
        known = {clue for clues in _clues(base, old_copies) for clue in clues}
        rivals = [index for value in grown for index in copies[value]]
        clues = _clues(blob, [findings[index] for index in rivals])
        novelty = {
            index: (near not in known, own not in known)
            for index, (near, own) in zip(rivals, clues, strict=True)
        }
        for value in grown:
            copies[value] = sorted(copies[value], key=novelty.__getitem__)[: old_counts[value]]
    return {index for indexes in copies.values() for index in indexes}


def _clues(blob: Blob, findings: Sequence[Finding]) -> list[_Clues]:
    places = [finding.location for finding in findings]
    lines = _line_hashes(
        blob, {place.line + step for place in places if place.in_file for step in (-1, 0, 1)}
    )
    return [
        (tuple(lines.get(place.line + step) for step in (-1, 0, 1)), lines.get(place.line))
        if place.in_file
        else (place, place.where)
        for place in places
    ]


def _line_hashes(blob: Blob, numbers: set[int]) -> dict[int, int]:
    if not numbers:
        return {}
    with blob.open() as stream:
        is_utf16 = stream.read(2) in (b"\xff\xfe", b"\xfe\xff")
    # Only the line breaks matter, and Latin-1 keeps those of every other encoding that is read.
    with TextIOWrapper(blob.open(), "utf-16" if is_utf16 else "latin-1", errors="replace") as lines:
        return {number: hash(line.strip()) for number, line in enumerate(lines, 1) if number in numbers}
