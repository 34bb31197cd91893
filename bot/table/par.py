"""The daily game's par: what `expert` scores in the player's seat, with the same dice."""

from datetime import UTC, datetime
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from bot.table.commands import Ask, Command, DeclineClaims, Request, ShowBoard, Tick
from bot.table.execute import execute
from bot.table.model import Over
from bot.table.pending import playing
from bot.table.places import Daily, Private
from bot.table.rules.moves import request_for
from bot.table.rules.private_games import DAILY_COLOUR, new_daily
from bot.table.seats import Person
from data.catalogue import DEFAULT_LANGUAGE
from engine.dice import ScriptedDice
from engine.game import Game
from engine.players import next_move

# An unfinished game counts for the day on which it began, so a few earlier days are asked for too.
DAYS_REMEMBERED = 8
ANY_TIME = datetime(2000, 1, 1, tzinfo=UTC)
PLAYER = Person(1, "")


@lru_cache(maxsize=DAYS_REMEMBERED)
def par_of(daily: Daily) -> int:
    """The expert sits as a person does, since a computer's seat bids in another order at an auction."""
    table, _ = new_daily(Private(0, daily), PLAYER, DEFAULT_LANGUAGE, ANY_TIME)
    command: Command = Ask(PLAYER, ShowBoard())
    while True:
        # A daily game brings its own dice.
        table, _ = execute(table, command, ANY_TIME, ScriptedDice(()))
        if isinstance(table.phase, Over):
            return next(each.worth or 0 for each in table.phase.result.order if each.colour == DAILY_COLOUR)
        table = replace(table, version=table.version + 1)
        command = Tick() if table.plays_on_at_once else Ask(PLAYER, _experts_request(playing(table).game))


def _experts_request(game: Game) -> Request:
    move = next_move(game, {DAILY_COLOUR: "expert"}, Random(0))
    return request_for(game, move) if move else DeclineClaims(game.turns_played)
