"""The chances of winning, in any position."""

import os
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from engine import actions, replay, win_chances
from engine.chances.features import features
from engine.chances.network import WEIGHTS_FILE
from engine.chances.outcomes import after, at_rest, with_purchase
from engine.chances.searches import run, together
from engine.dice import PIPS, Face, ScriptedDice
from engine.game import Auction, Debt, Stay
from engine.house_rules import CLASSIC, QUICK, HouseRules
from engine.legal import ways_to_play_on
from engine.record import encode_event
from engine.rules.opening import new_game
from engine.rules.prices import price
from engine.simulation import simulate
from tests.positions import BLUE, GREEN, RED, YELLOW, play, position, roll, seat

TABLES = [
    (["random", "easy"], CLASSIC),
    (["easy", "random", "normal", "random"], QUICK),
    (["random", "normal", "easy"], HouseRules(True, True, 6_000, 25, first_bankruptcy_ends=True)),
    (["easy", "easy", "random"], HouseRules(starting_cash=1_000_000, round_limit=2, sharp_eyes=True)),
]


def positions(levels, rules):
    return list(replay(map(encode_event, simulate(levels, "chances", rules)[1])))


def test_every_position_has_chances_that_sum_to_one():
    bills = set()
    for table in TABLES:
        for game in positions(*table):
            chances = win_chances(game)
            assert list(chances) == list(game.seats)
            assert sum(chances.values()) == pytest.approx(1)
            assert all(0 <= chance <= 1 for chance in chances.values())
            assert all(chances[colour] == 0 for colour in game.out)
            bills.add(type(game.bill))
        assert chances[game.ending.ranking[0]] == 1
    assert bills >= {Stay, Debt, Auction}


def test_the_opening_is_about_even():
    chances = win_chances(position(red=seat(), yellow=seat(), blue=seat(), green=seat()))
    assert all(0.18 < chance < 0.32 for chance in chances.values())


def test_a_colour_makes_no_difference():
    rich, poor = seat(at=5, waikiki=(3, 17, 18)), seat(at=12, cash=4_000, taj=0)
    one, other = win_chances(position(red=rich, yellow=poor)), win_chances(position(green=rich, blue=poor))
    assert one[RED] > 0.8
    assert (one[RED], one[YELLOW]) == pytest.approx((other[GREEN], other[BLUE]), abs=1e-5)


def test_an_open_stay_is_the_average_of_its_nights():
    game = roll(position(red=seat(at=14, cash=3_000), blue=seat(waikiki=(3, 17))), 3)
    stay = play(game, actions.ClaimRent(BLUE, 1))
    by_nights = [win_chances(play(stay, actions.RollNights(RED), nights))[RED] for nights in PIPS]
    assert by_nights[0] > by_nights[-1]
    assert win_chances(game)[RED] == pytest.approx(sum(by_nights) / 6, abs=1e-5)


def test_a_lead_counts_for_more_as_the_rounds_run_out():
    game = replace(position(red=seat(cash=26_000), blue=seat(cash=23_000)), rules=HouseRules(round_limit=11))
    assert win_chances(replace(game, round=11))[RED] > win_chances(game)[RED] + 0.15


def test_a_board_of_another_size_has_chances():
    board = position(red=seat(), blue=seat()).board
    spaces = [
        replace(s, outer=None) if s.outer and s.outer.hotel == "boomerang" else s for s in board.spaces
    ] + [replace(board.spaces[0], number=32)]
    game, _ = new_game(
        [RED, BLUE], ScriptedDice([6, 1]), replace(board, spaces=tuple(spaces), deeds=board.deeds[1:])
    )
    assert sum(win_chances(roll(game, 3)).values()) == pytest.approx(1)


def test_the_quick_way_to_buy_gives_the_model_what_the_rules_would():
    kinds = set()
    for game in (game for table in TABLES[:3] for game in positions(*table)):
        rested, *others = at_rest(game) if not game.bill else [game]
        if others or rested.bill or rested.ending:
            continue
        for move in ways_to_play_on(game, game.turn.player):
            if quick := with_purchase(rested, move, price(game, move)):
                [by_the_rules] = at_rest(after(game, move, Face.APPROVED))
                assert np.array_equal(features([quick]), features([by_the_rules])), move
                kinds.add(type(move))
    assert len(kinds) == 6


def test_searches_that_share_batches_answer_in_order():
    games = positions(*TABLES[0])[:40:8]

    def search(game, times):
        for _ in range(times):
            yield [game]
        return times

    assert run(together((search(game, n % 3) for n, game in enumerate(games)), at_once=2)) == [0, 1, 2, 0, 1]


def test_the_weights_are_small():
    assert len((files("data") / WEIGHTS_FILE).read_bytes()) < 1_000_000


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="threads are counted as Linux lists them")
def test_the_model_starts_no_threads_and_leaves_the_environment_alone():
    script = (
        "import os; before = dict(os.environ); import bot.cli; assert os.environ == before; "
        "print(len(os.listdir('/proc/self/task')))"
    )
    environment = {name: value for name, value in os.environ.items() if "THREADS" not in name}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert int(done.stdout) == 1
