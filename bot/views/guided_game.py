"""The guided game of `/hotels learn`: `data/learn.toml`, played on the engine.

Each position follows from the script alone, so a step's name is all that a button has to carry.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec
from msgspec import Struct

from engine.actions import Move
from engine.dice import Face, ScriptedDice
from engine.events import Event
from engine.game import Colour, Game
from engine.house_rules import HouseRules
from engine.play import apply
from engine.rules.opening import new_game
from render.subjects.landmarks import Landmark


class Play(Struct, frozen=True, forbid_unknown_fields=True):
    move: Move
    dice: tuple[int | Face, ...] = ()


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    points_at: Landmark
    plays: tuple[Play, ...]

    @property
    def suggested(self) -> Move:
        return self.plays[0].move


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    # The first is the learner's.
    seats: tuple[Colour, ...]
    opening_dice: tuple[int, ...]
    rules: HouseRules
    steps: tuple[Step, ...]


class Position(NamedTuple):
    game: Game
    # What came of the learner's last move.
    news: tuple[Event, ...]


@cache
def script() -> Script:
    return msgspec.toml.decode((files("data") / "learn.toml").read_bytes(), type=Script)


@cache
def position_after(steps: int) -> Position:
    written = script()
    if not steps:
        game, _ = new_game(written.seats, ScriptedDice(written.opening_dice), rules=written.rules)
        return Position(game, ())
    game, happened = position_after(steps - 1).game, []
    for play in written.steps[steps - 1].plays:
        game, events = apply(game, play.move, ScriptedDice(play.dice))
        happened.append(tuple(events))
    return Position(game, happened[0])
