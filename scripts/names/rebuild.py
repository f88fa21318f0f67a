"""Rebuild the name data from its pinned inputs, and compare the result with `checksums.json`."""

import argparse
import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from hybridpii_lint import Settings, rules, word_lists
from scripts.names import checksums, sources, texts

STEPS = ("build_japanese", "build_lexicon", "build_classes", "teachers", "train_english", "train_japanese")
CORPORA = ("echr", "web-text", "wikigold", "wnut17", "ja-wikipedia")
# Only this version of Sudachi can list its words, but GiNZA needs an older one.
NEWER_SUDACHI = ("sudachipy==0.7.0", "sudachidict-core==20261015")
# Sums of floats depend on the number of threads, and some of Faker's choices on the order of a set.
REPEATABLE = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "work", type=Path, help=f"a folder whose `corpora` holds {', '.join(CORPORA)} as .jsonl"
    )
    parser.add_argument("--steps", nargs="*", choices=STEPS, default=STEPS, help="run only these steps")
    parser.add_argument("--record", action="store_true", help="accept the inputs and outputs as they are")
    arguments = parser.parse_args()
    work = arguments.work.resolve()

    inputs = checksums.of_files(
        [*(work / "corpora" / f"{corpus}.jsonl" for corpus in CORPORA), *sources.DEBIAN_FILES]
    )
    _compare(_pinned(), {package: version(package) for package in _pinned()})
    if not arguments.record:
        _compare(checksums.recorded()["inputs"], inputs)
    for source in (*texts.sources("english"), *texts.sources("japanese")):
        if not texts.folder_of(source, work).exists():
            _check_out(source, texts.folder_of(source, work))
    for step in sorted(arguments.steps, key=STEPS.index):
        _run(step, work)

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
    if changed := [name for name in found if found[name].partition("+")[0] != recorded.get(name)]:
        raise SystemExit(f"not as recorded: {', '.join(changed)}")


def _check_out(source: texts.Source, folder: Path) -> None:
    """Download a repository's files at the pinned commit. They are only read as text."""
    partial = folder.with_name(f"{folder.name}.partial")
    partial.mkdir(parents=True, exist_ok=True)
    fetch = ["fetch", "--depth=1", f"https://github.com/{source['name']}", source["commit"]]
    for command in (["init"], fetch, ["checkout", "FETCH_HEAD"]):
        subprocess.run(["git", *command, "--quiet"], cwd=partial, check=True)
    partial.rename(folder)


def _run(step: str, work: Path) -> None:
    """Each step has its own process, as it maps into memory the files that an earlier one writes."""
    environment = os.environ | REPEATABLE
    if step == "build_japanese":
        sudachi = work / "sudachi"
        if not sudachi.exists():
            subprocess.run(
                [sys.executable, "-m", "pip", "install", "--target", sudachi, *NEWER_SUDACHI], check=True
            )
        environment["PYTHONPATH"] = os.pathsep.join([str(sudachi), *sys.path])
    subprocess.run([sys.executable, "-m", f"scripts.names.{step}", work], check=True, env=environment)


if __name__ == "__main__":
    main()
