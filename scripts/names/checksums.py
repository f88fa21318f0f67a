"""The SHA-256 of what the name data is built from, and of what comes out. `checksums.json` records them."""

import json
from hashlib import sha256
from pathlib import Path

from hybridpii_lint.detectors.names import features
from hybridpii_lint.detectors.names.cues import cues
from hybridpii_lint.detectors.names.japanese import features as japanese
from hybridpii_lint.detectors.names.tokens import MARGIN, Tokens

DATA = Path(__file__).parents[2] / "hybridpii_lint/detectors/names/data"
RECORD = Path(__file__).with_name("checksums.json")


def recorded() -> dict[str, dict[str, str]]:
    return dict(json.loads(RECORD.read_text()))


def of_files(paths: list[Path]) -> dict[str, str]:
    return {path.name: sha256(path.read_bytes()).hexdigest() for path in paths}


def of_outputs() -> dict[str, str]:
    return of_files(sorted(DATA.glob("*.bin")))


def of_features() -> dict[str, str]:
    """Of the cues, and of what each network is told about the spans in its templates."""
    english, in_japanese = (
        Path(__file__).with_name(f"templates{suffix}.txt").read_text(encoding="utf-8")
        for suffix in ("", "-japanese")
    )
    tokens = Tokens(english)
    runs = [range(at, at + 3) for at in range(MARGIN, len(tokens.words) - 2 * MARGIN, 5)]
    parts = {
        "cues": sorted(cues().items()),
        "english": [span for run in runs for span in features.spans(tokens, run, False, features.describe)],
        "japanese": [
            span
            for run in japanese.RUN.finditer(in_japanese)
            for span in japanese.spans(run, True, False, japanese.describe)
        ],
    }
    return {name: sha256(json.dumps(part).encode()).hexdigest() for name, part in parts.items()}
