"""The work folder, into which the rivals and Django are fetched once."""

import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from unearth import PackageFinder

VERSIONS = {"django": "5.2.7", "piilint": "0.2.0", "ferret-scan": "2.5.5"}


class Workspace(NamedTuple):
    folder: Path
    old: Path | None  # the command of an earlier release
    apps: Sequence[Path]

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            yield Path(folder)

    def django(self) -> Path:
        """Its source package, unpacked. pip would build it just to learn its metadata."""
        target = self.folder / "trees/django"
        if not target.exists():
            target.parent.mkdir(exist_ok=True)
            finder = PackageFinder(no_binary=["django"])
            link = finder.find_best_match(f"django=={VERSIONS['django']}").best.link
            with self.scratch() as folder, finder.session.get_stream(link.url) as response:
                (folder / link.filename).write_bytes(b"".join(response.iter_bytes()))
                with tarfile.open(folder / link.filename) as archive:
                    archive.extractall(folder / "unpacked", filter="data")
                next((folder / "unpacked").iterdir()).rename(target)
        return target

    def old_first_scan(self) -> list[str]:
        """The earlier release's command, without its cache of results if it has one."""
        usage = subprocess.run([self.old, "--help"], capture_output=True, text=True, check=True).stdout
        return [str(self.old), *["--no-cache"] * ("--no-cache" in usage)]

    def piilint(self) -> list[str]:
        return [str(self._environment("piilint") / "bin/piilint"), "scan", "."]

    def ferret_scan(self) -> list[str]:
        """The binary itself: its Python wrapper may try to download one."""
        binary = next(self._environment("ferret-scan").rglob("ferret-scan-linux-amd64"))
        binary.chmod(0o755)
        return [str(binary), "--recursive", "--format", "json", "--quiet", "--limit", "0", "--file", "."]

    def _environment(self, name: str) -> Path:
        """A virtual environment with this one package."""
        target = self.folder / "rivals" / name
        if not target.exists():
            subprocess.run([sys.executable, "-m", "venv", target], check=True)
            requirement = f"{name}=={VERSIONS[name]}"
            subprocess.run([target / "bin/python", "-m", "pip", "install", "-q", requirement], check=True)
        return target
