"""Hint: the expert's move, and the chances."""

import threading

import pytest
from msgspec.structs import replace

from bot.views.labels import move_label
from bot.views.pages import advice
from bot.views.pages.mistakes import comparison_lines
from data.catalogue import catalogue
from engine import hints
from engine.actions import Build
from engine.house_rules import HouseRules
from engine.players.expert import best_moves
from engine.puzzles import puzzles
from engine.review import weigh
from tests.club import private
from tests.engine.sample import positions
from tests.positions import BLUE, RED, position, roll, seat

SAY = catalogue("en")


async def test_a_hint_gives_the_experts_two_best_moves_and_is_worked_out_off_the_loop(club, monkeypatch):
    threads = []
    monkeypatch.setattr(
        hints, "best_moves", lambda *asked: threads.append(threading.current_thread()) or best_moves(*asked)
    )
    await club.begin("red", "blue", hints=True)
    await club.press(club.ann, "Roll", 3)
    game = await club.game()
    best, second, *_ = best_moves(game, RED)
    move, chance, next_best, *comparison = private(await club.press(club.ann, "Hint")).splitlines()
    assert threads and threading.current_thread() not in threads
    assert move == f"💡 **{move_label(game, best.move, SAY)}**"
    assert comparison == comparison_lines(game, hints.hint_for(game, RED).comparison, SAY)
    assert chance == f"Your chance of winning: **{best.chance:.0%}**"
    assert f"“{move_label(game, second.move, SAY)}”" in next_best
    assert next_best.endswith(f": {second.chance:.0%}")


@pytest.mark.parametrize("colour", [RED, BLUE])
def test_under_sharp_eyes_an_unclaimed_rent_changes_no_word_or_figure(colour):
    start = position(red=seat(16 if colour == BLUE else 17), blue=seat(waikiki=(5, 17, 18)))
    game = roll(replace(start, rules=HouseRules(sharp_eyes=True)), 1)
    assert game.claims
    told = advice.advice(game, colour, SAY)
    assert told == advice.advice(replace(game, claims=()), colour, SAY)
    assert told != advice.advice(replace(game, rules=HouseRules()), colour, SAY)


def test_every_move_that_the_expert_advises_can_be_put_in_words():
    for game in list(positions(1))[::5]:
        for colour in game.seats:
            assert ("%" in advice.advice(game, colour, SAY)) == bool(best_moves(game, colour))


def lines_for(game, move):
    return "\n".join(comparison_lines(game, weigh(game, move), SAY))


def test_a_risk_that_comes_from_the_planning_die_is_not_put_down_to_the_road():
    game = roll(position(red=seat(1, 4_000, waikiki=0), blue=seat(20)), 1)
    told = lines_for(game, Build(RED, "waikiki", 1))
    assert "Forced sale, by the die or within 3 rolls" in told and "plain approval" in told
    assert "due now" not in told


def test_sums_that_count_an_open_rent_say_so():
    game = roll(position(red=seat(16, royal=0), blue=seat(3, waikiki=(1, 17))), 1)
    assert "rent that is due now" in lines_for(game, Build(RED, "royal", 1))


def test_a_bid_is_told_with_who_should_buy_and_for_how_much():
    puzzle = next(puzzle for puzzle in puzzles().values() if puzzle.kind == "bid")
    game, _ = puzzle.position()
    comparison = weigh(game, puzzle.best)
    [row] = [line for line in comparison_lines(game, comparison, SAY) if "Sold to" in line]
    for way, told in zip((comparison.better, comparison.other), row.split(" vs "), strict=True):
        assert told.endswith(f"${way.sale.price:,}")
        assert ("you for" in told) == (way.sale.buyer == puzzle.player)
