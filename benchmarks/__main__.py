"""Prints the tables of docs/performance.md: `python -m benchmarks WORK_FOLDER [GROUP ...]`."""

import argparse
from pathlib import Path

from benchmarks import git_scale, rivals, scaling, workloads

TABLES = [
    (rivals.HEADER, [rivals.small, rivals.trees, rivals.table, rivals.ner]),
    (scaling.HEADER, [scaling.growth]),
    (git_scale.HEADER, [git_scale.staged, git_scale.history]),
    (workloads.HEADER, [workloads.cold, workloads.large, workloads.reports, workloads.adoption]),
    (workloads.HEADER, [workloads.formats]),
]


def main() -> None:
    names = [group.__name__ for _, groups in TABLES for group in groups]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="where rivals, trees and inputs are kept; it grows to 3 GB")
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(names)}; all if none")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    for header, groups in TABLES:
        if chosen := [group for group in groups if group.__name__ in (arguments.groups or names)]:
            print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
            for group in chosen:
                for row in group(arguments.work.resolve()):
                    print(f"| {' | '.join(row)} |", flush=True)


main()
