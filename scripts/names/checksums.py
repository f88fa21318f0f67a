"""The SHA-256 of what the name data is built from, and of what comes out. `checksums.json` records them."""

import json
from hashlib import sha256
from pathlib import Path

from hybridpii_lint.detectors.names import features
from hybridpii_lint.detectors.names.cues import cues
from hybridpii_lint.detectors.names.lexicon import look_up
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
    """Of the cues, and of what the network is told about each word of the templates."""
    tokens = Tokens(Path(__file__).with_name("templates.txt").read_text(encoding="utf-8"))
    told = [
        features.name_of(slot, feature)
        for at in range(MARGIN, len(tokens.words) - MARGIN)
        for slot, filler in features.window(tokens, at)
        for feature in features.describe(slot, filler, look_up)
    ]
    parts = {"cues": sorted(cues().items()), "templates": told}
    return {name: sha256(json.dumps(part).encode()).hexdigest() for name, part in parts.items()}
