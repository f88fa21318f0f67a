"""The `hybridpii-lint` command. It chooses what to run, and turns errors into messages and exit codes."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from hybridpii_lint import rules
from hybridpii_lint.cli import arguments, scan
from hybridpii_lint.model import LintError
from hybridpii_lint.reporters import plain
from hybridpii_lint.scan.scanner import Scanner, describe_crash
from hybridpii_lint.settings import Settings

_INTERRUPTED = 130


def main(argv: Sequence[str]) -> int:
    try:
        request = arguments.parse(argv)
        if request.list_rules or request.test_rules or request.explain is not None:
            from hybridpii_lint.cli.rule_commands import execute
        elif request.show_config:
            from hybridpii_lint.cli.show_config import execute
        elif request.pre_receive:
            from hybridpii_lint.cli.receive import execute
        elif request.fix and request.paths == ["-"]:
            from hybridpii_lint.cli.scrub import execute
        else:
            return scan.execute(request)
        return execute(request)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except LintError as error:
        return _fail(_masked(str(error), argv))
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error.strerror)
        return _fail(_masked(message, argv))
    except Exception as error:  # its message could quote scanned content
        return _fail(f"crashed with {describe_crash(error)}; please report this")


def _masked(message: str, argv: Sequence[str]) -> str:
    """Mask any value in an error message. It uses the default settings, as the team's may be the fault."""
    if "--show-values" in argv:
        return message
    return Scanner(Settings(), rules.load(Settings())).redactor.paths([message]).get(message, message)


def _fail(message: str) -> int:
    with suppress(OSError):
        print(f"hybridpii-lint: {plain(message)}", file=sys.stderr)
    return 2
