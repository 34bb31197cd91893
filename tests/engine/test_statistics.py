import json
from collections import Counter
from functools import cache, partial
from pathlib import Path
from random import Random

import pytest

from engine.actions import ClaimRent, Resign, Stop
from engine.dice import RandomDice
from engine.events import Acted
from engine.game import Colour
from engine.legal import legal_actions
from engine.play import apply
from engine.players import STRATEGIES
from engine.record import decode_event, encode_event, replay
from engine.rules.opening import new_game
from engine.simulation import play_game
from engine.statistics import Exit, Lead, PaidStay, Takeover, player_totals, summarise

RELEASED = Path(__file__).parents[1] / "released" / "record-1.jsonl"
TABLES = (["easy", "normal"], ["random", "easy", "normal"], ["easy", "normal", "random", "random"])
SEEDS = range(18)


@cache
def record(seed):
    """Some games are played out, some stopped, and some stopped after a resignation."""
    strategies = [STRATEGIES[name] for name in TABLES[seed % 3]]
    game, events = play_game(strategies, f"statistics {seed}", 300 if seed < 12 else 50)
    for action in [Resign(game.players[0].colour), Stop()][seed % 2 :]:
        if not game.ending:
            game, caused = apply(game, action, RandomDice(Random(seed)))
            events += caused
    return events


def lines_of(events):
    return [json.loads(encode_event(event)) for event in events]


def recount_worths(lines):
    """Everyone's net worth before each roll and at the end, by book-keeping that asks the engine nothing."""
    deeds = {deed["key"]: deed for deed in lines[0]["board"]["deeds"]}
    cash = Counter(dict.fromkeys(lines[0]["players"], lines[0]["cash"]))
    owners, stages, entrances = {}, Counter(), Counter()

    def value(key):
        deed = deeds[key]
        built = [*deed["buildings"], deed["facilities"]][: stages[key]]
        return deed["land"] + sum(stage["cost"] for stage in built) + deed["entrance"] * entrances[key]

    for line in lines:
        match line["type"]:
            case "paid":
                cash[line["payer"]] -= line["amount"]
                cash[line["payee"]] += line["amount"]
            case "hotel_transferred":
                owners[line["hotel"]] = line["buyer"]
                if not line["buyer"]:
                    stages[line["hotel"]] = entrances[line["hotel"]] = 0
            case "built":
                stages[line["hotel"]] = line["stage"]
            case "entrance_placed":
                entrances[line["hotel"]] += 1
        yield tuple(
            cash[player] + sum(value(key) for key in owners if owners[key] == player)
            for player in lines[0]["players"]
        )


def rents(lines):
    for line in lines:
        if line["type"] == "nights_rolled":
            nights = line["nights"]
        elif line.get("reason") == "rent":
            yield line | {"nights": nights}


def sums_by_hotel(payments):
    sums = Counter()
    for payment in payments:
        sums[payment["hotel"]] += payment["amount"]
    return sums


@pytest.mark.parametrize("seed", SEEDS)
def test_each_players_totals_equal_a_recount(seed):
    lines, totals = lines_of(record(seed)), player_totals(record(seed))
    assert list(totals) == lines[0]["players"]
    assert summarise(record(seed)).players == totals
    for player, found in totals.items():
        received = [rent for rent in rents(lines) if rent["payee"] == player]
        bought = [line for line in lines if line.get("payer") == player and line["reason"] != "rent"]
        lapsed = [line["worth"] for line in lines if line.get("claim") == "rent" and line["player"] == player]
        sums = sums_by_hotel(received or [line for line in bought if line["hotel"]])
        assert found.rent_by_hotel == sums_by_hotel(received)
        assert found.favourite_hotel == max(sums, key=sums.get, default=None)
        assert found.best_night == max((rent["amount"] for rent in received), default=0)
        assert (found.forgotten_claims, found.forgotten_nightly) == (len(lapsed), sum(lapsed))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_costliest_stay_and_the_top_earner_equal_a_recount(seed):
    paid, summary = list(rents(lines_of(record(seed)))), summarise(record(seed))
    stay, earner = summary.costliest_stay, summary.top_earner
    if not paid:
        assert (stay, earner) == (None, None)
        return
    dearest = max(paid, key=lambda rent: rent["amount"])
    assert [stay.guest, stay.owner, stay.hotel, stay.nights, stay.amount] == [
        dearest[field] for field in ("payer", "payee", "hotel", "nights", "amount")
    ]
    assert [(earner.hotel, earner.amount)] == sums_by_hotel(paid).most_common(1)


@pytest.mark.parametrize("seed", SEEDS)
def test_net_worth_after_each_turn_equals_a_recount(seed):
    lines, summary = lines_of(record(seed)), summarise(record(seed))
    recounted, found = list(recount_worths(lines)), list(zip(*summary.net_worths.values(), strict=True))
    assert (found[0], found[-1]) == (recounted[0], recounted[-1])
    # No event marks the end of a turn, but it lies between its roll and the next.
    rolls = [index for index, line in enumerate(lines) if line["type"] == "moved"]
    unrolled = summary.turns - len(rolls)
    assert 0 <= unrolled <= len(summary.exits) + 1
    for turn, (roll, next_roll) in enumerate(zip(rolls, [*rolls[1:], len(lines)], strict=True), start=1):
        assert set(found[turn : turn + unrolled + 1]) & set(recounted[roll:next_roll])


@pytest.mark.parametrize("seed", SEEDS)
def test_turning_points_are_few_in_order_and_true(seed):
    lines, summary = lines_of(record(seed)), summarise(record(seed))
    turns, worths = [point.turn for point in summary.turning_points], summary.net_worths
    assert len(turns) <= 4
    assert turns == sorted(turns)
    left = [(line["player"], line["reason"]) for line in lines if line["type"] == "player_left"]
    assert [(gone.player, gone.reason) for gone in summary.exits.values()] == left
    for point in summary.turning_points:
        match point:
            case Lead(turn, player):
                best_rival = list(map(max, zip(*(worths[c] for c in worths if c != player), strict=True)))
                ahead = [own > other for own, other in zip(worths[player], best_rival, strict=True)]
                assert (player, ahead[turn - 1], all(ahead[turn:])) == (summary.ranking[0], False, True)
            case Exit(turn, player):
                assert not turn or worths[player][turn - 1] > 0 or point.reason == "bankrupt"
                assert not any(worths[player][turn:])
            case PaidStay():
                assert 5 * point.amount >= worths[point.guest][point.turn - 1]
            case Takeover(_, hotel, seller, buyer, price):
                sale = {"payer": buyer, "payee": seller, "amount": price, "reason": "auction", "hotel": hotel}
                assert {"type": "paid"} | sale in lines


def test_the_seeded_games_hold_every_kind_of_figure():
    summaries = [summarise(record(seed)) for seed in SEEDS]
    assert {type(point) for s in summaries for point in s.turning_points} == {Lead, Exit, PaidStay, Takeover}
    assert {gone.reason for s in summaries for gone in s.exits.values()} == {"bankrupt", "resigned"}
    totals = [player for summary in summaries for player in summary.players.values()]
    assert any(player.forgotten_claims > 1 for player in totals)
    assert any(player.favourite_hotel and not player.rent_earned for player in totals)


def test_a_released_record_is_summarised():
    summary = summarise([decode_event(line) for line in RELEASED.read_text("utf-8").splitlines()])
    assert summary.ranking == ("blue", "green", "yellow", "red")
    assert summary.net_worths[Colour.BLUE][-1] == summary.game.net_worth(Colour.BLUE)


def test_a_game_stopped_before_any_roll_has_no_story():
    dice = RandomDice(Random(1))
    game, events = new_game([Colour.RED, Colour.BLUE], dice)
    summary = summarise([*events, *apply(game, Stop(), dice)[1]])
    assert summary.net_worths == dict.fromkeys(game.seats, (game.cash(Colour.RED),))
    assert summary.turns == 0
    assert (summary.turning_points, summary.costliest_stay, summary.top_earner) == ((), None, None)
    assert summary.players[Colour.RED].favourite_hotel is None


def with_resignations(seed, turns):
    """Whoever is to roll resigns, and so leaves a turn number unused. Play goes on if it can."""
    generator = Random(seed)
    dice = RandomDice(generator)
    game, events = new_game(list(Colour)[: 2 + seed % 3], dice)
    while not game.ending:
        if game.turn.number > turns + 6:
            action = Stop()
        elif game.turn.number > turns and not game.out:
            action = Resign(game.turn.player)
        else:
            action = generator.choice(
                [
                    move
                    for colour in game.seats
                    for move in legal_actions(game, colour)
                    if not isinstance(move, Resign)
                ]
            )
        game, caused = apply(game, action, dice)
        events += caused
    return events


@pytest.mark.parametrize(
    "make_record",
    [
        *(partial(record, seed) for seed in SEEDS),
        *(partial(with_resignations, seed, turns) for seed in range(3) for turns in (0, 1, 30)),
    ],
)
def test_every_figure_is_dated_by_the_last_roll(make_record):
    events = make_record()
    summary, games = summarise(events), list(replay(map(encode_event, events)))
    assert summary.turns == games[-1].turns_played
    assert {len(history) for history in summary.net_worths.values()} == {summary.turns + 1}
    assert all(0 <= point.turn <= summary.turns for point in summary.turning_points)
    for colour, gone in summary.exits.items():
        assert gone.turn == next(game.turns_played for game in games if colour in game.out)
    for turn in range(summary.turns + 1):
        last = next(game for game in reversed(games) if game.turns_played <= turn)
        for colour, history in summary.net_worths.items():
            assert history[turn] == (last.net_worth(colour) if last.is_playing(colour) else 0)


def test_rent_claimed_after_the_turn_has_passed_belongs_to_the_turn_of_the_drive():
    late = 0
    for events in map(record, SEEDS):
        stay = summarise(events).costliest_stay
        actions = [event.action for event in events if isinstance(event, Acted)]
        claims = [
            (action, before)
            for action, before in zip(actions, replay(map(encode_event, events)), strict=False)
            if stay and isinstance(action, ClaimRent) and action.turn == stay.turn
        ]
        assert not stay or stay.owner in [claim.player for claim, _ in claims]
        late += any(before.turn.number > stay.turn for _, before in claims)
    assert late


def test_an_unfinished_game_is_refused():
    with pytest.raises(ValueError, match="not ended"):
        summarise(new_game([Colour.RED, Colour.BLUE], RandomDice(Random(1)))[1])
