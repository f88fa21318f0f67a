"""Compiles patterns. Those from YAML go to RE2, which matches in linear time, so none can hang a scan."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, AnyStr, cast

Regex = Any  # RE2 does not export its classes


class _LazyPattern:
    def __init__(self, source: Any, flags: int) -> None:
        self._arguments = source, flags

    def __getattr__(self, name: str) -> Any:
        """Python calls this only for a missing attribute, so later uses cost nothing extra."""
        value = self.__dict__[name] = getattr(re.compile(*self._arguments), name)
        return value


def lazy_pattern(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Like `re.compile`, but on first use, so that a module's constants do not slow its import."""
    return cast(re.Pattern[AnyStr], _LazyPattern(source, flags))


def any_regex(sources: Iterable[str]) -> str:
    """A pattern that matches what any of these does."""
    return "|".join(f"(?:{source})" for source in sources)


def any_word(words: Iterable[str]) -> str:
    """A group that matches any of these as it is written, trying them in order."""
    return f"(?:{'|'.join(map(re.escape, dict.fromkeys(words)))})"


def rows_matching(source: str, rows: Sequence[str]) -> set[int]:
    """The indexes of the rows in which a regex occurs. It is quick if they are few.

    No row may hold a line break, and the regex must not match one.
    """
    lines = "\n".join([*rows, ""]).encode(errors="replace")
    found, row, done = set(), 0, 0
    for match in compile_regex(f"(?:{source}).*\n").finditer(lines):
        row += lines.count(b"\n", done, done := match.end())
        found.add(row - 1)
    return found


@cache
def compile_regex(source: str) -> Regex:
    """A regex for UTF-8 bytes, in which `^` and `$` mean a line's ends. Raises ValueError."""
    import re2

    options = re2.Options()
    options.log_errors = False
    options.max_mem = 32 << 20
    try:
        return re2.compile(b"(?m)" + source.encode(), options)
    except re2.error as error:
        raise ValueError(error.args[0].decode(errors="replace").partition(":")[0]) from None
