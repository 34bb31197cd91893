"""The training script, on a few games."""

import gc

import numpy as np
import pytest

from engine.chances.network import Network
from engine.chances.searches import run
from training.__main__ import beginning, main
from training.learning import gradient, lessons
from training.self_play import episode


@pytest.fixture(autouse=True)
def collector_as_it_was():
    thresholds = gc.get_threshold()
    yield
    gc.set_threshold(*thresholds)


def train(folder, rounds, *options):
    paths = ["--checkpoint", str(folder / "checkpoint.npz"), "--output", str(folder / "weights.npz")]
    main(["--rounds", str(rounds), "--games", "2", *paths, *options])
    with (folder / "weights.npz").open("rb") as file:
        return Network.read(file)


def test_a_resumed_run_gives_the_weights_of_an_unbroken_one(tmp_path):
    halfway, resumed = train(tmp_path / "broken", 1), train(tmp_path / "broken", 2)
    assert not np.array_equal(halfway.first, resumed.first)
    assert all(map(np.array_equal, resumed, train(tmp_path / "whole", 2)))


def test_a_checkpoint_of_another_seed_or_a_damaged_one_is_refused(tmp_path, capsys):
    train(tmp_path, 1)
    with pytest.raises(SystemExit):
        train(tmp_path, 2, "--seed", "5")
    assert "was made with --seed 0" in capsys.readouterr().err
    (tmp_path / "checkpoint.npz").write_text("nonsense")
    with pytest.raises(SystemExit):
        train(tmp_path, 2)
    assert "is not a checkpoint" in capsys.readouterr().err


def test_with_a_full_trace_every_position_learns_the_result():
    played = run(episode("result", exploration=0))
    _, targets = lessons(played, beginning(0).learner.weights, trace=1)
    last = played.positions[-1]
    assert targets[:, last.seats.index(last.ending.ranking[0])] == pytest.approx(1)


def test_the_gradient_is_the_slope_of_the_loss():
    network = Network(*(array.astype(np.float64) for array in beginning(0).learner.weights))
    inputs, targets = lessons(run(episode("slope")), network, trace=1)
    generator = np.random.default_rng(0)

    def loss(moved):
        return -(targets * np.log(moved.layers(inputs).chances + 1e-300)).sum(1).mean()

    for name, slope in gradient(network, inputs, targets)._asdict().items():
        nudge = generator.normal(0, 1e-7, slope.shape)
        rise = loss(network._replace(**{name: getattr(network, name) + nudge})) - loss(network)
        assert rise == pytest.approx((slope * nudge).sum(), rel=0.02), name
