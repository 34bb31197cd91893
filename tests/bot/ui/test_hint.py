"""Hint: the expert's move, and the chances."""

import threading

import pytest
from msgspec.structs import replace

from bot.views.labels import move_label
from bot.views.pages import advice
from bot.views.pages.mistakes import comparison_lines
from data.catalogue import catalogue
from engine import hints
from engine.house_rules import HouseRules
from engine.players.expert import best_moves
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
