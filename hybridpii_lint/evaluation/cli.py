"""The arguments of `hybridpii-eval`, and its error boundary."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from hybridpii_lint.evaluation import corpus, scoring
from hybridpii_lint.evaluation.systems import SYSTEMS
from hybridpii_lint.model import LintError
from hybridpii_lint.settings import Settings


def run() -> None:
    sys.exit(main(sys.argv[1:]))


def main(argv: Sequence[str]) -> int:
    args = _parser().parse_args(argv)
    try:
        for section in args.command(args):
            print(section, flush=True)
    except (LintError, OSError) as error:
        print(f"hybridpii-eval: {error}", file=sys.stderr)
        return 2
    return 0


def _score(args: argparse.Namespace) -> Iterator[str]:
    corpora = [corpus.read(path, args.half) for path in args.files]
    systems = {name: SYSTEMS[name](Settings()) for name in args.system or ["default"]}
    return scoring.report(corpora, systems, args.errors, args.show_values)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="hybridpii-eval")
    commands = parser.add_subparsers(required=True)
    score = commands.add_parser("score")
    score.set_defaults(command=_score)
    score.add_argument("files", nargs="+", type=Path)
    score.add_argument("--half", choices=corpus.HALVES, default="all")
    score.add_argument("--system", action="append", choices=SYSTEMS)
    score.add_argument("--errors", action="store_true")
    score.add_argument("--show-values", action="store_true")
    return parser
