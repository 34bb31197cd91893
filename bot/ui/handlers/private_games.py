"""Games that one person plays against computers, in messages that nobody else sees."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.service.service import Service
from bot.table import commands
from bot.table.model import Options, Table
from bot.table.places import Private
from bot.table.refusal import Refused
from bot.table.rules import lobby, private_games
from bot.table.seats import Computer, Occupant
from bot.table.timers import Pace
from bot.ui.reply import Reply
from bot.ui.sending.screens import PrivateScreen
from engine.events import Event
from engine.game import Colour, Game

# With a daily game, they fill one row of buttons in `/hotels games`.
MOST_OPEN = 4


async def open_private_game(
    service: Service,
    reply: Reply,
    game: Game,
    events: Sequence[Event],
    colour: Colour,
    levels: Mapping[Colour, str] | None = None,
) -> None:
    """Unrated and untimed, from `game`, whose record so far is `events`. Other seats are computers."""
    game, record = private_games.with_rent_announced(game, events)
    occupants: dict[Colour, Occupant] = dict.fromkeys(game.seats, lobby.COMPUTER)
    occupants |= {seat: Computer(level) for seat, level in (levels or {}).items()}
    occupants[colour] = reply.person
    options = Options(Pace.UNTIMED, hints=True, language=reply.say.language)
    async with service.tables.lock_for(reply.person.id):
        await _stop_the_oldest(service, reply)
        table = private_games.new_table(Private(new_id()), game, occupants, options, service.clock.now())
        await service.tables.open(table, reply.asking(commands.ShowBoard()), PrivateScreen(reply), record)


async def show_again(service: Service, table: Table, reply: Reply) -> Table:
    """Discord keeps no private message for long, so the game is given a new one."""
    if not table.colour_of(reply.person.id):
        raise Refused("not-in-game")
    return await service.tables.ask(table.id, reply.asking(commands.ShowBoard()), PrivateScreen(reply))


def new_id() -> int:
    return secrets.randbits(63)


async def _stop_the_oldest(service: Service, reply: Reply) -> None:
    mine = [table for table, _ in await service.tables.tables_of(reply.person.id)]
    tries = [table for table in mine if table.terms.kind == "try"]
    for table in sorted(tries, key=lambda table: table.active_at, reverse=True)[MOST_OPEN - 1 :]:
        with suppress(Refused):
            await service.tables.carry_out(table.id, reply.asking(commands.AskToStop()))
