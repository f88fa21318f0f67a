"""Measures --ocr on screenshots taken in headless Chromium: `python -m benchmarks.ocr WORK_FOLDER`.

It needs `chromium` on the PATH, and the Liberation, DejaVu and Noto CJK fonts.
"""

import argparse
import os
import subprocess
import tempfile
import time
from collections import Counter
from html import escape
from itertools import cycle, islice
from pathlib import Path

from PIL import Image

from benchmarks import screens
from hybridpii_lint import Settings, scan_paths

WIDTH, HEIGHT = 1200, 520
_AT_ONCE = 10  # pages in one window, as Chromium takes longer to start than to draw
_JAPANESE_EVERY = 4
_JPEG_EVERY = 5
_CHROMIUM = """
    chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --hide-scrollbars
"""


def shoot(pages: dict[Path, str], scale: float) -> None:
    frame = f'<iframe style="border: 0; display: block" width={WIDTH} height={HEIGHT} srcdoc="{{}}"></iframe>'
    with tempfile.TemporaryDirectory() as folder:
        sheet, shot = Path(folder, "pages.html"), Path(folder, "pages.png")
        frames = "".join(frame.format(escape(page)) for page in pages.values())
        sheet.write_text(f'<meta charset=utf-8><body style="margin: 0">{frames}', encoding="utf-8")
        options = [
            *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
            f"--user-data-dir={folder}",
            f"--force-device-scale-factor={scale}",
            f"--window-size={WIDTH},{HEIGHT * (len(pages) + 1)}",
            f"--screenshot={shot}",
        ]
        subprocess.run([*_CHROMIUM.split(), *options, sheet.as_uri()], check=True, capture_output=True)
        with Image.open(shot) as picture:
            for index, path in enumerate(pages):
                box = (0, HEIGHT * index * scale, WIDTH * scale, HEIGHT * (index + 1) * scale)
                picture.crop(box).convert("RGB").save(path)


def screenshots(folder: Path, seed: int, count: int, has_people: bool) -> list[Path]:
    pages = {}
    for index, layout in enumerate(islice(cycle(screens.LAYOUTS), count)):
        is_japanese = index % _JAPANESE_EVERY == 0
        extension = "jpg" if index % _JPEG_EVERY == 0 else "png"
        name = (
            f"{seed}-{'people' if has_people else 'things'}-{index}-{'ja' if is_japanese else 'en'}-{layout}"
        )
        pages[folder / f"{name}.{extension}"] = screens.page(name, layout, has_people, is_japanese)
    missing = [path for path in pages if not path.exists()]
    for start, scale in zip(range(0, len(missing), _AT_ONCE), cycle([1, 1, 2, 1.25]), strict=False):
        shoot({path: pages[path] for path in missing[start : start + _AT_ONCE]}, scale)
    return list(pages)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="where the screenshots are kept")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100, help="of pages with people, and of pages without")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    for has_people in (True, False):
        paths = screenshots(arguments.work, arguments.seed, arguments.count, has_people)
        start = time.process_time()
        report = scan_paths(list(map(str, paths)), settings=Settings(ocr=True, jobs=1))
        seconds = (time.process_time() - start) / len(paths)
        failed = {Path(file.path).name for file in report.files if file.over_limit}
        wrong = [path.stem for path in paths if (path.name in failed) != has_people]
        print(f"{'With' if has_people else 'Without'} people: {len(failed)} of {len(paths)} fail")
        print(f"  {seconds:.1f} CPU-seconds a picture; {len(report.skipped)} not read")
        print(f"  wrong: {dict(Counter(stem.split('-', 3)[3] for stem in wrong))}", flush=True)


if __name__ == "__main__":
    main()
