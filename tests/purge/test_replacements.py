import re
from array import array
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from hybridpii_lint.purge import search
from hybridpii_lint.purge.expressions import stand_in
from hybridpii_lint.purge.replacements import replacements
from hybridpii_lint.purge.targets import Targets, digest

WORDS = [b"Al", b"Al Jones", b"Margaret", b"Margaret Li", b"flu", b"42", b"a==>b", b"\x83\\", b"x\ny"]
PIECES = st.tuples(
    st.sampled_from(WORDS), st.booleans(), st.sampled_from([b",", b"\n", b" (and so on) ", b"s"])
)


def filtered(lines, content):
    """As git-filter-repo applies them."""
    rules = [line.rsplit(b"==>", 1) for line in lines]
    for old, new in sorted(rules, key=lambda rule: rule[0].startswith(b"regex:")):
        content = re.sub(old[6:], new, content) if old.startswith(b"regex:") else content.replace(old, new)
    return content


@given(st.lists(PIECES, max_size=12), st.lists(st.sampled_from(WORDS), max_size=6))
def test_the_chosen_places_go_and_nothing_else_changes(pieces, others):
    targets, edges, content, expected = Targets(), array("Q"), b"", b""
    for number, (word, goes, gap) in enumerate(pieces):
        gap += b"%d;" % number
        if goes:
            targets.ordinary.add(word)
            edges.extend([len(content), len(content) + len(word)])
        content, expected = content + word + gap, expected + (stand_in(word) if goes else word) + gap
    targets.places[digest(content)] = edges
    unrelated = b" ".join([b"See", *others])
    with patch.object(search, "_every_text", lambda: iter([content, unrelated])):
        lines, left = replacements(targets)
    assert (filtered(lines, content), filtered(lines, unrelated), left) == (expected, unrelated, 0)
