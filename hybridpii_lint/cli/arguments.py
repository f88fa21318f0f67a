"""The command line's flags."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial

from hybridpii_lint.config import Policy
from hybridpii_lint.model import LintError
from hybridpii_lint.reporters import FORMATS
from hybridpii_lint.settings import PROFILE_THRESHOLDS, Settings
from hybridpii_lint.sources.hook import names_as_paths
from hybridpii_lint.version import __version__

_EPILOG = """exit codes:
  0  no file is over the limit
  1  at least one file is over the limit
  2  the command or the settings are wrong, or a file could not be read"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> None:  # type: ignore[override]
        raise LintError(f"{message} (see --help)")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Read the command line, and refuse flags that do not go together."""
    if any(word.startswith("-") and os.path.lexists(word) for word in argv):
        argv = names_as_paths(argv)
    request = _parser().parse_intermixed_args(argv)
    if sys.platform == "win32":
        request.paths = expand_wildcards(request.paths)
    if request.pre_receive:
        others = ("paths", "staged", "stdin_filename", "fix", "review", "update_baseline", "find", "previous")
        if any(getattr(request, name) for name in others):
            raise LintError(
                "--pre-receive judges a whole push, so it takes no paths, and cannot go with --staged,"
                " --stdin-filename, --fix, --review, --update-baseline, --find or --previous"
            )
    if request.commit_msg:
        if len(request.paths) != 1:
            raise LintError("--commit-msg takes one file")
        request.commit_msg = request.paths.pop()
    if request.dry_run and not request.fix:
        raise LintError("--dry-run goes with --fix; a scan changes no file anyway")
    in_commits = request.history is not None or request.push or request.commit_msg is not None
    if request.staged and in_commits:
        raise LintError("--staged cannot be combined with --history, --push or --commit-msg")
    if request.stdin_filename is not None:
        request.paths = request.paths or ["-"]
        if "-" not in request.paths or in_commits or request.staged or request.diff is not None:
            raise LintError("--stdin-filename names standard input, so it goes with the path -")
    if request.fix and (in_commits or request.staged or request.update_baseline):
        raise LintError(
            "--fix changes files in the working tree, so it takes paths or --diff; to remove data from"
            " commits, use --history --purge-list FILE"
        )
    if request.fix and "-" in request.paths:
        has_report = request.output or request.report or request.format != "text"
        if request.paths != ["-"] or request.diff is not None or request.dry_run or has_report:
            raise LintError(
                "--fix - writes to standard output, so it takes no other path, report, --diff or --dry-run"
            )
    if request.update_baseline and (request.diff is not None or in_commits or "-" in request.paths):
        raise LintError("--update-baseline needs whole files, so it takes paths or --staged")
    if request.review and (in_commits or request.staged or "-" in request.paths):
        raise LintError("--review works on files in the working tree, so it takes paths or --diff")
    if request.review and (
        request.fix or request.update_baseline or request.trust_base or request.no_baseline
    ):
        raise LintError("--review cannot go with --fix, --update-baseline, --trust-base or --no-baseline")
    if (request.reason or request.expires) and not (request.update_baseline or request.review):
        raise LintError("--reason and --expires go with --update-baseline or --review")
    if request.trust_base and (request.diff is None or request.fix):
        raise LintError("--trust-base goes with --diff, and not with --fix")
    if request.purge_list is not None and (request.history is None or request.shard):
        raise LintError("--purge-list goes with --history, and not with --shard")
    if request.find is not None:
        if request.update_baseline or request.review or request.trust_base or not request.find:
            raise LintError(
                "--find takes a file, and cannot go with --update-baseline, --review or --trust-base"
            )
        request.find, request.max_risk, request.no_baseline = os.path.abspath(request.find), 0, True
    return request


def policy_of(request: argparse.Namespace) -> Policy:
    """Combine the flags with the settings, except `--exclude`, which counts from the current folder."""
    given = {name: value for name, value in vars(request).items() if value is not None and name != "exclude"}
    return Policy(request.config, {name: given[name] for name in given if name in Settings._fields})


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="hybridpii-lint",
        usage="%(prog)s [OPTION ...] [PATH ...]",
        description="Find personal data (PII) in files, staged changes or git's history.",
        epilog=_EPILOG,
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80, max_help_position=26),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")

    group = parser.add_argument_group("what to scan")
    add = group.add_argument
    add(
        "paths",
        nargs="*",
        metavar="PATH",
        help="the files and folders to scan (default: the current folder); - reads standard input",
    )
    add("--stdin-filename", metavar="NAME", help="read standard input as if it were this file")
    add("--staged", action="store_true", help="scan the files as they are staged for the next commit")
    mode = group.add_mutually_exclusive_group().add_argument
    mode("--diff", metavar="REF", help="report only what was added since the merge base with REF")
    mode(
        "--history",
        metavar="RANGE",
        nargs="?",
        const="",
        help="scan every file version and message in these commits (default: all commits)",
    )
    mode("--push", action="store_true", help="scan the commits being pushed (for a pre-push hook)")
    mode("--pre-receive", action="store_true", help="scan what a push adds (for a server's pre-receive hook)")
    mode("--commit-msg", action="store_true", help="scan PATH as a commit message (for a commit-msg hook)")
    add(
        "--exclude",
        metavar="GLOB",
        type=_glob,
        action="append",
        help="leave out the paths that match this .gitignore pattern",
    )
    add(
        "--find",
        metavar="FILE",
        help="search only for the people in this table, which has one person in each row",
    )
    add("--shard", metavar="K/N", type=_shard, help="split the work into N parts, and scan only part K")

    add = parser.add_argument_group("report").add_argument
    add("--format", choices=FORMATS, metavar="FORMAT", help=f"{', '.join(FORMATS)} (default: text)")
    add("--output", metavar="FILE", help="write the report to FILE")
    add(
        "--report",
        metavar="FORMAT:FILE",
        type=_report,
        action="append",
        help="also write a report in this format to FILE",
    )
    add("--previous", metavar="FILE", help="say what changed since this earlier JSON report")
    add(
        "--show-values", action="store_true", help="print the personal data itself, which is otherwise masked"
    )
    add(
        "--show-hidden",
        action="store_true",
        help="list the findings that do not count, with the reason, and the suppressions that match nothing",
    )
    add("-v", "--verbose", action="store_true", help="list every finding and skipped file")

    add = parser.add_argument_group("tuning").add_argument
    add(
        "--max-risk",
        metavar="N",
        type=_within(int, 0, 100),
        help="fail if a file's risk score, from 0 to 100, is above N (default: 40)",
    )
    add(
        "--profile",
        choices=PROFILE_THRESHOLDS,
        metavar="NAME",
        help="balanced (default), recall to miss less, or precise to get fewer false positives",
    )
    add(
        "--threshold",
        metavar="X",
        type=_within(float, 0, 1),
        help="report a match from this weighted confidence (default: 0.3)",
    )
    add(
        "--regex-weight",
        metavar="X",
        type=_within(float, 0, 1),
        help="multiply a rule's confidence by X (default: 0.7, so a very likely match of 0.9 is"
        " reported as 0.63)",
    )
    add(
        "--ner-weight",
        metavar="X",
        type=_within(float, 0, 1),
        help="add X to the confidence if all NER models agree (default: 0.3)",
    )
    add(
        "--ner",
        action="store_true",
        help="also find names with the installed models for named entity recognition (NER)",
    )
    add("--ner-model", metavar="NAME", action="append", dest="ner_models", help="run this NER model")
    add("--ocr", action="store_true", help="also read the text in pictures and scanned PDFs")
    add(
        "--config",
        metavar="FILE",
        help="read the settings from FILE (default: .hybridpii.yaml or pyproject.toml)",
    )
    add("--show-config", action="store_true", help="print the settings for PATH, each with its origin")
    add("--no-cache", action="store_false", dest="cache", help="scan unchanged files again")
    add(
        "--jobs",
        metavar="N",
        type=_within(int, 0, 1024),
        help="scan with N processes (default: one for each core)",
    )

    add = parser.add_argument_group("rules").add_argument
    add(
        "--rules",
        metavar="PATH",
        action="append",
        help="also load this rule file, or this folder of rule files",
    )
    add("--list-rules", action="store_true", help="list the rules, and the lists that a team can add to")
    add("--test-rules", action="store_true", help="run every rule's examples")
    add("--explain", metavar="NAME", help="describe a rule, a list, or the rules of a type")

    add = parser.add_argument_group("adoption and repair").add_argument
    add(
        "--baseline",
        metavar="FILE",
        help="read the accepted findings from FILE (default: .hybridpii-baseline.json)",
    )
    add(
        "--review",
        action="store_true",
        help="go through what fails in the terminal, and accept or replace each group of findings",
    )
    add(
        "--update-baseline",
        action="store_true",
        help="accept the present findings, so that only new ones fail",
    )
    add("--reason", metavar="TEXT", help="record why the findings are accepted")
    add(
        "--expires",
        metavar="DATE",
        type=_date,
        help="accept them only until a date such as 2031-12-31, or for a time such as 90d",
    )
    add("--no-baseline", action="store_true", help="count the accepted findings too")
    add(
        "--trust-base",
        action="store_true",
        help="with --diff, use the settings, baseline and inline directives of REF, so that a change"
        " cannot excuse itself",
    )
    add(
        "--purge-list",
        metavar="FILE",
        help="with --history, write the file with which git filter-repo removes the findings from history",
    )
    add(
        "--fix",
        action="store_true",
        help="anonymise the files that are over the limit, by replacing their personal data with safe values",
    )
    add("--dry-run", action="store_true", help="with --fix, only show what would change")
    parser.set_defaults(format="text", exclude=[], report=[], reason="", commit_msg=None, received=None)
    parser.set_defaults(ner=None, ocr=None, cache=None)  # so that the settings decide
    return parser


def expand_wildcards(paths: Sequence[str]) -> list[str]:
    """Expand `*.txt`, which the shells of Windows leave to the program.

    Brackets are part of a name there. A pattern that matches nothing stays, to be reported as missing.
    """
    from glob import glob

    return [match for path in paths for match in sorted(glob(path.replace("[", "[[]"))) or [path]]


def _within(convert: Callable[[str], float], low: int, high: int) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= convert(text) <= high:
            raise argparse.ArgumentTypeError(f"expected a number from {low} to {high}")
        return convert(text)

    return number


def _glob(text: str) -> str:
    """Turn backslashes into slashes: all of them on Windows, and elsewhere those that escape nothing."""
    return re.sub(r"\\" if os.sep == "\\" else r"(?<=[^\\])\\(?=\w|$)|(?<=\w)\\(?=\*)", "/", text)


def _date(text: str) -> str:
    """Convert a date or a number of days to ISO form. The year comes first, as 01/02/2031 is ambiguous."""
    from datetime import date, timedelta  # few runs need it

    try:
        if days := re.fullmatch(r"\+?(\d+) ?d(?:ays?)?", text):
            return (date.today() + timedelta(int(days[1]))).isoformat()
        if fields := re.fullmatch(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?", text):
            return date(*map(int, fields.groups())).isoformat()
        return date.fromisoformat(text).isoformat()
    except (ValueError, OverflowError):
        raise argparse.ArgumentTypeError("expected a date such as 2031-12-31, or days such as 90d") from None


def _shard(text: str) -> tuple[int, int]:
    number, _, count = text.partition("/")
    if not (number.isdecimal() and count.isdecimal() and 1 <= int(number) <= int(count)):
        raise argparse.ArgumentTypeError("expected K/N with K from 1 to N, such as 2/4")
    return int(number), int(count)


def _report(text: str) -> tuple[str, str]:
    format, _, file = text.partition(":")
    if format not in FORMATS or not file:
        raise argparse.ArgumentTypeError(f"expected FORMAT:FILE with one of {', '.join(FORMATS)}")
    return format, file
