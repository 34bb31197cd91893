"""Mines puzzles from computer games, and rewrites `data/puzzles.msgpack`: `python -m training.puzzles`."""

import argparse
import gc
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec import msgpack

from engine import actions
from engine.actions import Move
from engine.chances.layout import SLOTS
from engine.chances.searches import run, together
from engine.dice import RandomDice
from engine.events import Event
from engine.game import Auction, Colour, Game, Step
from engine.house_rules import CLASSIC, QUICK, HouseRules
from engine.legal import waiting_for, ways_to_play_on
from engine.players import STRATEGIES
from engine.puzzles import MARGIN, PUZZLES_FILE, Puzzle, is_solved, packed
from engine.review import Comparison, weigh
from engine.review.choices import options_beside
from engine.review.walk import KINDS, Kind
from engine.rules.opening import new_game
from engine.simulation import play_on
from training.rollouts import Question, verdict_without_model

# Mostly short games, since a rollout costs as much as is left of its game.
TABLES = (
    (2, CLASSIC),
    (2, QUICK),
    (3, QUICK),
    (2, CLASSIC),
    (2, QUICK),
    (4, QUICK),
    (2, QUICK),
    (3, CLASSIC),
)
# Where the choice of a square most often decides a game.
ENTRANCE_TABLE = (2, QUICK)
SHARES: dict[Kind, float] = {"land": 0.25, "building": 0.34, "entrance": 0.11, "sale": 0.12, "bid": 0.18}
# A wide gap takes fewer rollouts to confirm, but is rare between two squares or two lots.
LEAST_GAPS: dict[Kind, float] = {"land": 0.1, "building": 0.11, "entrance": 0.05, "sale": 0.07, "bid": 0.1}
# The most that `normal` may solve of the common kinds, so that it fails a third of all.
MOST_EASY: dict[Kind, float] = {"land": 0.42, "building": 0.42}
MOST_MOVES = 400
PUZZLES_A_REPORT = 20
GIFTS = (actions.TakeFreeBuilding, actions.TakeFreeEntrance)


class Position(NamedTuple):
    game: Game
    record: list[Event]
    moves: list[Move]

    @property
    def kind(self) -> Kind:
        return KINDS[type(self.moves[0])]


def positions(seed: str, players: int, rules: HouseRules) -> Iterator[Position]:
    """Those of one game in which a player has one thing to decide."""
    generator, seats = Random(f"puzzles {seed}"), dict.fromkeys(list(Colour)[:players], "normal")
    dice = RandomDice(generator)
    start, record = new_game(list(seats), dice, rules=rules)
    for game, events in islice(play_on(start, seats, dice, generator), MOST_MOVES):
        record = [*record, *events]
        if game.claims or game.ending or (game.turn.step in (Step.ROLL, Step.PICK) and not game.bill):
            continue
        moves = ways_to_play_on(game, waiting_for(game)[0])
        if len(moves) > 1 and not any(isinstance(move, actions.BuyFacilities) for move in moves):
            yield Position(game, record, moves)


def with_a_wide_gap(found: Sequence[Position]) -> Iterator[tuple[Position, Move]]:
    """Each with its best move. The model judges them all in one batch."""
    searches = (options_beside(position.game, position.moves[0]) for position in found)
    for position, options in zip(found, run(together(searches)), strict=True):
        slot = SLOTS[position.moves[0].player]
        best, second, *_ = sorted(options, key=lambda option: -option.chances[slot])
        is_gift_or_nothing = isinstance(best.move, GIFTS) and isinstance(second.move, actions.EndTurn)
        gap = best.chances[slot] - second.chances[slot]
        if best.move and gap >= LEAST_GAPS[position.kind] and not is_gift_or_nothing:
            yield position, best.move


def fools(level: str, position: Position, best: Move) -> bool:
    answer = STRATEGIES[level](position.game, position.moves, Random(0))
    if isinstance(answer, actions.Bid) and (comparison := weigh(position.game, answer)):
        return not is_solved(comparison, answer)
    return answer != best


def as_puzzle(position: Position, best: Move, comparison: Comparison) -> Puzzle:
    fools_normal, fools_hard = (fools(level, position, best) for level in ("normal", "hard"))
    answers = 2 if isinstance(position.game.bill, Auction) else min(len(position.moves), 7)
    rating = 900 + 300 * (fools_normal + fools_hard) + 50 * answers - 1_000 * min(comparison.gap, 0.3)
    return Puzzle(position.kind, best, round(rating), fools_normal, packed(position.game, position.record))


def candidates(seed: int, total: int, mined: Sequence[Puzzle]) -> Iterator[tuple[Puzzle, Question, float]]:
    """What the model takes for puzzles, of the kinds that `mined` still lacks. A game gives one of a kind."""
    for number in count():
        have = Counter(puzzle.kind for puzzle in mined)
        easy = Counter(puzzle.kind for puzzle in mined if not puzzle.fools_normal)
        # The kinds grow in step, so that a run that is cut short still has them all.
        goal = min(total, len(mined) + total // 10 + 1)
        wanted = {kind for kind, share in SHARES.items() if have[kind] < share * goal}
        table = ENTRANCE_TABLE if wanted == {"entrance"} else TABLES[number % len(TABLES)]
        found = [position for position in positions(f"{seed}/{number}", *table) if position.kind in wanted]
        # The latest are the quickest to play out, and the least alike.
        found.reverse()
        for position, best in with_a_wide_gap(found):
            kind = position.kind
            has_enough_easy = easy[kind] >= MOST_EASY.get(kind, 1) * SHARES[kind] * goal
            if kind not in wanted or (has_enough_easy and not fools("normal", position, best)):
                continue
            if (comparison := weigh(position.game, best)) and comparison.reason:
                wanted.remove(kind)
                question = Question(position.game, best.player, best, comparison.other.move)
                yield as_puzzle(position, best, comparison), question, comparison.gap


def mine(seed: int, total: int) -> Iterator[Puzzle]:
    mined: list[Puzzle] = []
    for puzzle, question, gap in candidates(seed, total, mined):
        found = verdict_without_model(question, f"mining {puzzle.id}", gap)
        if found.is_clear and found.gain >= MARGIN and all(puzzle.id != other.id for other in mined):
            mined.append(puzzle)
            yield puzzle
        if len(mined) == total:
            return


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training.puzzles", description=__doc__)
    parser.add_argument("--puzzles", type=int, default=510)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[1] / "data" / PUZZLES_FILE)
    options = parser.parse_args(argv)
    if options.puzzles < len(SHARES):
        parser.error(f"--puzzles must be at least {len(SHARES)}")
    if options.output.is_dir() or not options.output.parent.is_dir():
        parser.error(f"--output must be a file in a folder that exists, and {options.output} is not")
    gc.set_threshold(200_000)
    # The set that is there stays whole until the new one is.
    unfinished = options.output.with_name(f"{options.output.name}.part")
    mined: list[Puzzle] = []
    waiting = mine(options.seed, options.puzzles)
    while batch := list(islice(waiting, PUZZLES_A_REPORT)):
        mined += batch
        unfinished.write_bytes(msgpack.encode(mined))
        kinds = dict(Counter(puzzle.kind for puzzle in mined))
        print(f"{len(mined)}: {kinds}; {sum(p.fools_normal for p in mined)} fool normal", flush=True)
    unfinished.replace(options.output)


if __name__ == "__main__":
    main()
