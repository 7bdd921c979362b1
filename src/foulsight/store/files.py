"""Writing a file whole or not at all, and recognising a video after it has moved."""

import errno
import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

SAMPLES, SAMPLE_BYTES = 16, 1 << 16
# A recording by `watch` begins with a transport stream's null packet, which players skip and any remuxing drops.
RECORDING_MARK, TS_PACKET_BYTES = b"\x47\x1f\xff\x10foulsight recording ", 188


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path to write to, which takes the place of `path` only if the block succeeds."""
    scratch = path.with_name(f".{uuid4().hex[:8]}.partial{path.suffix}")
    try:
        yield scratch
        with scratch.open("r+b") as written:
            os.fsync(written.fileno())
        scratch.replace(path)
    except OSError as error:
        # A full disk names no file or the scratch one, as does Windows when a spreadsheet holds `path` open.
        if scratch.name in str(error.filename) or (error.errno == errno.ENOSPC and not error.filename):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise
    finally:
        scratch.unlink(missing_ok=True)


def fingerprint(path: Path) -> str:
    """A hash of the file's size and of samples spread through it: as quick for a match as for a clip.

    A recording by `watch` is known by its first packet alone, so that it stays the same video while it grows.
    """
    size = path.stat().st_size
    digest = hashlib.sha256(str(size).encode())
    with path.open("rb") as file:
        if (head := file.read(TS_PACKET_BYTES)).startswith(RECORDING_MARK):
            return hashlib.sha256(head).hexdigest()[:16]
        for sample in range(SAMPLES):
            file.seek(max(0, size - SAMPLE_BYTES) * sample // (SAMPLES - 1))
            digest.update(file.read(SAMPLE_BYTES))
    return digest.hexdigest()[:16]
