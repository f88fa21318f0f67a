"""`--purge-list`: the input for git-filter-repo. History itself is never rewritten here."""

import os
import shlex
from collections.abc import Iterable, Sequence
from tempfile import NamedTemporaryFile

from hybridpii_lint.config.files import repository_top
from hybridpii_lint.model import LintError, Report
from hybridpii_lint.pipeline.scanners import Scanners
from hybridpii_lint.purge.expressions import escaped
from hybridpii_lint.purge.replacements import replacements
from hybridpii_lint.purge.targets import Targets, find_targets
from hybridpii_lint.sources import git


def check_place(file: str) -> None:
    """Raises LintError unless a list of values may be written to `file`."""
    path = os.path.realpath(file)
    if repository_top(os.path.dirname(path)):  # ours or any other
        raise LintError("--purge-list holds the values themselves, so name a file outside the work tree")
    if not os.path.isdir(os.path.dirname(path)) or (os.path.exists(path) and not os.path.isfile(path)):
        raise LintError(f"--purge-list: {file} is not a file in a folder that exists")


def write_list(file: str, report: Report, scanners: Scanners, exclude: Sequence[str]) -> list[str]:
    """Write what takes out the findings of the files over the limit. Returns the lines that say what next."""
    file = os.path.realpath(file)
    targets = find_targets(report, scanners, exclude)
    rules, left = replacements(targets)
    _write_privately(file, rules)
    options: list[tuple[str, ...]] = [("--replace-text", file)] if rules else []
    if targets.has_messages:
        options.append(("--replace-message", file))
    options += _path_options(targets, file + ".paths", report)
    if not options and not left:
        return [f"Nothing to purge: {file} is empty."]

    lines = [f"Wrote {file}. It holds the values themselves, so delete it afterwards."]
    if targets.whole:
        lines.append("The files that are named after --invert-paths cannot be edited as text, and go whole.")
    if left:
        lines.append(f"{left:,} values are left in, as other text looks just the same. Remove those by hand.")
    if options:
        lines += ["In a fresh clone, run:", "  git filter-repo " + " ".join(map(shlex.join, options))]
        lines.append("Then check it with --history, force-push, and have everyone clone again.")
    return lines


def _path_options(targets: Targets, file: str, report: Report) -> list[tuple[str, ...]]:
    """A path that holds a value, or that a terminal would not show as it is, goes in a private file."""
    prefix = git.prefix()

    def inner(path: str) -> str:
        return os.path.normpath(prefix + path).replace(os.sep, "/")

    def pattern(path: str) -> bytes:
        return b"regex:^" + escaped(os.fsencode(inner(path))) + b"\\Z"

    private = {path for path in targets.whole if path in report.masked_paths or not path.isprintable()}
    private |= targets.whole & targets.renames.keys()
    lines = [pattern(path) for path in sorted(private)]
    for old, new in sorted(targets.renames.items()):
        if old not in targets.whole:
            lines.append(pattern(old) + b"==>" + os.fsencode(inner(new)).replace(b"\\", b"\\\\"))
    options: list[tuple[str, ...]] = [("--invert-paths",)] if targets.whole else []
    options += [("--path", inner(path)) for path in sorted(targets.whole - private)]
    if lines:
        _write_privately(file, lines)
        options.append(("--paths-from-file", file))
    return options


def _write_privately(file: str, lines: Iterable[bytes]) -> None:
    """A temporary file is its owner's alone from the start, whatever stood under that name before."""
    with NamedTemporaryFile(dir=os.path.dirname(file), prefix=".hybridpii-", delete=False) as stream:
        try:
            stream.writelines(line + b"\n" for line in lines)
            stream.close()
            os.replace(stream.name, file)
        except BaseException:
            os.unlink(stream.name)
            raise
