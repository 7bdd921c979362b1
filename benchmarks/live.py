"""`foulsight watch -o` on a real 720p25 stream from this computer: latencies, drops, memory, and a stop and restart.

python -m benchmarks.live SHARED WORK [--minutes 30] [--scheme rtsp]

WORK keeps the programme, a loop of real open play and fouls. A latency runs from the server's sending a frame to our
reading the line about it. The server only copies packets, and shares the cores. It needs Linux, for the memory.
"""

import argparse
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from threading import Thread

import numpy as np

from foulsight.store.files import replacing
from tests.streams import LiveServer

PROGRAMME = (
    "open-play/league_720p.mp4", "fouls/amateur_1.mp4", "open-play/napoli-liverpool_425_435.mp4",
    "mvfoul/Test/action_0/clip_0.mp4", "open-play/boca-lanus_383_392.mp4", "fouls/slide_1.mp4",
    "open-play/corto.mp4", "mvfoul/Test/action_1/clip_0.mp4", "mvfoul/Test/action_1/clip_2.mp4",
)  # fmt: skip
FPS, LOOP_S, OUTAGE_S = 25, "77", 5.0
JOINING_S = 2.0  # FFmpeg reads a second of each connection before it gives a frame, so these are counted apart


def programme(shared: Path, work: Path) -> Path:
    """Encoded as a live encoder would: no B-frames, a key frame each second. The sound is noise."""
    path = work / "programme.mp4"
    if not path.exists():
        inputs = [part for name in PROGRAMME for part in ("-i", shared / "footage" / name)]
        each = "".join(f"[{n}:v]scale=1280:720,setsar=1,fps={FPS}[v{n}];" for n in range(len(PROGRAMME)))
        joined = "".join(f"[v{n}]" for n in range(len(PROGRAMME))) + f"concat=n={len(PROGRAMME)};anoisesrc=a=0.05"
        coding = "-t", LOOP_S, "-pix_fmt", "yuv420p", "-preset", "veryfast", "-b:v", "4M", "-bf", "0", "-g", str(FPS)
        with replacing(path) as part:
            subprocess.check_call(["ffmpeg", "-v", "error", *inputs, "-lavfi", each + joined, *coding, part])
    return path


def use_of(pid: int) -> tuple[float, float]:
    """Resident megabytes, and CPU seconds so far."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return int(fields[21]) * os.sysconf("SC_PAGESIZE") / 1e6, sum(map(int, fields[11:13])) / os.sysconf("SC_CLK_TCK")


def spread(values: list[float], limit: float) -> str:
    if not values:
        return "none"
    middle, high, highest = np.percentile(values, [50, 99, 100])
    within = sum(value <= limit for value in values)
    return f"median {middle:.3f} s, 99% {high:.3f}, worst {highest:.3f}; {within} of {len(values)} within {limit} s"


def main(shared: Path, work: Path, minutes: float, scheme: str) -> None:
    work.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(out := work / "out", ignore_errors=True)
    server, heard, used = LiveServer(programme(shared, work), scheme).start(), [], []
    command = [sys.executable, "-m", "foulsight", "watch", server.url, "-o", out, "--no-report"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        reader = Thread(target=lambda: heard.extend((time.monotonic(), json.loads(line)) for line in process.stdout))
        reader.start()
        for half in range(2):
            for _ in range(round(minutes * 30)):
                time.sleep(1)
                used.append(use_of(process.pid))
            if not half:
                server.stop()
                time.sleep(OUTAGE_S)
                server.start()
                restarted_s = time.monotonic()
        ended_s = time.monotonic()
        process.send_signal(signal.SIGINT)
        reader.join()
    server.stop()

    def lines(kind: str) -> list[tuple[float, dict]]:
        return [(at_s, event) for at_s, event in heard if event["event"] == kind and at_s < ended_s]

    zeros_s = [0.0] + [event["time_s"] for _, event in lines("reconnected")]
    if len(zeros_s) != len(server.sent):
        sys.exit(f"The server had {len(server.sent)} connections, and the watch told of {len(zeros_s)}.")

    def latencies(events: list[tuple[float, dict]], joining: bool = False) -> list[float]:
        found = []
        for at_s, event in events:
            connection = int(np.searchsorted(zeros_s, event["time_s"], "right")) - 1
            since_s = round(round((event["time_s"] - zeros_s[connection]) * FPS) / FPS, 2)
            found += [at_s - server.sent[connection][since_s]] * ((since_s < JOINING_S) == joining)
        return found

    first = [(at_s, event) for at_s, event in lines("incident") if not event["revision"]]
    dropped = [event for _, event in lines("dropped")]
    print(f"{minutes} minutes of {scheme}, {sum(map(len, server.sent))} frames sent, exit status {process.returncode}")
    print(f"Dropped: {sum(e['frames'] for e in dropped)} frames and {sum(not e['frames'] for e in dropped)} duels")
    print("Risk:", spread(latencies(lines("risk")), 0.2))
    print(f"  in each connection's first {JOINING_S} s:", spread(latencies(lines("risk"), joining=True), 0.2))
    print("First verdict, from the contact:", spread(latencies(first), 3))
    print("  those called fouls:", spread(latencies([e for e in first if e[1]["foul_probability"] >= 0.5]), 3))
    back_s = next(at_s for at_s, _ in lines("risk") if at_s > restarted_s) - restarted_s
    print(f"Stopped for {OUTAGE_S} s: {len(lines('disconnected'))} disconnection, and risk again {back_s:.1f} s after")
    print("Resident MB, the mean of each tenth:", [round(p.mean()) for p in np.array_split(np.array(used)[:, 0], 10)])
    print(f"CPU: {used[-1][1] / len(used):.2f} cores")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--scheme", choices=("http", "rtsp"), default="http")
    main(**vars(parser.parse_args()))
