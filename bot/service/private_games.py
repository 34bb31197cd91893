"""Games that one person plays against computers, in messages that nobody else sees."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.service.clock import Clock
from bot.service.locks import Locks
from bot.service.scenes import Answer
from bot.service.tables import Tables
from bot.table.commands import Ask, AskToStop, ShowBoard
from bot.table.model import Options, Table
from bot.table.places import Private
from bot.table.refusal import Refused
from bot.table.rules import lobby, private_games
from bot.table.rules.moves import request_for
from bot.table.seats import Computer, Occupant, Person
from bot.table.timers import Pace
from engine.actions import Move
from engine.dice import Dice
from engine.events import Event
from engine.game import Colour, Game
from engine.house_rules import QUICK
from engine.rules.opening import new_game

# With a daily game, they fill one row of buttons in `/hotels games`.
MOST_OPEN = 4
FIRST_GAME_SEATS = (Colour.RED, Colour.BLUE, Colour.GREEN)


class Position(NamedTuple):
    game: Game
    # Its record so far.
    events: Sequence[Event]
    # The person's own. The other seats are computers, of these levels or else the usual one.
    colour: Colour
    levels: Mapping[Colour, str] = {}
    # The person's, to be made at once.
    move: Move | None = None


class PrivateGames:
    def __init__(self, clock: Clock, tables: Tables, lock: Locks, dice: Dice) -> None:
        self._dice = dice
        self._clock = clock
        self._tables = tables
        self._lock = lock

    async def open(self, person: Person, position: Position, language: str, answer: Answer) -> None:
        """It is unrated and untimed."""
        game, record = private_games.with_rent_announced(position.game, position.events)
        occupants: dict[Colour, Occupant] = dict.fromkeys(game.seats, lobby.COMPUTER)
        occupants |= {seat: Computer(level) for seat, level in position.levels.items()}
        occupants[position.colour] = person
        options, place = Options(Pace.UNTIMED, hints=True, language=language), Private(self._tables.new_id())
        async with self._lock(person.id):
            await self._stop_the_oldest(person)
            table = private_games.new_table(place, game, occupants, options, self._clock.now())
            first = request_for(game, position.move) if position.move else ShowBoard()
            await self._tables.open(table, Ask(person, first), answer, record)

    async def open_first_game(self, person: Person, language: str, answer: Answer) -> None:
        """The game that follows the guided one, with the same seats."""
        own, *rivals = seats = FIRST_GAME_SEATS
        game, record = new_game(seats, self._dice, rules=QUICK)
        await self.open(person, Position(game, record, own, dict.fromkeys(rivals, "easy")), language, answer)

    async def show_again(self, person: Person, table: Table, answer: Answer) -> Table:
        """Discord keeps no private message for long, so the game is given a new one."""
        if not table.colour_of(person.id):
            raise Refused("not-in-game")
        return await self._tables.ask(table.id, Ask(person, ShowBoard()), answer)

    async def _stop_the_oldest(self, person: Person) -> None:
        tries = [table for table, _ in await self._tables.tables_of(person.id) if table.terms.kind == "try"]
        for table in sorted(tries, key=lambda table: table.active_at, reverse=True)[MOST_OPEN - 1 :]:
            with suppress(Refused):
                await self._tables.ask(table.id, Ask(person, AskToStop()))
