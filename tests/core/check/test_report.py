import pytest

from pourjump.core.check.report import Report, Verdict
from pourjump.core.text import verbatim


@pytest.mark.parametrize(
    ("megabytes", "memory"), [(1.5, "1.5 MB"), (0, "the run was too short to measure")]
)
def test_memory_is_given_only_if_it_was_measured(megabytes, memory):
    report = Report(Verdict.ACCEPTED, verbatim("all is right"), 0.01, megabytes)
    assert list(map(str, report.details())) == [f"Processor time: 0.01 s. Peak memory: {memory}."]
