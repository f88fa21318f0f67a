"""Checks that a plain `pip install` compiles nothing on the platforms that docs/reference/limits.md names.

pip takes a dependency's newest version even where that has no wheel, so each platform is resolved twice:
freely, and then with wheels only, held to the same versions. Needs the `lint` extra and a package index.
"""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

PROJECT = Path(__file__).parent.parent / "pyproject.toml"
PYTHONS = ("3.11", "3.14")  # the oldest and the newest
OLDEST_MACOS = "14.0"
PLATFORMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
)


def complaint(platform: str, python: str) -> str:
    """What keeps the install from using wheels only; empty if nothing does."""
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", str(PROJECT)]
    resolve += ["--python-platform", platform, "--python-version", python]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    with tempfile.TemporaryDirectory() as folder:
        newest = str(Path(folder, "newest.txt"))
        for options in (["--output-file", newest], ["--constraint", newest, "--only-binary", ":all:"]):
            done = subprocess.run([*resolve, *options], env=environment, capture_output=True, text=True)
            if done.returncode:
                return done.stderr
    return ""


def main() -> None:
    targets = list(product(sys.argv[1:] or PLATFORMS, PYTHONS))
    with ThreadPoolExecutor(len(targets)) as pool:
        complaints = dict(zip(targets, pool.map(complaint, *zip(*targets, strict=True)), strict=True))
    faults = [
        f"{platform}, Python {python}:\n{text}" for (platform, python), text in complaints.items() if text
    ]
    if faults:
        sys.exit("\n".join(faults))
    print("Every dependency has a wheel on every platform.")


if __name__ == "__main__":
    main()
