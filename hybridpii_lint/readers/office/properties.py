"""A document's properties: its title, subject, description and author, and those that a user added."""

from collections.abc import Iterable, Iterator

from hybridpii_lint import word_lists
from hybridpii_lint.model import Part
from hybridpii_lint.readers.extracted import text_parts
from hybridpii_lint.readers.office.walker import Attributes, Walker
from hybridpii_lint.regex import compile_regex


def property_parts(properties: Iterable[tuple[str, str]]) -> Iterator[Part]:
    """Read a document's properties. Its authors and editors are attribution, as in an AUTHORS file."""
    attributions: list[str] = []
    others: list[str] = []
    for name, value in properties:
        if value.strip():
            (attributions if _is_attribution(name) else others).append(f"{name}: {value}")
    yield from text_parts("\n\n".join(others), "properties")
    yield from text_parts("\n\n".join(attributions), "properties", read_as="AUTHORS")


@word_lists.memo
def _is_attribution(name: str) -> bool:
    entries = word_lists.entries("credit-properties")
    return any(
        compile_regex(f"(?i){entry['name']}").search(name.encode(errors="replace")) for entry in entries
    )


class Properties(Walker):
    """Reads Office's docProps parts and OpenDocument's meta.xml."""

    ignored = frozenset(["blob", "filetime"])

    def __init__(self) -> None:
        super().__init__("properties")
        self._found: list[tuple[str, list[str]]] = []
        self._depth = 0  # that of the open property

    def start(self, tag: str, attributes: Attributes) -> None:
        if not self._depth and (
            tag in ("property", "user-defined") or tag in word_lists.words("document-properties")
        ):
            self._found.append((attributes.get("name") or attributes.get("meta:name") or tag, []))
            self._depth = len(self.tags)

    def end(self, tag: str) -> None:
        if len(self.tags) < self._depth:
            self._depth = 0
        elif self._depth:
            self.characters(" ")  # between the items of a list

    def characters(self, text: str) -> None:
        if self._depth:
            self._found[-1][1].append(text)

    def flush(self) -> None:
        self.done.append(property_parts([(name, "".join(pieces).strip()) for name, pieces in self._found]))
