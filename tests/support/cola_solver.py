"""A contestant's cola program, with the fault that its argument names."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from math import gcd
from pathlib import Path


def sleep(seconds):
    """In tenths of a second on the test's `SleepClock`."""
    tick = Path(os.environ["TICK_FOLDER"])
    deadline = time.monotonic() + 60  # in case the test has gone
    for _ in range(round(seconds * 10)):
        with suppress(FileExistsError):  # left by a run that was ended in its sleep
            tick.mkdir()
        while tick.exists() and time.monotonic() < deadline:
            time.sleep(0.001)


fault, seen = sys.argv[1], set()
if fault == "silent":
    sys.exit()
if fault in ("hangs", "abandons"):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    Path(sys.argv[2]).write_text(f"{os.getpid()} {child.pid}")
    time.sleep(60 if fault == "hangs" else 0)
if fault == "slow-start":
    with Path(sys.argv[2]).open("a") as starts:
        starts.write("+")
    sleep(0.5)
while fault == "floods":
    print("NO" * 1000)

for line in sys.stdin:
    s, n, m = map(int, line.split())
    if s == 0:
        if fault == "answers-terminator":
            print("NO")
        break
    k = s // gcd(n, m)
    answer = "NO" if k % 2 else k - 1
    if fault == "ignores-gcd":
        answer = "NO" if s % 2 else s - 1
    if fault == "lower-case" and answer == "NO":
        answer = "No"
    if fault == "leaks" and k in seen:
        answer = "NO"
    if fault == "leaks-from-two" and s == 30 and {5, 17} <= seen:
        answer = 0
    if fault == "stalls-late" and s == 8 and 5 in seen:
        sleep(60)
    if fault == "slow-case" and (s, n) == (9, 4):
        sleep(4)
    if fault == "small-array" and s == 100:
        answer = "NO"
    if fault == "crashes" and (s, n) == (64, 9):
        print("index out of range", file=sys.stderr, flush=True)
        os._exit(7)
    if fault == "slow":
        sleep(float(sys.argv[2]))
    if fault in ("stalls", "wrong-then-stalls") and (s, n) == (9, 4):
        sleep(60)
    if fault == "wrong-then-stalls" and s == 4:
        answer = 0
    if fault == "stalls-second" and seen:
        sleep(60)
    if fault == "skips" and (s, n) == (64, 9):
        continue
    seen.add(k)
    print(answer, end={"windows": " \r\r\n", "double-spaces": "\n\n"}.get(fault, "\n"))
    if fault == "reads-one":
        break
