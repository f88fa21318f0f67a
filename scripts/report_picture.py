"""Draws docs/report.svg and report.png from a real scan of generated people.

Needs the `test` extra and Chromium.
"""

import csv
import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from faker import Faker
from PIL import Image
from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

PICTURE = Path(__file__).parent.parent / "docs" / "report.svg"
WIDTH = 80
PAGE = {"width": 1200, "height": 1120}
COLOURS = 128
# Rich's own template fetches a font from the web.
TEMPLATE = """\
<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg" role="img">
<style>
.{unique_id}-matrix {{ font-family: Menlo, "DejaVu Sans Mono", monospace; font-size: {char_height}px }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})" class="{unique_id}-matrix">{matrix}</g>
</svg>
"""


def write_project(folder: Path) -> None:
    Faker.seed(3)
    fake = Faker()
    (folder / "fixtures").mkdir(parents=True)
    with open(folder / "fixtures" / "staff.csv", "w", newline="") as file:
        people = [(fake.name(), fake.free_email(), fake.ssn()) for _ in range(240)]
        csv.writer(file).writerows([("name", "email", "ssn"), *people])
    (folder / "billing.py").write_text(f'import stripe\n\nCARD = "{fake.credit_card_number("visa16")}"\n')
    (folder / "NOTES.md").write_text(f"Ask Dr. {fake.first_name()} {fake.last_name()} about the export.\n")


def photograph(page: Path) -> None:
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(viewport=PAGE)
        tab.goto(page.as_uri())
        picture = Image.open(io.BytesIO(tab.screenshot()))
    picture.quantize(COLOURS, Image.Quantize.MEDIANCUT).save(PICTURE.with_suffix(".png"), optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project, page = Path(folder, "shop"), Path(folder, "report.html")
        write_project(project)
        scan = subprocess.run(
            [sys.executable, "-m", "hybridpii_lint", f"--report=html:{page}"],
            cwd=project,
            env=os.environ | {"FORCE_COLOR": "1", "NO_COLOR": "", "COLUMNS": str(WIDTH)},
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=False,
        )
        if scan.returncode != 1:
            sys.exit(f"the scan ended with exit code {scan.returncode} instead of 1")
        photograph(page)
    console = Console(record=True, width=WIDTH, file=io.StringIO())
    console.print(Text.from_ansi(f"$ hybridpii-lint\n{scan.stdout.rstrip()}"))
    console.save_svg(str(PICTURE), title="", theme=MONOKAI, code_format=TEMPLATE, unique_id="report")


if __name__ == "__main__":
    main()
