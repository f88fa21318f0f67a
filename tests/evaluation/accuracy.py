"""The default scan's F2 beside the released one: `python -m tests.evaluation.accuracy [SET ...]`."""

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

# F2 on the even records, which may be trained and tuned on, and on the odd ones. The marked rows are those of
# the present name networks. The release's figures for wikigold and wnut17 came from records that it had seen.
RELEASED = {
    "documents": (0.9630, 0.9650),  # trained again
    "japanese": (1.0000, 1.0000),
    "echr": (0.9690, 0.9340),  # trained again
    "web-text": (0.9330, 0.8900),  # trained again
    "wikigold": (0.9270, 0.9090),  # trained again
    "wnut17": (0.8350, 0.7750),  # trained again
    "presidio-synth": (0.9590, 0.8970),  # trained again
    "pii-anon": (0.9885, 0.9895),
    "ja-business": (1.0000, 1.0000),
    "ja-wikipedia": (0.9730, 0.8710),  # trained again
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
    return any(now < released - TOLERANCE for now, released in zip(found, RELEASED[name], strict=True))


def is_available(name):
    return name in GENERATORS or (CORPORA / f"{name}.jsonl").exists()


def _row(name):
    even, odd = found = scores(name)
    return [name, even, RELEASED[name][0], odd, RELEASED[name][1], "FELL" if has_fallen(name, found) else ""]


if __name__ == "__main__":
    rows = [_row(name) for name in sys.argv[1:] or filter(is_available, RELEASED)]
    print(markdown.table("F2", ["Set", "Even", "Released", "Odd", "Released", ""], rows))
