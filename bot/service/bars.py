"""Keeping someone who was removed from coming back to a table."""

from collections.abc import Sequence

from bot.store.bars import Bars
from bot.table import commands, facts
from bot.table.commands import Ask, Command
from bot.table.facts import Fact
from bot.table.model import Table
from bot.table.refusal import Refused
from bot.table.seats import Person


async def require_welcome(bars: Bars, table: Table, command: Command) -> None:
    match command:
        case Ask(newcomer, commands.Join() | commands.Share() | commands.TakeSeat()):
            why = "you-were-removed"
        case Ask(_, commands.OfferSeat(newcomer)):
            why = "friend-was-removed"
        case _:
            return
    if await bars.has(table.id, newcomer.id):
        raise Refused(why, from_tournament=0)
    if table.tournament and await bars.has(table.tournament.tournament_id, newcomer.id):
        raise Refused(why, from_tournament=1)


async def follow(bars: Bars, table_id: int, happened: Sequence[Fact]) -> None:
    """A removal holds until the lobby's opener invites them again."""
    for fact in happened:
        match fact:
            case facts.Removed(by, other) if isinstance(other.occupant, Person) and by != other:
                await bars.add(table_id, other.occupant.id)
            case facts.Invited(_, friend) if isinstance(friend.occupant, Person):
                await bars.lift(table_id, friend.occupant.id)
