"""A game that nobody is at giving up its channel, and going on in another."""

from datetime import datetime

from bot.table import facts
from bot.table.draft import Draft
from bot.table.model import Cancelled, Chat, Lobby, Playing, ServerChannel, Shelved, Table
from bot.table.refusal import Refused
from bot.table.rules import autoplay, moves
from bot.table.seats import Person
from bot.table.timers import ALLOWANCES, Pace
from engine.game import Colour


def free_from(table: Table) -> datetime | None:
    """When another game may take the channel, if no player acts before then."""
    if not isinstance(table.phase, Playing) or table.tournament:
        return None
    if not table.people:
        return table.changed_at
    # With no clock, nobody is ever found to be away.
    stands_still = not table.is_running or table.options.pace is Pace.UNTIMED
    return table.active_at + ALLOWANCES[table.options.pace].idle_game if stands_still else None


def take_channel(draft: Draft) -> None:
    moment = free_from(draft.table)
    if not moment or draft.now < moment:
        raise Refused("channel-in-use")
    give_up_channel(draft)


def give_up_channel(draft: Draft) -> None:
    match draft.table.phase:
        case Lobby():
            draft.enter(Cancelled())
        case Playing() as play if draft.table.people:
            draft.enter(Shelved.of(play))
            draft.tell(facts.SetAside())
        case Playing():
            autoplay.play_out(draft)


def require_right_to_reopen(table: Table, person: Person, place: Chat) -> tuple[Shelved, Colour]:
    if not isinstance(table.phase, Shelved):
        raise Refused("game-over" if table.is_closed else "already-resumed")
    if not (colour := table.colour_of(person.id)) or colour not in table.people:
        raise Refused("not-in-game")
    if not isinstance(table.place, ServerChannel) and place != table.place:
        raise Refused("another-chat")
    # Its result belongs to that server's league, and the other players are there.
    if place.guild_id != table.place.guild_id:
        raise Refused("another-server")
    return table.phase, colour


def reopen(draft: Draft, person: Person, place: Chat) -> None:
    shelved, colour = require_right_to_reopen(draft.table, person, place)
    draft.change_table(place=place)
    draft.enter(shelved.resumed())
    draft.restarts_grace = True
    moves.come_back(draft, colour)
    draft.tell(facts.Resumed(draft.who(colour)))
