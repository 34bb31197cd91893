"""Two moves played to the end again and again with the same dice. Only who won counts."""

from math import sqrt
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine.actions import Move, Roll
from engine.chances.auctions import market, sold
from engine.chances.searches import Search, together
from engine.dice import PIPS, PLANNING_DIE, Face
from engine.game import Auction, Claim, Colour, EntrancesClaim, Game
from engine.play import apply
from engine.players import next_move_by, normal
from training.self_play import MOST_TURNS, next_move, stays_paid

FEWEST_PAIRS, PAIRS_AT_ONCE = 24, 8
# One way is clearly ahead once its lead in wins is this many standard errors, over at least so many wins.
CLEAR, FEWEST_DECISIVE = 2.0, 5
MOST_EXPECTED_LEAD = 9


class Question(NamedTuple):
    game: Game
    player: Colour
    # None buys nothing, and a claim is one that is let go.
    better: Move | None
    other: Move | Claim | None


class Verdict(NamedTuple):
    pairs: int = 0
    # How many more of the pairs the better move won than the other.
    lead: int = 0
    # The pairs that only one of the moves won.
    decisive: int = 0

    def with_pair(self, better_won: bool, other_won: bool) -> "Verdict":
        difference = better_won - other_won
        return Verdict(self.pairs + 1, self.lead + difference, self.decisive + abs(difference))

    @property
    def gain(self) -> float:
        return self.lead / self.pairs

    @property
    def standard_errors(self) -> float:
        """How far the lead is from that of two equal moves."""
        return self.lead / sqrt(self.decisive) if self.decisive else 0

    @property
    def is_clear(self) -> bool:
        return self.decisive >= FEWEST_DECISIVE and abs(self.standard_errors) >= CLEAR


class SharedDice:
    """Each player's next turn has the same three dice, whatever happened in the turns before."""

    def __init__(self, seed: str) -> None:
        self._generators = {colour: Random(f"{seed} {colour}") for colour in Colour}
        # The first turn may be half played, and so has nights and a planning die but no drive.
        self.start_turn(Colour.RED)
        self._has_driven = True

    def start_turn(self, driver: Colour) -> None:
        generator = self._generators[driver]
        self._drive, self._nights = generator.choice(PIPS), generator.choice(PIPS)
        self._planning, self._has_driven = generator.choice(PLANNING_DIE), False

    def roll(self) -> int:
        is_drive, self._has_driven = not self._has_driven, True
        return self._drive if is_drive else self._nights

    def roll_planning(self) -> Face:
        return self._planning


def verdict(question: Question, seed: str, most_pairs: int) -> Search[Verdict]:
    """By experts. It stops as soon as one way is clearly ahead."""
    found = Verdict()
    while found.pairs < most_pairs and (found.pairs < FEWEST_PAIRS or not found.is_clear):
        found = yield from _with_pairs(found, question, seed, PAIRS_AT_ONCE)
    return found


def fixed_verdict(question: Question, seed: str, pairs: int) -> Search[Verdict]:
    """By experts. Every pair is played, since stopping at a lead flatters a lucky one."""
    return _with_pairs(Verdict(), question, seed, pairs)


def _with_pairs(found: Verdict, question: Question, seed: str, pairs: int) -> Search[Verdict]:
    seeds = [f"{seed}/{pair}" for pair in range(found.pairs, found.pairs + pairs)]
    won = yield from together(
        _wins(question, way, seed) for seed in seeds for way in (question.better, question.other)
    )
    for better, other in zip(won[::2], won[1::2], strict=True):
        found = found.with_pair(better, other)
    return found


def verdict_without_model(question: Question, seed: str, expected_gain: float) -> Verdict:
    """By `normal`, which is five times as quick. It gives up on a lead that is slow to show."""
    found = Verdict()
    while found.pairs * expected_gain < MOST_EXPECTED_LEAD and not found.is_clear:
        if found.lead < (found.pairs * expected_gain - 2) / 2:
            break
        ways = question.better, question.other
        found = found.with_pair(*(_normal_wins(question, way, f"{seed}/{found.pairs}") for way in ways))
    return found


def _normal_wins(question: Question, way: Move | Claim | None, seed: str) -> bool:
    dice, generator = SharedDice(seed), Random(seed)
    game = _start(question, way, dice)
    seats, last_turn = dict.fromkeys(game.seats, normal.choose), game.turn.number + MOST_TURNS
    while game.is_playing(question.player) and game.turn.number <= last_turn:
        if not (move := next_move_by(game, seats, generator)):
            break
        if type(move) is Roll:
            dice.start_turn(move.player)
        game, _ = apply(game, move, dice)
    return game.ending is not None and game.ending.ranking[0] == question.player


def _wins(question: Question, way: Move | Claim | None, seed: str) -> Search[bool]:
    dice = SharedDice(seed)
    game = _start(question, way, dice)
    last_turn = game.turn.number + MOST_TURNS
    while not (game := stays_paid(game, dice)).ending:
        if not game.is_playing(question.player) or game.turn.number > last_turn:
            return False
        if type(lot := game.bill) is Auction:
            game = sold(game, lot, (yield from market(game, lot)).forecast(lot.highest).sale)
            continue
        move, _ = yield from next_move(game)
        if type(move) is Roll:
            dice.start_turn(move.player)
        game, _ = apply(game, move, dice)
    return game.ending.ranking[0] == question.player


def _start(question: Question, way: Move | Claim | None, dice: SharedDice) -> Game:
    game = question.game
    if isinstance(question.other, Claim):
        # Any other open claim is left out both ways, as it was when the lapse was judged.
        game = replace(game, claims=() if isinstance(way, Claim) else (question.other,))
    if isinstance(way, Move):
        game, _ = apply(game, way, dice)
    if isinstance(question.other, EntrancesClaim) or None in (question.better, question.other):
        # Or the experts would go on to buy the entrance that was declined.
        return replace(game, claims=tuple(c for c in game.claims if not isinstance(c, EntrancesClaim)))
    return game
