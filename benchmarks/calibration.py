"""Whether the chances come true, and beat a guess from net worth: `python -m benchmarks.calibration`."""

import argparse
import gc
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from engine.chances.layout import FORTUNE, SLOTS
from engine.chances.network import judge
from engine.chances.searches import run, together
from engine.game import Colour, Game
from engine.house_rules import CLASSIC, DUEL, QUICK
from training.self_play import episode

Floats = NDArray[np.float64]

BINS = 10
GAMES_AT_ONCE = 200
KINDS = {CLASSIC: "Classic", QUICK: "Quick", DUEL: "Duel"}


class Sample(NamedTuple):
    """A row for each position and a column for each colour. Net worth is NaN for one who is not playing."""

    chances: Floats
    worths: Floats
    won: Floats

    @staticmethod
    def joined(samples: Sequence["Sample"]) -> "Sample":
        return Sample(*map(np.concatenate, zip(*samples, strict=True)))


def sample_of(positions: Sequence[Game], winner: Colour) -> Sample:
    worths = [
        [game.net_worth(c) / FORTUNE if game.is_playing(c) else np.nan for c in Colour] for game in positions
    ]
    won = np.zeros((len(positions), len(Colour)))
    won[:, SLOTS[winner]] = 1
    return Sample(np.array(judge(positions)), np.array(worths), won)


def samples(games: int, seed: int, duels: bool = False) -> dict[str, list[Sample]]:
    """The position before each roll of each finished game between experts, by the kind of game."""
    by_kind = defaultdict(list)
    for first in range(0, games, GAMES_AT_ONCE):
        seeds = (f"calibration {seed}/{n}" for n in range(first, min(first + GAMES_AT_ONCE, games)))
        episodes = (episode(seed, 0, (2,), DUEL) if duels else episode(seed, 0) for seed in seeds)
        for positions, _ in run(together(episodes)):
            if ending := positions[-1].ending:
                rolls = [game for game in positions[:-1] if not game.bill and not game.is_drafting]
                by_kind[KINDS.get(positions[0].rules, "Other rules")].append(
                    sample_of(rolls, ending.ranking[0])
                )
    return dict(sorted(by_kind.items()))


def log_loss(chances: Floats, won: Floats) -> float:
    return float(-np.log(np.maximum((chances * won).sum(1), 1e-9)).mean())


def net_worth_loss(sample: Sample) -> float:
    """The best guess in proportion to a power or an exponential of net worth, chosen with hindsight."""

    def loss(scores: Floats) -> float:
        odds = np.nan_to_num(np.exp(scores - np.nanmax(scores, axis=1, keepdims=True)))
        return log_loss(odds / odds.sum(1, keepdims=True), sample.won)

    forms = (sample.worths, np.log(sample.worths + 0.01))
    return min(loss(form * sharpness) for form in forms for sharpness in np.geomspace(0.2, 12, 40))


def bins(sample: Sample) -> Floats:
    """For each bin in use: the mean chance given, the share that won, and the bin's share of all."""
    playing = ~np.isnan(sample.worths)
    chances, won = sample.chances[playing], sample.won[playing]
    places = np.minimum((chances * BINS).astype(int), BINS - 1)
    members = [places == place for place in np.unique(places)]
    return np.array([(chances[inside].mean(), won[inside].mean(), inside.mean()) for inside in members])


def calibration_error(sample: Sample) -> float:
    given, happened, share = bins(sample).T
    return float(np.abs(given - happened) @ share)


def draw_plot(sample: Sample, path: Path) -> None:
    # It is drawn at twice its size, which smooths the lines.
    side, margin = 800, 130
    picture = Image.new("RGB", (side + margin + 50,) * 2, "white")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(28)

    def at(given: float, happened: float) -> tuple[float, float]:
        return margin + given * side, 70 + (1 - happened) * side

    for tick in np.linspace(0, 1, 6):
        pen.line([at(tick, 0), at(tick, 1)], "#dddddd", 2)
        pen.line([at(0, tick), at(1, tick)], "#dddddd", 2)
        pen.text(at(tick, -0.015), f"{tick:.0%}", "black", font, "mt")
        pen.text(at(-0.015, tick), f"{tick:.0%}", "black", font, "rm")
    pen.text(at(0.5, -0.075), "Chance given by the model", "black", font, "mt")
    pen.text(at(-0.12, 1.055), "Went on to win", "black", font, "lm")
    pen.line([at(0, 0), at(1, 1)], "#888888", 3)
    points = [at(given, happened) for given, happened, _ in bins(sample)]
    pen.line(points, "#1f6fb2", 5)
    for point in points:
        pen.circle(point, 11, "#1f6fb2")
    picture.reduce(2).save(path, optimize=True)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.calibration", description=__doc__)
    parser.add_argument("--games", type=int, default=1_000)
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--duels", action="store_true", help="play only Duels between two")
    parser.add_argument("--plot", type=Path, help="a .png to write")
    options = parser.parse_args(argv)
    if options.games < 1:
        parser.error("--games must be at least 1")
    gc.set_threshold(200_000)
    by_kind = samples(options.games, options.seed, options.duels)
    kinds = {name: Sample.joined(games) for name, games in by_kind.items()}
    guesses = {name: net_worth_loss(sample) for name, sample in kinds.items()}
    # The guess is fitted to each kind of game apart, which makes it harder to beat.
    guesses["All"] = float(
        np.average([*guesses.values()], weights=[len(kind.won) for kind in kinds.values()])
    )
    by_kind["All"] = [game for games in by_kind.values() for game in games]
    kinds["All"] = Sample.joined(by_kind["All"])
    for name, sample in kinds.items():
        loss = log_loss(sample.chances, sample.won)
        print(
            f"{name}: {len(by_kind[name]):,} games, {len(sample.won):,} positions, "
            f"calibration error {calibration_error(sample):.3f}, log loss {loss:.3f} "
            f"against {guesses[name]:.3f} from net worth ({1 - loss / guesses[name]:.1%} below)"
        )
    if options.plot:
        draw_plot(kinds["All"], options.plot)


if __name__ == "__main__":
    main()
