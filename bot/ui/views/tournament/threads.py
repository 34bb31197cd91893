"""The thread of a tournament's table, and the plain text that pings its people."""

from collections.abc import Collection
from typing import NamedTuple

from bot.league.tournament.model import Tournament
from bot.league.tournament.tables import people_at
from bot.table.seats import FORGOTTEN
from bot.table.timers import Pace
from bot.ui.views.names import EMOJI
from bot.ui.views.tournament.lines import Lines
from data.catalogue import catalogue


class Call(NamedTuple):
    """A notification shows only plain text."""

    text: str
    pings: list[int]


def thread_name(tournament: Tournament, table_id: int) -> str:
    say, current = catalogue(tournament.plan.language), tournament.rounds[-1]
    if current.is_final:
        return say("thread-name-final")
    number = current.matches.index(tournament.in_play[table_id]) + 1
    return say("thread-name-round", round=len(tournament.rounds), table=number)


def call(tournament: Tournament, table_id: int, unpinged: Collection[int]) -> Call:
    """Mentioning someone also adds them to the thread."""
    say = catalogue(tournament.plan.language)
    lines, people = Lines(tournament, say), people_at(tournament, tournament.in_play[table_id])
    pings = [person.id for person in people.values() if person.id not in unpinged]
    named = [
        f"{EMOJI[colour]}\u00a0{f'<@{person.id}>' if person.id in pings else lines.names(person)}"
        for colour, person in people.items()
    ]
    text = say(
        "tournament-call",
        stage=lines.stage(),
        who=say.listing(named),
        channel=f"<#{tournament.place.channel_id}>",
    )
    return Call(text, pings)


def last_call(tournament: Tournament, unpinged: Collection[int]) -> Call | None:
    """Outside live play nobody is watching, so everyone is told that it is over."""
    people = (tournament.entrants[number].person for number in tournament.still_in)
    pings = [person.id for person in people if person != FORGOTTEN and person.id not in unpinged]
    if not pings or not tournament.is_closed or tournament.plan.pace is Pace.LIVE:
        return None
    who = " ".join(f"<@{user_id}>" for user_id in pings)
    return Call(catalogue(tournament.plan.language)("tournament-is-over", who=who), pings)
