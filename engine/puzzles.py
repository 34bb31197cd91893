"""Positions with one clearly best move. `python -m training.puzzles` mines them from computer games."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from msgspec import Struct, msgpack

from engine import actions
from engine.actions import Move
from engine.dice import Face, ScriptedDice
from engine.events import Acted, Event, Moved, NightsRolled, PlanningRolled, RolledForFirst
from engine.game import Colour, Game
from engine.house_rules import HouseRules
from engine.play import apply
from engine.review import Comparison
from engine.review.walk import Kind
from engine.rules.opening import new_game

PUZZLES_FILE = "puzzles.msgpack"
# The best move beats the second by at least this much.
MARGIN = 0.04


class _History(Struct, array_like=True):
    seats: tuple[Colour, ...]
    rules: HouseRules
    rolls: list[int | Face]
    moves: list[Move]


class Puzzle(Struct, frozen=True, array_like=True):
    kind: Kind
    best: Move
    # A first guess at how hard it is, on the scale of a player's rating.
    rating: int
    fools_normal: bool
    # From `packed`.
    history: bytes

    @property
    def id(self) -> int:
        """The same position has the same id in any set."""
        return zlib.crc32(self.history) >> 1

    @property
    def player(self) -> Colour:
        return self.best.player

    def position(self) -> tuple[Game, list[Event]]:
        """The game, and its record so far."""
        history = msgpack.decode(zlib.decompress(self.history), type=_History)
        dice = ScriptedDice(history.rolls)
        game, record = new_game(history.seats, dice, rules=history.rules)
        for move in history.moves:
            game, events = apply(game, move, dice)
            record += events
        return game, record


def packed(game: Game, record: Sequence[Event]) -> bytes:
    history = _History(game.seats, game.rules, [], [])
    for event in record:
        match event:
            case RolledForFirst(roll=roll) | Moved(roll=roll) | NightsRolled(nights=roll):
                history.rolls.append(roll)
            case PlanningRolled(face=face):
                history.rolls.append(face)
            case Acted(action) if isinstance(action, Move):
                history.moves.append(action)
    return zlib.compress(msgpack.encode(history), level=9)


@cache
def puzzles() -> Mapping[int, Puzzle]:
    shipped = msgpack.decode((files("data") / PUZZLES_FILE).read_bytes(), type=list[Puzzle])
    return {puzzle.id: puzzle for puzzle in shipped}


def is_solved(comparison: Comparison, answer: Move) -> bool:
    """`comparison` is the answer's, from `weigh`. Any bid that is about as good as the best bid will do."""
    best = comparison.better.move
    are_bids = isinstance(best, actions.Bid) and isinstance(answer, actions.Bid)
    return answer == best or (are_bids and comparison.gap < MARGIN)
