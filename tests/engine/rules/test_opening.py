import pytest

from engine.board import CAR_PARK
from engine.dice import PLANNING_DIE, Face, ScriptedDice
from engine.rules.opening import new_game
from tests.positions import BLUE, GREEN, RED, YELLOW, roll_and_decline


def test_everyone_starts_in_the_car_park_with_12000():
    game, _ = new_game([RED, YELLOW, BLUE, GREEN], ScriptedDice([1, 2, 3, 4]))
    assert {(player.cash, player.space) for player in game.players} == {(12_000, CAR_PARK)}


def test_the_highest_roll_starts_and_play_follows_seat_order():
    game, _ = new_game([GREEN, RED, BLUE], ScriptedDice([2, 5, 3]))
    order = []
    for _ in range(4):
        order.append(game.turn.player)
        game = roll_and_decline(game, 1)
    assert order == [RED, BLUE, GREEN, RED]


def test_only_those_who_tie_for_highest_roll_again():
    game, events = new_game([RED, YELLOW, BLUE], ScriptedDice([5, 4, 5, 2, 2, 1, 2]))
    assert game.first == BLUE
    assert [event.player for event in events[1:]] == [RED, YELLOW, BLUE, RED, BLUE, RED, BLUE]


@pytest.mark.parametrize("seats", [[], [RED], [RED, RED]])
def test_a_game_needs_two_different_cars(seats):
    with pytest.raises(ValueError, match="two to four"):
        new_game(seats, ScriptedDice([1, 2]))


def test_the_planning_die_has_one_red_three_greens_a_two_and_an_h():
    assert [PLANNING_DIE.count(face) for face in (Face.DENIED, Face.APPROVED, Face.DOUBLE, Face.FREE)] == [
        1,
        3,
        1,
        1,
    ]
