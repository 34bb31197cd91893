import json

import pytest
from msgspec.structs import replace

from engine import RecordError, replay
from engine.actions import BuyEntrance, BuyLand, EndTurn, Resign, RollNights
from engine.dice import ScriptedDice
from engine.events import Paid
from engine.formats import NEWEST_FORMAT
from engine.game import Stay, Step
from engine.house_rules import PRESETS, HouseRules
from engine.record import encode_event
from engine.rules.opening import new_game
from engine.simulation import simulate
from tests.positions import BLUE, GREEN, RED, play, position, roll, roll_and_decline, seat


def under(game, **rules):
    return replace(game, rules=HouseRules(**rules))


def test_automatic_claims_pay_the_salary_and_call_for_nights():
    game = roll(under(position(red=seat(8), blue=seat(grand=(1, 9)), green=seat()), automatic_claims=True), 1)
    assert (game.cash(RED), game.claims, type(game.bill)) == (14_000, (), Stay)
    assert play(game, RollNights(RED), 2).cash(BLUE) == 12_300


@pytest.mark.parametrize(("at", "pips"), [(25, 2), (21, 6)])
def test_with_automatic_claims_the_town_hall_waits_for_an_answer(at, pips):
    start = position(red=seat(at, 200, boomerang=1), blue=seat())
    assert roll(start, pips).turn.number == 2
    game = roll(under(start, automatic_claims=True), pips)
    assert (game.turn.number, game.turn.step) == (1, Step.LAST_CALL)
    declined = play(game, EndTurn(RED))
    assert (declined.turn.number, declined.claims) == (2, ())
    assert play(game, BuyEntrance(RED, 1, "boomerang", 3)).turn.number == 2


def test_a_half_price_buyout_halves_a_rivals_land_but_not_the_banks():
    game = roll(under(position(red=seat(10), blue=seat(royal=0)), half_price_buyout=True), 2)
    taken = play(game, BuyLand(RED, "royal"))
    assert (taken.cash(RED), taken.cash(BLUE)) == (10_750, 13_250)
    assert play(game, BuyLand(RED, "president")).cash(RED) == 8_500


def test_starting_cash_is_everyones_and_must_be_in_notes():
    game, [started, *_] = new_game([RED, BLUE], ScriptedDice([6, 1]), rules=HouseRules(starting_cash=25_000))
    assert (game.cash(RED), game.cash(BLUE), started.cash) == (25_000,) * 3
    with pytest.raises(ValueError, match="multiple of 50"):
        new_game([RED, BLUE], ScriptedDice([6, 1]), rules=HouseRules(starting_cash=25_001))


def test_a_round_limit_ends_the_game_by_net_worth_and_a_six_is_no_new_round():
    game = under(position(red=seat(), blue=seat(10, taj=0)), round_limit=1)
    for pips in (6, 2):
        game = roll_and_decline(game, pips)
    assert not game.ending
    game = roll_and_decline(game, 2)
    assert (game.ending.ranking, game.ending.at_limit) == ((BLUE, RED), True)


def test_rent_from_the_last_drive_is_paid_before_the_count():
    game = under(position(red=seat(cash=11_000, boomerang=(2, 3, 4)), blue=seat(cash=14_000)), round_limit=1)
    game = roll(roll_and_decline(game, 1), 4)
    assert not game.ending
    assert play(game, RollNights(BLUE), 1).ending.ranking == (RED, BLUE)


def test_rounds_are_still_counted_when_the_first_player_has_left():
    game = play(under(position(red=seat(), blue=seat(), green=seat()), round_limit=2), Resign(RED))
    for _ in range(4):
        assert not game.ending
        game = roll_and_decline(game, 2)
    assert set(game.ending.ranking[:2]) == {BLUE, GREEN}


ALL_AT_ONCE = HouseRules(True, True, 8_000, 25)


@pytest.mark.parametrize(
    "rules", [PRESETS["family"], PRESETS["quick"], HouseRules(half_price_buyout=True), ALL_AT_ONCE]
)
def test_every_computer_plays_under_each_rule_and_the_record_holds_it(rules):
    for seed in range(8):
        game, events = simulate(["hard", "easy", "normal", "random"], f"house {seed}", rules)
        lines = [encode_event(event) for event in events]
        assert json.loads(lines[0])["format"] == NEWEST_FORMAT
        assert game.ending and list(replay(lines))[-1] == game
        banked = sum(e.amount * ((not e.payer) - (not e.payee)) for e in events if isinstance(e, Paid))
        assert sum(player.cash for player in game.players) == 4 * events[0].cash + banked
        if rules.automatic_claims:
            assert not any('"claim":"rent"' in line or '"claim":"salary"' in line for line in lines)


def test_a_classic_game_is_written_in_the_newest_format_with_no_rules():
    started = json.loads(encode_event(simulate(["normal"] * 2, "classic")[1][0]))
    assert (started["format"], "rules" in started) == (NEWEST_FORMAT, False)


def test_a_record_whose_rules_were_edited_is_refused():
    lines = [encode_event(event) for event in simulate(["normal"] * 3, "edited", PRESETS["quick"])[1]]
    lines[0] = lines[0].replace('"round_limit":11', '"round_limit":3')
    with pytest.raises(RecordError, match="line"):
        list(replay(lines))
