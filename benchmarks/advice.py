"""How often advice is right: `python -m benchmarks.advice`.

Experts play each choice to the end, both ways with the same dice, until one way is clearly ahead. Only who
won counts, and never the model's opinion of a position.
"""

import argparse
import gc
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from statistics import fmean

from engine.chances.searches import run, together
from engine.house_rules import CLASSIC, QUICK
from engine.puzzles import puzzles
from engine.record import encode_event, replay
from engine.review import weigh
from engine.review.summary import judged_choices, steps_of
from engine.simulation import simulate
from training.rollouts import Question, Verdict, verdict

TABLES = (
    (("normal", "easy"), CLASSIC),
    (("hard", "normal", "easy", "normal"), QUICK),
    (("normal", "hard", "easy"), CLASSIC),
    (("hard", "normal"), CLASSIC),
    (("easy", "normal", "hard"), QUICK),
    (("easy", "normal", "normal", "hard"), CLASSIC),
)
BANDS = {"3 to 5 points": (0.03, 0.05), "5 to 10 points": (0.05, 0.1), "Over 10 points": (0.1, 1.0)}
QUESTIONS_A_REPORT = 10

# A question, and the gap that the model predicts.
Advice = tuple[Question, float]


def reviewed(seed: int, least: float, most: float) -> Iterator[Advice]:
    """One choice of this cost from each fresh game."""
    for number in count():
        levels, rules = TABLES[number % len(TABLES)]
        _, events = simulate(levels, f"advice {seed}/{number}", rules)
        judged = judged_choices(steps_of(events, list(replay(map(encode_event, events)))), ())
        if found := [(step, choice) for step, choice in judged if least <= choice.cost < most]:
            step, choice = Random(number).choice(found)
            yield Question(step.game, choice.player, choice.better, choice.made), choice.cost


def shipped(seed: int) -> Iterator[Advice]:
    """Each puzzle's answer against the second best move, in a random order."""
    for puzzle in Random(seed).sample(list(puzzles().values()), len(puzzles())):
        game, _ = puzzle.position()
        comparison = weigh(game, puzzle.best)
        assert comparison and comparison.better.move == puzzle.best, "mine the puzzles again"
        yield Question(game, puzzle.player, puzzle.best, comparison.other.move), comparison.gap


def report(name: str, advice: Iterator[Advice], seed: int, most_pairs: int) -> None:
    verdicts: list[Verdict] = []
    predicted: list[float] = []
    while batch := list(islice(advice, QUESTIONS_A_REPORT)):
        numbered = enumerate(batch, len(verdicts))
        searches = (verdict(question, f"{seed}/{number}", most_pairs) for number, (question, _) in numbered)
        verdicts += run(together(searches, at_once=6))
        predicted += (gap for _, gap in batch)
        better, level = sum(v.lead > 0 for v in verdicts), sum(v.lead == 0 for v in verdicts)
        print(
            f"{name}: the advice did better in {better} of {len(verdicts)} and the same in {level}; "
            f"{fmean(v.pairs for v in verdicts):.0f} pairs of games each; it gained "
            f"{100 * fmean(v.gain for v in verdicts):.1f} points, "
            f"against {100 * fmean(predicted):.1f} predicted",
            flush=True,
        )


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.advice", description=__doc__)
    parser.add_argument("--choices", type=int, default=100, help="in each band")
    parser.add_argument("--most-pairs", type=int, default=96, help="of games, for one choice")
    parser.add_argument("--puzzles", action="store_true", help="check shipped puzzles instead")
    parser.add_argument("--seed", type=int, default=7)
    options = parser.parse_args(argv)
    if min(options.choices, options.most_pairs) < 1:
        parser.error("--choices and --most-pairs must be at least 1")
    gc.set_threshold(200_000)
    bands = {name: reviewed(options.seed, *band) for name, band in BANDS.items()}
    for name, advice in ({"Puzzles": shipped(options.seed)} if options.puzzles else bands).items():
        report(name, islice(advice, options.choices), options.seed, options.most_pairs)


if __name__ == "__main__":
    main()
