"""Train the model of winning chances by self-play, and write its weights."""

import argparse
import gc
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from engine.chances.features import features
from engine.chances.network import DUEL_WEIGHTS_FILE, WEIGHTS_FILE, Network, trained
from engine.chances.searches import run, together
from engine.dice import RandomDice
from engine.game import Colour
from engine.house_rules import DUEL
from engine.rules.opening import new_game
from training.learning import Learner, lessons, untrained
from training.self_play import episode

ROUNDS, GAMES_A_ROUND = 800, 64
# The latest positions are kept, and each is learned from about `REUSE` times, in batches.
REMEMBERED, REUSE, BATCH = 120_000, 4, 256
ROUNDS_A_CHECKPOINT = 25
# Two players have no salary, which makes theirs another game, and a short one. So half the tables have two.
TABLE_SIZES = (2, 2, 2, 2, 2, 3, 4, 4, 4, 4)


class Progress(NamedTuple):
    seed: int
    rounds: int
    learner: Learner
    inputs: NDArray[np.float16]
    targets: NDArray[np.float32]


def beginning(seed: int, duels: bool = False) -> Progress:
    shape = features([new_game(list(Colour), RandomDice(Random(seed)))[0]]).shape[1:]
    general = Network(*(array.copy() for array in trained())) if duels else None
    learner = Learner.of(general or untrained(shape[1], np.random.default_rng(seed)))
    return Progress(seed, 0, learner, np.zeros((0, *shape), np.float16), np.zeros((0, shape[0]), np.float32))


def one_round(progress: Progress, games: int, duels: bool = False) -> Progress:
    """Play some games, and learn. What happens depends only on the seed and the rounds before."""
    seed, done, learner = progress.seed, progress.rounds, progress.learner
    # At first the model's estimates are worth little, so the results count for more and the steps are long.
    trace = 0.85 + 0.13 * 0.5 ** (done / 25)
    rate = 2e-3 / (1 + done / 50)
    # Moves differ by far less than one game's luck, so the weights are averaged over ever more games.
    averaging = 0.05 / (1 + done / 2)
    sizes, only = ((2,), DUEL) if duels else (TABLE_SIZES, None)
    plays = (episode(f"{seed}/{done}/{number}", sizes=sizes, only=only) for number in range(games))
    episodes = run(together(plays), learner.average)
    new_inputs, new_targets = zip(
        *(lessons(played, learner.average, trace) for played in episodes), strict=True
    )
    fresh = sum(map(len, new_targets))
    kept = max(0, REMEMBERED - fresh)
    inputs = np.concatenate([*new_inputs, progress.inputs[:kept]], dtype=np.float16)
    targets = np.concatenate([*new_targets, progress.targets[:kept]])
    generator = np.random.default_rng([seed, done])
    for batch in generator.integers(len(inputs), size=(1 + fresh * REUSE // BATCH, BATCH)):
        learner.step(inputs[batch].astype(np.float32), targets[batch], rate, averaging)
    return Progress(seed, done + 1, learner, inputs, targets)


def save(progress: Progress, path: Path) -> None:
    arrays = progress._asdict()
    for part, network in arrays.pop("learner")._asdict().items():
        arrays |= {f"{part}.{name}": array for name, array in network._asdict().items()}
    _write(arrays, path)


def load(path: Path) -> Progress:
    with np.load(path, allow_pickle=False) as arrays:
        parts = (Network(*(arrays[f"{part}.{name}"] for name in Network._fields)) for part in Learner._fields)
        return Progress(
            int(arrays["seed"]), int(arrays["rounds"]), Learner(*parts), arrays["inputs"], arrays["targets"]
        )


def _write(arrays: Mapping[str, Any], path: Path) -> None:
    """An interruption leaves the file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.part")
    with unfinished.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)
    unfinished.replace(path)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="in all, counting those already done")
    parser.add_argument("--games", type=int, default=GAMES_A_ROUND, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--duels", action="store_true", help="train the Duel's weights, from the general ones"
    )
    parser.add_argument("--checkpoint", type=Path, help="resumed if it exists")
    parser.add_argument("--output", type=Path)
    options = parser.parse_args(argv)
    options.checkpoint = options.checkpoint or Path(
        "build/duels.npz" if options.duels else "build/training.npz"
    )
    options.output = options.output or Path("data") / (DUEL_WEIGHTS_FILE if options.duels else WEIGHTS_FILE)
    if min(options.rounds, options.games) < 1 or options.seed < 0:
        parser.error("--rounds and --games must be at least 1, and --seed at least 0")
    try:
        progress = (
            load(options.checkpoint)
            if options.checkpoint.exists()
            else beginning(options.seed, options.duels)
        )
    except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
        parser.error(f"{options.checkpoint} is not a checkpoint: {error}")
    if progress.seed != options.seed:
        parser.error(f"{options.checkpoint} was made with --seed {progress.seed}")
    # Play makes millions of small values and no cycles, so frequent collections would find nothing.
    gc.set_threshold(200_000)
    while progress.rounds < options.rounds:
        progress = one_round(progress, options.games, options.duels)
        if progress.rounds % ROUNDS_A_CHECKPOINT == 0 or progress.rounds == options.rounds:
            save(progress, options.checkpoint)
            _write(progress.learner.average._asdict(), options.output)
            print(f"Round {progress.rounds} of {options.rounds}: {process_time():.0f} s of CPU", flush=True)
    _write(progress.learner.average._asdict(), options.output)


if __name__ == "__main__":
    main()
