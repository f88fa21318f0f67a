from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from hybridpii_lint.suppression.comparison import added

TAGS = st.lists(st.sampled_from("abc"))


@given(TAGS, TAGS, st.integers(1, 4))
def test_never_more_is_accepted_than_was_there(old, new, tags_a_line):
    indexes = added(old, new, [index // tags_a_line for index in range(len(new))])
    assert Counter(tag for index, tag in enumerate(new) if index not in indexes) <= Counter(old)
    assert bool(indexes) == (not Counter(new) <= Counter(old))
