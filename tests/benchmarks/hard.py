"""The hardest puzzles that the window accepts, beside an earlier commit (Linux).

Run: uv run python tests/benchmarks/hard.py [COMMIT]

Each job runs in a fresh process, which imports NumPy before the clock starts.
"""

import json
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import geometric_mean
from tempfile import TemporaryDirectory

CORNER = "1 1 1 2 1 3 2 1 2 2 3 1"
BOARDS = {
    "corner to corner": (CORNER, "8 8 8 7 8 6 7 8 7 7 6 8"),
    "another corner and shape": ("1 8 1 7 1 6 2 8 2 7 2 6", "8 1 8 2 8 3 8 4 7 1 6 1"),
    "a line to far squares": ("1 1 1 2 1 3 1 4 1 5 1 6", "8 1 8 2 8 7 8 8 6 8 7 8"),
    "edges to the centre": ("1 1 1 8 8 1 8 8 1 4 8 5", "4 4 4 5 5 4 5 5 3 4 6 5"),
    "a corner, spread out": (CORNER, "1 8 8 1 8 8 5 8 8 5 6 6"),
    "two corners to the other two": ("1 1 1 2 2 1 8 8 8 7 7 8", "1 8 1 7 2 8 8 1 7 1 8 2"),
    "four pieces, the farthest pair": ("1 1 1 2 1 3 1 4", "6 8 8 1 8 7 8 8"),
}
JUGS = {
    "a million millilitres": {"capacities": (1_000_000, 499_999, 500_001)},
    "two large jugs": {"capacities": (999_979, 999_983), "tap": True, "goal": "total=123455"},
}
RANDOM_CASES = 20
SHORT_JOBS = "four pieces, the farthest pair", "4", "5"


def timed(work):
    began = time.perf_counter()
    return work(), time.perf_counter() - began


def run_job(job, name):
    """In the child: an answer to compare, and seconds, for each puzzle of the job."""
    import numpy  # noqa: F401

    from pourjump.core import checkers, cola

    if name.isdigit():
        random = Random(name)
        ends = [
            sum(1 << s for s in random.sample(range(64), int(name)))
            for _ in range(2 * RANDOM_CASES)
        ]
        puzzles = list(map(checkers.Puzzle, ends[::2], ends[1::2]))
    else:
        puzzles = [
            cola.Puzzle(**JUGS[name]) if name in JUGS else checkers.Puzzle.parse(*BOARDS[name])
        ]
    for puzzle in puzzles:
        if job == "hint":
            from pourjump.core.coach import Coach

            advice, seconds = timed(lambda p=puzzle: Coach(p).advise(p.start))
            yield advice.remaining, seconds
            continue
        result, seconds = timed(getattr(puzzle, "solve_quickest", puzzle.solve))
        if job == "print":
            yield timed(lambda r=result: sum(len(str(line)) for line in r.transcript()))
        else:
            yield result.length, seconds


def measure(job, name, folder=""):
    command = [sys.executable, __file__, "--job", job, name, folder]
    *runs, megabytes = json.loads(subprocess.check_output(command))
    return *zip(*runs, strict=True), megabytes


def quickest(measurements):
    answers, seconds, megabytes = zip(*measurements, strict=True)
    return answers[0], [min(times) for times in zip(*seconds, strict=True)], max(megabytes)


def report(job, name, earlier):
    # Short jobs run in turn, three times, since the machine's speed drifts.
    rounds = [
        [measure(job, name, folder) for folder in ["", *filter(None, [earlier])]]
        for _ in range(3 if name in SHORT_JOBS else 1)
    ]
    (answers, seconds, megabytes), *others = map(quickest, zip(*rounds, strict=True))
    title = f"{RANDOM_CASES} random cases of {name}" if name.isdigit() else name
    line = f"{job} {title:31}{sum(seconds):7.3f} s {megabytes:4} MB"
    if job == "solve" and not name.isdigit():
        line += f"  hint {measure('hint', name)[1][0]:6.3f} s"
    for expected, before, megabytes in others:
        assert answers == expected
        gains = [old / new for old, new in zip(before, seconds, strict=True)]
        line += f" | before {sum(before):6.2f} s {megabytes:4} MB: {geometric_mean(gains):.1f}x"
        line += f", at worst {min(gains):.2f}x" * (len(gains) > 1)
    print(line, flush=True)


def main(commit=None):
    with TemporaryDirectory() as folder:
        if commit:
            archive = Path(folder, "earlier.tar")
            subprocess.run(
                ["git", "archive", "--prefix=pourjump/", "-o", archive, commit], check=True
            )
            shutil.unpack_archive(archive, folder)
        for name in (*BOARDS, "4", "5", "6", *JUGS):
            report("solve", name, commit and folder)
        report("print", "a million millilitres", commit and folder)


if __name__ == "__main__" and sys.argv[1:2] == ["--job"]:
    if earlier := sys.argv[4]:
        import pourjump

        pourjump.__path__ = [f"{earlier}/pourjump"]
    runs = list(run_job(*sys.argv[2:4]))
    print(json.dumps([*runs, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000]))
elif __name__ == "__main__":
    main(*sys.argv[1:])
