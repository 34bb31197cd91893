"""Mines puzzles from computer games, and rewrites `data/puzzles.msgpack`: `python -m training.puzzles`."""

import argparse
import gc
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec import DecodeError, Struct, msgpack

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
from training.rollouts import Question, fixed_verdict, verdict_without_model

# For each kind, the tables where it is common and the rollouts are short.
TABLES: dict[Kind, Sequence[tuple[int, HouseRules]]] = {
    "land": ((2, CLASSIC), (2, QUICK)),
    "building": ((2, QUICK), (3, QUICK), (2, QUICK), (4, QUICK)),
    "entrance": ((2, QUICK),),
    "sale": ((2, CLASSIC),),
    "bid": ((3, QUICK), (2, QUICK), (4, QUICK)),
}
SHARES: dict[Kind, float] = {"land": 0.16, "building": 0.44, "entrance": 0.12, "sale": 0.11, "bid": 0.17}
# A wide gap takes fewer rollouts to confirm, but is rare between two squares or two lots.
LEAST_GAPS: dict[Kind, float] = {"land": 0.1, "building": 0.11, "entrance": 0.05, "sale": 0.07, "bid": 0.1}
# While `normal` fails less than this share, a building puzzle must be one that it fails.
LEAST_HARD = 0.38
MOST_MOVES, MOST_POSITIONS = 400, 30
# The last rounds are played this many more times if net worth is within this many dollars.
FINISH_ROUNDS, FINISHES, CLOSE_FINISH = 3, 12, 3_000
# Experts play a puzzle out this many times each way, and its answer must lead by this many standard errors.
CONFIRMING_PAIRS, CONFIRMING_ERRORS = 96, 2.5
PUZZLES_A_REPORT = 10
GIFTS = (actions.TakeFreeBuilding, actions.TakeFreeEntrance)


class Position(NamedTuple):
    game: Game
    record: list[Event]
    moves: list[Move]

    @property
    def kind(self) -> Kind:
        return KINDS[type(self.moves[0])]


class Progress(Struct, frozen=True):
    """All that decides the rest of a run."""

    seed: int
    games: int = 0
    mined: tuple[Puzzle, ...] = ()


def positions(seed: str, players: int, rules: HouseRules) -> Iterator[Position]:
    """Those in which a player has one thing to decide. A close finish is played several times."""
    generator, seats = Random(f"puzzles {seed}"), dict.fromkeys(list(Colour)[:players], "normal")
    dice = RandomDice(generator)
    starts = [new_game(list(seats), dice, rules=rules)]
    for start, record in starts:
        for game, events in islice(play_on(start, seats, dice, generator), MOST_MOVES):
            record = [*record, *events]
            if len(starts) == 1 and _is_close_finish(game):
                starts += [(game, record)] * FINISHES
            if game.claims or game.ending or (game.turn.step in (Step.ROLL, Step.PICK) and not game.bill):
                continue
            moves = ways_to_play_on(game, waiting_for(game)[0])
            if len(moves) > 1 and not any(isinstance(move, actions.BuyFacilities) for move in moves):
                yield Position(game, record, moves)


def _is_close_finish(game: Game) -> bool:
    if game.ending or game.round + FINISH_ROUNDS != (game.rules.round_limit or 0) + 1:
        return False
    *_, second, first = sorted(game.net_worth(player.colour) for player in game.players)
    return first - second <= CLOSE_FINISH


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


def puzzle_from(seed: str, kind: Kind, table: tuple[int, HouseRules], must_be_hard: bool) -> Puzzle | None:
    """A game gives one at most, so that no two are alike."""
    found = [position for position in positions(seed, *table) if position.kind == kind]
    # The latest are the quickest to play out.
    for position, best in with_a_wide_gap(found[::-1][:MOST_POSITIONS]):
        if must_be_hard and not fools("normal", position, best):
            continue
        if (comparison := weigh(position.game, best)) and comparison.reason:
            question = Question(position.game, best.player, best, comparison.other.move)
            if is_confirmed(question, seed, comparison.gap):
                return as_puzzle(position, best, comparison)
    return None


def is_confirmed(question: Question, seed: str, gap: float) -> bool:
    """`normal` sifts quickly and lets lucky leads through, so experts then play it out on other dice."""
    sifted = verdict_without_model(question, f"mining {seed}", gap)
    if not sifted.is_clear or sifted.gain < MARGIN:
        return False
    verdict = run(fixed_verdict(question, f"confirming {seed}", CONFIRMING_PAIRS))
    return verdict.gain >= MARGIN and verdict.standard_errors >= CONFIRMING_ERRORS


def with_another(progress: Progress) -> Progress:
    """The new puzzle is of the kind that is furthest below its share."""
    seed, number, mined = progress.seed, progress.games, progress.mined
    have = Counter(puzzle.kind for puzzle in mined)
    kind = min(SHARES, key=lambda kind: have[kind] / SHARES[kind])
    is_too_easy = sum(puzzle.fools_normal for puzzle in mined) < LEAST_HARD * len(mined)
    while True:
        table = TABLES[kind][number % len(TABLES[kind])]
        puzzle = puzzle_from(f"{seed}/{number}", kind, table, is_too_easy and kind == "building")
        number += 1
        if puzzle and all(puzzle.id != other.id for other in mined):
            return Progress(seed, number, (*mined, puzzle))


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training.puzzles", description=__doc__)
    parser.add_argument("--puzzles", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[1] / "data" / PUZZLES_FILE)
    options = parser.parse_args(argv)
    if options.puzzles < len(SHARES):
        parser.error(f"--puzzles must be at least {len(SHARES)}")
    if options.output.is_dir() or not options.output.parent.is_dir():
        parser.error(f"--output must be a file in a folder that exists, and {options.output} is not")
    gc.set_threshold(200_000)
    # The set that is there stays whole until the new one is, and a run that was stopped carries on.
    unfinished = options.output.with_name(f"{options.output.name}.part")
    progress = Progress(options.seed)
    if unfinished.exists():
        try:
            progress = msgpack.decode(unfinished.read_bytes(), type=Progress)
        except DecodeError:
            parser.error(f"{unfinished} is not a run that can be carried on: delete it to start afresh")
    if progress.seed != options.seed:
        parser.error(f"{unfinished} is a run of --seed {progress.seed}: give that seed, or delete the file")
    while len(progress.mined) < options.puzzles:
        progress = with_another(progress)
        _save(progress, unfinished)
        if len(mined := progress.mined) % PUZZLES_A_REPORT == 0:
            kinds = dict(Counter(puzzle.kind for puzzle in mined))
            print(f"{len(mined)}: {kinds}; {sum(p.fools_normal for p in mined)} fool normal", flush=True)
    _save(progress.mined[: options.puzzles], options.output)
    unfinished.unlink()


def _save(value: object, path: Path) -> None:
    """A run that is stopped leaves no half-written file."""
    written = path.with_name(f"{path.name}.new")
    written.write_bytes(msgpack.encode(value))
    written.replace(path)


if __name__ == "__main__":
    main()
