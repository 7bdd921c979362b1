"""The streaming engine: frames in, scenes and duels out, in one decoding pass and bounded memory.

Decoding, the scan and the close looks run on separate threads. What comes out does not depend on their timing.
"""

import math
import queue
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

import cv2

from foulsight.domain.duel import Duel, Meeting
from foulsight.domain.scene import Scene
from foulsight.domain.stretch import Stretch
from foulsight.referee.meetings import LOOKAHEAD_S, MeetingFinder
from foulsight.video.frame import Frame
from foulsight.video.reader import Video
from foulsight.vision import follow
from foulsight.vision.runtime import CORES
from foulsight.vision.scan import Scanner
from foulsight.vision.surface import Pitch

LOOK_HZ = 16  # frames are thinned to at most this: 12.5 a second from 25 or 50, and 15 from 30 or 60
RING_S = LOOKAHEAD_S + follow.BEFORE_S + 0.5
RING_BYTES = 900 << 20  # enough for 4K at the full rate; larger frames are kept less often
MOST_LAG_S = 1.0  # how far the close looks may fall behind the scan, holding frames that the ring has let go


def stream(
    video: Video,
    pitch: Pitch,
    start_s: float = 0.0,
    end_s: float = math.inf,
    eager: bool = False,
    resume: tuple[Sequence[Scene], float] | None = None,
) -> Generator[Stretch, None, None]:
    """A stretch for each scene. `resume` is the latest scenes and `decided_s` of an interrupted run."""
    cv2.setNumThreads(0)  # its pictures are small, and the cores already have work
    scenes, decided_s = resume or ((), -math.inf)
    scanner, finder = Scanner(pitch, scenes[-1] if scenes else None), MeetingFinder(video.size, eager, decided_s)
    for earlier in scenes:
        finder.push(earlier)
    most_hz = min(LOOK_HZ, RING_BYTES / (1.5 * video.size[0] * video.size[1] * RING_S))
    gaps: queue.SimpleQueue[tuple[float, float, str]] = queue.SimpleQueue()
    frames = video.frames(max(start_s, decided_s - follow.BEFORE_S), end_s, most_hz, lambda *gap: gaps.put(gap))
    ring: deque[Frame] = deque()
    waiting: deque[tuple[Stretch, list[Future[Duel | None]]]] = deque()

    with ThreadPoolExecutor(min(CORES, 4)) as pool, closing(_read_ahead(frames)) as decoded:

        def hand_over(scenes: list[Scene], meetings: list[Meeting], finished: bool = False) -> None:
            held = (list(ring), finder.scenes) if meetings else ([], [])
            looks = [pool.submit(follow.follow, meeting, *held) for meeting in meetings]
            heard = [gaps.get() for _ in range(gaps.qsize())]
            reached_s = ring[-1].time_s if ring else start_s
            waiting.append((Stretch(scenes, [], heard, finder.decided_s, reached_s, finished), looks))

        def ready(before_s: float) -> Iterator[Stretch]:
            while waiting and (waiting[0][0].reached_s < before_s or all(look.done() for look in waiting[0][1])):
                stretch, looks = waiting.popleft()
                stretch.duels = [duel for look in looks if (duel := look.result())]
                yield stretch

        for frame in decoded:
            ring.append(frame)
            if scene := scanner.step(frame):
                hand_over([scene], finder.push(scene))
                while ring[0].time_s < frame.time_s - RING_S:
                    ring.popleft()
                yield from ready(frame.time_s - MOST_LAG_S)
        hand_over([], finder.finish(), finished=True)
        yield from ready(math.inf)


def _read_ahead(frames: Iterator[Frame], depth: int = 6) -> Generator[Frame, None, None]:
    """The same frames, decoded on another thread while this one works."""
    done = threading.Event()
    with ThreadPoolExecutor(1) as decoder:

        def read() -> Frame | None:
            return None if done.is_set() else next(frames, None)

        ahead = deque(decoder.submit(read) for _ in range(depth))
        try:
            while frame := ahead.popleft().result():
                ahead.append(decoder.submit(read))
                yield frame
        finally:
            done.set()
