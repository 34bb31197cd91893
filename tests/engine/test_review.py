"""Luck, play and costly choices."""

from functools import cache

import pytest
from msgspec.structs import replace

from engine import RecordError, actions, replay
from engine.chances.searches import run
from engine.dice import PIPS, ScriptedDice
from engine.events import Acted, Moved
from engine.game import RentClaim
from engine.house_rules import CLASSIC, QUICK, HouseRules
from engine.play import apply
from engine.record import encode_event
from engine.review import MISTAKE, Reason, review
from engine.review.choices import judge_move
from engine.review.comparison import compare
from engine.review.summary import Step, judged_choices
from engine.rules.opening import new_game
from engine.simulation import simulate
from tests.positions import BLUE, RED, play, position, roll, seat


@cache
def played():
    game, events = simulate(["expert", "random", "easy"], "review", QUICK)
    return game, events, review(events)


def record(*moves, rules=CLASSIC):
    """Each move is an action and its dice."""
    game, events = new_game([RED, BLUE], ScriptedDice([6, 1]), rules=rules)
    for action, *dice in moves:
        game, caused = apply(game, action, ScriptedDice(dice))
        events += caused
    return events


def steps(game, *moves):
    taken = []
    for index, (action, *dice) in enumerate(moves):
        taken.append(Step(index, game, action, game := play(game, action, *dice)))
    return taken


def unclaimed_rent():
    """Blue rolls, Red stops at Blue's hotel, and Blue rolls again without a word."""
    game = position(blue=seat(at=30, cash=500, waikiki=(6, 17)), red=seat(at=14, president=(2, 14)))
    return steps(
        game,
        (actions.Roll(BLUE), 2),
        (actions.Roll(RED), 3),
        (actions.EndTurn(RED),),
        (actions.Roll(BLUE), 1),
    )


def test_there_is_a_moment_for_each_turn_and_the_winner_ends_at_one():
    game, _, reviewed = played()
    assert [moment.turn for moment in reviewed.chances] == list(range(game.turns_played + 1))
    assert reviewed.chances[-1].chances[game.ending.ranking[0]] == 1


def test_a_swing_is_the_change_in_its_turn():
    reviewed = played()[2]
    assert reviewed.swings
    for swing in reviewed.swings:
        before, now = (reviewed.chances[turn].chances[swing.player] for turn in (swing.turn - 1, swing.turn))
        assert swing.change == now - before


def test_one_players_luck_is_the_others_bad_luck():
    assert sum(played()[2].luck.values()) == pytest.approx(0, abs=1e-9)


def test_luck_averages_zero_over_the_faces_of_a_roll():
    lucks = [review(record((actions.Roll(RED), pips))).luck[RED] for pips in PIPS]
    assert max(lucks) > 0
    assert sum(lucks) == pytest.approx(0, abs=1e-5)


def test_the_expert_gives_up_less_than_the_others():
    expert, *others = played()[2].play.values()
    assert 0 >= expert > max(others)


def test_a_costly_choice_holds_the_game_as_it_stood(monkeypatch):
    monkeypatch.setattr("engine.review.summary.MISTAKE", 0.05)
    reviewed = review(events := played()[1])
    choices = [choice for own in reviewed.costliest.values() for choice in own]
    assert choices
    for choice in choices:
        *_, game = replay(map(encode_event, events[: choice.index]))
        assert game == choice.game
        assert choice.better_chance - choice.chance >= 0.05
        if isinstance(choice.made, actions.Move):
            assert events[choice.index] == Acted(choice.made)


def test_moves_made_for_players_are_not_their_choices():
    _, events, reviewed = played()
    unjudged = review(events, frozenset(range(len(events))))
    assert set(unjudged.play.values()) == set(unjudged.choices.values()) == {0}
    assert not any(unjudged.costliest.values())
    assert unjudged.luck == reviewed.luck


def test_a_lapsed_claim_is_a_choice():
    [(step, choice)] = [pair for pair in judged_choices(unclaimed_rent(), ()) if pair[1].player == BLUE]
    assert (step.index_in_record, type(choice.made), choice.better) == (
        3,
        RentClaim,
        actions.ClaimRent(BLUE, 2),
    )
    assert choice.cost > MISTAKE
    comparison = compare(step.game, choice)
    assert (comparison.reason, comparison.figures) == (Reason.UNCLAIMED_RENT, {"rate": 1_000})
    assert comparison.better.cash - comparison.other.cash == 3_500


def test_a_claim_that_lapses_while_its_holder_is_away_is_not():
    assert [choice for _, choice in judged_choices(unclaimed_rent(), {0, 3}) if choice.player == BLUE] == []


def test_an_entrance_is_not_blamed_for_coming_before_a_building():
    game = roll(position(red=seat(at=25, waikiki=(2, 17), taj=1), blue=seat(royal=1)), 2)
    choice = run(judge_move(game, actions.BuyEntrance(RED, 1, "taj", 26)))
    assert choice.better in (None, choice.made)


def test_throwing_away_a_certain_win_costs_what_the_die_says():
    game = position(red=seat(cash=5_000), blue=seat(at=1, cash=5_000, boomerang=0))
    game = roll(replace(game, rules=HouseRules(round_limit=1), turn=replace(game.turn, player=BLUE)), 1)
    choice = run(judge_move(game, actions.Build(BLUE, "boomerang", 1)))
    assert (choice.better, choice.cost) == (actions.EndTurn(BLUE), pytest.approx(1 / 6))


def test_a_stopped_game_has_no_winner():
    reviewed = review(record((actions.Roll(RED), 1), (actions.Stop(),)))
    assert 0.2 < reviewed.chances[-1].chances[RED] < 0.8


def test_a_game_with_no_moves_has_only_its_opening():
    reviewed = review(record())
    assert (len(reviewed.chances), reviewed.luck, reviewed.swings) == (1, {RED: 0, BLUE: 0}, ())


def test_a_damaged_record_is_refused():
    events = [replace(e, to=9) if isinstance(e, Moved) else e for e in record((actions.Roll(RED), 1))]
    with pytest.raises(RecordError, match="the rules give"):
        review(events)
