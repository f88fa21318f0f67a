"""Compressed streams and archives, read as they are unpacked and never written to disk."""

import io
import struct
import sys
import tarfile
import zlib
from bz2 import BZ2File
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from gzip import GzipFile
from lzma import LZMAFile
from typing import BinaryIO, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from hybridpii_lint import word_lists
from hybridpii_lint.model import Damaged, Part, Skip, Unreadable
from hybridpii_lint.readers.extracted import content_parts, failing_as, member_error, member_parts
from hybridpii_lint.readers.limits import MB, ORDINARY_RATIO, Budget, Nesting, replaying, stream_of

if sys.version_info >= (3, 14):
    from compression.zstd import ZstdFile
else:
    from backports.zstd import ZstdFile

_Unpacker = Callable[[BinaryIO], io.BufferedIOBase]
_TRIAL_BYTES = MB // 4
_BUFFER = 1 << 16
_SMALL_STEP = 256
_ENCRYPTED_FLAG = 1
_SIZE_FOLLOWS_FLAG = 8  # the member's size is written after its content
_ZIP_SIGNATURE = b"PK\3\4"
_ZIP_HEADER = struct.Struct("<6xHH8xI4xHH")  # flags, method, packed size, lengths of the name and extra field
_ENCRYPTED = "it is encrypted"
_UNKNOWN_METHOD = "it is packed by an unknown method"
_CORRUPT_MEMBER = "it is corrupt or cut short"
_CORRUPT_TAR = "the tar archive is corrupt or cut short"
_MEMBER_COST = 1024  # so that endless empty members spend the budget too


def read_tar(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    """Read the members of a tar archive, and of any others that follow it after zeros."""
    source = _TarSource(_counted_stream(stream.read, _CORRUPT_TAR, nesting.count_packed))
    while source.skip_padding():
        with failing_as(_CORRUPT_TAR):
            archive = tarfile.open(fileobj=cast(BinaryIO, source), mode="r|", bufsize=tarfile.BLOCKSIZE)  # noqa: SIM115
        yield from _tar_members(name, archive, nesting)
        if any(source.last_block):  # tarfile takes a damaged header for the end of the archive
            raise Damaged(_CORRUPT_TAR)


def _tar_members(name: str, archive: tarfile.TarFile, nesting: Nesting) -> Iterator[Part | Skip]:
    while True:
        with failing_as(_CORRUPT_TAR):
            entry = archive.next()
            if entry is None:
                return
            content = None if entry.islnk() or entry.issym() else archive.extractfile(entry)
        if content:
            nesting.budget.spend(entry.size if entry.issparse() else 0)
            # tarfile's own reader drops the last piece of a member that is cut short.
            read = (
                content.read if entry.issparse() else _next_bytes(cast(BinaryIO, archive.fileobj), entry.size)
            )
            yield from member_parts(name, entry.name, _counted_stream(read, _CORRUPT_TAR), nesting)


def _next_bytes(stream: BinaryIO, count: int) -> Callable[[int], bytes]:
    """Reads the stream's next `count` bytes, or as many of them as there are."""
    end = stream.tell() + count
    return lambda size: stream.read(min(size, end - stream.tell()))


class _TarSource:
    """Hands tarfile one block at a time, and remembers the last."""

    def __init__(self, stream: io.BufferedReader) -> None:
        self._stream = stream
        self._has_ended = False
        self.last_block = b""

    def read(self, size: int) -> bytes:
        if self._has_ended:  # tarfile would go on for as long as a member claims to be
            raise Damaged(_CORRUPT_TAR)
        self.last_block = self._stream.read(size)
        self._has_ended = not self.last_block
        return self.last_block

    def skip_padding(self) -> bool:
        """Whether anything follows the zeros."""
        while (ahead := self._stream.peek()) and not ahead[0]:
            self._stream.read(len(ahead) - len(ahead.lstrip(b"\0")))
        return bool(ahead)


def open_zip(stream: BinaryIO, nesting: Nesting) -> ZipFile:
    """Open a seekable stream, and charge all members to the budget: none can outgrow its stated size."""
    nesting.count_packed(stream.seek(0, io.SEEK_END))
    with failing_as("the zip container is corrupt or cut short"):
        archive = ZipFile(stream)
    nesting.budget.spend(sum(entry.file_size + _MEMBER_COST for entry in archive.infolist()))
    return archive


def open_zip_member(archive: ZipFile, entry: ZipInfo) -> BinaryIO:
    if entry.flag_bits & _ENCRYPTED_FLAG:
        raise Unreadable(_ENCRYPTED)
    with failing_as(_CORRUPT_MEMBER):
        try:
            return _counted_stream(archive.open(entry).read, _CORRUPT_MEMBER)
        except NotImplementedError:
            raise Unreadable(_UNKNOWN_METHOD) from None


def zip_members(
    name: str, archive: ZipFile, entries: Iterable[ZipInfo], nesting: Nesting
) -> Iterator[Part | Skip]:
    for entry in entries:
        if entry.file_size:
            try:
                content = open_zip_member(archive, entry)
            except Unreadable as error:
                yield member_error(name, entry.filename, error)
            else:
                yield from member_parts(name, entry.filename, content, nesting)


def cut_zip_members(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    """The members of a zip that has lost the directory at its end, found by the header before each."""
    stream.seek(0)
    while len(header := stream.read(_ZIP_HEADER.size)) == _ZIP_HEADER.size and header[:4] == _ZIP_SIGNATURE:
        flags, method, size, name_length, extra_length = _ZIP_HEADER.unpack(header)
        member = stream.read(name_length).decode(errors="replace")
        start = stream.seek(extra_length, io.SEEK_CUR)
        nesting.budget.spend(_MEMBER_COST)
        is_deflated = method == ZIP_DEFLATED
        if flags & _ENCRYPTED_FLAG or not (is_deflated or method == ZIP_STORED):
            reason = _ENCRYPTED if flags & _ENCRYPTED_FLAG else _UNKNOWN_METHOD
            yield member_error(name, member, Unreadable(reason))
            return
        if flags & _SIZE_FOLLOWS_FLAG and not is_deflated:  # only the next header shows where it ends
            _seek_zip_header(stream)
            size = stream.tell() - start
            stream.seek(start)
        read = _inflating(stream) if is_deflated else _next_bytes(stream, size)
        content = _counted_stream(read, _CORRUPT_MEMBER, nesting.budget.spend)
        for item in member_parts(name, member, content, nesting):
            if not (isinstance(item, Skip) and item.damaged):  # the caller reports the cut
                yield item
        while content.read(MB):  # its reader may have stopped early
            pass
        _seek_zip_header(stream)


def _inflating(stream: BinaryIO) -> Callable[[int], bytes]:
    """Reads deflated data as far as it goes, and leaves the stream just behind it."""
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)

    def read(size: int) -> bytes:
        while not inflater.eof:
            packed = inflater.unconsumed_tail or stream.read(io.DEFAULT_BUFFER_SIZE)
            chunk = inflater.decompress(packed, size)
            stream.seek(-len(inflater.unused_data), io.SEEK_CUR)
            if chunk or not packed:
                return chunk
        return b""

    return read


def _seek_zip_header(stream: BinaryIO) -> None:
    """Move to the next member's header, or to the end."""
    while len(ahead := stream.read(io.DEFAULT_BUFFER_SIZE)) >= len(_ZIP_SIGNATURE):
        if (at := ahead.find(_ZIP_SIGNATURE)) >= 0:
            stream.seek(at - len(ahead), io.SEEK_CUR)
            return
        stream.seek(1 - len(_ZIP_SIGNATURE), io.SEEK_CUR)


def _read_compressed(
    kind: str, unpack: _Unpacker, name: str, stream: BinaryIO, nesting: Nesting
) -> Iterator[Part | Skip]:
    reason = f"the {kind} stream is corrupt or cut short"
    tried, is_damaged = _try_out(stream, unpack, nesting.budget)
    read = unpack(_counted_stream(replaying(tried, stream), reason, nesting.count_packed)).read1
    # A read that meets damage loses all that it had unpacked, so damaged streams are read in small steps.
    step = _SMALL_STEP if is_damaged else sys.maxsize
    content = _counted_stream(lambda size: read(min(size, step)), reason, nesting.budget.spend)
    file = name.rpartition("/")[2]
    stem, _, extension = file.rpartition(".")
    for entry in word_lists.entries("packed-extensions"):
        if extension.lower() in entry["extensions"]:
            file = stem + entry.get("inner", "")
    yield from content_parts(name, file, content, nesting)


read_gzip = partial(_read_compressed, "gzip", lambda packed: GzipFile(fileobj=packed, mode="rb"))
read_bzip2 = partial(_read_compressed, "bzip2", BZ2File)
read_xz = partial(_read_compressed, "xz", LZMAFile)
read_zstandard = partial(_read_compressed, "Zstandard", ZstdFile)


def _try_out(stream: BinaryIO, unpack: _Unpacker, budget: Budget) -> tuple[io.BytesIO, bool]:
    """Unpack a stream's start without scanning it. Returns the bytes taken, and whether they are damaged.

    It goes on for as long as the stream looks like a bomb. Scanning is far slower than unpacking, so a bomb
    would otherwise take minutes to reach the limit.
    """
    taken = io.BytesIO()

    def take(size: int) -> bytes:
        chunk = stream.read(size)
        taken.write(chunk)
        return chunk

    content = unpack(_counted_stream(take, "it cannot be read"))
    size, is_damaged = 0, False
    while taken.tell() < _TRIAL_BYTES or size > taken.tell() * ORDINARY_RATIO:
        try:
            chunk = content.read1(MB)
        except Unreadable:
            raise
        except Exception:  # the real pass reports damage, after scanning what comes before it
            is_damaged = True
            break
        if not chunk:
            break
        size += len(chunk)
        budget.check(size, taken.tell())
    taken.seek(0)
    return taken, is_damaged


def _counted_stream(
    read: Callable[[int], bytes], reason: str, count: Callable[[int], None] = lambda size: None
) -> io.BufferedReader:
    """A forward-only stream that counts its bytes and fails only with `Unreadable`."""

    def counted(size: int) -> bytes:
        with failing_as(reason):
            chunk = read(size)
        count(len(chunk))
        return chunk

    return stream_of(counted, _BUFFER)
