"""Reading whole numbers as people type, paste and save them, and writing counts and costs."""

import math
import re
import unicodedata

from .text import IncompleteInput, InputError, Text, excerpt

_MOST_DIGITS = 30
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
# Normalising the whole line would be shorter, but would also read 8² as 82.
_WORD = re.compile(r"""[^\s,;|"'`()\[\]{}，；、｜＂＇“”‘’（）［］｛｝【】「」]+""")
_WHOLE = re.compile(r"[+＋]?(\d+)(?:[.．][0０]{1,2})?")
_GROUPED = re.compile(r"(?<![\d,，])[1-9]\d{0,2}(?:[,，]\d{3})+(?![,，]?\d)")


def words(line: str) -> list[str]:
    """What stands between spaces, commas, semicolons, quotes and brackets."""
    return _WORD.findall(line.translate(_INVISIBLE))


def parse_integer(word: str, field: str = "") -> int:
    match = _WHOLE.fullmatch(word)
    if match and len(word) <= _MOST_DIGITS:
        return int(match[1])
    shown, plain = excerpt(word), unicodedata.normalize("NFKC", word[:_MOST_DIGITS])
    if match:
        cause = Text("“{word}” is too large.", word=shown)
    elif "\ufffd" in word or "\0" in word:
        cause = Text("This is not UTF-8 or UTF-16 text. Save the file as UTF-8.")
    elif re.fullmatch(r"[-−–][\d.]+", plain):
        cause = Text("“{word}” is negative.", word=shown)
    elif re.fullmatch(r"\d*[./⁄]\d+", plain):
        cause = Text("“{word}” is not a whole number.", word=shown)
    else:
        cause = Text("“{word}” is not a number.", word=shown)
    raise InputError(cause, field)


def read_numbers(line: str, field: str = "") -> list[int]:
    if len(line) < 100 and line.replace(" ", "").isdecimal():  # nearly every line of a large file
        return list(map(int, line.split()))
    found = words(line)
    grouped = _GROUPED.search(line)
    if grouped and len(words(grouped[0])) < len(found):
        raise InputError(
            Text(
                "“{word}” could be one number or several. Leave out thousands separators.",
                word=excerpt(grouped[0]),
            ),
            field,
        )
    return [parse_integer(word, field) for word in found]


def read_number(text: str, field: str = "") -> int:
    """Where only one number can stand, 1,000 is a thousand."""
    found = words(text)
    if _GROUPED.fullmatch(text.strip()):
        found = ["".join(found)]
    if not found:
        raise IncompleteInput(Text("Type a number."), field)
    if len(found) > 1:
        raise InputError(Text("“{word}” is not one number.", word=excerpt(text)), field)
    return parse_integer(found[0], field)


def format_count(count: int) -> str:
    """Write a count in full, or as 1.2e+34 if it is huge. It may be too large for a float."""
    if count < 10**12:
        return f"{count:,}"
    exponent = int(math.log10(count))
    digits, carry = f"{count / 10**exponent:.1e}".split("e")
    return f"{digits}e+{exponent + int(carry)}"


def format_cost(cost: float) -> str:
    """Write a cost without the noise of floating-point sums, such as 0.30000000000000004."""
    return f"{cost:.12g}"
