"""The time that Check My Program sees in tests of slow programs."""

import time

TICK_SECONDS = 0.1


class SleepClock:
    """Stands in for the `time` module, and advances only while `cola_solver.py` sleeps.

    For each tick of its sleep, the solver makes an empty folder and waits until it is removed here.
    So a busy machine cannot make the solver late, and nobody has to wait for a time limit.
    """

    def __init__(self, tick_folder):
        self._tick_folder = tick_folder
        self._ticks = 0

    def perf_counter(self):
        return self._ticks * TICK_SECONDS

    def sleep(self, seconds):
        time.sleep(seconds)
        if self._tick_folder.exists():
            self._tick_folder.rmdir()
            self._ticks += 1
