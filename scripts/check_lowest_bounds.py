"""Checks that the oldest release of each dependency that pyproject.toml admits can do its job.

A file of each format is scanned twice: with the releases that are installed here, and with the oldest in an
environment of their own. Both must find the same. Needs the `test` and `lint` extras and a package index.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(PROJECT))

from tests.readers.document_writers import WRITERS  # noqa: E402
from tests.readers.reading import HEADER, ROWS  # noqa: E402

OLDEST_PYTHON = (3, 11)  # the oldest releases have no wheels for later ones
EXTRAS = "formats,ner,ocr"


def write_samples(folder: Path) -> None:
    """Each sample holds personal data."""
    import pydicom
    from PIL import Image, ImageDraw

    folder.mkdir()
    for name, write in WRITERS.items():
        write(folder / name, HEADER, ROWS)
    dataset = pydicom.Dataset()
    dataset.update({"SOPClassUID": "1.2", "SOPInstanceUID": "1.3", "PatientName": "Farrowby^Odile"})
    dataset.save_as(folder / "scan.dcm", implicit_vr=True, enforce_file_format=True)
    picture = Image.new("RGB", (700, 100), "white")
    ImageDraw.Draw(picture).text((20, 30), ROWS[0][1], "black", font_size=32)
    picture.save(folder / "screenshot.png")
    (folder / "shift-jis.csv").write_text(f"氏名,メールアドレス\n見本 花子,{ROWS[0][1]}\n", "cp932")
    cases = map(json.loads, (PROJECT / "tests/verdicts.jsonl").read_text("utf-8").splitlines())
    by_extension = {Path(case["file"]).suffix: case["content"] for case in cases if case["over_limit"]}
    for extension, content in by_extension.items():
        (folder / f"text{extension}").write_text(content, "utf-8")


def scan(python: str, folder: Path, *options: str) -> str:
    command = [python, "-m", "hybridpii_lint", "--no-cache", "--jobs=1", *options]
    environment = os.environ | {"HYBRIDPII_CACHE": str(folder.parent / "cache" / Path(python).parts[-3])}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode != 1 or not done.stdout:
        sys.exit(f"{' '.join(command)} ended with {done.returncode}:\n{done.stdout[-2000:]}\n{done.stderr}")
    return done.stdout


def types_by_file(python: str, folder: Path) -> dict[str, set[str]]:
    report = json.loads(scan(python, folder, "--ocr", "--format=json"))
    return {file["path"]: {finding["type"] for finding in file["findings"]} for file in report["files"]}


def install_oldest(environment: Path) -> str:
    """Returns the new environment's Python."""
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--python", sys.executable, environment], check=True)
    install = [*uv, "pip", "install", "--python", str(environment), "--resolution", "lowest-direct"]
    subprocess.run([*install, "--editable", f"{PROJECT}[{EXTRAS}]"], check=True)
    return str(environment / "bin" / "python")


def main() -> None:
    if sys.version_info[:2] != OLDEST_PYTHON:
        print("The lowest bounds are checked only on the oldest Python that is supported.")
        return
    with tempfile.TemporaryDirectory() as folder:
        samples = Path(folder, "samples")
        write_samples(samples)
        oldest = install_oldest(Path(folder, "oldest"))
        subprocess.run([oldest, "-c", "import py3langid, spacy"], check=True)  # a scan would need a model
        expected, found = types_by_file(sys.executable, samples), types_by_file(oldest, samples)
        names = sorted(os.listdir(samples))
        for report in ("text", "html"):  # these have libraries of their own
            scan(oldest, samples, "staff.eml", f"--format={report}")
    faults = [
        f"{name}: expected {expected.get(name) or 'a finding'}, and found {found.get(name) or 'nothing'}"
        for name in names
        if not found.get(name) or found[name] != expected.get(name)
    ]
    if faults:
        sys.exit("\n".join(faults))
    print(f"The lowest bounds read all {len(names)} samples.")


if __name__ == "__main__":
    main()
