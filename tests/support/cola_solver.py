"""A contestant's cola program, with the fault that its argument names."""

import os
import subprocess
import sys
import time
from math import gcd
from pathlib import Path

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
    time.sleep(0.5)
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
    if fault == "small-array" and s == 100:
        answer = "NO"
    if fault == "crashes" and (s, n) == (64, 9):
        print("index out of range", file=sys.stderr, flush=True)
        os._exit(7)
    if fault == "slow":
        time.sleep(float(sys.argv[2]))
    if fault in ("stalls", "wrong-then-stalls") and (s, n) == (9, 4):
        time.sleep(60)
    if fault == "wrong-then-stalls" and s == 4:
        answer = 0
    if fault == "stalls-second" and seen:
        time.sleep(60)
    if fault == "skips" and (s, n) == (64, 9):
        continue
    seen.add(k)
    print(answer, end={"windows": " \r\r\n", "double-spaces": "\n\n"}.get(fault, "\n"))
    if fault == "reads-one":
        break
