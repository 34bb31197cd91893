"""The expert's choices in positions with a plain answer."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.actions import Bid, Build, ClaimRent, EndTurn, Pass, RollNights, Sell, TakeFreeBuilding
from engine.house_rules import CLASSIC, QUICK, HouseRules
from engine.legal import ways_to_play_on
from engine.players import expert
from engine.simulation import simulate
from tests.positions import BLUE, RED, YELLOW, play, position, roll, seat


def choice(game, colour):
    return expert.choose(game, ways_to_play_on(game, colour), Random(0))


def last_turn(red_cash, blue_cash):
    """Blue is on a Build space, and the game ends with this turn."""
    game = position(red=seat(cash=red_cash), blue=seat(at=1, cash=blue_cash, boomerang=0))
    game = replace(game, rules=HouseRules(round_limit=1), turn=replace(game.turn, player=BLUE))
    return roll(game, 1)


def auction():
    """Red has put up a finished Waikiki, to pay Blue."""
    game = position(
        red=seat(at=2, cash=0, waikiki=(6, 17, 18, 19, 20)), yellow=seat(), blue=seat(boomerang=(2, 3))
    )
    game = play(play(roll(game, 1), ClaimRent(BLUE, 1)), RollNights(RED), 1)
    return play(game, Sell(RED, "waikiki"))


def test_behind_on_the_last_turn_it_gambles_on_a_free_building():
    best, *_ = expert.best_moves(last_turn(red_cash=6_000, blue_cash=5_000), BLUE)
    assert best == (Build(BLUE, "boomerang", 1), pytest.approx(1 / 6))


def test_ahead_on_the_last_turn_it_does_not_risk_a_double():
    rated = expert.best_moves(last_turn(red_cash=5_000, blue_cash=5_000), BLUE)
    assert rated == [(EndTurn(BLUE), 1), (Build(BLUE, "boomerang", 1), pytest.approx(5 / 6))]


def test_it_takes_the_better_free_building():
    game = roll(position(red=seat(at=10, waikiki=(1, 17, 18, 19), taj=1), blue=seat(royal=1)), 1)
    assert choice(game, RED) == TakeFreeBuilding(RED, "waikiki")


def test_it_opens_the_bidding_for_a_fine_hotel_at_the_land_price():
    bid, drop_out = expert.best_moves(auction(), YELLOW)
    assert (bid.move, drop_out.move) == (Bid(YELLOW, 2_500), Pass(YELLOW))


def test_it_raises_by_enough_to_keep_an_auction_short():
    assert choice(play(auction(), Bid(BLUE, 2_500)), YELLOW) == Bid(YELLOW, 3_000)


def test_it_passes_when_bare_land_is_bid_far_too_high():
    game = position(red=seat(at=2, cash=0, taj=0, royal=1), yellow=seat(), blue=seat(boomerang=(2, 3)))
    game = play(play(roll(game, 1), ClaimRent(BLUE, 1)), RollNights(RED), 1)
    assert choice(play(play(game, Sell(RED, "taj")), Bid(BLUE, 9_000)), YELLOW) == Pass(YELLOW)


def test_a_player_with_nothing_to_do_has_no_best_move():
    assert expert.best_moves(position(red=seat(), blue=seat()), BLUE) == []


@pytest.mark.parametrize("rules", [CLASSIC, QUICK, HouseRules(automatic_claims=True, round_limit=15)])
def test_it_plays_a_whole_game_the_same_way_each_time(rules):
    game, events = simulate(["expert", "random", "expert"], "whole", rules)
    assert game.ending
    assert simulate(["expert", "random", "expert"], "whole", rules)[1] == events
