"""What the network should have said about a game, and the steps that bring it closer."""

from typing import NamedTuple, Self

import numpy as np

from engine.chances.features import PLAYING, features
from engine.chances.layout import Array
from engine.chances.network import Network, certain_win, rival_shares
from training.self_play import Episode

FIRST_LAYER, SECOND_LAYER = 128, 64
# Adam's two rates of forgetting.
MOMENTUM, SCALE_MOMENTUM = 0.9, 0.995
WEIGHT_DECAY = 0.02


def untrained(inputs: int, generator: np.random.Generator) -> Network:
    def drawn(*shape: int, scale: float = 1) -> Array:
        return generator.normal(0, scale / np.sqrt(shape[0]), shape).astype(np.float32)

    return Network(
        first=drawn(inputs, FIRST_LAYER),
        first_bias=drawn(FIRST_LAYER),
        second=drawn(2 * FIRST_LAYER, SECOND_LAYER),
        second_bias=drawn(SECOND_LAYER),
        last=drawn(SECOND_LAYER, scale=0.1),
        shortcut=drawn(inputs, scale=0),
    )


def lessons(episode: Episode, network: Network, trace: float) -> tuple[Array, Array]:
    """The inputs of each position, and its TD(λ) return, where `trace` is λ."""
    ending = episode.positions[-1].ending
    inputs = features(episode.positions[:-1] if ending else episode.positions)
    estimates = network.layers(inputs).chances
    if ending:
        estimates = np.vstack([estimates, certain_win(ending.ranking[0])])
    steps = len(estimates) - 1
    surprises = np.diff(estimates, axis=0) + np.array(episode.given_up[:steps])
    distance = np.arange(steps)[None, :] - np.arange(steps)[:, None]
    returns = estimates[:steps] + np.triu(trace ** np.abs(distance)) @ surprises
    # Below 0, a target would reward a score that falls without end.
    returns = np.maximum(returns, 0) * inputs[:steps, :, PLAYING]
    return inputs[:steps], (returns / returns.sum(1, keepdims=True)).astype(np.float32)


def gradient(network: Network, inputs: Array, targets: Array) -> Network:
    """The gradient of the mean log loss."""
    layers, rows = network.layers(inputs), inputs.reshape(-1, inputs.shape[2])
    at_scores = ((layers.chances - targets) / len(inputs)).astype(np.float32).ravel()
    at_second = np.outer(at_scores, network.last) * (layers.compared > 0)
    width = layers.own.shape[1]
    through_rivals = (at_second @ network.second[width:].T).reshape(len(inputs), -1, width)
    through_rivals = rival_shares(inputs[:, :, PLAYING]).transpose(0, 2, 1) @ through_rivals
    at_first = (at_second @ network.second[:width].T + through_rivals.reshape(-1, width)) * (layers.own > 0)
    return Network(
        first=rows.T @ at_first,
        first_bias=at_first.sum(0),
        second=layers.with_rivals.T @ at_second,
        second_bias=at_second.sum(0),
        last=at_scores @ layers.compared,
        shortcut=at_scores @ rows,
    )


class Learner(NamedTuple):
    """AdamW's state, and a running average of the weights, which is steadier than they are and so plays."""

    weights: Network
    direction: Network
    scale: Network
    average: Network

    @classmethod
    def of(cls, network: Network) -> Self:
        def filled(value: float) -> Network:
            return Network(*(np.full_like(array, value) for array in network))

        return cls(network, filled(0), filled(1e-4), Network(*(array.copy() for array in network)))

    def step(self, inputs: Array, targets: Array, rate: float, averaging: float) -> None:
        for slope, weights, direction, scale, average in zip(
            gradient(self.weights, inputs, targets), *self, strict=True
        ):
            direction += (1 - MOMENTUM) * (slope - direction)
            # The floor keeps the figures of an unused weight from becoming denormal, and so slow.
            scale += (1 - SCALE_MOMENTUM) * (slope * slope + 1e-14 - scale)
            weights -= rate * (direction / np.sqrt(scale) + WEIGHT_DECAY * weights)
            average += averaging * (weights - average)
            direction[np.abs(direction) < 1e-20] = 0
