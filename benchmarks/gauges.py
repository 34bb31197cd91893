"""What another process is using, from Linux's /proc, and the machine's own speeds to hold it against."""

import os
import time
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import median

from PIL import Image

from benchmarks.board import bare_encode, cpu_seconds, positions
from data.catalogue import catalogue
from render.board.frame import compose
from tests.rig.process import children_of

FRAMES, POSITIONS_APART, SECONDS_BETWEEN_BURSTS = 10, 42, 2
SYNCS = 50


def cpu_used(pid: int) -> float:
    """Seconds, in all its threads and its children, whether or not they are still running."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    own = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(cpu_used, children_of(pid)))


def machine_cpu_used() -> float:
    user, nice, system = map(int, Path("/proc/stat").read_text().split()[1:4])
    return (user + nice + system) / os.sysconf("SC_CLK_TCK")


def megabytes_used(pid: int) -> float:
    """With its children. Pages that they share are counted for each."""
    own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    return own + sum(map(megabytes_used, children_of(pid)))


def disk_sync_seconds(folder: Path) -> float:
    waits = []
    with (folder / "synced").open("wb", buffering=0) as file:
        for _ in range(SYNCS):
            began = time.monotonic()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            waits.append(time.monotonic() - began)
    return median(waits)


def bare_encodes_during(seconds: float) -> list[float]:
    """The median of a short burst, every few seconds. A virtual machine's speed changes that often."""
    frames, until, bursts = _frames(), time.monotonic() + seconds, []
    while True:
        bursts.append(median(cpu_seconds(bare_encode, frame) for frame in frames))
        if time.monotonic() + SECONDS_BETWEEN_BURSTS > until:
            return bursts
        time.sleep(SECONDS_BETWEEN_BURSTS)


@cache
def _frames() -> list[Image.Image]:
    games = islice(positions("speed"), 0, FRAMES * POSITIONS_APART, POSITIONS_APART)
    return [compose(game, names, catalogue()) for game, names in games]
