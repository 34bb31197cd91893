"""Whether reasons are true, and are causes: `python -m benchmarks.reasons`."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

import msgspec
from msgspec.structs import astuple

from benchmarks import reason_checker as checker
from benchmarks.advice import TABLES
from engine.actions import Move, Stop
from engine.game import Game
from engine.hints import hint_for
from engine.record import encode_event, replay
from engine.review import Comparison
from engine.review.summary import costliest, judged_choices, steps_of
from engine.review.walk import LEAST_COST
from engine.simulation import simulate


def comparisons(seed: int) -> Iterator[tuple[str, Game, Comparison]]:
    """From each fresh game, everyone's costliest moves, and as many hints at moments taken at random."""
    for number in count():
        levels, rules = TABLES[number % len(TABLES)]
        end, events = simulate(levels, f"reasons {seed}/{number}", rules)
        steps = steps_of(events, list(replay(map(encode_event, events))))
        moves = [
            (step, choice) for step, choice in judged_choices(steps, ()) if isinstance(choice.made, Move)
        ]
        shown = [
            costly
            for colour in end.seats
            for costly in costliest([pair for pair in moves if pair[1].player == colour], LEAST_COST)
        ]
        yield from (("Reviews", costly.game, costly.comparison) for costly in shown)
        Random(number).shuffle(steps)
        hints = (
            ("Hints", game, hint.comparison)
            for _, game, action, _ in steps
            if not isinstance(action, Stop) and (hint := hint_for(game, action.player)) and hint.comparison
        )
        yield from islice(hints, len(shown))


def findings(game: Game, comparison: Comparison) -> Iterator[str]:
    me, ways = comparison.player, (comparison.better, comparison.other)
    case = checker.Case(game, me, *(checker.results(game, way.move) for way in ways))
    false = {
        name
        for found, way in zip((case.better, case.other), ways, strict=True)
        for name in checker.false_figures(found, me, msgspec.to_builtins(way))
    }
    if any(checker.sale(game, way.move) != (way.sale and astuple(way.sale)) for way in ways):
        false.add("sale")
    if comparison.rounds and not checker.is_standing(game, me, comparison.rounds, comparison.lead):
        false.add("standing")
    yield "all"
    if reason := comparison.reason:
        yield from ("name a cause", f"say {reason}")
        if not checker.is_true(case, reason, comparison.figures):
            false.add(f"reason {reason}")
        yield "pass the test" if checker.is_cause(case, reason, comparison.figures) else f"fail with {reason}"
    elif comparison.gap < 0.001:
        yield "name none, within 0.1 points"
    yield from (f"have a false {name}" for name in false) if false else ["are true throughout"]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.reasons", description=__doc__)
    parser.add_argument("--comparisons", type=int, default=1_000)
    parser.add_argument("--seed", type=int, default=7)
    options = parser.parse_args(argv)
    if options.comparisons < 1:
        parser.error("--comparisons must be at least 1")
    tally: Counter[tuple[str, str]] = Counter()
    for source, game, comparison in islice(comparisons(options.seed), options.comparisons):
        tally.update((finding, source) for finding in findings(game, comparison))
    for finding in sorted({finding for finding, _ in tally}):
        hints, reviews = tally[finding, "Hints"], tally[finding, "Reviews"]
        print(f"{hints + reviews:5} {finding} ({hints} hints, {reviews} in reviews)")


if __name__ == "__main__":
    main()
