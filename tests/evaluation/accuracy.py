"""The default scan's F2 beside the recorded one: `python -m tests.evaluation.accuracy [SET ...]`."""

import sys
from pathlib import Path

from hybridpii_lint import Settings
from hybridpii_lint.evaluation import corpus, markdown, metrics
from hybridpii_lint.evaluation.generators import documents, japanese
from hybridpii_lint.evaluation.systems import linter

CORPORA = Path(__file__).parents[2].parent / "shared" / "corpora"
TOLERANCE = 0.005

GENERATORS = {
    "documents": lambda: documents.generate(200, seed=0),
    "japanese": lambda: japanese.generate(1000, seed=0),
}

# F2 on the even records, which may be trained and tuned on, and on the odd ones, as the shipped networks
# score. Version 0.2.0 had higher odd scores on wikigold and wnut17, but was trained on those very records.
RECORDED = {
    "documents": (0.9680, 0.9818),
    "japanese": (1.0000, 1.0000),
    "echr": (0.9767, 0.9450),
    "web-text": (0.9380, 0.8990),
    "wikigold": (0.9290, 0.9090),
    "wnut17": (0.8402, 0.7670),
    "presidio-synth": (0.9640, 0.9240),
    "pii-anon": (0.9885, 0.9895),
    "ja-business": (1.0000, 1.0000),
    "ja-wikipedia": (0.9730, 0.8630),
    "ja-addresses": (0.9982, 0.9963),
}


def scores(name):
    """The F2 of each half of a set."""
    if name in GENERATORS:
        whole = corpus.labelled(name, GENERATORS[name]())
    else:
        whole = corpus.read(CORPORA / f"{name}.jsonl")
    return tuple(_f2(whole._replace(records=whole.records[corpus.HALVES[half]])) for half in ("even", "odd"))


def _f2(labelled):
    answers = linter.find([record.text for record in labelled.records], Settings())
    return metrics.score(metrics.judge(labelled, answers)).f2


def has_fallen(name, found):
    return any(now < recorded - TOLERANCE for now, recorded in zip(found, RECORDED[name], strict=True))


def is_available(name):
    return name in GENERATORS or (CORPORA / f"{name}.jsonl").exists()


def _row(name):
    even, odd = found = scores(name)
    return [name, even, RECORDED[name][0], odd, RECORDED[name][1], "FELL" if has_fallen(name, found) else ""]


if __name__ == "__main__":
    rows = [_row(name) for name in sys.argv[1:] or filter(is_available, RECORDED)]
    print(markdown.table("F2", ["Set", "Even", "Recorded", "Odd", "Recorded", ""], rows))
