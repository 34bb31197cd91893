"""The model: one small network, shared by the players, that scores each of them against the others."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import IO, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from engine.chances.features import PLAYING, features
from engine.chances.layout import SLOTS, Array
from engine.game import Colour, Game
from engine.house_rules import DUEL

# One chance for each colour, in the order of `Colour`.
Chances = Sequence[float]

WEIGHTS_FILE, DUEL_WEIGHTS_FILE = "chances.npz", "duel_chances.npz"
# More positions than this at once would not fit in the processor's cache.
BATCH = 192


class Layers(NamedTuple):
    """What each layer gave, with a row for each colour of each position."""

    own: Array
    with_rivals: Array
    compared: Array
    chances: NDArray[np.float64]


class Network(NamedTuple):
    first: Array
    first_bias: Array
    second: Array
    second_bias: Array
    last: Array
    shortcut: Array

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        with np.load(file, allow_pickle=False) as arrays:
            return cls(*(arrays[name] for name in cls._fields))

    def layers(self, inputs: Array) -> Layers:
        rows, playing = inputs.reshape(-1, inputs.shape[2]), inputs[:, :, PLAYING]
        own = np.maximum(rows @ self.first + self.first_bias, 0)
        rivals = rival_shares(playing) @ own.reshape(*playing.shape, -1)
        with_rivals = np.concatenate([own, rivals.reshape(own.shape)], axis=1)
        compared = np.maximum(with_rivals @ self.second + self.second_bias, 0)
        scores = (compared @ self.last + rows @ self.shortcut).reshape(playing.shape).astype(np.float64)
        scores[playing == 0] = -np.inf
        odds = np.exp(scores - scores.max(1, keepdims=True))
        return Layers(own, with_rivals, compared, odds / odds.sum(1, keepdims=True))

    def judge(self, games: Sequence[Game]) -> list[Chances]:
        """The chances in positions on one board. Those of a game that has ended are certain."""
        going = [game for game in games if not game.ending]
        batches = (going[start : start + BATCH] for start in range(0, len(going), BATCH))
        judged = (row for batch in batches for row in self.layers(features(batch)).chances.tolist())
        return [certain_win(game.ending.ranking[0]) if game.ending else next(judged) for game in games]


def rival_shares(playing: Array) -> Array:
    """For each position, the matrix that averages over each colour's rivals."""
    rivals = (1 - np.eye(len(Colour), dtype=np.float32)) * playing[:, None, :]
    shares: Array = rivals / (playing.sum(1) - 1)[:, None, None]
    return shares


def certain_win(winner: Colour) -> Chances:
    return [float(slot == SLOTS[winner]) for slot in range(len(Colour))]


@cache
def trained(name: str = WEIGHTS_FILE) -> Network:
    with (files("data") / name).open("rb") as file:
        return Network.read(file)


def judge(games: Sequence[Game]) -> list[Chances]:
    """A Duel has weights of its own, since no input tells of its picks or its reserve price."""
    duels = iter(trained(DUEL_WEIGHTS_FILE).judge([game for game in games if _is_a_duel(game)]))
    others = iter(trained().judge([game for game in games if not _is_a_duel(game)]))
    return [next(duels if _is_a_duel(game) else others) for game in games]


def _is_a_duel(game: Game) -> bool:
    rules = game.rules
    has_its_rules = rules.reserve_price and rules.draft and rules.extra_picks == DUEL.extra_picks
    return has_its_rules and rules.round_limit is not None and len(game.seats) == 2
