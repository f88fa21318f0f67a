"""Gives each value the simplest expression that takes it out and touches nothing else.

git-filter-repo applies every expression to every file, so each is tried against all that git holds.
"""

from hybridpii_lint.purge.contexts import in_contexts
from hybridpii_lint.purge.expressions import anywhere, stands_whole, where_whole
from hybridpii_lint.purge.search import Search
from hybridpii_lint.purge.targets import Targets

_SHORT = 8  # a value with fewer bytes is always tied to its context, as another clone may have more commits


def replacements(targets: Targets) -> tuple[list[bytes], int]:
    """The lines of the list, and the number of values that no context tells from unrelated text."""
    values = targets.unmistakable | targets.ordinary
    if not values:
        return [], 0
    search = Search(targets)
    inside_words, mistakable = set(), {value for value in targets.ordinary if len(value) < _SHORT}
    for content, removed, others in search.texts():
        for start, end in others:
            inside_words.add(value := content[start:end])
            if stands_whole(content, start, end):
                mistakable.add(value)
        mistakable.update(content[a:b] for a, b in removed if not stands_whole(content, a, b))

    longest_first = sorted(values, key=lambda value: (-len(value), value))
    simple = [value for value in longest_first if value in targets.unmistakable or value not in mistakable]
    literals = {value for value in simple if value in targets.unmistakable and value not in inside_words}
    lines = [anywhere(value) if value in literals else where_whole(value) for value in simple]
    tied, left = in_contexts(search, set(simple)) if mistakable else ([], 0)
    return [*lines, *tied], left
