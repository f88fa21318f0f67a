"""What a table's headers say about each other's columns."""

from hybridpii_lint import knowledge
from hybridpii_lint.detectors.context import is_vague, words
from hybridpii_lint.knowledge import Entry
from hybridpii_lint.titles import roles_in


def says_nothing(header: str) -> bool:
    return is_vague(header) and knowledge.words("record-number-words").isdisjoint(words(header))


@knowledge.memo
def implied(headers: tuple[str, ...], title: str, types: frozenset[str]) -> list[tuple[int, Entry]]:
    """The index of each column that an entry of `implied-columns` may explain, with that entry."""
    endings = list(map(_endings, headers))
    around = types.union(*endings, roles_in(" ".join([title, *headers])))
    return [
        (index, entry)
        for entry in knowledge.entries("implied-columns")
        if all(not around.isdisjoint(choices.split()) for choices in entry["beside"])
        for index, header in enumerate(headers)
        if (not endings[index].isdisjoint(entry["headers"]) if "headers" in entry else says_nothing(header))
    ]


def _endings(header: str) -> set[str]:
    """The last words of a header run together: "dateofbirth", "ofbirth" and "birth"."""
    parts = words(header)
    return {"".join(parts[start:]) for start in range(len(parts))}
