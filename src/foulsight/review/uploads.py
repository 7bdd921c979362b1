"""A video that was chosen in the browser, which never tells a page where a file is and can only send a copy."""

import re
import shutil
from collections.abc import AsyncIterator, Callable
from pathlib import Path, PureWindowsPath

from starlette.concurrency import run_in_threadpool

from foulsight.domain.errors import InputError
from foulsight.store.files import fingerprint, replacing
from foulsight.store.reviews import VIDEOS

SPARE_BYTES = 200 << 20  # left free for the results
UNSAFE = re.compile(r'[\x00-\x1f<>:"|?*]')
RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)  # devices, on Windows


async def receive(
    folder: Path, name: str, size_bytes: int, chunks: AsyncIterator[bytes], check: Callable[[Path], object]
) -> Path:
    """Stream the copy into the folder's videos. It is kept only if `check` passes, and replaces no other file."""
    videos = folder / VIDEOS
    videos.mkdir(parents=True, exist_ok=True)
    if size_bytes + SPARE_BYTES > shutil.disk_usage(videos).free:
        raise InputError(f"{name}: there is no room for a copy in {folder}. Give its path instead.")
    path = videos / safe_name(name)
    for copy in range(2, 1000):
        if not path.exists():
            break
        path = videos / f"{copy} {safe_name(name)}"
    with replacing(path) as scratch:
        with scratch.open("wb") as file:
            async for chunk in chunks:
                await run_in_threadpool(file.write, chunk)
        try:
            await run_in_threadpool(check, scratch)
        except InputError as error:
            raise InputError(str(error).replace(str(scratch), name)) from None
    for earlier in copies(folder):
        if earlier != path and fingerprint(earlier) == fingerprint(path):
            path.unlink()
            return earlier
    return path


def copies(folder: Path) -> list[Path]:
    return sorted(path for path in (folder / VIDEOS).glob("[!.]*") if path.is_file())


def safe_name(name: str) -> str:
    """A name without folders that Windows, macOS and Linux all take."""
    last = UNSAFE.sub("_", PureWindowsPath(name).name).strip(". ")
    last = last.encode(errors="replace")[-200:].decode(errors="ignore").lstrip(". ")
    return f"_{last}" if RESERVED.match(last) else last or "video"


def typed_path(text: str) -> Path:
    """Windows's "Copy as path" adds quotes."""
    text = text.strip().strip('"')
    if not text:
        raise InputError("Type or paste the video's path.")
    return Path.home() / text[2:] if text.startswith("~/") else Path(text)
