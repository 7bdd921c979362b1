"""Serving one folder on the loopback interface."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import uvicorn

from foulsight.domain.errors import InputError
from foulsight.review.app import build
from foulsight.review.desk import Desk
from foulsight.review.guard import HOST
from foulsight.review.jobs import Job
from foulsight.review.live import Live
from foulsight.store.results import INCIDENTS

USUAL_PORT = 8765  # the same each time, so that an open tab finds a restarted server and sends what it still holds


@contextmanager
def serving(
    folder: Path,
    port: int | None = None,
    *,
    rules: Path | None = None,
    model: Path | None = None,
    live: Live | None = None,
) -> Iterator[str]:
    """Serve until the block ends, and give the page's address. Port 0 is any free one."""
    desk, job = Desk(folder, model), Job(folder, rules, model)
    if desk.analysed:
        desk.state()  # a damaged file is refused here, and the first page does not wait for a large one
    elif folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is a file. Give the folder that `foulsight analyze` wrote, or a new one.")
    elif inner := next(folder.glob(f"*/{INCIDENTS}"), None):
        raise InputError(f"{folder}: holds its analyses in subfolders. Review one, such as {inner.parent}.")
    if rules or model:  # refused now, and not when the reviewer first needs them
        from foulsight.pipeline.judging import Settings

        Settings.of(desk.analysis().made_with.get("rules_file") if desk.analysed else rules, model=model)
    with _listening(port) as listener:
        port = listener.getsockname()[1]
        app = build(desk, job, port, live)
        config = uvicorn.Config(app, log_level="warning", ws="none", lifespan="off", timeout_graceful_shutdown=2)
        server = uvicorn.Server(config)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://{HOST}:{port}/"
        finally:
            server.should_exit = True
            job.stop()
            desk.close()
            thread.join()


def _listening(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        raise InputError(f"Port {port} cannot be used ({error.strerror}). Leave out --port, or give another.") from None
    # asyncio sets this only on its own sockets. Without it every small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
