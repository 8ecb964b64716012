"""Whole files, mapped or written all at once."""

import errno
import mmap
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

FilePath = str | os.PathLike[str]

# A smaller file is as quick to read, and a mapping would hold a file descriptor open.
SMALLEST_MAPPED = 2**20


def name_of(path: FilePath) -> str:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"path: expected the name of a file, not {type(path).__name__}")
    return os.fsdecode(path)


def read_whole(path: FilePath) -> bytes | mmap.mmap:
    with Path(name_of(path)).open("rb") as file:
        if os.fstat(file.fileno()).st_size < SMALLEST_MAPPED:
            return file.read()
        if sys.platform == "linux":
            # The checksum reads every page, and one call maps them sooner than a fault for each.
            flags = mmap.MAP_SHARED | mmap.MAP_POPULATE
            return mmap.mmap(file.fileno(), 0, flags, mmap.PROT_READ)
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


@contextmanager
def replacing(path: FilePath) -> Iterator[BinaryIO]:
    """A new file replaces the old once it is whole, so whoever has mapped that is not disturbed."""
    name = name_of(path)
    target = Path(os.path.realpath(name))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file", name)
    draft = target.with_name(f".sameside-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        if error.errno is None:
            raise
        raise OSError(error.errno, error.strerror, name) from None
    finally:
        with suppress(OSError):
            draft.unlink()
