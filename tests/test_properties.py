"""What must hold at every step of any legal game, resignations and early ends included."""

import asyncio
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import engine
from bot.store import Store
from bot.table.commands import MOVES
from bot.table.model import Playing
from bot.table.rules.moves import request_for
from bot.views import ids
from engine import actions
from engine.dice import RandomDice
from engine.events import Paid
from engine.game import Colour
from engine.house_rules import CLASSIC, HouseRules
from engine.legal import legal_actions, waiting_for
from engine.play import apply
from engine.players import next_move
from engine.record import encode_event
from engine.refusals import IllegalAction
from engine.rules.opening import new_game
from tests.referee import audit
from tests.tables import stored

seeded = settings(max_examples=40, derandomize=True, deadline=None, database=None)


def random_game(seed, seats, rules):
    """Each position of a game, with the events that led to it."""
    generator = Random(seed)
    dice = RandomDice(generator)
    game, events = new_game(seats, dice, rules=rules)
    steps = [(game, events)]
    while not game.ending:
        # Leaving is likeliest during a bill, where it is hardest to get right.
        if generator.random() < (0.01 if game.bill else 0.0005):
            action = actions.Resign(generator.choice(game.players).colour)
        elif generator.random() < 0.0005 or game.turn.number > 400:
            action = actions.Stop()
        else:
            action = next_move(game, dict.fromkeys(seats, generator.choice(["random", "normal"])), generator)
        game, events = apply(game, action, dice)
        steps.append((game, events))
    return steps


def compatible(**rules):
    return HouseRules(**rules | {"sharp_eyes": rules["sharp_eyes"] and not rules["automatic_claims"]})


# A rule that is not named here is on or off.
house_rules = st.builds(
    compatible,
    **{name: st.from_type(kind) for name, kind in HouseRules.__annotations__.items() if kind is bool}
    | {
        "starting_cash": st.none() | st.integers(20, 600).map(lambda notes: 50 * notes),
        "round_limit": st.none() | st.integers(1, 40),
    },
)
games = st.builds(
    random_game,
    st.integers(0, 10**6),
    st.lists(st.sampled_from(Colour), min_size=2, unique=True),
    st.just(CLASSIC) | house_rules,
)


def any_move(game, generator):
    kind = generator.choice(list(MOVES.values()))
    values = {
        "player": generator.choice(list(Colour)),
        "hotel": generator.choice([*game.board.positions, "ritz"]),
        "buildings": generator.randint(-1, 6),
        "space": generator.randint(0, 32),
        "turn": game.turn.number - generator.randint(0, 2),
        "amount": 25 * generator.randint(-1, 200),
    }
    return kind(*(values[field] for field in kind.__struct_fields__))


@seeded
@given(games)
def test_money_moves_only_by_paid_and_cash_is_never_negative(steps):
    opening, _ = steps[0]
    is_a_rich_pair = opening.rules.two_player_cash and len(opening.seats) == 2
    cash = 25_000 if is_a_rich_pair else opening.rules.starting_cash or 12_000
    ledger = Counter(dict.fromkeys(opening.seats, cash))
    for game, events in steps:
        for paid in (event for event in events if isinstance(event, Paid)):
            assert paid.amount > 0
            ledger[paid.payer] -= paid.amount
            ledger[paid.payee] += paid.amount
            assert paid.payer is None or ledger[paid.payer] >= 0
        for colour in game.seats:
            assert ledger[colour] == (game.cash(colour) if game.is_playing(colour) else 0)


@seeded
@given(games)
def test_no_space_holds_two_cars_or_two_entrances(steps):
    for game, _ in steps:
        cars = [player.space for player in game.players if player.space]
        entrances = [space for hotel in game.hotels for space in hotel.entrances]
        assert len(cars) == len(set(cars))
        assert len(entrances) == len(set(entrances))


@seeded
@given(games)
def test_someone_can_always_act_without_resigning(steps):
    for game, _ in steps[:-1]:
        assert waiting_for(game)
        for player in waiting_for(game):
            assert set(legal_actions(game, player)) > {actions.Resign(player)}


@seeded
@given(games)
def test_an_illegal_action_is_refused_and_changes_nothing_not_even_the_dice(steps):
    generator, dice = Random(0), Random(0)
    untouched = dice.getstate()
    for game, _ in steps:
        before = repr(replace(game, board=None))
        for move in (any_move(game, generator) for _ in range(4)):
            if move not in legal_actions(game, move.player):
                with pytest.raises(IllegalAction):
                    apply(game, move, RandomDice(dice))
        assert repr(replace(game, board=None)) == before
    assert dice.getstate() == untouched


@seeded
@given(games)
def test_a_record_replays_to_the_same_positions_and_passes_the_referee(steps):
    record = [encode_event(event) for _, events in steps for event in events]
    assert list(engine.replay(record)) == [game for game, _ in steps]
    audit(record)


@settings(seeded, max_examples=8)
@given(games)
def test_every_position_and_event_survives_the_store(steps):
    async def round_trip():
        store, table = Store(":memory:"), stored()
        await store.open()
        await store.add(table)
        for game, events in steps:
            table = await store.save(stored(phase=Playing(game), version=table.table.version), events)
            assert await store.load(1) == table
        assert [change.events for change in await store.changes(1)] == [events for _, events in steps]
        await store.close()

    asyncio.run(round_trip())


@settings(seeded, max_examples=8)
@given(games)
def test_every_legal_move_survives_a_buttons_id(steps):
    for game, _ in steps:
        for move in (move for player in game.seats for move in legal_actions(game, player)[-12:]):
            custom_id = ids.custom_id(2**63 - 1, request_for(game, move))
            assert ids.read(custom_id).control.by(move.player) == move
            assert len(custom_id) <= 100
