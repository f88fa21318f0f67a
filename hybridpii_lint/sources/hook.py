"""File names as pre-commit and a shell's `*` pass them: after the options, with no `--` between."""

import os
from collections.abc import Sequence


def names_as_paths(arguments: Sequence[str]) -> list[str]:
    """`arguments`, with `./` before each file name that would be taken for an option or for standard input.

    The names come last, each once, and all exist. So the options end at the last argument that is no file, or
    that comes again later.
    """
    options, modes = list(arguments), _modes()
    names: dict[str, None] = {}
    while options and options[-1] not in names and options[-1] not in modes and os.path.lexists(options[-1]):
        names[options.pop()] = None
    return options + [f"./{name}" if name.startswith("-") else name for name in reversed(names)]


def _modes() -> tuple[str, ...]:
    """The arguments that say what to scan. A stray file of that name must not be scanned in its place."""
    if "PRE_COMMIT_REMOTE_NAME" in os.environ:
        return ("--push",)
    return () if "PRE_COMMIT" in os.environ else ("-", "--staged", "--diff", "--history", "--push")
