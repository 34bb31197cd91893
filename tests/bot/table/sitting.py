"""A table with a clock and dice, and no store or Discord."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from bot.table import commands
from bot.table.execute import execute
from bot.table.model import Options, TournamentRound
from bot.table.refusal import Refused
from bot.table.rules.moves import request_for
from bot.table.timers import Pace
from engine.actions import ClaimRent, Roll, RollNights, Sell
from engine.game import Colour
from tests.club import LoadedDice
from tests.positions import RED, YELLOW, position, seat
from tests.tables import ANN, BEN, CAT, DEV, NOON, lobby

PEOPLE = (ANN, BEN, CAT, DEV)


class Sitting:
    """Ann has opened it, and `people` have taken the colours in order."""

    def __init__(self, people=2, pace=Pace.LIVE, **fields):
        self.table = lobby(options=Options(pace), **fields)
        self.now, self.dice, self.facts = NOON, LoadedDice(), []
        self.schedules = {}
        for person, colour in zip(PEOPLE[:people], Colour, strict=False):
            self.ask(person, commands.Join(colour))

    def run(self, command):
        """As the service does, it stores the table and then says that it is shown."""
        for each in (command, commands.Shown(self.now)):
            table, facts = execute(self.table, each, self.now, self.dice, self.schedules)
            self.table = replace(table, version=table.version + 1)
            self.facts += facts

    def ask(self, person, request, is_moderator=False):
        self.run(commands.Ask(person, request, is_moderator))

    def refusal(self, person, request, is_moderator=False):
        with pytest.raises(Refused) as caught:
            self.ask(person, request, is_moderator)
        return caught.value

    def begin(self, game=None):
        """Ann plays first, from `game` if one is given."""
        self.dice.next.extend([6, *[1] * (len(self.table.seats) - 1)])
        self.ask(ANN, commands.Begin())
        if game:
            self.table = replace(self.table, phase=replace(self.table.phase, game=game))
        return self

    def move(self, move, *dice):
        self.dice.next.extend(dice)
        self.ask(self.table.people[move.player], request_for(self.table.game, move))

    def wait(self, **length):
        until = self.now + timedelta(**length)
        while self.table.deadline and self.table.deadline <= until:
            self.now = max(self.now, self.table.deadline)
            self.run(commands.Tick())
        self.now = until

    def told(self, kind):
        return [fact for fact in self.facts if isinstance(fact, kind)]


def first_round(pace=Pace.LIVE, **length):
    return TournamentRound(7, 8, 1, 2, False, 2, pace, NOON + timedelta(**length))


def on_a_buying_space(pace=Pace.LIVE):
    """Ann has rolled, and may buy land or end her turn."""
    sitting = Sitting(pace=pace).begin(position(red=seat(2), yellow=seat()))
    sitting.move(Roll(RED), 1)
    return sitting


def having_passed_the_bank():
    """Ann's turn is over, her salary is unclaimed, and Ben is to roll."""
    sitting = Sitting(3).begin(position(red=seat(8), yellow=seat(), blue=seat()))
    sitting.move(Roll(RED), 3)
    return sitting


def at_auction():
    """Ann cannot pay Ben's rent, and is selling Taj to Ben or Cat."""
    game = position(red=seat(16, cash=0, taj=1, royal=0), yellow=seat(waikiki=(5, 17)), blue=seat())
    sitting = Sitting(3).begin(game)
    sitting.move(Roll(RED), 1)
    sitting.move(ClaimRent(YELLOW, 1))
    sitting.move(RollNights(RED), 1)
    sitting.move(Sell(RED, "taj"))
    return sitting
