"""Outlook's .msg files: a compound file with a stream for each property, and a folder for each attachment."""

from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO

import compressed_rtf
from olefile import OleFileIO

from hybridpii_lint import word_lists
from hybridpii_lint.model import Damaged, Part, Skip, Unreadable
from hybridpii_lint.readers.decode import encoding_of
from hybridpii_lint.readers.extracted import (
    failing_as,
    field_labels,
    field_parts,
    member_error,
    member_parts,
    text_parts,
)
from hybridpii_lint.readers.limits import Nesting
from hybridpii_lint.readers.mail.mime import ENCRYPTED_TYPES
from hybridpii_lint.regex import lazy_pattern

_REASON = "the Outlook message is corrupt or cut short"
_STREAM = lazy_pattern(r"__substg1\.0_([0-9A-F]{4})([01]01[EF]|0102)(-\w+)?")  # tag, type, place in a list
_BINARY, _UNICODE = "0102", "01F"
_HEADERS, _BODY, _RTF_BODY, _HTML_BODY = "007D", "1000", "1009", "1013"
_ATTACHED, _SHORT_FILE_NAME, _FILE_NAME, _MEDIA_TYPE = "3701", "3704", "3707", "370E"
_MEMBERS = {_HEADERS: "headers.eml", _BODY: "body.txt", _HTML_BODY: "body.html"}

_Properties = dict[str, str | bytes]


def read_message(name: str, container: "OleFileIO[str]", nesting: Nesting) -> Iterator[Part | Skip]:
    labels = field_labels("outlook-fields")
    passed_over = word_lists.words("outlook-machine-fields").union(_MEMBERS)
    for properties in _folders(container, nesting):
        texts = {
            value: tag
            for tag, value in properties.items()
            if isinstance(value, str) and tag not in passed_over
        }
        labelled = [(labels[tag], f"property {tag}", text) for text, tag in texts.items() if tag in labels]
        yield from field_parts(labelled)
        yield from text_parts("\n\n".join(text for text in texts if texts[text] not in labels), "properties")
        if properties.get(_MEDIA_TYPE) in ENCRYPTED_TYPES:
            yield member_error(name, "smime.p7m", Unreadable("it is encrypted or signed opaquely"))
        for member, content in _members(properties):
            stream = BytesIO(content.encode() if isinstance(content, str) else content)
            yield from member_parts(name, member, stream, nesting)


def _folders(container: "OleFileIO[str]", nesting: Nesting) -> list[_Properties]:
    """The properties of the message and of each recipient, attachment and attached message, by tag."""
    folders: dict[tuple[str, ...], _Properties] = defaultdict(dict)
    with failing_as(_REASON):
        for path in container.listdir():
            if (match := _STREAM.fullmatch(path[-1])) and not path[0].startswith("__nameid"):
                content = container.openstream(path).read()
                nesting.budget.spend(len(content))
                if len(content) < container.get_size(path):
                    raise Damaged(_REASON)
                folders[tuple(path[:-1])][match[1] + (match[3] or "")] = _value(match[2], content)
    return list(folders.values())


def _value(kind: str, content: bytes) -> str | bytes:
    if kind == _BINARY:
        return content
    encoding = "utf-16-le" if kind.endswith(_UNICODE) else encoding_of(content.rstrip(b"\0"))
    return content.decode(encoding, "replace").rstrip("\0")


def _members(properties: _Properties) -> Iterator[tuple[str, str | bytes]]:
    yield from ((member, properties[tag]) for tag, member in _MEMBERS.items() if tag in properties)
    if not (properties.get(_BODY) or properties.get(_HTML_BODY)) and (packed := properties.get(_RTF_BODY)):
        with failing_as(_REASON):
            body = compressed_rtf.decompress(packed)
        yield "body.rtf", body
    if _ATTACHED in properties:
        file = properties.get(_FILE_NAME) or properties.get(_SHORT_FILE_NAME) or "attachment"
        is_mail = str(properties.get(_MEDIA_TYPE)).startswith(("multipart/", "message/"))
        yield f"{file!s}.eml" if is_mail else str(file), properties[_ATTACHED]
