"""The process around the `hybridpii-lint` command."""

import gc
import os
import sys
from contextlib import suppress


def run() -> None:
    """Looking for cycles among the imported modules, at the start and at exit, would slow a small scan."""
    gc.set_threshold(500_000, 100, 100)
    from hybridpii_lint.cli import main

    sys.stdout, sys.stderr = (stream or open(os.devnull, "w") for stream in (sys.stdout, sys.stderr))  # noqa: SIM115
    code = main(sys.argv[1:])
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):  # or Python would put its own exit code in place of ours
            stream.close()
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    run()
