"""The next table, while one command is being worked out."""

from datetime import datetime
from random import Random

from msgspec.structs import replace

from bot.table.daily import StreamDice, stream_of
from bot.table.facts import Fact
from bot.table.model import Lobby, Phase, Playing, Shelved, Table
from bot.table.refusal import Refused
from bot.table.schedule import Schedules
from bot.table.seats import Person, Seat, Who
from engine.actions import Action
from engine.dice import Dice
from engine.events import Event
from engine.game import Colour, Game
from engine.play import apply


class Pending:
    def __init__(self, table: Table, now: datetime, dice: Dice, schedules: Schedules | None = None) -> None:
        self.table = table
        self.now = now
        self.dice = dice
        self.schedules = schedules or {}
        self.facts: list[Fact] = []
        # The version that this change will be stored as.
        self.version = table.version + 1
        # Set by whatever gives people their time to claim anew.
        self.restarts_grace = False

    @property
    def lobby(self) -> Lobby:
        if not isinstance(self.table.phase, Lobby):
            raise Refused("already-begun")
        return self.table.phase

    @property
    def play(self) -> Playing:
        return playing(self.table)

    @property
    def is_playing(self) -> bool:
        return isinstance(self.table.phase, Playing)

    def apply(self, action: Action) -> tuple[Game, list[Event]]:
        """The next game, which the caller enters."""
        play = self.play
        if not (daily := self.table.terms.daily):
            return apply(play.game, action, self.dice)
        stream = stream_of(action)
        dice = StreamDice(daily.seed, stream, play.rolled.get(stream, 0))
        applied = apply(play.game, action, dice)
        if dice.rolled:
            self.change(rolled=play.rolled | {stream: dice.rolled})
        return applied

    def computers_generator(self, usual: Random) -> Random:
        """In a daily game a computer's choice follows from the position, however it was reached."""
        return Random(self.play.game.turn.number) if self.table.terms.daily else usual

    def tell(self, *facts: Fact) -> None:
        self.facts += facts

    def who(self, colour: Colour) -> Who:
        return self.table.seat(colour).who

    def who_is(self, person: Person) -> Who:
        return Who(person, self.table.colour_of(person.id))

    def enter(self, phase: Phase) -> None:
        self.table = replace(self.table, phase=phase)

    def change(self, **fields: object) -> None:
        """Change fields of the phase that the table is in."""
        self.enter(replace(self.table.phase, **fields))

    def change_table(self, **fields: object) -> None:
        self.table = replace(self.table, **fields)

    def change_attendance(self, colour: Colour, **fields: object) -> None:
        play = self.play
        self.change(attendance=play.attendance | {colour: replace(play.attendance_of(colour), **fields)})

    def put_seat(self, seat: Seat) -> None:
        self.change_table(seats=tuple(seat if old.colour == seat.colour else old for old in self.table.seats))


def playing(table: Table) -> Playing:
    match table.phase:
        case Playing() as play:
            return play
        case Lobby():
            raise Refused("not-begun")
        case Shelved():
            raise Refused("shelved")
        case _:
            raise Refused("game-over")


def seat_in_game(table: Table, user_id: int) -> tuple[Playing, Colour]:
    play = playing(table)
    if not (colour := table.colour_of(user_id)):
        raise Refused("spectator")
    if not play.game.is_playing(colour):
        raise Refused("not-in-game")
    return play, colour
