"""The process around the `hybridpii-lint` command."""

import atexit
import gc
import os
import sys


def run() -> None:
    """Collecting cycles during imports and tearing the interpreter down would slow a small scan."""
    gc.set_threshold(500_000, 100, 100)
    from contextlib import suppress

    from hybridpii_lint.cli import main

    sys.stdout, sys.stderr = (stream or open(os.devnull, "w") for stream in (sys.stdout, sys.stderr))  # noqa: SIM115
    code = main(sys.argv[1:])
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    atexit._run_exitfuncs()
    os._exit(code)


if __name__ == "__main__":
    run()
