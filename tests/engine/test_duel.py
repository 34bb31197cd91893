"""The Duel preset's house rules: more picks in the draft, and a reserve price."""

import pytest
from msgspec.structs import replace

from engine import replay
from engine.chances.network import DUEL_WEIGHTS_FILE, judge, trained
from engine.events import Paid, Picked
from engine.game import Auction, Colour
from engine.house_rules import DUEL, QUICK
from engine.record import encode_event
from engine.rules.auction import floor_price
from engine.simulation import simulate
from tests.referee import Foul, audit


def lines_of(events):
    return [encode_event(event) for event in events]


@pytest.mark.parametrize(("players", "each"), [(2, 3), (3, 2), (4, 2)])
def test_the_draft_goes_round_again_while_there_is_a_hotel_for_everyone(players, each):
    game, events = simulate(["normal"] * players, "picks", DUEL)
    pickers = [event.player for event in events if isinstance(event, Picked)]
    order = game.seats_from(game.first)
    assert pickers == [*order[::-1] * (each - 1), *order]


def test_the_draft_stops_when_nobody_can_afford_another_hotel():
    game, events = simulate(["normal"] * 2, "picks", replace(DUEL, starting_cash=12_000))
    assert 2 <= sum(isinstance(event, Picked) for event in events) < 6
    assert game.ending


def test_the_reserve_is_half_the_worth_in_whole_notes_and_never_under_the_land_price():
    opening, *_ = replay(lines_of(simulate(["normal"] * 2, "reserve", DUEL)[1]))
    built = replace(opening.hotel("fujiyama"), owner=Colour.RED, stage=1, entrances=(8,))
    game = replace(opening, hotels=tuple(built if h.key == built.key else h for h in opening.hotels))
    assert (floor_price(game, "fujiyama"), floor_price(game, "royal")) == (1_650, 2_500)
    assert floor_price(replace(game, rules=replace(DUEL, reserve_price=False)), "fujiyama") == 1_000


def test_no_lot_goes_for_less_than_half_of_its_worth():
    sales = 0
    for seed in range(12):
        events = simulate(["normal", "random"], f"sales {seed}", DUEL)[1]
        lots = {game.auctions_opened: game for game in replay(lines_of(events)) if type(game.bill) is Auction}
        prices = [event.amount for event in events if isinstance(event, Paid) and event.reason == "auction"]
        for number, game in lots.items():
            sales += 1
            assert prices[number - 1] > game.worth(game.hotel(game.bill.hotel)) / 2 - 50
    assert sales


@pytest.mark.parametrize("cash", [12_000, 20_000, 50_000])
@pytest.mark.parametrize("seats", [("normal", "hard"), ("random", "easy", "normal"), ("random",) * 4])
def test_the_referee_accepts_duels(seats, cash):
    for seed in range(5):
        audit(lines_of(simulate(seats, f"audit {seed}", replace(DUEL, starting_cash=cash))[1]))


def test_the_referee_refuses_a_pick_too_many():
    started, *rest = lines_of(simulate(["normal"] * 2, "picks", DUEL)[1])
    with pytest.raises(Foul, match="pick"):
        audit([started.replace('"extra_picks":2', '"extra_picks":1'), *rest])


def test_a_duel_and_another_game_are_each_judged_by_their_own_weights_in_one_batch():
    duel, quick = (
        next(iter(replay(lines_of(simulate(["normal"] * 2, "both", r)[1])))) for r in (DUEL, QUICK)
    )
    assert judge([quick, duel]) == [*trained().judge([quick]), *trained(DUEL_WEIGHTS_FILE).judge([duel])]
    assert judge([duel]) != trained().judge([duel])
