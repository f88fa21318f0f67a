"""What a table's headers say about each other's columns."""

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.context import is_vague, words
from hybridpii_lint.labels.roles import roles_in
from hybridpii_lint.word_lists import ListEntry


def says_nothing(header: str) -> bool:
    return is_vague(header) and word_lists.words("record-number-words").isdisjoint(words(header))


@word_lists.memo
def implied(headers: tuple[str, ...], title: str, types: frozenset[str]) -> list[tuple[int, ListEntry]]:
    """The index of each column that an entry of `implied-columns` may explain, with that entry."""
    endings = list(map(_endings, headers))
    around = types.union(*endings, roles_in(" ".join([title, *headers])))
    return [
        (index, entry)
        for entry in word_lists.entries("implied-columns")
        if all(not around.isdisjoint(choices.split()) for choices in entry["beside"])
        for index, header in enumerate(headers)
        if (not endings[index].isdisjoint(entry["headers"]) if "headers" in entry else says_nothing(header))
    ]


def _endings(header: str) -> set[str]:
    """The last words of a header run together: "dateofbirth", "ofbirth" and "birth"."""
    parts = words(header)
    return {"".join(parts[start:]) for start in range(len(parts))}
