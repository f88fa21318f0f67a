"""Recognises files that hold no text, so that they are listed as skipped."""

from hybridpii_lint.readers.decode import encoding_of

_IMAGES = (
    *(b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*", b"8BPS", b"icns"),
    *(b"BM", b"\0\0\0\x0cjP"),
)
_ICONS = tuple(b"\0\0\1\0%c\0" % count for count in range(1, 17))
_IMAGE_BRANDS = (b"WEBP", b"heic", b"heix", b"mif1", b"avif")
_OTHERS = (
    *(
        b"\xde\x12\x04\x95",
        b"\x95\x04\x12\xde",
        b"\x7fELF",
        b"\xca\xfe\xba\xbe",
        b"\xcf\xfa\xed\xfe",
        b"\0asm",
    ),
    *(
        b"wOFF",
        b"wOF2",
        b"OTTO\0",
        b"\0\1\0\0",
        b"OggS\0",
        b"fLaC",
        b"RIFF",
        b"\x93NUMPY",
        b"TZif",
        b"MZ\x90",
    ),
)
# Control codes that text does not use. Separators, escapes and backspaces turn up in exports and logs.
_CONTROLS = bytes([*range(2, 7), *range(14, 26)])
_WINDOW = 4096


def skip_reason(head: bytes) -> str:
    """Why a file is skipped; nothing for text. A signature alone does not decide, nor does a stray byte."""
    start = head[:_WINDOW]
    if b"\0" not in start and (start.isascii() or not _count_controls(start)):
        return ""
    if start.startswith(_IMAGES + _ICONS) or start[8:12] in _IMAGE_BRANDS:
        if _count_controls(start[:64]) + start.count(0, 0, 64) > 1:
            return "image"
    elif start.startswith(_OTHERS) and b"\0" in start[:32]:
        return "binary"
    # A run of NULs counts once: a crash or a rotation leaves one in a log.
    text = head.decode(encoding_of(head), "replace").strip("\0")[:_WINDOW].encode()
    runs = list(filter(None, text.split(b"\0")))
    return "binary" if _count_controls(text) + len(runs) > 4 + sum(map(len, runs)) // 50 else ""


def _count_controls(data: bytes) -> int:
    return len(data) - len(data.translate(None, _CONTROLS))
