"""The words that announce a name, or show that a capitalised word is something else: `rules/names.yaml`."""

from hybridpii_lint import word_lists


@word_lists.memo
def cues() -> dict[str, str]:
    """The kind of each word, in lower case."""
    entries = reversed(word_lists.entries("name-cues"))
    return {word.lower(): entry["kind"] for entry in entries for word in entry["words"]}


def cue_of(word: str) -> str:
    return cues().get(word.lower(), "")
