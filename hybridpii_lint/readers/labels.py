"""The keys of JSON as labels."""

import re
from functools import lru_cache

from hybridpii_lint.labels import (
    is_field,
    is_label,
    is_long_value,
    is_only_personal,
    is_personal,
    is_value,
    tidy,
)

__all__ = [
    "is_field",
    "is_label",
    "is_long_value",
    "is_only_personal",
    "is_personal",
    "is_value",
    "tidy",
    "unescaped",
]


@lru_cache(maxsize=4096)
def unescaped(key: str) -> str:
    """A JSON key as it reads: most writers escape every letter that is not ASCII."""
    return re.sub(r"\\u(?![dD][89a-fA-F]|00[01])([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), key)
