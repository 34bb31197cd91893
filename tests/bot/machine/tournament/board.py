"""Reading a tournament's messages as a person does."""

import re
from datetime import UTC, datetime
from typing import NamedTuple

MEDALS = "🥇🥈🥉"
# Every member's name ends in a q, and whoever is forgotten has none.
NAME = re.compile(r"\b[A-Z][a-z]{2}q\b")
STANDING = re.compile(r" · (\d+) points?(?: · \$([\d,]+))?")
LIMIT = re.compile(r"as it stands <t:(\d+):R>(, when the round ends)?")
WARNING = "will soon score"


class Limit(NamedTuple):
    at: datetime
    kind: str


class Line(NamedTuple):
    name: str | None
    points: int
    worth: int
    has_medal: bool


def standings(text: str) -> list[Line]:
    return [
        Line(_name(line), int(found[1]), int((found[2] or "0").replace(",", "")), line[0] in MEDALS)
        for line in text.splitlines()
        if (found := STANDING.search(line))
    ]


def limits(text: str) -> list[Limit]:
    return [
        Limit(datetime.fromtimestamp(int(at), UTC), "the round's end" if of_the_round else "standing still")
        for at, of_the_round in LIMIT.findall(text)
    ]


def has_champion(text: str) -> bool:
    return "wins the tournament" in text


def table_winner(text: str, channel_id: int) -> str | None:
    """The person who is said to have won at that table."""
    found = re.search(rf"<#{channel_id}> · (\S+) won", text)
    return found and _name(found[1])


def _name(text: str) -> str | None:
    found = NAME.search(text)
    return found and found[0]
