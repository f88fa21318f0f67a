"""The text that detectors see: escapes decoded and look-alike characters folded, with the way back."""

import re
from collections.abc import Callable
from functools import cache

from hybridpii_lint.model import Syntax
from hybridpii_lint.prefilter import ONCE, Expression, Prefilter
from hybridpii_lint.text.source_map import OffsetMap

LONGEST = 512
"""The longest value, in bytes."""
BARRIER = "\n\x1e\n"
"""Stands between cells that are scanned together. No value or context reaches across it."""

_ZEROS = (0x660, 0x6F0, 0x966, 0x9E6)  # of Arabic, Persian, Devanagari and Bengali digits
_SAME_LENGTH = {
    "\r\n": " \n",
    "\r": "\n",
    "\\n": " \n",
    "\\t": " \t",
    "\\r": "  ",
    "\u2019": "'",
    **{chr(0xFF01 + n): chr(0x21 + n) for n in range(94)},  # full-width ASCII
    **{chr(zero + n): str(n) for zero in _ZEROS for n in range(10)},
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63", "-"),
    **dict.fromkeys([*map(chr, range(0x2000, 0x200B)), "\xa0", "\u202f", "\u3000"], " "),
}
_SPELLINGS = list(_SAME_LENGTH)
_LONG_VOWEL = "[\u30fc\uff70](?<=[0-9].)(?=[0-9])"  # typed for a dash, but only between digits
_IN_A_WORD = r"(?<=[\w\x80-\xff]..)(?=[\w\x80-\xff])"
_PERCENT = "%(?:25){0,4}"  # a URL within a URL is encoded once more
_HEX = "[0-9A-Fa-f]"
_CONTINUED = f"{_PERCENT}[89ABab]{_HEX}"
# A Latin or Cyrillic letter and its accents, a kana and its voicing mark, or the parts of a Hangul syllable.
_DECOMPOSED = (
    r"(?:[A-Za-z]|[\xd0\xd1][\x80-\xbf])(?:\xcc[\x80-\xbf]){1,2}|\xe3[\x81-\x83][\x80-\xbf]\xe3\x82[\x99\x9a]"
    r"|\xe1\x84[\x80-\x92]\xe1\x85[\xa1-\xb5](?:\xe1\x86[\xa8-\xbf]|\xe1\x87[\x80-\x82])?"
)
_WORD_HYPHEN = "-\xad\u2010"  # Word on macOS writes one hyphen into a PDF as these three characters
_INVISIBLE = "\xad\u200b\u200c\u200d\u2060\ufeff"
_ESCAPES = (
    rf"\\(?:\\?u[0-9a-fA-F]{{4}}|x[0-9a-fA-F]{{2}}|[-_@]{_IN_A_WORD}|f[BIPR])|&#?\w{{2,7}};"
    rf"|{_PERCENT}(?:0[AD]|[2-7][0-9A-F]|2[bcf]|3[ad]|(?:[CDcd]{_HEX}|[Ee]{_HEX}{_CONTINUED}){_CONTINUED})"
    f"|{_DECOMPOSED}|{_WORD_HYPHEN}|{'|'.join(_INVISIBLE)}"
)
_LONGEST_ESCAPE = 12
NOT_DIGITS = bytes(range(256)).translate(None, b"0123456789")
_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))
_HAS_ESCAPES, _HAS_LONG_VOWELS = len(_SPELLINGS), len(_SPELLINGS) + 1


@cache
def _foldable() -> Prefilter:
    """Tells which of the spellings a text holds, so that most texts are left alone."""

    def patterns() -> list[Expression]:
        regexes = [
            *(re.escape(spelling) + ('[^"]' if spelling == "\\n" else "") for spelling in _SPELLINGS),
            _ESCAPES.replace(_IN_A_WORD, r"[\w\x80-\xff]"),  # Hyperscan cannot look around
            "(?:\u30fc|\uff70)(?:[0-9]|\\xef\\xbc)",
        ]
        return [(regex.encode(), ONCE * (index != _HAS_ESCAPES)) for index, regex in enumerate(regexes)]

    return Prefilter("fold", patterns, "".join([*_SPELLINGS, _ESCAPES, _LONG_VOWEL]).encode())


@cache
def _respeller(first_byte: int) -> Callable[[bytes], bytes]:
    """Folds all spellings with this first byte, to which a regex skips faster than `bytes.replace` does."""
    every = ((spelling.encode(), meaning.encode()) for spelling, meaning in _SAME_LENGTH.items())
    plain = {spelling: meaning for spelling, meaning in every if spelling[0] == first_byte}
    split = re.compile(b"(%s)" % b"|".join(map(re.escape, plain))).split

    def respell(data: bytes) -> bytes:
        pieces = split(data)
        pieces[1::2] = map(plain.__getitem__, pieces[1::2])
        return b"".join(pieces)

    return respell


@cache
def _unescape(escape: bytes) -> tuple[bytes, int, int]:
    """What an escape stands for, with the lengths in characters of the escape and of its meaning."""
    plain = _meaning(escape.decode())
    return plain.encode(), len(escape.decode()), len(plain)


def _meaning(escape: str) -> str:
    if escape[0] == "\\" and escape[1] not in "\\ux":  # Markdown's or Perl's, or roff's change of font
        return " " if escape[1] == "f" else escape[1]
    if escape[0] == "\\":
        code = int(escape.lstrip("\\")[1:], 16)
        return "\n" if code < 0x20 else " " if 0xD800 <= code <= 0xDFFF else chr(code)
    if escape[0] == "%":
        return bytes.fromhex("".join(code[-2:] for code in escape.split("%"))).decode(errors="replace")
    if escape[0] == "&":
        from html import unescape

        return unescape(escape).strip(_INVISIBLE)
    if len(escape) > 1:
        from unicodedata import normalize

        return "-" if escape == _WORD_HYPHEN else normalize("NFC", escape)
    return ""  # an invisible character


class Text:
    """A text for the detectors, as `text` and in UTF-8 as `data`. Matches count in code points of `text`.

    Most texts hold nothing, so after a change to `data` the new `text` is decoded only if it is asked for.
    """

    _offsets: OffsetMap | None = None  # set if escapes were decoded
    _byte = _char = 0  # the last answer of `offset`

    def __init__(self, text: str, label: str = "", syntax: Syntax = "prose", data: bytes = b"") -> None:
        self.label = label
        self.syntax = syntax
        self._text: str | None = text
        self.data = data or text.encode(errors="replace")
        self.is_ascii = text.isascii()

    @property
    def text(self) -> str:
        if self._text is None:
            self._text = self.data.decode()
        return self._text

    def _hold(self, data: bytes) -> None:
        self._text = None
        self.data = data
        self.is_ascii = data.isascii()
        self._byte = self._char = 0

    def fold(self) -> "Text":
        """Decode escapes and fold look-alikes, in place. Call it at most once."""
        found = _foldable().ends(self.data)
        if not found:
            return self
        if escapes := [end for index, end in found if index == _HAS_ESCAPES]:
            self._hold(self._unescaped(escapes))
            found = _foldable().ends(self.data)
        foldable, data = {index for index, _ in found}, self.data
        spellings = (_SPELLINGS[index] for index in foldable if index < len(_SPELLINGS))
        for first_byte in sorted({spelling.encode()[0] for spelling in spellings}):
            data = _respeller(first_byte)(data)
        if _HAS_LONG_VOWELS in foldable:
            data = re.sub(_LONG_VOWEL, "-", data.decode()).encode()
        if data is not self.data:
            self._hold(data)
        return self

    def _unescaped(self, ends: list[int]) -> bytes:
        """`data` with its escapes decoded, given the offsets near which they end."""
        edges = [at for at in range(1, len(ends)) if ends[at] - ends[at - 1] > 8 * _LONGEST_ESCAPE]
        offsets = self._offsets = OffsetMap()
        escapes = re.compile(_ESCAPES.encode())
        pieces: list[bytes] = []
        done = 0
        for first, last in zip([0, *edges], [*edges, len(ends)], strict=True):
            start = max(ends[first] - _LONGEST_ESCAPE, done)
            for match in escapes.finditer(self.data, start, ends[last - 1] + 1):
                plain, old_length, length = _unescape(match[0])
                pieces += (self.data[done : match.start()], plain)
                done = match.end()
                end = self.offset(done)
                offsets.add(end - old_length, end, length)
        return b"".join([*pieces, self.data[done:]])

    def offset(self, byte: int) -> int:
        """The offset in `text` of an offset in `data`. It is quickest when calls move forward."""
        if self.is_ascii:
            return byte
        if byte >= self._byte:
            self._char += _characters(self.data[self._byte : byte])
        else:
            self._char -= _characters(self.data[byte : self._byte])
        self._byte = byte
        return self._char

    def original(self, start: int, end: int) -> tuple[int, int]:
        """The span of the original text that became `text[start:end]`."""
        return self._offsets.original(start, end) if self._offsets else (start, end)


def fold(text: str) -> str:
    """Decode escapes and fold look-alikes, for callers that need no way back to the original."""
    return Text(text).fold().text


def _characters(data: bytes) -> int:
    return len(data if data.isascii() else data.translate(None, _CONTINUATION_BYTES))
