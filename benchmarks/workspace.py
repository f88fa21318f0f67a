"""Fetches the rivals and the source trees into a work folder, once."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from unearth import PackageFinder

PYPI = {
    "django": "5.2.7",
    "sqlalchemy": "2.0.43",
    "sphinx": "8.2.3",
    "numpy": "2.2.6",
    "pandas": "2.2.3",
    "scikit-learn": "1.6.1",
    "sympy": "1.13.3",
    "celery": "5.4.0",
    "scrapy": "2.12.0",
    "networkx": "3.4.2",
}
NPM = {
    "three": "0.188.0",
    "moment": "2.31.0",
    "pdfjs-dist": "5.6.205",
    "echarts": "6.1.0",
    "pixi.js": "8.6.6",
    "highlight.js": "11.11.1",
    "webpack": "5.97.1",
}
RIVALS = {"piilint": "0.2.0", "ferret-scan": "2.5.5"}


def tree(work: Path, name: str) -> Path:
    """The unpacked sources of a package. Debian's need `deb-src` lines in apt's sources."""
    target = work / "trees" / name
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=work) as folder:
            _download(name, Path(folder))
            archives = [
                file for file in Path(folder).iterdir() if file.suffix in (".gz", ".xz", ".tgz", ".bz2")
            ]
            with tarfile.open(max(archives, key=lambda file: file.stat().st_size)) as archive:
                archive.extractall(Path(folder, "unpacked"), filter="data")
            shutil.move(next(Path(folder, "unpacked").iterdir()), target)
    return target


def _download(name: str, folder: Path) -> None:
    if name in PYPI:  # pip would compile a source package just to learn its metadata
        finder = PackageFinder(no_binary=[name])
        link = finder.find_best_match(f"{name}=={PYPI[name]}").best.link
        with finder.session.get_stream(link.url) as response:
            (folder / link.filename).write_bytes(b"".join(response.iter_bytes()))
        return
    npm, debian = ["npm", "pack", f"{name}@{NPM.get(name)}"], ["apt-get", "source", "--download-only", name]
    subprocess.run(npm if name in NPM else debian, cwd=folder, check=True, capture_output=True)


def environment(work: Path, name: str, requirement: str) -> Path:
    """A virtual environment of its own, with one package."""
    target = work / "rivals" / name
    if not target.exists():
        subprocess.run([sys.executable, "-m", "venv", target], check=True)
        subprocess.run([target / "bin/python", "-m", "pip", "install", "--quiet", requirement], check=True)
    return target


def piilint(work: Path) -> list[str]:
    return [str(environment(work, "piilint", f"piilint=={RIVALS['piilint']}") / "bin/piilint"), "scan"]


def ferret_scan(work: Path) -> list[str]:
    """The binary itself: its Python wrapper may try to download one."""
    folder = environment(work, "ferret-scan", f"ferret-scan=={RIVALS['ferret-scan']}")
    binary = next(folder.rglob("ferret-scan-linux-amd64"))
    binary.chmod(0o755)
    return [str(binary), "--recursive", "--format", "json", "--quiet", "--limit", "0", "--file"]
