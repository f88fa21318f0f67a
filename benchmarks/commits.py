"""Replays commits as the hook would see them: `python -m benchmarks.commits CLONE [CLONE ...]`.

The hook scans each file that a commit changes. With a baseline, only a file's new values count.
"""

import argparse
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.evaluation import markdown
from hybridpii_lint.model import Blob, FileReport, LintError
from hybridpii_lint.risk import assess
from hybridpii_lint.scan.assembly import file_report
from hybridpii_lint.scan.scanner import Detail, Scanner
from hybridpii_lint.sources import git, git_command


class Block(NamedTuple):
    """A changed file that is over the limit."""

    commit: str
    file: FileReport
    is_new: bool  # it is over the limit even without the values that it had before


def _scan(scanner: Scanner, entry: git.TreeEntry) -> FileReport | None:
    """Scan one version of a file. A link, a submodule or a file that the clone lacks gives nothing."""
    if entry.mode not in (git.FILE, git.EXECUTABLE):
        return None
    try:
        blob = Blob.of(entry.path, git_command.run("cat-file", "blob", entry.id))
    except LintError:
        print(f"Not in the clone: {entry.path}")
        return None
    return file_report(scanner, entry.path, scanner.scan(blob, Detail()), Detail())


def _blocks(scanner: Scanner, commits: list[str]) -> Iterator[Block]:
    for commit, changes in git.changes_in(commits).items():
        for change in changes:
            if not change.is_deletion and (file := _scan(scanner, change.new)) and file.over_limit:
                earlier = filter(None, (_scan(scanner, entry) for entry in change.old))
                old = {finding.key for version in earlier for finding in version.findings}
                with word_lists.in_force(scanner.rules.lists):
                    risk = assess((it for it in file.findings if it.key not in old), scanner.rules)
                yield Block(commit, file, risk.score > file.max_risk)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", nargs="+", type=Path)
    parser.add_argument("--commits", type=int, default=125, help="how many of each clone's last commits")
    arguments = parser.parse_args()
    scanner = Scanner(Settings(), rules.load(Settings()))
    rows = {}
    for clone in arguments.clones:
        with chdir(clone):
            commits = git_command.output("rev-list", "--no-merges", f"-{arguments.commits}", "HEAD").split()
            blocks = list(_blocks(scanner, commits))
        for commit, file, is_new in blocks:
            print(clone.name, commit[:10], "new" if is_new else "old", file.path, flush=True)
        new = {block.commit for block in blocks if block.is_new}
        rows[clone.name] = [len(commits), len(new), len({block.commit for block in blocks})]
    rows["All"] = list(map(sum, zip(*rows.values(), strict=True)))
    header = ["Tree", "Commits", "Blocked with a baseline", "Blocked without one"]
    print(markdown.table("Commits", header, [[name, *row] for name, row in rows.items()]))


if __name__ == "__main__":
    main()
