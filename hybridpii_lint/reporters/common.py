"""What every format needs: the options, and users' text made harmless."""

from typing import NamedTuple


class Options(NamedTuple):
    show_values: bool = False
    colour: bool = False
    width: int = 80
    verbose: bool = False


def plain(text: str) -> str:
    """`text` on one line, with nothing that a terminal or a CI runner would obey."""
    if not text.isprintable():
        text = "".join(char if char.isprintable() or char == "\u3000" else _escape(char) for char in text)
    if text.lstrip().startswith("::"):
        text = text.replace("::", r"\x3a:", 1)
    return text.replace("##[", r"#\x23[").replace("##vso[", r"#\x23vso[")


def _escape(char: str) -> str:
    if "\udc80" <= char <= "\udcff":  # how Python holds a byte of a file name that is not UTF-8
        return f"\\x{ord(char) & 0xFF:02x}"
    return char.encode("unicode_escape").decode()
