"""Prints the tables of docs/internals/performance.md: `python -m benchmarks WORK_FOLDER [GROUP ...]`."""

import argparse
import os
from pathlib import Path

from benchmarks import features, targets
from benchmarks.workspace import Workspace

TABLES = [(targets.HEADER, targets.GROUPS), (features.HEADER, features.GROUPS)]


def main() -> None:
    names = [group.__name__ for _, groups in TABLES for group in groups]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="where the rivals, Django and the inputs are kept")
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(names)}; all if none")
    parser.add_argument("--old", type=Path, help="the command of an earlier release, to compare with")
    parser.add_argument("--apps", type=Path, nargs="+", default=[], help="clones of applications")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    work = Workspace(arguments.work.resolve(), arguments.old and arguments.old.absolute(), arguments.apps)
    os.environ["HYBRIDPII_CACHE"] = str(work.folder / "cache")
    for header, groups in TABLES:
        if chosen := [group for group in groups if group.__name__ in (arguments.groups or names)]:
            print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
            for group in chosen:
                for row in group(work):
                    print(f"| {' | '.join(row)} |", flush=True)


main()
