"""Reading a source on its own thread, at its own pace, and dropping frames when their reader cannot keep up."""

import queue
import time
from collections.abc import Generator
from contextlib import closing
from threading import Event, Semaphore, Thread

from foulsight.video.frame import Frame
from foulsight.video.live.sources import FileSource, MostHz, Notice, StreamSource
from foulsight.video.reader import playing_rate_hz

WAITING_FRAMES = 6
DROP_AFTER_S, SKIP_AFTER_S = 0.5, 3.0  # behind by the first, frames are dropped; by the second, not even decoded
SETTLING_S = 2.0  # the first frames come in a burst, and wait while the networks are prepared for their size
TELL_EVERY_S = 1.0
POLL_S = 0.02
CLOSE_WITHIN_S = 5.0
BEHIND = "the computer fell behind, and dropped frames"


class Feed:
    """With `fast`, a source that ends is read as quickly as its frames are taken, and none is dropped."""

    def __init__(self, source: FileSource | StreamSource, most_hz: MostHz, fast: bool, stop: Event) -> None:
        self.source, self.most_hz, self.fast, self.stop = source, most_hz, fast, stop
        self._queue: queue.SimpleQueue[Frame | Notice | Exception | None] = queue.SimpleQueue()
        self._room, self._closed = Semaphore(WAITING_FRAMES), Event()
        self._dropped: list[float] = []

    def items(self) -> Generator[Frame | Notice | None, None, None]:
        """Frames and notices until the end or `stop`, and None whenever nothing has come for POLL_S."""
        thread = Thread(target=self._read, daemon=True)
        thread.start()
        try:
            while not self.stop.is_set():
                try:
                    item = self._queue.get(timeout=POLL_S)
                except queue.Empty:
                    yield None
                    continue
                if item is None:
                    return
                if isinstance(item, Exception):
                    raise item
                if isinstance(item, Frame):
                    self._room.release()
                yield item
        finally:
            self._closed.set()
            self._room.release()
            thread.join(CLOSE_WITHIN_S)

    def _read(self) -> None:
        try:
            with closing(self.source.items(self.most_hz, self._closed)) as items:
                self._pass_on(items)
            self._tell_of_drops()
            self._queue.put(None)
        except Exception as error:
            self._queue.put(error)

    def _pass_on(self, items: Generator[Frame | Notice, None, None]) -> None:
        """Lag is the time spent working beyond the video's own length. A source's stalls and bursts are not ours."""
        lag_s, before, last = 0.0, None, None
        for item in items:
            if self._closed.is_set():
                return
            if isinstance(item, Notice):
                self._tell_of_drops()
                self._queue.put(item)
                continue
            if self.fast and self.source.ends:
                self._room.acquire()
                self._queue.put(item)
                continue
            ahead_s = item.time_s + self.source.waited_s - time.monotonic()
            lag_s, before = lag_s + (0 if before is None else before - ahead_s), ahead_s
            if not self.source.ends:
                lag_s = max(lag_s, 0)
            elif lag_s < 0:
                self._closed.wait(-lag_s)
            if last and last.time_s < self.source.skip_to_s <= item.time_s:
                self._note_skipped(last, item.time_s)
            if lag_s > SKIP_AFTER_S:
                self.source.skip_to_s = item.time_s + lag_s
            patience_s = max(DROP_AFTER_S, SETTLING_S - item.time_s) - max(lag_s, 0)
            if self._room.acquire(timeout=max(patience_s, 0) * self.source.stamped):
                self._queue.put(item)
            else:
                self._dropped.append(item.time_s)
            if self._dropped and item.time_s - self._dropped[0] >= TELL_EVERY_S:
                self._tell_of_drops()
            last = item
        if last and isinstance(self.source, FileSource) and last.time_s < self.source.skip_to_s:
            self._note_skipped(last, self.source.video.duration_s)

    def _note_skipped(self, last: Frame, next_s: float) -> None:
        step_s = 1 / playing_rate_hz(self.source.fps, self.most_hz(last.size))
        self._dropped += [last.time_s + count * step_s for count in range(1, round((next_s - last.time_s) / step_s))]

    def _tell_of_drops(self) -> None:
        if self._dropped:
            self._queue.put(Notice("dropped", self._dropped[0], self._dropped[-1], BEHIND, len(self._dropped)))
            self._dropped = []
