"""Decides a file's format, syntax and kind from the table in `rules/file-types.yaml`."""

from collections.abc import Hashable, Sequence

from identify.extensions import EXTENSIONS, NAMES

from hybridpii_lint import word_lists
from hybridpii_lint.labels import classify
from hybridpii_lint.model import UNKNOWN_TYPE, FileKind, FileType
from hybridpii_lint.word_lists import ListEntry

_SEPARATORS_TO_SPACES = str.maketrans("-_.", "   ")
_VERSION = "0123456789"
_REGION_LENGTH = 2


def of_name(path: str) -> FileType:
    """The type that a file's own name gives it."""
    return _of_base_name(path.rpartition("/")[2])


def of_text(path: str, head: str) -> FileType:
    """The type of a text file that starts with `head`."""
    named = of_name(path)
    start = head.lstrip()
    if not start.startswith(_known_starts()):
        return named
    for entry in word_lists.entries("file-contents"):
        marks = entry.get("holds", ())
        is_match = start.startswith(tuple(entry["starts"])) and all(mark in head for mark in marks)
        if is_match and (marks or named == UNKNOWN_TYPE):
            return _applied(entry, named)
    return named


def suggests_catalogue(path: str) -> bool:
    """Whether translations are kept under such a path. Only the content can confirm it."""
    folder, _, name = path.lower().rpartition("/")
    stem, _, extension = name.rpartition(".")
    if extension not in word_lists.words("catalogue-extensions"):
        return False
    words = stem.translate(_SEPARATORS_TO_SPACES).split()
    if _is_catalogue_folder(folder) or not word_lists.words("catalogue-words").isdisjoint(words[:1]):
        return True
    if words and words[0] in word_lists.words("catalogue-stems"):
        return extension == "properties" or is_locale(words[1:])
    return is_locale(words)


def is_locale(words: Sequence[str]) -> bool:
    """Whether the words are a language and perhaps its script or region, as in `pt-BR` and `zh_Hans`."""
    if not words or words[0] not in word_lists.words("languages"):
        return False
    scripts = word_lists.words("language-scripts")
    return all(len(word) == _REGION_LENGTH or word.lower() in scripts for word in words[1:])


def cache_key(path: str) -> Hashable:
    """Equal for names under which the same content is read in the same way, compressed or not."""
    title = classify(path.rpartition("/")[2])
    extensions = title.text.partition(".")[2]
    return (
        of_name(path),
        of_name(path.rpartition(".")[0]),
        extensions,
        suggests_catalogue(path),
        title.roles,
        title.has_numbered_role,
    )


@word_lists.memo
def _known_starts() -> tuple[str, ...]:
    return tuple(start for entry in word_lists.entries("file-contents") for start in entry["starts"])


@word_lists.memo
def _is_catalogue_folder(folder: str) -> bool:
    return not word_lists.words("catalogue-words").isdisjoint(folder.replace(".", "/").split("/"))


@word_lists.memo
def _of_base_name(name: str) -> FileType:
    if name.startswith(tuple(word_lists.entries("companion-prefixes"))):
        return UNKNOWN_TYPE
    stem, dot, extension = name.rpartition(".")
    extension = "env" if name.startswith(".env.") else extension.lower() if dot else ""
    if stem and extension in word_lists.words("template-extensions"):
        return _of_base_name(stem)
    found = _of_extension(extension)
    tags = NAMES.get(name) or (NAMES.get(name.partition(".")[0]) if found == UNKNOWN_TYPE else None)
    if tags:
        found = _of_tags(frozenset(tags))
    entry = _look_up("names", name) or _by_stem(
        stem if extension in word_lists.words("document-extensions") else name
    )
    return _applied(entry, found) if entry else found


@word_lists.memo
def _of_extension(extension: str) -> FileType:
    if entry := _look_up("extensions", extension):
        return _applied(entry, UNKNOWN_TYPE)
    return _of_tags(frozenset(EXTENSIONS.get(extension, ())))


def _of_tags(tags: frozenset[str]) -> FileType:
    for entry in reversed(word_lists.entries("file-types")):
        if not tags.isdisjoint(entry.get("tags", ())):
            return _applied(entry, UNKNOWN_TYPE)
    return UNKNOWN_TYPE


def _by_stem(stem: str) -> ListEntry | None:
    """Look a name up by its stem, which fits `LICENSE-APACHE-2.0` and does not fit `LICENSE_HOLDERS`."""
    words = stem.translate(_SEPARATORS_TO_SPACES).split()
    if entry := _look_up("stems", "-".join(words)):
        return entry
    words = [bare for word in words if (bare := word.rstrip(_VERSION))]
    for word in words:
        if (entry := _look_up("stems", word)) and "qualifiers" in entry:
            others = {other.lower() for other in words if other != word}
            return entry if others.issubset(entry["qualifiers"]) else None
    return None


def _look_up(field: str, word: str) -> ListEntry | None:
    index = _index(field)
    return index.get(word) or index.get(word.lower())


@word_lists.memo
def _index(field: str) -> dict[str, ListEntry]:
    return {word: entry for entry in word_lists.entries("file-types") for word in entry.get(field, ())}


def _applied(entry: ListEntry, known: FileType) -> FileType:
    """Return the `known` type, with each field that the entry sets replaced."""
    return FileType(
        entry.get("format", known.format),
        entry.get("syntax", known.syntax),
        FileKind(entry.get("kind", known.kind)),
    )
