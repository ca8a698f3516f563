"""Sentences as data, and the error that carries one."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce

Translate = Callable[[str], str]
"""From an English template to the same in some language."""

_VERBATIM = "{words}"


class Text:
    """A whole English sentence with named gaps, and the facts that fill them.

    The command line prints `str(text)`; the window looks the template up in its translation
    first. The template must be a literal, or the translation tools cannot find it.
    """

    __slots__ = ("facts", "template")

    def __init__(self, template: str, /, **facts: object) -> None:
        self.template = template
        self.facts = facts

    @classmethod
    def joined(cls, sentences: Sequence["Text"], between: str | None = None) -> "Text":
        if between is None and sentences:  # Chinese puts no space between sentences
            return reduce(lambda one, other: Text("{one} {other}", one=one, other=other), sentences)
        gaps = {f"s{n}": sentence for n, sentence in enumerate(sentences)}
        return cls((between or "").join(f"{{{name}}}" for name in gaps), **gaps)

    def render(self, translate: Translate) -> str:
        facts = {
            name: fact.render(translate) if isinstance(fact, Text) else fact
            for name, fact in self.facts.items()
        }
        return translate(self.template).format_map(facts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.template, self.facts) == (
            other.template,
            other.facts,
        )

    def __hash__(self) -> int:
        return hash(self.template)

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"


def verbatim(words: str) -> Text:
    """Somebody's own words, shown as they are in every language."""
    return Text(_VERBATIM, words=words)


def excerpt(words: str, width: int = 40) -> str:
    """Short enough to quote in a message, and safe to print on a terminal."""
    shown = "".join(c if c.isprintable() or c.isspace() else "\ufffd" for c in words[:width])
    return shown + "…" if len(words) > width else shown


def join_lines(lines: Iterable[str]) -> str:
    """With a bare line feed after each, as a judge expects."""
    return "\n".join([*lines, ""])


class InputError(ValueError):
    """Input that is no puzzle. `field` names the part at fault; `line` counts from 1."""

    def __init__(self, cause: Text, field: str = "", line: int | None = None) -> None:
        self.cause = cause
        self.field = field
        self.line = line
        self.text = Text("Line {line}: {cause}", line=line, cause=cause) if line else cause
        super().__init__(self.text)


class IncompleteInput(InputError):
    """Nothing is wrong yet, but more must be entered."""
