"""The engine's games pass an independent audit, and the audit can fail."""

import json
from functools import cache
from pathlib import Path

import pytest

from engine.house_rules import HouseRules
from engine.record import encode_event
from engine.simulation import simulate
from tests.referee import HOUSE_RULES, Foul, audit, event, main

TABLES = [
    ["normal", "random"],
    ["normal", "normal", "normal"],
    ["random", "normal", "random"],
    ["normal", "random", "normal", "random"],
]
GAMES = range(36)
RELEASED = sorted((Path(__file__).parent / "released").glob("record-*.jsonl"))


@cache
def record(number):
    _, events = simulate(TABLES[number % len(TABLES)], f"referee-{number}")
    return [encode_event(each) for each in events]


def check(events):
    audit(map(json.dumps, events))


def find(kind, **fields):
    """A simulated game, and the index of a matching event in it."""
    for number in GAMES:
        events = [json.loads(line) for line in record(number)]
        for index, each in enumerate(events):
            if each["type"] == kind and fields.items() <= each.items():
                return events, index
    pytest.fail(f"no game has {kind} {fields}")


@pytest.mark.parametrize("number", GAMES)
def test_simulated_game_is_clean(number):
    assert any(json.loads(line)["type"] == "ended" for line in record(number))
    audit(record(number))


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_released_record_is_clean_and_is_read_to_its_end(path):
    *events, ended = map(json.loads, path.read_text("utf-8").splitlines())
    check([*events, ended])
    with pytest.raises(Foul, match="ranking"):
        check([*events, ended | {"ranking": ended["ranking"][::-1]}])


def test_unknown_types_and_fields_are_skipped():
    events = [json.loads(line) | {"memo": "thanks"} for line in record(0)]
    events[0]["rules"] = {"fancy_dress": True}
    check(each for known in events for each in ({"type": "weather", "player": "nobody"}, known))


def test_every_house_rule_is_audited():
    assert set(HOUSE_RULES) == set(HouseRules.__struct_fields__)


@pytest.mark.parametrize(
    "reason", ["land", "building", "facilities", "entrance", "salary", "rent", "auction"]
)
@pytest.mark.parametrize("tamper", ["overpaid", "dropped", "repeated"])
def test_tampered_payment_is_a_foul(reason, tamper):
    events, index = find("paid", reason=reason)
    paid = events[index]
    forged = {"overpaid": [paid | {"amount": paid["amount"] + 50}], "dropped": [], "repeated": [paid, paid]}
    events[index : index + 1] = forged[tamper]
    with pytest.raises(Foul):
        check(events)


@pytest.mark.parametrize(
    ("kind", "name", "forge"),
    [
        ("started", "cash", lambda cash: cash + 50),
        ("moved", "to", lambda space: space + 1),
        ("moved", "roll", lambda _: 7),
        ("moved", "player", lambda player: "red" if player != "red" else "yellow"),
        ("planning_rolled", "buildings", lambda _: 6),
        ("built", "stage", lambda stage: stage + 1),
        ("entrance_placed", "space", lambda space: space + 1),
        ("claim_lapsed", "claim", lambda claim: "rent" if claim != "rent" else "salary"),
        ("bid_placed", "amount", lambda amount: amount + 1),
        ("player_left", "reason", lambda _: "bored"),
        ("ended", "ranking", lambda ranking: ranking[::-1]),
    ],
)
def test_tampered_field_is_a_foul_on_its_line(kind, name, forge):
    events, index = find(kind)
    events[index][name] = forge(events[index][name])
    with pytest.raises(Foul) as foul:
        check(events)
    assert foul.value.line == index + 1


@pytest.mark.parametrize(
    "kind", ["started", "moved", "claim_lapsed", "nights_rolled", "auction_opened", "built", "player_left"]
)
@pytest.mark.parametrize("copies", [0, 2])
def test_dropped_or_repeated_event_is_a_foul(kind, copies):
    events, index = find(kind)
    events[index : index + 1] = [events[index]] * copies
    with pytest.raises(Foul):
        check(events)


# Computer players neither resign nor end a game early, so those records are scripted.


def script(text, **rules):
    """Events from `type value value ...`, separated by semicolons or lines."""

    def value(word):
        return None if word == "bank" else int(word) if word.isdigit() else word

    rows = [row.split() for row in text.replace(";", "\n").splitlines() if row.strip()]
    seats = ["red", "yellow", "blue", "green"]
    started = event("started", 2 if rules else 1, seats, "red", rules.get("starting_cash", 12000))

    def scripted(kind, *words):
        if kind == "stop":
            return event("acted", {"type": "stop"})
        return event(kind, words) if kind == "ended" else event(kind, *map(value, words))

    return [started | {"rules": rules}, *(scripted(*row) for row in rows)]


LAND = "moved red 3 3; paid red bank 500 land; hotel_transferred boomerang bank red;"
# Green ends on red's entrance, at $300 a night, with $1,000, Fujiyama and an unclaimed salary.
GUEST = """
    moved red 6 6; moved red 3 9; paid red bank 3000 land; hotel_transferred grand bank red
    paid bank red 2000 salary; moved yellow 1 1; moved blue 2 2
    moved green 3 3; paid green bank 1000 land; hotel_transferred fujiyama bank green
    moved red 2 11; built red grand 1; moved yellow 3 4; moved blue 3 5; moved green 5 8
    planning_rolled green fujiyama 3 double; paid green bank 10000 building; built green fujiyama 3
    moved red 6 17; planning_rolled red grand 1 free; built red grand 2
    moved red 2 19; entrance_placed red grand 9; moved yellow 2 6; moved blue 2 7; moved green 1 9;
"""
# Yellow owes the bank $16,000 with $8,500 in hand and an unclaimed salary.
DEBT = """
    moved red 1 1; moved yellow 6 6; moved yellow 6 12
    paid yellow bank 3500 land; hotel_transferred president bank yellow
    moved yellow 1 13; planning_rolled yellow president 2 double; built yellow president 2;
"""
AUCTION = DEBT + "auction_opened president yellow;"
BIDS = AUCTION + "bid_placed red 7500; bid_placed blue 9000;"


def resigns(player, cash=12000):
    return f"paid {player} bank {cash} resignation; player_left {player} resigned;"


LEGAL = {
    "unfinished": LAND,
    "bumped twice": "moved red 1 1; moved yellow 2 2; moved blue 1 3",
    "first player resigns": resigns("red") + "moved yellow 1 1",
    "resignation frees the land and the space": LAND
    + "hotel_transferred boomerang red bank;"
    + resigns("red", 11500)
    + "moved yellow 3 3; paid yellow bank 500 land; hotel_transferred boomerang bank yellow",
    "last one in wins": resigns("blue") + resigns("red") + resigns("green") + "ended yellow green red blue",
    "ties go to cash, then the later player": LAND + "stop; ended green blue yellow red",
    "free buildings count towards worth": GUEST + "stop; ended red blue yellow green",
    "guest resigns and pays what they have": GUEST
    + "nights_rolled green grand 6; paid green red 1000 rent; hotel_transferred fujiyama green bank;"
    + "player_left green resigned; moved red 1 20",
    "creditor resigns and the auction falls away": GUEST
    + "nights_rolled green grand 6; auction_opened fujiyama green; bid_placed blue 1000;"
    + "hotel_transferred grand red bank;"
    + resigns("red", 11000)
    + "claim_lapsed green salary; moved yellow 2 8",
    "host resigns and the rent vanishes": GUEST
    + "hotel_transferred grand red bank;"
    + resigns("red", 11000)
    + "claim_lapsed green salary; moved yellow 2 8",
    "debtor resigns": BIDS
    + "paid yellow bank 8500 building; hotel_transferred president yellow bank;"
    + "player_left yellow resigned; moved blue 2 2",
    "leading bidder resigns": BIDS
    + resigns("blue")
    + "paid red yellow 7500 auction; hotel_transferred president yellow red; paid yellow bank 16000 building",
    "salary during an auction": BIDS + "paid bank yellow 2000 salary; paid blue yellow 9000 auction",
}
ILLEGAL = {
    "should stop on 2": "moved red 1 1; moved yellow 1 1",
    "red's turn": "moved red 6 6; moved yellow 1 1",
    "no buy offer": LAND + "paid red bank 1000 land; hotel_transferred fujiyama bank red",
    "no free_building offer": LAND + "built red boomerang 1",
    "not beside": "moved red 3 3; paid red bank 1500 land; hotel_transferred taj bank red",
    "outside blue's turn": LAND + "paid blue bank 250 facilities; built blue boomerang 2",
    "cannot take facilities": LAND + "paid red bank 250 facilities; built red boomerang 2",
    "no open entrances claim": GUEST + "paid red bank 250 entrance; entrance_placed red grand 10",
    "star square": GUEST.replace("grand 9", "grand 10"),
    "more than they can afford": DEBT.replace("president 2", "president 3"),
    "only a debtor": LAND + "auction_opened boomerang red",
    "settled first": DEBT + "claim_lapsed yellow salary; moved blue 2 2",
    "seller may not": AUCTION + "bid_placed yellow 3500",
    "below the land price": AUCTION + "bid_placed red 3450",
    "above the bidder's cash": AUCTION + "bid_placed red 12050",
    "beat the last": BIDS + "bid_placed red 9000",
    "'payer': 'blue'": BIDS + "paid red yellow 7500 auction",
    "found .*bankrupt": DEBT
    + "paid yellow bank 8500 building; hotel_transferred president yellow bank; player_left yellow bankrupt",
    "red is not in the game": resigns("red") + "moved red 1 1",
    "no open salary claim": resigns("blue")
    + resigns("green")
    + "moved red 6 6; moved red 3 9; paid bank red 2000 salary",
    "expected .*ranking": LAND + "stop; ended red green blue yellow",
    "after the end": "stop; ended green blue yellow red; moved red 1 1",
    "not over": "ended green blue yellow red",
}

AUTOMATIC, HALF_PRICE, ONE_ROUND = {"automatic_claims": True}, {"half_price_buyout": True}, {"round_limit": 1}
SALARY = "moved red 6 6; moved red 3 9;"
# Red passes the Town Hall with a hotel, on a 6.
TOWN_HALL = """
    moved red 6 6; moved red 3 9; paid bank red 2000 salary
    paid red bank 3000 land; hotel_transferred grand bank red
    moved yellow 1 1; moved blue 2 2; moved green 3 3
    moved red 2 11; built red grand 1; moved yellow 3 4; moved blue 3 5; moved green 3 6
    moved red 6 17; moved red 6 23; moved red 6 29;
"""
# The same game as GUEST, with each salary paid as the car stops.
AUTOMATIC_GUEST = (
    GUEST.replace("paid bank red 2000 salary;", "").replace(SALARY, SALARY + "paid bank red 2000 salary;")
    + "paid bank green 2000 salary;"
)
BUYOUT = "moved red 3 3; paid red bank 1000 land; hotel_transferred fujiyama bank red; moved yellow 5 5;"
ROUND = "moved red 1 1; moved yellow 2 2; moved blue 3 3; moved green 6 6;"
LEGAL_UNDER = {
    "rent follows the salary": (AUTOMATIC, AUTOMATIC_GUEST + "nights_rolled green grand 1"),
    "the offer lapses on a 6": (AUTOMATIC, TOWN_HALL + "claim_lapsed red entrances; moved red 1 30"),
    "a rival's land is half price": (
        HALF_PRICE,
        BUYOUT + "paid yellow red 500 land; hotel_transferred fujiyama red yellow",
    ),
    "other cash": ({"starting_cash": 500}, resigns("red", 500)),
    "a 6 is no new round": (ONE_ROUND, ROUND + "moved green 1 7; ended green blue yellow red"),
    "the last salary counts": (
        ONE_ROUND,
        ROUND + "moved green 3 9; paid bank green 2000 salary; ended green blue yellow red",
    ),
    "a stop comes before the limit": (ONE_ROUND, "stop; ended green blue yellow red"),
}
ILLEGAL_UNDER = {
    "expected .*salary": (AUTOMATIC, SALARY + "claim_lapsed red salary; moved yellow 1 1"),
    "nights must be rolled": (AUTOMATIC, AUTOMATIC_GUEST + "claim_lapsed red rent; moved red 1 20"),
    "rolled first": (AUTOMATIC, AUTOMATIC_GUEST + resigns("green", 3000)),
    "offer is still open": (AUTOMATIC, TOWN_HALL + "moved red 1 30"),
    "expected .*500": (
        HALF_PRICE,
        BUYOUT + "paid yellow red 1000 land; hotel_transferred fujiyama red yellow",
    ),
    "expected .*1000": (HALF_PRICE, BUYOUT.replace("1000", "500")),
    "whole notes": ({"starting_cash": 525}, ""),
    "bad round_limit": ({"round_limit": "nine"}, ""),
    "last round is over": (ONE_ROUND, ROUND + "moved green 1 7; moved red 3 4"),
    "not over": (ONE_ROUND, ROUND + "ended green blue yellow red"),
    "still to be paid": (ONE_ROUND, ROUND + "moved green 3 9; ended green blue yellow red"),
}


@pytest.mark.parametrize("name", LEGAL)
def test_legal_script_is_clean(name):
    check(script(LEGAL[name]))


@pytest.mark.parametrize("cause", ILLEGAL)
def test_illegal_script_is_a_foul(cause):
    with pytest.raises(Foul, match=cause):
        check(script(ILLEGAL[cause]))


@pytest.mark.parametrize("name", LEGAL_UNDER)
def test_legal_script_is_clean_under_a_house_rule(name):
    rules, text = LEGAL_UNDER[name]
    check(script(text, **rules))


@pytest.mark.parametrize("cause", ILLEGAL_UNDER)
def test_illegal_script_is_a_foul_under_a_house_rule(cause):
    rules, text = ILLEGAL_UNDER[cause]
    with pytest.raises(Foul, match=cause):
        check(script(text, **rules))


@pytest.mark.parametrize("lines", [[], ["not json"], ["[]"], ['{"type": "started"}']])
def test_malformed_record_is_a_foul(lines):
    with pytest.raises(Foul):
        audit(lines)


def test_command_line(tmp_path, capsys):
    assert main([str(tmp_path)]) == 1
    (tmp_path / "good.jsonl").write_text("\n".join(record(0)), "utf-8")
    assert main([str(tmp_path)]) == 0
    (tmp_path / "bad.jsonl").write_text("not json", "utf-8")
    assert main([str(tmp_path)]) == 1
    assert "2 records: 1 clean, 1 foul" in capsys.readouterr().out
