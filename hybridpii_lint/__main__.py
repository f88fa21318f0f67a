"""The process around the `hybridpii-lint` command."""

import atexit
import gc
import os
import sys
from contextlib import suppress


def run() -> None:
    """Looking for cycles during imports, and freeing every object at exit, would slow a small scan."""
    gc.set_threshold(500_000, 100, 100)
    codes: list[int] = []
    atexit.register(_leave, codes)  # registered first, so every other handler runs before it
    from hybridpii_lint.cli import main

    sys.stdout, sys.stderr = (stream or open(os.devnull, "w") for stream in (sys.stdout, sys.stderr))  # noqa: SIM115
    codes.append(main(sys.argv[1:]))
    sys.exit(codes[0])


def _leave(codes: list[int]) -> None:
    if codes:
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError):
                stream.flush()
        os._exit(codes[0])


if __name__ == "__main__":
    run()
