"""Finds the paths that may hold a value, in one pass over all of them."""

import re
from collections import Counter
from collections.abc import Sequence

from hybridpii_lint.scan.detection import Detectors
from hybridpii_lint.text.normalize import BARRIER, Text
from hybridpii_lint.text.source_map import JoinedCells


def suspect_paths(detectors: Detectors, paths: Sequence[str]) -> dict[str, str]:
    """Each with the spelling that shows the most: its own, or else the unhyphenated one."""
    listing = BARRIER.join(paths)
    joined = JoinedCells(paths, BARRIER)

    def matches(spelling: str) -> Counter[str]:
        text = Text(spelling, syntax="data").fold()
        spans = (text.original(item.start, item.end) for item in detectors.exact(text))
        return Counter(paths[joined.in_cell(*span)[0]] for span in spans)

    as_spelled = matches(listing)
    spaced = unhyphenated(listing)
    only_spaced = matches(spaced) - as_spelled if spaced != listing else ()
    return {path: path for path in as_spelled} | {path: unhyphenated(path) for path in only_spaced}


def unhyphenated(path: str) -> str:
    """File names join a number to a word with a hyphen, where running text would have a space."""
    return re.sub(r"([^\W\d]\d{0,4})-|-(?=\d{0,4}[^\W\d])", r"\1 ", path) if "-" in path else path
