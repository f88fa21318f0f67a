"""File names as pre-commit passes them: after the user's `args`, with no `--` between."""

import os
from collections.abc import Sequence


def names_as_paths(arguments: Sequence[str]) -> list[str]:
    """`arguments`, with `./` before each file name that would be taken for an option or for standard input.

    The names come last, each once, and all exist. So the options end at the last argument that is no file, or
    that comes again later.
    """
    options = list(arguments)
    names: dict[str, None] = {}
    while options and options[-1] not in names and os.path.lexists(options[-1]):
        names[options.pop()] = None
    return options + [f"./{name}" if name.startswith("-") else name for name in reversed(names)]
