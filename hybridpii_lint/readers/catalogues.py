"""Tells a catalogue of translations from code or records that only lie where catalogues do."""

import re
from collections import defaultdict

from hybridpii_lint.labels import is_field, is_personal, is_value
from hybridpii_lint.readers.tables.header import is_lone_field
from hybridpii_lint.regex import lazy_pattern

# A key and its text, as JSON, YAML, JavaScript, PHP, properties and Apple's strings write them.
_MESSAGE = lazy_pattern(
    r"""(?:"((?:[^"\\\n]{1,1000}+|\\.){1,50}+)"|'((?:[^'\\\n]{1,1000}+|\\.){1,50}+)'|(?<![\w.-])([\w.-]++))"""
    r"\]?[ \t]*+(?:=>|[:=])"
    r"""(?:\s*+"((?:[^"\\\n]++|\\.)*+)"|\s*+'((?:[^'\\\n]++|\\.)*+)'|\s*+`([^`]*+)`"""
    r"""|[ \t]*+([^\s{\[][^\n,}]*+))"""
)
_COMMENT_OR_BRACKETS = lazy_pattern(
    r"^[ \t]*+(?:(?:#|//|/?\*|<\?php).*|\S*[^\w\n]*[\[\]{}:,;])\s*$", re.MULTILINE
)
_DOCUMENT = lazy_pattern(
    r"""[\[{]++\s*+\\*+"[^"]++"\s*+:|!!binary\b"""
)  # a recorded body, which is no message
_LEAST_REPEATS = 3  # the records that it takes to tell a field from a message that happens to come again
_STEM = 5  # letters
_LONGEST_RECORD = 12  # fields; a longer one has dates or numbers that give it away


def holds_messages(text: str, is_code: bool) -> bool:
    """Whether it is made of keys and their texts, and these are not the fields of people's records."""
    messages = [
        (key or single_key or bare_key, "".join(texts))
        for key, single_key, bare_key, *texts in _MESSAGE.findall(text)
        if not (is_code and texts[-1])  # in code, a message is in quotes
    ]
    if not messages or (is_code and not _fill_most_lines(len(messages), text)):
        return False
    if any(_DOCUMENT.match(message) for _, message in messages):
        return False
    return not (_are_records(messages) or _is_one_record(messages))


def _fill_most_lines(count: int, text: str) -> bool:
    if 2 * count > text.count("\n"):
        return True
    return 2 * count >= sum(bool(line.strip()) for line in _COMMENT_OR_BRACKETS.sub("", text).split("\n"))


def _is_one_record(messages: list[tuple[str, str]]) -> bool:
    """True if the keys and texts are a few fields of one person, and no text is a field's caption."""
    if len(messages) > _LONGEST_RECORD or not any(is_personal(key) for key, _ in messages):
        return False
    telling = sum(is_personal(key) or is_value(text) for key, text in messages)
    has_caption = any(is_field(key) and _is_caption(key, text) for key, text in messages)
    return telling > 1 and 2 * telling >= len(messages) and not has_caption


def _is_caption(key: str, text: str) -> bool:
    """True if a text is a field's caption. In an unknown language, it may still start as its key does."""
    return is_personal(text) or is_lone_field(text) or text[:_STEM].lower() == key[:_STEM].lower()


def _are_records(messages: list[tuple[str, str]]) -> bool:
    """True if personal keys have values, or texts that vary. In a catalogue they have much the same words."""
    fields: dict[str, list[str]] = defaultdict(list)
    for key, text in messages:
        if key.count(" ") < 3 and is_personal(key):
            fields[key].append(text)
    texts = [text for texts in fields.values() for text in texts]
    if texts and 4 * sum(map(is_value, texts)) >= len(texts):
        return True
    varying = sum(len(texts) for texts in fields.values() if 2 * len(set(texts)) > max(len(texts), 2))
    return varying >= _LEAST_REPEATS and 10 * varying >= len(messages)
