"""Objects that hold one value and its label, such as {"name": "ssn", "value": ...} or a FHIR identifier."""

from hybridpii_lint import word_lists
from hybridpii_lint.labels import is_label, is_personal, unescaped
from hybridpii_lint.model import Span
from hybridpii_lint.readers.text.nodes import Node, leaves

_MOST_KEYS = 6
_MOST_PLAIN_KEYS = 3  # of a pair whose name is not known to be a field's


def pair(text: str, node: dict[str, Node], path: str) -> tuple[str, Span] | None:
    """If an object under `path` holds just one value and its label, return those two."""
    if len(node) > _MOST_KEYS or node.keys().isdisjoint(word_lists.words("value-keys")):
        return None
    value = _scalar(next(node[key] for key in word_lists.entries("value-keys") if key in node))
    if not value or any(is_personal(key) for key in node if key not in word_lists.words("name-keys")):
        return None
    if path.endswith("identifier") and (label := _identifier_type(text, node)):
        return label, value
    spans = [span for key in word_lists.entries("name-keys") if key in node and (span := _scalar(node[key]))]
    names = [unescaped(text[start:end]).rpartition("/")[2] for start, end in spans]
    if name := next(filter(is_personal, names), ""):
        return name, value
    if is_personal(path.rpartition(".")[2]):
        return path, value
    # Anything but an identifier may be a person's name.
    name = next((name for name in names if name.isidentifier() and not name.istitle()), "")
    return (
        (name, value) if is_label(name) and len(node) <= _MOST_PLAIN_KEYS and "number" not in node else None
    )


def _scalar(node: Node) -> Span | None:
    """Return a scalar's span, also if it is wrapped as FHIR's XML does it: <system value="phone"/>."""
    if isinstance(node, dict) and len(node) == 1:
        node = node.get("value", node)
    return node if isinstance(node, tuple) else None


def _identifier_type(text: str, node: dict[str, Node]) -> str:
    """Find the label of a FHIR identifier, by the code of its type or by the end of its system."""
    codes = (
        text[start:end].rpartition("/")[2]
        for start, end in leaves([node.get("system", []), node.get("type", [])])
    )
    return next(filter(None, map(_identifier_labels().get, codes)), "")


@word_lists.memo
def _identifier_labels() -> dict[str, str]:
    return {
        code: entry["label"] for entry in word_lists.entries("identifier-types") for code in entry["codes"]
    }
