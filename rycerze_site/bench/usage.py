"""The CPU time and memory of the server and its workers. They come from /proc, so are None off Linux."""

import os
import re
import sys
from pathlib import Path

USER_TIME, SYSTEM_TIME = 11, 12  # Among the fields of /proc/PID/stat that follow the program's name.


def cpu_seconds(server: int) -> float | None:
    if sys.platform != "linux":
        return None
    stats = [_read(process, "stat").rpartition(")")[2].split() for process in _with_workers(server)]
    return sum(int(stat[USER_TIME]) + int(stat[SYSTEM_TIME]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def peak_memory_mb(server: int) -> int | None:
    if sys.platform != "linux":
        return None
    statuses = "".join(_read(process, "status") for process in _with_workers(server))
    return round(sum(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) / 1024)


def _with_workers(server: int) -> list[int]:
    children = Path(f"/proc/{server}/task/{server}/children")  # Not every kernel has it.
    return [server, *map(int, children.read_bytes().split() if children.exists() else [])]


def _read(process: int, name: str) -> str:
    return Path(f"/proc/{process}/{name}").read_text(encoding="utf-8", errors="replace")
