"""Whether a review's advice is true: `python -m benchmarks.advice`.

Each flagged mistake is played to the end by experts, both ways with the same dice, until one way is clearly
ahead. Only who won counts, and never the model's opinion of a position.
"""

import argparse
import gc
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from engine.actions import Move, Roll
from engine.chances.auctions import market, sold
from engine.chances.searches import Search, run, together
from engine.dice import PIPS, PLANNING_DIE, Face
from engine.game import Auction, Claim, Colour, EntrancesClaim, Game
from engine.house_rules import CLASSIC, QUICK
from engine.play import apply
from engine.record import encode_event, replay
from engine.review import MISTAKE, CostlyChoice
from engine.review.summary import costliest, judged_choices, steps_of
from engine.simulation import simulate
from training.self_play import MOST_TURNS, next_move, stays_paid

TABLES = (
    (("normal", "easy"), CLASSIC),
    (("hard", "normal", "easy", "normal"), QUICK),
    (("normal", "hard", "easy"), CLASSIC),
    (("hard", "normal"), CLASSIC),
    (("easy", "normal", "hard"), QUICK),
    (("easy", "normal", "normal", "hard"), CLASSIC),
)
FEWEST_PAIRS, PAIRS_AT_ONCE = 24, 8
# One way is clearly ahead once its lead in wins is this many standard errors, over at least so many wins.
CLEAR, FEWEST_DECISIVE = 2.0, 5
MISTAKES_A_REPORT = 25


class Verdict(NamedTuple):
    choice: CostlyChoice
    pairs: int
    # How many more of the pairs the better move won than the move made.
    lead: int

    @property
    def predicted(self) -> float:
        return self.choice.better_chance - self.choice.chance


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


def flagged(seed: int, threshold: float) -> Iterator[CostlyChoice]:
    """The choices that reviews show, in fresh games."""
    for number in count():
        levels, rules = TABLES[number % len(TABLES)]
        game, events = simulate(levels, f"advice {seed}/{number}", rules)
        judged = judged_choices(steps_of(events, list(replay(map(encode_event, events)))), ())
        for colour in game.seats:
            shown = costliest([(step, choice) for step, choice in judged if choice.player == colour])
            yield from (choice for choice in shown if choice.better_chance - choice.chance >= threshold)


def wins(choice: CostlyChoice, way: Move | Claim | None, seed: str) -> Search[bool]:
    dice = SharedDice(seed)
    game = _start(choice, way, dice)
    last_turn = game.turn.number + MOST_TURNS
    while not (game := stays_paid(game, dice)).ending:
        if not game.is_playing(choice.player) or game.turn.number > last_turn:
            return False
        if type(lot := game.bill) is Auction:
            game = sold(game, lot, (yield from market(game, lot)).forecast(lot.highest).sale)
            continue
        move, _ = yield from next_move(game)
        if type(move) is Roll:
            dice.start_turn(move.player)
        game, _ = apply(game, move, dice)
    return game.ending.ranking[0] == choice.player


def _start(choice: CostlyChoice, way: Move | Claim | None, dice: SharedDice) -> Game:
    game = choice.game
    if isinstance(choice.made, Claim):
        # Any other open claim is left out both ways, as it was when the lapse was judged.
        game = replace(game, claims=() if isinstance(way, Claim) else (choice.made,))
    if isinstance(way, Move):
        game, _ = apply(game, way, dice)
    if isinstance(choice.made, EntrancesClaim):
        return replace(game, claims=tuple(c for c in game.claims if not isinstance(c, EntrancesClaim)))
    return game


def verdict(choice: CostlyChoice, seed: str, most_pairs: int) -> Search[Verdict]:
    pairs = lead = decisive = 0
    while pairs < most_pairs and (
        pairs < FEWEST_PAIRS or decisive < FEWEST_DECISIVE or abs(lead) < CLEAR * sqrt(decisive)
    ):
        seeds = [f"{seed}/{pair}" for pair in range(pairs, pairs + PAIRS_AT_ONCE)]
        won = yield from together(
            wins(choice, way, seed) for seed in seeds for way in (choice.better, choice.made)
        )
        differences = [better - made for better, made in zip(won[::2], won[1::2], strict=True)]
        pairs, lead, decisive = (
            pairs + len(seeds),
            lead + sum(differences),
            decisive + sum(map(abs, differences)),
        )
    return Verdict(choice, pairs, lead)


def summary(verdicts: Sequence[Verdict]) -> str:
    better, level = sum(v.lead > 0 for v in verdicts), sum(v.lead == 0 for v in verdicts)
    return (
        f"the advice did better in {better} of {len(verdicts)} ({better / len(verdicts):.1%}) "
        f"and the same in {level}; {fmean(v.pairs for v in verdicts):.0f} pairs of games each; it gained "
        f"{100 * fmean(v.lead / v.pairs for v in verdicts):.1f} points, "
        f"against {100 * fmean(v.predicted for v in verdicts):.1f} predicted"
    )


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.advice", description=__doc__)
    parser.add_argument("--mistakes", type=int, default=200)
    parser.add_argument("--most-pairs", type=int, default=96, help="of games, for one mistake")
    parser.add_argument("--threshold", type=float, default=MISTAKE, help="to try a higher one")
    parser.add_argument("--seed", type=int, default=7)
    options = parser.parse_args(argv)
    if min(options.mistakes, options.most_pairs) < 1 or not MISTAKE <= options.threshold <= 0.3:
        parser.error(f"--mistakes and --most-pairs must be at least 1, and --threshold from {MISTAKE} to 0.3")
    gc.set_threshold(200_000)
    choices = enumerate(islice(flagged(options.seed, options.threshold), options.mistakes))
    verdicts: list[Verdict] = []
    while batch := list(islice(choices, MISTAKES_A_REPORT)):
        searches = (
            verdict(choice, f"{options.seed}/{number}", options.most_pairs) for number, choice in batch
        )
        verdicts += run(together(searches, at_once=6))
        print(f"So far, {summary(verdicts)}", flush=True)
    groups = defaultdict(list)
    for found in verdicts:
        groups[f"Reason {found.choice.reason}"].append(found)
        for points in (6, 8, 10, 15):
            if options.threshold < points / 100 <= found.predicted:
                groups[f"From {points:2} points"].append(found)
    for name, group in sorted(groups.items()):
        print(f"{name}: {summary(group)}")


if __name__ == "__main__":
    main()
