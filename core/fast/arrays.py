"""Small tools that the searches in NumPy share."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

_Integer = TypeVar("_Integer", np.int64, np.uint64)

Reporter = Callable[[], None]
"""A callback that reports a search's progress, and raises Cancelled if the search should end."""

HASH_MULTIPLIER = np.uint64(0x9E37_79B9_7F4A_7C15)
"""2**64 divided by the golden ratio.

The top bits of a number times this one are a good hash: numbers that are close end up far apart.
"""


def distinct(numbers: NDArray[_Integer]) -> NDArray[_Integer]:
    """Sort an array in place, and return a copy without the repeats.

    This is many times as fast as `np.unique`.
    """
    numbers.sort()
    differs_from_previous = np.ones(len(numbers), dtype=np.bool_)
    np.not_equal(numbers[1:], numbers[:-1], out=differs_from_previous[1:])
    return numbers[differs_from_previous]
