"""The thread of a tournament's table."""

from collections.abc import Collection

from bot.league.tournament.model import Tournament
from bot.league.tournament.tables import people_at
from bot.ui.views.message import Message, worded
from bot.ui.views.names import EMOJI
from bot.ui.views.tournament.lines import Lines
from data.catalogue import catalogue


def thread_name(tournament: Tournament, table_id: int) -> str:
    say, current = catalogue(tournament.plan.language), tournament.rounds[-1]
    if current.is_final:
        return say("thread-name-final")
    number = current.matches.index(tournament.in_play[table_id]) + 1
    return say("thread-name-round", round=len(tournament.rounds), table=number)


def call(tournament: Tournament, table_id: int, unpinged: Collection[int]) -> Message:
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
    return worded(text)._replace(pings=pings)
