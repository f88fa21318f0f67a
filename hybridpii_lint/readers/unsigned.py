"""Tells the formats that have no signature by the layout of their first bytes."""

import re

# A continuation mark, the size of the schema, and the offset of its root.
_ARROW_STREAM = rb"\xff{4}..\0\0\x10\0\0\0"
# The size of a document, the type of its first field, and that field's name.
_BSON = rb"..\0\0[\x01-\x13][A-Za-z_$][\w.$-]{1,63}\0"
# A version, a date, the rest of the header, and a name and type for each field.
_DBF = rb"[\x03\x30-\x32\x83\x8b\xf5].[\0-\x0c][\0-\x1f].{28}(?:[^\0\r].{9}\0[A-Z0].{20})+\r"


def format_of(head: bytes) -> str:
    """Empty if it is none of them."""
    if re.match(_ARROW_STREAM, head, re.DOTALL):
        return "arrow"
    if re.match(_BSON, head, re.DOTALL) and head.startswith(b"\0", int.from_bytes(head[:4], "little") - 1):
        return "bson"
    return "dbf" if re.match(_DBF, head, re.DOTALL) else ""
