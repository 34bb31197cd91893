"""A game that nobody is at giving up its channel, and going on in another."""

from datetime import datetime

from bot.table import facts
from bot.table.model import Cancelled, Lobby, Playing, Shelved, Table
from bot.table.pending import Pending
from bot.table.places import Chat
from bot.table.refusal import Refused
from bot.table.rules import autoplay, moves
from bot.table.seats import Person
from engine.game import Colour


def free_from(table: Table) -> datetime | None:
    """When another game may take the channel, if no player acts before then."""
    if not isinstance(table.phase, Playing) or not table.terms.is_casual:
        return None
    if not table.people:
        return table.changed_at
    # With no clock, nobody is ever found to be away.
    stands_still = not table.is_running or not table.terms.allowance.decision
    return table.active_at + table.terms.allowance.idle_game if stands_still else None


def take_channel(pending: Pending) -> None:
    moment = free_from(pending.table)
    if not moment or pending.now < moment:
        raise Refused("channel-in-use")
    give_up_channel(pending)


def give_up_channel(pending: Pending) -> None:
    match pending.table.phase:
        case Lobby():
            pending.enter(Cancelled())
        case Playing() as play if pending.table.people:
            pending.enter(Shelved.of(play))
            pending.tell(facts.SetAside())
        case Playing():
            autoplay.play_out(pending)


def require_right_to_reopen(table: Table, person: Person, place: Chat) -> tuple[Shelved, Colour]:
    if not isinstance(table.phase, Shelved):
        raise Refused("game-over" if table.is_closed else "already-resumed")
    if not (colour := table.colour_of(person.id)) or colour not in table.people:
        raise Refused("not-in-game")
    if not table.terms.league and place != table.place:
        raise Refused("another-chat")
    # Its result belongs to that server's league, and the other players are there.
    if place.guild_id != table.place.guild_id:
        raise Refused("another-server")
    return table.phase, colour


def reopen(pending: Pending, person: Person, place: Chat) -> None:
    shelved, colour = require_right_to_reopen(pending.table, person, place)
    pending.change_table(place=place)
    pending.enter(shelved.resumed())
    pending.restarts_grace = True
    moves.come_back(pending, colour)
    pending.tell(facts.Resumed(pending.who(colour)))
