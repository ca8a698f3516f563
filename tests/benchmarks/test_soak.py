"""The long soak (Linux). Run: uv run pytest -s tests/benchmarks/test_soak.py"""

import resource
from pathlib import Path

from pourjump.gui import app

from soak import soak


def test_two_thousand_actions(user):
    megabytes = []

    def sample(done):
        if done % 200 == 199:
            user.settle()
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            megabytes.append(pages * resource.getpagesize() // 10**6)

    app.start_garbage_collection(user.window)
    answers = soak(user, 2000, seed=1, after_each=sample)
    print(f"\n{answers} answers checked; MB after each 200 actions: {megabytes}")
    assert min(megabytes[-3:]) < 1.15 * max(megabytes[1:4])
