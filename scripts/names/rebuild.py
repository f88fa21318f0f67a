"""Rebuild the name data from its pinned inputs, and compare the result with `checksums.json`."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from hybridpii_lint import Settings, rules, word_lists
from scripts.names import checksums, examples, sources

TREES = ("django-5.2.7", "sphinx-8.2.3")
# Sums of floats depend on their order, and so on the number of threads.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help=f"a folder with {', '.join(examples.CORPORA)} as .jsonl")
    parser.add_argument("sdists", type=Path, help=f"a folder with {' and '.join(TREES)} as .tar.gz")
    parser.add_argument("--record", action="store_true", help="accept the inputs and outputs as they are")
    arguments = parser.parse_args()

    archives = [arguments.sdists / f"{tree}.tar.gz" for tree in TREES]
    inputs = checksums.of_files(
        [
            *(arguments.corpora / f"{corpus}.jsonl" for corpus in examples.CORPORA),
            *archives,
            *(sources.DICTIONARIES / name for name in ("american-english", "american-english-large")),
            *(sources.WORDNET / name for name in ("data.adj", "data.noun", "index.noun")),
        ]
    )
    _compare(_pinned(), {package: version(package) for package in _pinned()})
    if not arguments.record:
        _compare(checksums.recorded()["inputs"], inputs)

    _run("build_japanese")
    _run("build_lexicon")
    with TemporaryDirectory() as folder:
        for archive in archives:
            shutil.unpack_archive(archive, folder, filter="data")
        _run("train_tagger", arguments.corpora, *(Path(folder, tree) for tree in TREES))

    if arguments.record:
        with word_lists.in_force(rules.load(Settings()).lists):
            record = {
                "inputs": inputs,
                "features": checksums.of_features(),
                "outputs": checksums.of_outputs(),
            }
            checksums.RECORD.write_text(json.dumps(record, indent=2) + "\n")
    else:
        _compare(checksums.recorded()["outputs"], checksums.of_outputs())
        print("The same bytes came out.")


def _pinned() -> dict[str, str]:
    lines = Path(__file__).with_name("requirements.txt").read_text().splitlines()
    return dict(line.split("==") for line in lines if "==" in line)


def _compare(recorded: dict[str, str], found: dict[str, str]) -> None:
    if changed := [name for name in found if found[name] != recorded.get(name)]:
        raise SystemExit(f"not as recorded: {', '.join(changed)}")


def _run(module: str, *paths: Path) -> None:
    """Each step has its own process, as it maps into memory the files that an earlier one writes."""
    command = [sys.executable, "-m", f"scripts.names.{module}", *map(str, paths)]
    subprocess.run(command, check=True, env=os.environ | ONE_THREAD)


if __name__ == "__main__":
    main()
