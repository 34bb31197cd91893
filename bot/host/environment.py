"""Reading settings from the environment, and from a `.env` as editors and shells really save it."""

import codecs
import logging
import os
import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from io import StringIO
from itertools import pairwise
from pathlib import Path

from dotenv import dotenv_values

FILE = Path(".env")
PREFIX = "HOTELS_"
# How like a setting a name without the prefix must be, to be taken for a slip.
NEARLY = 0.85
QUOTES = ('""', "''", "\u201c\u201d", "\u2018\u2019")
INVISIBLE = dict.fromkeys(map(ord, "\0\ufeff\u200b\u2060"))


def values() -> dict[str, str]:
    """By name, in capitals. The environment wins, and an empty value is no value."""
    return _tidied(_parsed(_text())) | _tidied(os.environ)


def slips(known: Collection[str]) -> Iterator[str]:
    """What looks meant as a setting, and sets nothing. No value is quoted: it may be a secret."""
    if not FILE.exists() and FILE.with_name(".env.txt").exists():
        yield ".env.txt is not read: rename it to .env"
    for number, statement in _statements(_text()):
        is_remark = not statement.strip() or statement.lstrip().startswith("#")
        if not is_remark and all(value is None for value in _parsed(statement).values()):
            yield f"line {number} of .env is ignored: it should read NAME=value, with any quotes closed"
    given = values()
    for name in sorted(given.keys() - set(known)):
        shown = re.sub(r"(?<=\w{5})[^\w-].*", "...", name)
        if name.startswith(PREFIX):
            # Compared without the prefix, which would make any two of them alike.
            endings = {real.removeprefix(PREFIX): real for real in known}
            [nearest] = get_close_matches(name.removeprefix(PREFIX), endings, 1, 0)
            yield f"{shown} is not a setting: the nearest is {endings[nearest]}"
        elif close := get_close_matches(name, set(known) - given.keys(), 1, NEARLY):
            yield f"{shown} is not a setting: the nearest is {close[0]}"


def _parsed(text: str, interpolate: bool = True) -> dict[str, str | None]:
    # Its own warning would repeat ours, and counts a line from the blank ones before it.
    logging.getLogger("dotenv").setLevel(logging.ERROR)
    return dotenv_values(stream=StringIO(text), interpolate=interpolate)


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each statement, with the number of its first line. One with quotes may run over several.

    dotenv gives no line numbers, so a marker goes before each line. It reads those that are outside quotes.
    """
    lines = text.split("\n")
    # `_text` removes every NUL, so no name in the file can be taken for a marker.
    marked = "".join(f"\0{index}=\n{line}\n" for index, line in enumerate(lines))
    read = _parsed(marked, interpolate=False)
    starts = [index for index in range(len(lines)) if f"\0{index}" in read]
    for start, end in pairwise([*starts, len(lines)]):
        yield start + 1, "\n".join(lines[start:end])


def _text() -> str:
    try:
        # It may be a folder: some people call their virtual environment that.
        raw = b"" if FILE.is_dir() else FILE.read_bytes()
    except FileNotFoundError:
        return ""
    is_wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # PowerShell's >> appends UTF-16 to any file, which then reads as its letters with NULs between.
    text = raw.decode("utf-16" if is_wide else "utf-8", errors="replace").translate(INVISIBLE)
    return re.sub(r"\r\n?", "\n", text)


def _tidied(raw: Mapping[str, str | None]) -> dict[str, str]:
    tidied = {name.strip().upper(): _unquoted(value or "") for name, value in raw.items()}
    return {name: value for name, value in tidied.items() if value}


def _unquoted(value: str) -> str:
    """`docker run --env-file` and Windows' `set` leave the quotes on."""
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] + value[-1] in QUOTES else value
