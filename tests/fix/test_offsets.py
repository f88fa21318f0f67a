import random

from hybridpii_lint.fix.drafts import _offsets_around
from hybridpii_lint.text.source_map import edited


def test_joining_the_edits_between_spans_keeps_the_way_back():
    draw = random.Random(0)
    for _ in range(500):
        edges = sorted(draw.choices(range(100), k=30))
        edits = [(*edges[at : at + 2], "x" * draw.randrange(6)) for at in range(0, len(edges), 2)]
        text, whole = edited("a" * 100, edits)
        edges = sorted(draw.sample(range(len(text) + 1), 4))
        spans = [tuple(edges[:2]), tuple(edges[2:])]
        joined = _offsets_around(edits, spans)
        assert [joined.original(*span) for span in spans] == [whole.original(*span) for span in spans]
