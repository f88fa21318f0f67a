"""Prints the tables of docs/internals/false-alarms.md: `python -m benchmarks.quiet CLONE [CLONE ...]`.

Counts what a default scan reports in each tree. Then it plants leaks, to show what that quiet costs.
"""

import argparse
from pathlib import Path

from benchmarks import authors, leaks
from hybridpii_lint import scan_paths
from hybridpii_lint.evaluation import markdown


def _row(folder: Path) -> list[int]:
    report = scan_paths([folder])
    failing = sum(file.over_limit for file in report.files)
    warning = sum(bool(file.findings) for file in report.files) - failing
    caught = [fails for _, fails in leaks.planted(folder, folder.name)]
    return [report.files_scanned, failing, warning, len(caught), sum(caught)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", nargs="+", type=Path)
    clones = [clone.resolve() for clone in parser.parse_args().clones]
    rows = {clone.name: _row(clone) for clone in clones}
    rows["All"] = list(map(sum, zip(*rows.values(), strict=True)))
    header = ["Tree", "Files", "Fail", "Only warn", "Leaks planted", "Caught"]
    print(markdown.table("Files", header, [[name, *row] for name, row in rows.items()]))
    if people := authors.of(clone for clone in clones if (clone / ".git").exists()):
        shares = [[place, f"{authors.blocked(people, place):.1%}"] for place in authors.PLACES]
        print(markdown.table(f"{len(people):,} authors' email addresses", ["Planted in", "Blocked"], shares))


if __name__ == "__main__":
    main()
