"""The engine's games pass an independent audit, and the audit can fail."""

import json
from functools import cache

import pytest

from engine.record import encode_event
from engine.simulation import simulate
from tests.referee import Foul, audit, event, main

TABLES = [
    ["normal", "random"],
    ["normal", "normal", "normal"],
    ["random", "normal", "random"],
    ["normal", "random", "normal", "random"],
]
GAMES = range(36)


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


def script(text):
    """Events from `type value value ...`, separated by semicolons or lines."""

    def value(word):
        return None if word == "bank" else int(word) if word.isdigit() else word

    rows = [row.split() for row in text.replace(";", "\n").splitlines() if row.strip()]
    seats = ["red", "yellow", "blue", "green"]
    return [event("started", 1, seats, "red", 12000)] + [
        event(kind, words) if kind == "ended" else event(kind, *map(value, words)) for kind, *words in rows
    ]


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
    "ties go to cash, then the later player": LAND + "ended green blue yellow red",
    "free buildings count towards worth": GUEST + "ended red blue yellow green",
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
    "expected .*ranking": LAND + "ended red green blue yellow",
    "after the end": "ended green blue yellow red; moved red 1 1",
}


@pytest.mark.parametrize("name", LEGAL)
def test_legal_script_is_clean(name):
    check(script(LEGAL[name]))


@pytest.mark.parametrize("cause", ILLEGAL)
def test_illegal_script_is_a_foul(cause):
    with pytest.raises(Foul, match=cause):
        check(script(ILLEGAL[cause]))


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
