"""Facts about a source file: what it calls, what its compiler warned of, what sanitizers caught."""

import re
from collections.abc import Callable, Iterator, Sequence

from ..text import Text, excerpt
from .build import Build
from .process import run

_WARNINGS_THAT_MATTER = (
    "return-type|uninitialized|array-bounds|aggressive-loop|overflow|format=|format\\]|parentheses|"
    "sequence-point|misleading-indentation|empty-body|div-by-zero|implicit-function|return-local|"
    "memset|infinite-recursion|unused-value|bool-compare"
)
_MOST_OF_A_KIND = 3
_MOST_SANITIZER_SECONDS = 5


def _at_line(build: Build, number: int, what: Text) -> Text:
    lines = build.text.split("\n")
    code = lines[number - 1].strip() if 0 < number <= len(lines) else ""
    return Text("Line {line}, “{code}”: {what}", line=number, code=excerpt(code, 70), what=what)


def risky_calls(build: Build, file_name: str | None) -> Iterator[Text]:
    lines = build.native.live_lines() if build.native else {}
    for number, code in lines.items():
        uses_judges_files = file_name is not None and f'"{file_name}.' in code
        if not uses_judges_files and re.search(
            r"\bfreopen\s*\((?![^;]*stderr)", re.sub(r'"[^"]*"', '""', code)
        ):
            what = Text(
                "freopen is live, so it does not use the judge’s input or output. "
                "Remove it, or put it inside #ifndef ONLINE_JUDGE."
            )
            yield _at_line(build, number, what)
        if re.search(r'(?i)\bsystem\s*\(\s*"pause"', code):
            yield _at_line(
                build,
                number,
                Text("on a judge this prints a prompt, waits or is forbidden. Remove it."),
            )


def warnings(build: Build) -> list[Text]:
    if build.native is None:
        return []
    pattern = rf"^{re.escape(build.native.name)}:(\d+):\d+: warning: (.*) \[(-W.*)$"
    found = {
        int(number): message
        for number, message, option in re.findall(pattern, build.native.messages, re.MULTILINE)
        if re.search(_WARNINGS_THAT_MATTER, option)
        and not re.search("suggest parentheses around .&&", message)
    }
    return [
        _at_line(
            build, number, Text("the compiler warns: {message}.", message=excerpt(message, 160))
        )
        for number, message in list(found.items())[:_MOST_OF_A_KIND]
    ]


def sanitizer_findings(
    build: Build,
    inputs: Sequence[str],
    seconds: float,
    megabytes: float,
    on_poll: Callable[[], None],
) -> list[Text]:
    """Gives what they catch on the first input where they catch anything, within the limits."""
    if build.native is None or (program := build.native.with_sanitizers()) is None:
        return []
    program = program._replace(folder=build.program.folder)
    for text in inputs:
        errors = run(
            program, text, min(seconds, _MOST_SANITIZER_SECONDS), megabytes, on_poll
        ).stderr
        place = rf"{re.escape(build.native.name)}:(\d+)"
        found = {
            int(n): what
            for n, what in reversed(re.findall(rf"{place}:\d+: runtime error: (.*)", errors))
        }
        if stop := re.search(rf"ERROR: AddressSanitizer: ([\w-]+).*?{place}", errors, re.DOTALL):
            found = {int(stop[2]): stop[1]} | found
        if found:
            return [
                _at_line(
                    build,
                    number,
                    Text("a sanitizer caught: {message}.", message=excerpt(what, 160)),
                )
                for number, what in list(reversed(found.items()))[:_MOST_OF_A_KIND]
            ]
    return []
