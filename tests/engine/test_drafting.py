from itertools import permutations

import pytest

from engine.actions import Pick, Resign, Roll, Stop
from engine.dice import ScriptedDice
from engine.events import Paid, Picked
from engine.game import Colour, Turn
from engine.hints import hint_for
from engine.house_rules import QUICK, HouseRules
from engine.legal import waiting_for
from engine.players import STRATEGIES
from engine.players.caretaker import careful_move
from engine.record import encode_event, replay
from engine.refusals import Why
from engine.rules.drafting import lot
from engine.rules.opening import new_game
from engine.rules.prices import price
from engine.simulation import simulate
from engine.statistics import summarise
from tests.positions import BLUE, GREEN, RED, YELLOW, events_of, options, play, position, seat, why_not
from tests.referee import Foul, audit


def opening(rules=QUICK):
    """Yellow plays first, so red plays last."""
    return new_game(list(Colour), ScriptedDice([1, 6, 1, 1]), rules=rules)[0]


def test_the_picks_go_from_the_last_player_to_the_first_who_then_rolls():
    game = opening()
    for colour in (RED, GREEN, BLUE, YELLOW):
        assert (game.is_drafting, game.turn.number, waiting_for(game)) == (True, 1, [colour])
        game = play(game, careful_move(game, colour))
    assert (game.is_drafting, game.turn) == (False, Turn(1, YELLOW))
    assert {game.net_worth(colour) for colour in Colour} == {QUICK.starting_cash}


def test_a_pick_buys_the_lot_at_its_deed_price():
    game, move = opening(), Pick(RED, "waikiki")
    hotel, cost = lot(game, "waikiki"), price(game, move)
    assert cost == 2_500 + 3_500 + 2_500 + 200 * len(hotel.entrances)
    assert events_of(game, move, kind=Paid | Picked) == [
        Paid(RED, None, cost, "pick", "waikiki"),
        Picked(RED, "waikiki", 2, hotel.entrances, cost),
    ]
    assert play(game, move).hotel("waikiki").entrances == hotel.entrances


def test_any_two_lots_begin_at_their_stars_and_share_no_space():
    game = opening()
    for first, second in permutations(game.board.positions, 2):
        after = play(play(game, Pick(RED, first)), Pick(GREEN, second))
        assert not set(after.hotel(first).entrances) & set(after.hotel(second).entrances)
        assert after.hotel(second).entrances[:1] == game.board.star_squares[second]


def test_what_is_refused_says_why():
    game = play(opening(), Pick(RED, "royal"))
    assert why_not(game, Roll(GREEN)) is Why.PICK_FIRST
    assert why_not(game, Pick(GREEN, "royal")) is Why.NOT_PICKABLE
    assert why_not(game, Pick(GREEN, "ritz")) is Why.NOT_PICKABLE
    assert why_not(game, Pick(BLUE, "taj")) is Why.NOT_YOUR_TURN
    assert why_not(position(red=seat(), blue=seat()), Pick(RED, "taj")) is Why.NO_PICKS


def test_whoever_can_afford_no_lot_has_no_pick():
    game = opening(HouseRules(draft=True, starting_cash=3_000))
    assert options(game, RED, Pick) == [Pick(RED, "boomerang")]
    assert why_not(game, Pick(RED, "royal")) is Why.NOT_ENOUGH_CASH
    assert play(game, Pick(RED, "boomerang")).turn == Turn(1, YELLOW)
    assert opening(HouseRules(draft=True, starting_cash=50)).turn == Turn(1, YELLOW)


def test_the_picks_go_on_without_those_who_resign():
    game = play(play(opening(), Resign(YELLOW)), Resign(RED))
    game = play(play(game, Pick(GREEN, "taj")), Pick(BLUE, "royal"))
    assert game.turn == Turn(1, BLUE)


def test_a_stopped_game_is_no_longer_drafting():
    assert not play(opening(), Stop()).is_drafting


def test_a_hint_for_a_pick_comes_true():
    advice = hint_for(opening(), opening().turn.player)
    after = play(opening(), advice.move)
    assert advice.comparison.better.cash == after.cash(advice.move.player)
    assert advice.comparison.better.rent > 0


@pytest.mark.parametrize("name", STRATEGIES)
def test_every_computer_plays_a_quick_game_that_replays_and_passes_the_referee(name):
    game, events = simulate([name] * 4, "picks", QUICK)
    record = list(map(encode_event, events))
    assert sum(isinstance(event, Picked) for event in events) == 4
    assert list(replay(record))[-1] == summarise(events).game == game
    audit(record)


def test_the_referee_refuses_picks_without_the_rule_and_a_roll_before_them():
    record = list(map(encode_event, simulate(["normal"] * 2, "picks", QUICK)[1]))
    with pytest.raises(Foul, match="no hotel may be picked"):
        audit(line.replace('"draft":true', '"draft":false') for line in record)
    with pytest.raises(Foul, match="the picks come first"):
        audit(line for line in record if '"pick' not in line)
