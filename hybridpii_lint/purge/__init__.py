"""`--purge-list`: the input for git-filter-repo. History itself is never rewritten here."""

import os
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from tempfile import NamedTemporaryFile

from hybridpii_lint import sources, word_lists
from hybridpii_lint.config.files import repository_top
from hybridpii_lint.fix.copies import Copies
from hybridpii_lint.model import Blob, LintError, Report, Version
from hybridpii_lint.purge import refs
from hybridpii_lint.purge.copies import plan_copies
from hybridpii_lint.purge.plan import FETCH_ALL, Plan, as_callback
from hybridpii_lint.purge.targets import plan_findings, reported_signatures
from hybridpii_lint.reporters.wording import counted
from hybridpii_lint.run import selected
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.sources import git, tags

_ALL_HISTORY = sources.Selection(history="")


def check_place(file: str) -> None:
    """Raises LintError unless the purge list may be written to `file`."""
    path = os.path.realpath(file)
    if repository_top(os.path.dirname(path)):  # ours or any other
        raise LintError(
            "the purge list can hold personal data, so give --purge-list a file outside the work tree"
        )
    if not os.path.isdir(os.path.dirname(path)) or (os.path.exists(path) and not os.path.isfile(path)):
        raise LintError(f"--purge-list: {file} is not a file in a folder that exists")


def write_list(file: str, report: Report, scanners: Scanners, exclude: Sequence[str]) -> list[str]:
    """Write the purge list for the files over the limit, and return the instructions for the user."""
    if any(repository.path.strip("./") for repository in report.repositories if repository.files_scanned):
        raise LintError("--purge-list works on the repository of the current folder, so run it in each one")
    file = os.path.realpath(file)
    if not any(reported.over_limit for reported in report.files):
        _write_privately(file, "")
        return [
            f"Nothing to purge: {file} is empty.",
            f"A clone lacks the server's pull requests and notes until you run: {FETCH_ALL}",
        ]
    scanned = [item for item in selected(scanners, _ALL_HISTORY, exclude) if isinstance(item, Version)]
    copies = Copies(report.rules)
    plan = plan_findings(report, scanners, scanned, copies)
    # An excluded file is not scanned, but it may hold a copy, or be the very same blob.
    with word_lists.in_force(scanners.here.rules.lists):
        history = [
            item for item in sources.versions(_ALL_HISTORY, lambda _: False) if isinstance(item, Version)
        ]
    everything = [version.blob for version in history]
    notes_refs = git.ref_names("refs/notes", "refs/server/notes")
    notes = set(git.reachable_objects(*notes_refs) if notes_refs else ())
    kept = plan_copies(plan, copies, everything, notes)
    if scanners.here.settings.find:
        plan.signatures = set(reported_signatures(report, scanners, scanned))
    _write_privately(file, as_callback(plan))

    targets = tags.file_targets()
    doomed = refs.on_purged_files(plan, targets, history)
    outside = {target for target, _ in targets.values()}
    history = [
        it for it in history if it.blob.role == "message" or not (it.commit and it.commit.id in outside)
    ]
    paths = [blob.path for blob in everything if blob.content_id in plan or blob.path in plan.renames]
    masked = {**scanners.here.redactor.paths([*paths, *kept, *plan.doubtful, *doomed]), **report.masked_paths}
    lines = [
        f"Wrote {file}. It can hold personal data, so delete it afterwards.",
        "The purge changes only these:",
    ]
    lines += [f"    {masked.get(path, path)}: {what}" for path, what in _changes(plan, history, notes)]
    doomed = [masked.get(ref, ref) for ref in doomed]
    lines += [
        f"    {ref}: deleted, as it points at a file or folder that no rewrite reaches" for ref in doomed
    ]
    if plan.signatures:
        lines.append(f"    the name and email address of {counted(len(plan.signatures), 'author')}: replaced")
    if plan.doubtful:
        lines.append("These files keep values in rows that may be about somebody else. Check them:")
        lines += [
            f"    {masked.get(path, path)}: {counted(len(ids), 'version')}"
            for path, ids in plan.doubtful.items()
        ]
    if kept:
        lines.append("These files keep a copy of a purged value, which a scan may not report. Check them:")
        lines += [f"    {masked.get(path, path)}: {place}" for path, place in kept.items()]
    if named := list(refs.named_after_someone(report, copies)):
        lines.append("The purge does not change the names of branches and tags, and some hold personal data.")
        lines.append("Rename or delete those first, here and on the server. They are among these:")
        lines += [f"    git for-each-ref --points-at {target[:12]}" for target in named]
    return [*lines, *_steps(file, notes_refs, doomed, scanners.here.settings.find)]


def _changes(plan: Plan, history: Sequence[Version], notes: set[str]) -> Iterator[tuple[str, str]]:
    """Each path, message and note that the plan changes, and what happens to it."""
    versions: dict[str, list[Blob]] = {}
    at_head = {version.blob for version in history if version.at_head}
    for blob, *_ in history:
        versions.setdefault(blob.path, []).append(blob)
    for path, group in versions.items():
        fates = {
            blob.content_id: "removed" if blob.content_id in plan.removed else "edited"
            for blob in group
            if blob.content_id in plan
        }
        if group[0].role == "message" or group[0].content_id in notes:
            kind = "message" if group[0].role == "message" else "note"
            parts = [f"{kind} {fate}" for fate in sorted(set(fates.values()))]
        else:
            counts = sorted(Counter(fates.values()).items())
            parts = [f"{number:,} of {len(group):,} versions {fate}" for fate, number in counts]
            parts += [
                f"the one at HEAD is {fates[b.content_id]}"
                for b in group
                if b in at_head and b.content_id in fates
            ]
        if path in plan.renames:
            parts.append("renamed")
        if parts:
            yield path, ", ".join(parts)


def _steps(file: str, notes_refs: Sequence[str], doomed_refs: Sequence[str], people: str) -> list[str]:
    check = f"--find {shlex.quote(people)}" if people else "--no-baseline"
    callbacks = " ".join(f"--{kind}-callback {shlex.quote(file)}" for kind in ("blob", "commit", "tag"))
    keep_commits = "--prune-empty never --prune-degenerate never"
    notes_names = sorted({shlex.quote(ref.partition("/notes/")[2]) for ref in notes_refs})
    return [
        "1. This list must cover the server's pull requests and notes. If you have not fetched them, do so,",
        "   and write the list again:",
        f"  {FETCH_ALL}",
        "2. In a fresh clone, rewrite the history and push it (this needs git-filter-repo 2.47 or later):",
        f"  git filter-repo --sensitive-data-removal {keep_commits} {callbacks}",
        *(
            f"  tail -n +2 .git/filter-repo/commit-map | git notes --ref={name} copy --force --stdin"
            for name in notes_names  # a note is filed under the id of its commit, which changes
        ),
        *(f"  git update-ref -d {shlex.quote(ref)}" for ref in doomed_refs),
        "  git push --force --mirror origin",
        "3. In another fresh clone, check that the server no longer has what is listed above:",
        f"  {FETCH_ALL} && hybridpii-lint --history {check}",
        "   If the server refused to update pull-request refs, ask its support to remove them.",
        "4. Have everyone clone again.",
    ]


def _write_privately(file: str, text: str) -> None:
    """Write a file that only its owner can read, whatever the mode of an older file of that name."""
    with NamedTemporaryFile(dir=os.path.dirname(file), prefix=".hybridpii-", delete=False) as stream:
        try:
            stream.write(text.encode())
            stream.close()
            os.replace(stream.name, file)
        except BaseException:
            os.unlink(stream.name)
            raise
