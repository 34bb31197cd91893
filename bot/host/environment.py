"""Reading settings from the environment, and from a `.env` as editors and shells really save it."""

import logging
import os
import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

import webencodings
from dotenv import dotenv_values
from dotenv.parser import parse_stream

FILE = Path(".env")
PREFIX = "HOTELS_"
# How like a setting a name without the prefix must be, to be taken for a slip.
NEARLY = 0.85
QUOTES = ('""', "''", "\u201c\u201d", "\u2018\u2019")
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060"))


class BadSettings(Exception):
    """One line for the host, naming the setting."""


def values() -> dict[str, str]:
    """By name, in capitals. The environment wins, and an empty value is no value."""
    # Its own warning would repeat ours.
    logging.getLogger("dotenv").setLevel(logging.ERROR)
    return _tidied(dotenv_values(stream=_text())) | _tidied(os.environ)


def slips(known: Collection[str]) -> Iterator[str]:
    """What looks meant as a setting, and sets nothing. No value is quoted: it may be a secret."""
    if not FILE.exists() and FILE.with_name(".env.txt").exists():
        yield ".env.txt is not read: rename it to .env"
    for statement in parse_stream(_text()):
        if statement.error or (statement.key and statement.value is None):
            # dotenv counts a statement from the blank lines before it.
            text, number = statement.original
            number += text.removesuffix(text.lstrip()).count("\n")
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


def _text() -> StringIO:
    # It may be a folder: some people call their virtual environment that.
    saved = FILE.read_bytes() if FILE.exists() and not FILE.is_dir() else b""
    # It is UTF-8, unless it starts with a byte-order mark, as UTF-16 from Windows does.
    text, _ = webencodings.decode(saved, "utf-8")
    if "\0" in text:
        raise BadSettings("cannot read .env: its encoding is mixed or unmarked, so save it again as UTF-8")
    return StringIO(text.translate(INVISIBLE), newline=None)


def _tidied(raw: Mapping[str, str | None]) -> dict[str, str]:
    tidied = {name.strip().upper(): _unquoted(value or "") for name, value in raw.items()}
    return {name: value for name, value in tidied.items() if value}


def _unquoted(value: str) -> str:
    """`docker run --env-file` and Windows' `set` leave the quotes on."""
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] + value[-1] in QUOTES else value
