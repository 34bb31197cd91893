"""Finished games to draw. `python -m tests.render.records` draws the results card in the docs anew."""

from functools import cache
from pathlib import Path
from random import Random

from engine.actions import Build, ClaimRent, Resign, Stop
from engine.dice import RandomDice
from engine.game import Colour
from engine.play import apply
from engine.players import STRATEGIES
from engine.record import decode_event
from engine.rules.opening import new_game
from engine.simulation import play_game
from engine.statistics import summarise
from render.cards.finale import draw_finale

ROOT = Path(__file__).parents[2]


@cache
def released():
    lines = (ROOT / "tests/released/record-1.jsonl").read_text("utf-8").splitlines()
    return [decode_event(line) for line in lines]


def forgetful(game, moves, generator):
    kept = [move for move in moves if not isinstance(move, ClaimRent) or move.turn % 4]
    return STRATEGIES["normal"](game, kept, generator) if kept else None


def harmless(game, moves, generator):
    """Runs no risk and charges no rent, so that the game lasts for ever."""
    kept = [move for move in moves if not isinstance(move, Build | ClaimRent)]
    return STRATEGIES["random"](game, kept, generator) if kept else None


@cache
def played(strategy, players, turns, seed="records"):
    """Stopped on that turn, unless it ends sooner."""
    game, events = play_game([strategy] * players, seed, turns - 1)
    return events if game.ending else events + apply(game, Stop(), RandomDice(Random(seed)))[1]


def unplayed(players, resignations):
    """Over before the first roll. It is stopped unless the resignations end it."""
    dice = RandomDice(Random(1))
    game, events = new_game(list(Colour)[:players], dice)
    for action in [*map(Resign, game.seats[:resignations]), Stop()]:
        if not game.ending:
            game, caused = apply(game, action, dice)
            events += caused
    return events


if __name__ == "__main__":
    names = {"red": "Marguerite", "yellow": "陳小明", "blue": "Dmitri", "green": "Amara"}
    card = draw_finale(summarise(played(forgetful, 4, 400, "docs")), names=names)
    (ROOT / "docs/finale.jpg").write_bytes(card)
