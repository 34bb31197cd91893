"""Ending a lobby or a game early."""

from msgspec.structs import replace

from bot.tables import autoplay, playing
from bot.tables.table import Change, Refused, StopVote, Table
from engine.actions import Stop
from engine.dice import Dice
from engine.game import Colour


def ask(table: Table, user_id: int, manages_channel: bool, dice: Dice) -> Change:
    hosts_lobby = not table.game and user_id == table.host_id
    if manages_channel or hosts_lobby or not table.people:
        return _stop(table, dice)
    vote = table.stop_vote or StopVote(table.version, ())
    return agree(replace(table, stop_vote=vote), user_id, vote.number, dice)


def agree(table: Table, user_id: int, number: int, dice: Dice) -> Change:
    vote = _open_vote(table, user_id, number)
    if user_id in vote.agreed:
        raise Refused("already-agreed")
    table = replace(table, stop_vote=replace(vote, agreed=(*vote.agreed, user_id)))
    return Change(table) if yet_to_agree(table) else _stop(table, dice)


def play_on(table: Table, user_id: int, number: int) -> Change:
    _open_vote(table, user_id, number)
    return Change(replace(table, stop_vote=None))


def abandon(table: Table, dice: Dice) -> Change:
    return _stop(table.noting("abandoned"), dice)


def counted(change: Change, dice: Dice) -> Change:
    """A vote also passes when the last person who had not agreed goes away."""
    table = change.table
    if table.closed or not table.stop_vote or yet_to_agree(table):
        return change
    stopped = _stop(table, dice)
    return Change(stopped.table, [*change.events, *stopped.events])


def yet_to_agree(table: Table) -> list[Colour]:
    vote = table.stop_vote
    return [colour for colour, person in table.present.items() if vote and person.id not in vote.agreed]


def _open_vote(table: Table, user_id: int, number: int) -> StopVote:
    if table.colour_of(user_id) not in table.people:
        raise Refused("cannot-stop")
    if not table.stop_vote or table.stop_vote.number != number:
        raise Refused("stale")
    return table.stop_vote


def _stop(table: Table, dice: Dice) -> Change:
    if not table.game:
        return Change(replace(table, closed=True))
    return playing.act(table, Stop(), dice) if table.people else autoplay.play_out(table, dice)
