"""The arguments of `hybridpii-eval`, and its error boundary."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from hybridpii_lint.api import load_settings
from hybridpii_lint.evaluation import corpus, scoring
from hybridpii_lint.evaluation.needs import require
from hybridpii_lint.evaluation.systems import SYSTEMS
from hybridpii_lint.model import LintError
from hybridpii_lint.settings import PROFILE_THRESHOLDS, Settings

_TUNING = {"--threshold": "threshold", "--regex-weight": "regex_weight", "--ner-weight": "ner_weight"}


def run() -> None:
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    sys.exit(main(sys.argv[1:]))


def main(argv: Sequence[str]) -> int:
    args = _parser().parse_args(argv)
    try:
        for index, section in enumerate(args.command(args)):
            print("\n" if index else "", section, sep="", end="", flush=True)
    except KeyboardInterrupt:
        return 130
    except (LintError, OSError) as error:
        print(f"hybridpii-eval: {error}", file=sys.stderr)
        return 2
    return 0


def _score(args: argparse.Namespace) -> Iterator[str]:
    corpora = [corpus.read(path, args.half) for path in args.files]
    systems = {name: SYSTEMS[name](_settings(args)) for name in args.system or ["default"]}
    return scoring.report(corpora, systems, args.errors, args.show_values)


def _generate(args: argparse.Namespace) -> Iterator[str]:
    require(faker="faker")
    from hybridpii_lint.evaluation.generators import documents, japanese

    generate = {"documents": documents.generate, "japanese": japanese.generate}[args.kind]
    yield corpus.dumps(generate(args.count, args.seed))


def _paper(args: argparse.Namespace) -> Iterator[str]:
    require(faker="faker", matplotlib="matplotlib", scipy="scipy")
    from hybridpii_lint.evaluation.experiments import paper

    return paper.report(args.seed, _settings(args), args.rivals, args.plot)


def _japanese(args: argparse.Namespace) -> Iterator[str]:
    require(faker="faker")
    from hybridpii_lint.evaluation.experiments import japanese

    return japanese.report(args.seed, _settings(args))


def _settings(args: argparse.Namespace) -> Settings:
    """The defaults unless a file is named, so that figures do not depend on the current folder."""
    settings = load_settings(args.config) if args.config else Settings()
    flags = {field: getattr(args, field) for field in (*_TUNING.values(), "profile")}
    settings = settings._replace(**{field: value for field, value in flags.items() if value is not None})
    return settings._replace(ner_models=tuple(args.ner_model)) if args.ner_model else settings


def _fraction(text: str) -> float:
    try:
        if 0 <= float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("must be a number from 0 to 1")


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError("must be a whole number above 0")
    return int(text)


def _image(text: str) -> Path:
    path = Path(text)
    if path.suffix.lower() not in (".png", ".svg", ".pdf") or not path.parent.is_dir():
        raise argparse.ArgumentTypeError("must be a .png, .svg or .pdf file in a folder that exists")
    return path


def _parser() -> argparse.ArgumentParser:
    seeded = argparse.ArgumentParser(add_help=False)
    seeded.add_argument("--seed", type=int, default=0, help="the same seed gives the same text (default: 0)")

    tuned = argparse.ArgumentParser(add_help=False)
    tuning = tuned.add_argument_group("the linter's settings")
    tuning.add_argument("--config", metavar="FILE", help="a settings file (default: the built-in settings)")
    tuning.add_argument("--profile", choices=PROFILE_THRESHOLDS)
    for flag in _TUNING:
        tuning.add_argument(flag, type=_fraction, metavar="X")
    tuning.add_argument("--ner-model", action="append", metavar="NAME", help="for the systems that use NER")

    parser = argparse.ArgumentParser(
        prog="hybridpii-eval", description="Measure hybridpii-lint and its rivals."
    )
    commands = parser.add_subparsers(required=True)

    score = commands.add_parser("score", parents=[tuned], help="score systems on labelled JSON Lines files")
    score.set_defaults(command=_score)
    score.add_argument("files", nargs="+", type=Path, metavar="FILE")
    score.add_argument(
        "--half", choices=corpus.HALVES, default="all", help="records by index, counted from 0"
    )
    score.add_argument("--system", action="append", choices=SYSTEMS, help="repeatable (default: default)")
    score.add_argument("--errors", action="store_true", help="list where each miss and false alarm is")
    score.add_argument("--show-values", action="store_true", help="quote the text of each listed error")

    generate = commands.add_parser("generate", parents=[seeded], help="write invented, labelled records")
    generate.set_defaults(command=_generate)
    generate.add_argument("kind", choices=("documents", "japanese"))
    generate.add_argument("--count", type=_count, default=100, help="(default: 100)")

    paper = commands.add_parser("paper", parents=[seeded, tuned], help="run the HybridPII paper's experiment")
    paper.set_defaults(command=_paper)
    paper.add_argument(
        "--rivals", nargs="*", choices=SYSTEMS, default=["bert", "presidio"], help="(default: bert presidio)"
    )
    paper.add_argument("--plot", type=_image, metavar="FILE", help="draw the ablation into this image")

    japanese = commands.add_parser("japanese", parents=[seeded, tuned], help="run the Japanese experiment")
    japanese.set_defaults(command=_japanese)
    return parser
