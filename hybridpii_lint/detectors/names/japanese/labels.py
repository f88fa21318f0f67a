"""Which keys, captions and headers announce a person's name."""

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.japanese.phrases import NO_SIGN, weight
from hybridpii_lint.detectors.names.weights import Sign

_JOINERS = str.maketrans("", "", " _-")


@word_lists.memo
def label_sign(label: str) -> Sign:
    """What a label adds to the log odds that its value is a name; negative for a thing's label."""
    label = label.lower().partition("(")[0].strip(" *※").rstrip("0123456789")
    last_word = label.rpartition(" ")[2].rpartition(".")[2]
    spellings = {bare for text in (label, last_word) for bare in _bare(text.translate(_JOINERS))}
    for entry in word_lists.entries("japanese-name-labels"):
        if any(text.endswith(entry.get("except", ())) for text in spellings):
            continue
        if any(word in label for word in entry.get("within", ())) or any(
            text in entry.get("whole", ()) or text.endswith(entry.get("endings", ())) for text in spellings
        ):
            return weight(entry["sign"])
    return NO_SIGN


def _bare(label: str) -> list[str]:
    """The label, and the same without a plural's ending or the name of a script."""
    return [label.removesuffix(ending) for ending in ("", "s", *word_lists.entries("japanese-label-scripts"))]
