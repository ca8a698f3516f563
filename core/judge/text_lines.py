"""What a line of judge input is, when it is not just numbers.

Skipping a case would shift every answer after it. So a line is a title only if it could not be a
case with a label or with one slip in it.
"""

import re
from collections.abc import Collection
from itertools import groupby

from ..numbers import read_numbers, words
from ..text import InputError

# Patterns are compiled on first use, since most input never needs them.
_LABELLED = r"([^:：]*[^\W\d_][^:：]*)[:：]([^:：]+)"
_OUTPUT_HEADING = r"(?i)\W*((sample|example|expected)\s*)?outputs?\b|\W*(样例|示例|樣例)?[输輸]出"
_ERROR_CELL = r"(?i)#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!)|#{3,}|Err:\d+|nan"
_A_WORD = r"[A-Za-z]{2}|[^\W\d_A-Za-z]|\ufffd"


def is_output_heading(line: str) -> bool:
    return re.match(_OUTPUT_HEADING, line) is not None


def labelled_case(line: str, lengths: Collection[int]) -> list[int] | None:
    """The numbers of a line such as `Input: 7 4 3`."""
    match = re.fullmatch(_LABELLED, line)
    if match is None or line.lstrip().startswith(("#", "＃")):
        return None
    try:
        numbers = read_numbers(match[2])
    except InputError:
        return None
    return numbers if len(numbers) in lengths else None


def has_extra_column(line: str, lengths: Collection[int]) -> bool:
    """Whether a case stands before, or after, one word more."""
    are_numbers = [word.isdecimal() for word in words(line)]
    return len(are_numbers) - 1 in lengths and (all(are_numbers[:-1]) or all(are_numbers[1:]))


def is_title(line: str, lengths: Collection[int]) -> bool:
    found, digit_groups = words(line), len(re.findall(r"\d+", line))
    if not found:
        return False
    if len(found) in lengths and all(
        w.isdecimal() or re.fullmatch(_ERROR_CELL, w) or "\ufffd" in w for w in found
    ):
        return False
    if found[0] in ("#", "＃", "##", "//"):
        return True
    has_one_slip = len(found) in lengths and sum(map(str.isdecimal, found)) >= len(found) - 1
    have_digits = (re.search(r"\d", word) is not None for word in found)
    longest_run = max(len(list(run)) * has_digit for has_digit, run in groupby(have_digits))
    is_garbled_case = "\ufffd" in line and digit_groups in lengths
    if (
        has_one_slip
        or longest_run >= min(lengths)
        or is_garbled_case
        or ("=" in line and digit_groups in lengths)
    ):
        return False
    return re.search(_A_WORD if digit_groups > 1 else r"[^\W\d_]|[#＃\ufffd]", line) is not None
