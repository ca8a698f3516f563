"""Splitting one line of a graph's text into words, however it is punctuated."""

import math
import re
from typing import NamedTuple

from ..common.text import InputError, Text, excerpt
from .graph import Decimals

KEYWORDS = "start", "goal", "goals", "at", "h"
NOT_ONE_EDGE = Text(
    "Write one edge on a line, as in “S A 1”. Write decimals with a point, and put a name that has "
    "spaces in quotes."
)
_MAX_NAME = 60
_MAX_NUMBER = 10**9
_ARROW = r"<[-=]+>|[-=]+>|<-+|--+|[↔→←⟶➔➜⇒–—]|-(?![\d.])"
_TOKEN = re.compile(
    rf"""(?P<comment>(?<!\S)\#.*)
    | ["“”](?P<quoted>[^"“”]*)["“”]
    | (?P<arrow>{_ARROW})
    | (?P<word>-?(?:(?!{_ARROW})[^\s,;|:=()\[\]{{}}"“”、]|(?<=\w)-(?=\w))+)
    | (?P<mark>[:=(])
    | (?P<stray>["“”])""",
    re.VERBOSE,
)
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
_INFINITY = "inf", "infinity", "∞"


class Words(NamedTuple):
    """The words of one line, and what its punctuation says about them."""

    number: int
    words: list[str]
    arrow: str = ""
    """The arrow or dash after the first word, which makes the line an edge."""
    mark: str = ""
    """The colon, equals sign or opening bracket after the first word."""

    @property
    def keyword(self) -> str | None:
        """The keyword with which the line begins. A capital H is a name, except in H(S) = 7."""
        first = self.words[0]
        is_name = self.arrow or (first == "H" and self.mark != "(")
        return (
            first.lower().removesuffix("s") if first.lower() in KEYWORDS and not is_name else None
        )

    def fault(self, cause: Text) -> InputError:
        return InputError(cause, line=self.number)

    def read_number(self, word: str, allow_infinity: bool = False, signed: bool = False) -> float:
        if allow_infinity and word.lower() in _INFINITY:
            return math.inf
        if not is_number(word):
            cause = Text(
                "“{word}” is not a number. Write decimals with a point, and put a name that has "
                "spaces in quotes.",
                word=excerpt(word),
            )
            raise self.fault(cause)
        value = float(word)
        if value < 0 and not signed:
            raise self.fault(Text("“{word}” is negative.", word=excerpt(word)))
        if abs(value) > _MAX_NUMBER:
            raise self.fault(Text("“{word}” is too large.", word=excerpt(word)))
        return int(value) if value.is_integer() else Decimals(round(value, 9))


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


def split(number: int, line: str) -> Words:
    """Return the words of a line. A blank line or a comment has none."""
    found = Words(number, [])
    for token in _TOKEN.finditer(_with_fields_quoted(line.replace("−", "-"))):
        kind = token.lastgroup
        assert kind is not None
        if kind in ("word", "quoted") and token[kind].strip():
            found.words.append(" ".join(token[kind].split()))
        elif kind == "stray":
            raise found.fault(Text("A quotation mark is not closed."))
        elif kind == "arrow" and (len(found.words) > 1 or found.arrow):
            raise found.fault(NOT_ONE_EDGE)
        elif kind in ("arrow", "mark") and len(found.words) == 1:
            found = (
                found._replace(arrow=token[0]) if kind == "arrow" else found._replace(mark=token[0])
            )
    for word in found.words:
        if len(word) > _MAX_NAME or not word.isprintable():
            cause = Text(
                "“{word}” is no name: it must be printable, and at most {most} characters long.",
                word=excerpt(word),
                most=_MAX_NAME,
            )
            raise found.fault(cause)
    return _with_dash_as_arrow(found)


def _with_fields_quoted(line: str) -> str:
    """Put quotes round the cells of a spreadsheet's row, in which a name may have spaces."""
    fields = [field.strip() for field in re.split("[,;\t]", line) if field.strip()]
    if len(fields) < 2 or re.search(rf"""["“”:=(#]|{_ARROW}""", re.sub(r"\w-\w", "", line)):
        return line
    first, *more = fields[0].lower().split()
    is_row = not more if first in KEYWORDS else len(fields) > 2
    return " ".join(f'"{field}"' for field in fields) if is_row else line


def _with_dash_as_arrow(found: Words) -> Words:
    """Read “S-A 1” as an edge. Beside a second name, as in “Cluj-Napoca Arad”, it is one name."""
    if not found.words or found.arrow:
        return found
    first, *rest = found.words
    if first.count("-") == 1 and first[0] != "-" and len(rest) < 2 and all(map(is_number, rest)):
        return Words(found.number, [*first.split("-"), *rest], arrow="-")
    return found
