"""Audit game records against the rule book: `python -m tests.referee DIR`.

The referee shares no code with the engine, so that one mistake cannot hide in both. Keep it so.
It skips the types and fields that it does not know. Each house rule is one class, named in HOUSE_RULES.
"""

import argparse
import json
import sys
import tomllib
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

DATA = Path(__file__).resolve().parent.parent / "data"
BOARD = tomllib.loads((DATA / "board.toml").read_text("utf-8"))
DEEDS = {deed["key"]: deed for deed in tomllib.loads((DATA / "deeds.toml").read_text("utf-8"))["deeds"]}
SPACES = {space["number"]: space for space in BOARD["spaces"]}
STAGES = {hotel: [*deed["buildings"], deed["facilities"]] for hotel, deed in DEEDS.items()}
COLOURS = ("red", "yellow", "blue", "green")
DIE = (1, 2, 3, 4, 5, 6)
PRICE_FACTOR = {"approved": 1, "double": 2, "free": 0}

# All that the referee reads. Each field has a type, or a tuple of the values it may take.
PARTY, HOTEL = (*COLOURS, None), tuple(DEEDS)
REASONS = ("land", "building", "facilities", "entrance", "salary", "rent", "auction", "resignation", "pick")
FIELDS: dict[str, dict[str, Any]] = {
    "started": {"format": int, "players": list, "first": COLOURS, "cash": int},
    "acted": {"action": dict},
    "picked": {"player": COLOURS, "hotel": HOTEL, "stage": int, "entrances": list, "price": int},
    "moved": {"player": COLOURS, "roll": DIE, "to": int},
    "paid": {"payer": PARTY, "payee": PARTY, "amount": int, "reason": REASONS},
    "hotel_transferred": {"hotel": HOTEL, "seller": PARTY, "buyer": PARTY},
    "planning_rolled": {
        "player": COLOURS,
        "hotel": HOTEL,
        "buildings": int,
        "face": ("denied", *PRICE_FACTOR),
    },
    "built": {"player": COLOURS, "hotel": HOTEL, "stage": int},
    "entrance_placed": {"player": COLOURS, "hotel": HOTEL, "space": tuple(SPACES)},
    "nights_rolled": {"player": COLOURS, "hotel": HOTEL, "nights": DIE},
    "claim_lapsed": {"player": COLOURS, "claim": ("rent", "salary", "entrances")},
    "auction_opened": {"hotel": HOTEL, "seller": COLOURS},
    "bid_placed": {"player": COLOURS, "amount": int},
    "player_left": {"player": COLOURS, "reason": ("bankrupt", "resigned")},
    "ended": {"ranking": list},
}

Event = dict[str, Any]


class Foul(Exception):
    """The record breaks a rule at `line`, counted from 1."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line, self.cause = line, cause


class RecordStops(Exception):
    """No events are left. That is no foul: a game may be unfinished."""


@dataclass
class Claim:
    kind: str
    player: str
    hotels: set[str] = field(default_factory=set)
    worth: int = 0


@dataclass
class Debt:
    """Always the driver's: only a guest or a builder can owe."""

    creditor: str | None
    amount: int
    reason: str
    lot: str | None = None
    bids: list[tuple[str, int]] = field(default_factory=list)


def event(kind: str, *values: object) -> Event:
    """An event from its values, in the order of FIELDS."""
    return {"type": kind, **dict(zip(FIELDS[kind], values, strict=True))}


def parse(lines: Iterable[str]) -> Iterable[tuple[int, Event]]:
    for number, line in enumerate(lines, 1):
        if not (line := line.lstrip("\ufeff").strip()):
            continue
        try:
            raw = json.loads(line)
            fields = FIELDS.get(raw["type"])
        except (ValueError, TypeError, KeyError):
            raise Foul(number, "not a JSON object with a type") from None
        if fields is None:
            continue
        for name, allowed in fields.items():
            value = raw.get(name, ...)
            valid = value in allowed if isinstance(allowed, tuple) else isinstance(value, allowed)
            if not valid or isinstance(value, bool | float):  # True and 1.0 both equal 1.
                raise Foul(number, f"{raw['type']} has a bad or missing {name}")
        known = event(raw["type"], *(raw[name] for name in fields))
        if known["type"] == "started":
            yield number, known | {"rules": chosen_rules(number, raw.get("rules"))}
        # Every action but a stop is judged by the events that it caused.
        elif known["type"] != "acted" or known["action"].get("type") == "stop":
            yield number, known


def chosen_rules(number: int, rules: object) -> dict[str, Any]:
    if not isinstance(rules, dict | None):
        raise Foul(number, "started has bad rules")
    known = {name: value for name, value in (rules or {}).items() if name in HOUSE_RULES}
    for name, value in known.items():
        kind = HOUSE_RULES[name].kind
        if value is not None and (type(value) is not kind or (kind is int and value < 1)):
            raise Foul(number, f"started has a bad {name}")
    return {name: value for name, value in known.items() if value}


def squares(space: int) -> dict[str, str | None]:
    """The lands beside a space, each with its entrance square there, if any."""
    sides = [SPACES[space][side] for side in ("outer", "inner") if side in SPACES[space]]
    return {side["hotel"]: side.get("square") for side in sides}


def cost(hotel: str, start: int, stop: int) -> int:
    return sum(stage["cost"] for stage in STAGES[hotel][start:stop])


class Referee:
    """Each `on_` method judges the step that starts with the next event, and consumes all of it."""

    def __init__(self, events: Iterable[tuple[int, Event]]) -> None:
        self.events = deque(events)
        self.line = 1
        self.require(self.events, "the record is empty")
        start = self.take("started")
        self.rules: dict[str, Any] = start["rules"]
        seats = self.seats = start["players"]
        self.require(2 <= len(seats) == sum(colour in seats for colour in COLOURS), "needs 2 to 4 colours")
        self.require(start["first"] in seats, "the first player has no seat")
        self.require(start["cash"] == self.starting_cash(), "wrong starting cash")
        first = seats.index(start["first"])
        self.order: list[str] = seats[first:] + seats[:first]
        self.cash: dict[str, int] = dict.fromkeys(self.order, start["cash"])  # Only those still in.
        self.cars: dict[str, int] = {}
        self.gone: list[str] = []
        self.owner: dict[str, str | None] = dict.fromkeys(DEEDS)
        self.stage = dict.fromkeys(DEEDS, 0)
        self.entrances: dict[int, str] = {}
        # The game opens as if the first player had another turn coming.
        self.driver, self.again = self.order[0], True
        self.turn = self.driver
        self.offer: str | None = None
        self.claims: list[Claim] = []
        self.debt: Debt | None = None

    def run(self) -> None:
        while not self.is_over() and (ahead := self.peek())["type"] not in ("acted", "ended"):
            name = f"paid_{ahead['reason']}" if ahead["type"] == "paid" else ahead["type"]
            self.require(name != "started", "the game has already started")
            for role in ("player", "payer", "payee", "seller", "buyer"):
                self.require(ahead.get(role) in (None, *self.cash), f"{ahead.get(role)} is not in the game")
            getattr(self, f"on_{name}")(ahead)
            self.settle()
        if not self.is_over():
            if self.peek()["type"] == "acted":
                self.take("acted")
            else:
                self.require_finished()
        standing = sorted(self.cash, key=lambda p: (self.worth(p), self.cash[p], self.order.index(p)))
        self.expect(event("ended", (self.gone + standing)[::-1]))
        self.peek()
        self.require(False, "play after the end")

    # What a house rule may change, besides any step

    def starting_cash(self) -> int:
        return BOARD["starting_cash"]

    def land_price(self, hotel: str) -> int:
        return DEEDS[hotel]["land"]

    def lowest_price(self, hotel: str) -> int:
        return DEEDS[hotel]["land"]

    def rounds_of_picks(self) -> int:
        return 1

    def is_over(self) -> bool:
        """The game ends at once."""
        return len(self.cash) == 1

    def on_paid_pick(self, _: Event) -> None:
        self.require(False, "no hotel may be picked")

    def on_picked(self, _: Event) -> None:
        self.require(False, "a hotel is picked unpaid")

    def require_next_turn(self) -> None:
        """The driver's turn may end, and the next may begin."""
        self.require_no_debt()

    def require_finished(self) -> None:
        """The game may end with several players in it, although nobody stopped it."""
        self.require(False, "the game is not over")

    # Reading the record

    def require(self, condition: object, cause: str) -> None:
        if not condition:
            raise Foul(self.line, cause)

    def peek(self) -> Event:
        if not self.events:
            raise RecordStops
        self.line, ahead = self.events[0]
        return ahead

    def take(self, kind: str) -> Event:
        self.require(self.peek()["type"] == kind, f"expected {kind}, found {self.peek()}")
        return self.events.popleft()[1]

    def expect(self, *events: Event) -> None:
        """Consume exactly these events, in any order, and move the money in them."""
        due = [each for each in events if each.get("amount") != 0]
        while due:
            found = self.peek()
            self.require(found in due, f"expected {' or '.join(map(str, due))}, found {found}")
            due.remove(self.take(found["type"]))
            if found["type"] == "paid":
                if payer := found["payer"]:
                    self.require(self.cash[payer] >= found["amount"], f"{payer} lacks the cash")
                    self.cash[payer] -= found["amount"]
                if payee := found["payee"]:
                    self.cash[payee] += found["amount"]

    # The position

    def hotels(self, player: str) -> list[str]:
        return [hotel for hotel in DEEDS if self.owner[hotel] == player]

    def doors(self, hotel: str) -> int:
        return list(self.entrances.values()).count(hotel)

    def worth(self, player: str) -> int:
        return self.cash[player] + sum(
            DEEDS[h]["land"] + cost(h, 0, self.stage[h]) + self.doors(h) * DEEDS[h]["entrance"]
            for h in self.hotels(player)
        )

    def next_to_roll(self) -> str:
        start = self.order.index(self.driver) + (not self.again)
        return next(player for player in (self.order * 2)[start:] if player in self.cash)

    def hand_over(self, hotel: str, buyer: str | None) -> None:
        self.owner[hotel] = buyer
        if buyer is None:
            self.stage[hotel] = 0
            self.entrances = {space: h for space, h in self.entrances.items() if h != hotel}

    def require_no_debt(self) -> None:
        self.require(not self.debt, "a debt must be settled first")

    def require_owner(self, player: str, hotel: str) -> None:
        self.require(self.owner[hotel] == player, f"{player} does not own {hotel}")

    def use_offer(self, player: str, kind: str) -> None:
        self.require_no_debt()
        self.require((player, kind) == (self.driver, self.offer), f"{player} has no {kind} offer")
        self.offer = None

    def open_claim(self, kind: str, player: str | None, hotel: str | None = None) -> Claim:
        for claim in self.claims:
            if (claim.kind, claim.player) == (kind, player) and hotel in (None, *claim.hotels):
                return claim
        raise Foul(self.line, f"{player} has no open {kind} claim" + (f" for {hotel}" if hotel else ""))

    # Driving

    def on_claim_lapsed(self, _: Event) -> None:
        self.require(self.claims and self.next_to_roll() != self.driver, "no claim lapses here")
        self.on_moved(_)

    def on_moved(self, _: Event) -> None:
        self.require_next_turn()
        player = self.next_to_roll()
        if player != self.driver:
            self.expect(*(event("claim_lapsed", claim.player, claim.kind) for claim in self.claims))
            self.claims = []
        move = self.take("moved")
        self.require(move["player"] == player, f"it is {player}'s turn")
        space, left_behind = self.cars.pop(player, 0), []
        while len(left_behind) < move["roll"] or space in self.cars.values():
            left_behind.append(space)
            space = space % len(SPACES) + 1
        self.require(move["to"] == space, f"the car should stop on {space}")
        self.cars[player] = space
        self.driver = self.turn = player
        self.again, self.offer = move["roll"] == 6, SPACES[space]["kind"]

        if BOARD["bank_line"] in left_behind and len(self.cash) > 2:
            self.claims.append(Claim("salary", player, worth=BOARD["salary"]))
        standing = {hotel for hotel in self.hotels(player) if self.stage[hotel]}
        if BOARD["town_hall_line"] in left_behind and standing:
            self.claims.append(Claim("entrances", player, standing))
        if (hotel := self.entrances.get(space)) and (host := self.owner[hotel]) != player:
            self.claims.append(Claim("rent", host, {hotel}, STAGES[hotel][self.stage[hotel] - 1]["rent"]))

    def on_paid_salary(self, paid: Event) -> None:
        claim = self.open_claim("salary", paid["payee"])
        self.claims.remove(claim)
        self.expect(event("paid", None, claim.player, claim.worth, "salary"))

    # Buying and building

    def named_by_next(self, kind: str) -> str:
        """The hotel that the payment ahead is for, which only the event after it names."""
        if len(self.events) < 2:
            raise RecordStops
        purchase = self.events[1][1]
        self.require(purchase["type"] == kind, f"the payment is not followed by {kind}")
        return purchase["hotel"]

    def on_paid_land(self, paid: Event) -> None:
        player, hotel = paid["payer"], self.named_by_next("hotel_transferred")
        self.use_offer(player, "buy")
        seller = self.owner[hotel]
        self.require(hotel in squares(self.cars[player]), f"{hotel} is not beside the car")
        self.require(seller != player and not self.stage[hotel], f"{hotel} is not for sale")
        self.expect(event("paid", player, seller, self.land_price(hotel), "land"))
        self.expect(event("hotel_transferred", hotel, seller, player))
        self.hand_over(hotel, player)

    def next_buildings(self, player: str, hotel: str, count: int) -> int:
        """The stage that `count` more buildings reach."""
        self.require_owner(player, hotel)
        stage = self.stage[hotel] + count
        self.require(count > 0 and stage < len(STAGES[hotel]), f"{hotel} cannot take {count} more buildings")
        return stage

    def build(self, player: str, hotel: str, stage: int, price: int = 0, reason: str = "building") -> None:
        self.expect(event("paid", player, None, price, reason), event("built", player, hotel, stage))
        self.stage[hotel] = stage

    def on_planning_rolled(self, plan: Event) -> None:
        player, hotel = plan["player"], plan["hotel"]
        self.use_offer(player, "build")
        stage = self.next_buildings(player, hotel, plan["buildings"])
        price = cost(hotel, self.stage[hotel], stage)
        self.require(price <= self.cash[player], f"{player} applied for more than they can afford")
        self.expect(plan)
        if plan["face"] == "denied":
            return
        price *= PRICE_FACTOR[plan["face"]]
        if price > self.cash[player]:
            self.debt, price = Debt(None, price, "building"), 0
        self.build(player, hotel, stage, price)

    def on_built(self, built: Event) -> None:
        player, hotel = built["player"], built["hotel"]
        self.use_offer(player, "free_building")
        self.build(player, hotel, self.next_buildings(player, hotel, 1))

    def on_paid_facilities(self, paid: Event) -> None:
        player, hotel = paid["payer"], self.named_by_next("built")
        self.require_no_debt()
        # Nothing marks the end of a turn, so a purchase by the next player is taken to start theirs.
        if player != self.turn:
            self.require(player == self.next_to_roll(), f"facilities outside {player}'s turn")
            self.require_next_turn()
            self.turn, self.offer = player, None
        self.require_owner(player, hotel)
        last = len(STAGES[hotel])
        self.require(self.stage[hotel] == last - 1 and self.doors(hotel), f"{hotel} cannot take facilities")
        self.build(player, hotel, last, cost(hotel, last - 1, last), "facilities")

    def place_entrance(self, player: str, hotel: str) -> None:
        placed = self.take("entrance_placed")
        space = placed["space"]
        self.require(placed["player"] == player, f"the entrance is {player}'s")
        self.require_owner(player, hotel)
        self.require(self.stage[hotel], f"{hotel} has no main building")
        self.require(space not in self.entrances, f"space {space} already has an entrance")
        square = squares(space).get(hotel)
        self.require(square, f"{hotel} has no entrance square on {space}")
        self.require(square == "star" or self.doors(hotel), "the first entrance goes on the star square")
        self.entrances[space] = hotel

    def on_entrance_placed(self, placed: Event) -> None:
        self.use_offer(placed["player"], "free_entrance")
        self.place_entrance(placed["player"], placed["hotel"])

    def on_paid_entrance(self, paid: Event) -> None:
        player, hotel = paid["payer"], self.named_by_next("entrance_placed")
        self.require_no_debt()
        claim = self.open_claim("entrances", player, hotel)
        claim.hotels.remove(hotel)
        if not claim.hotels:
            self.claims.remove(claim)
        self.expect(event("paid", player, None, DEEDS[hotel]["entrance"], "entrance"))
        self.place_entrance(player, hotel)

    # Debts and auctions

    def on_nights_rolled(self, stay: Event) -> None:
        self.require(not self.debt, "a debt must be settled first")
        self.require(stay["player"] == self.driver, f"{stay['player']} is not the guest")
        claim = self.open_claim("rent", self.owner[stay["hotel"]], stay["hotel"])
        self.claims.remove(claim)
        self.expect(stay)
        self.debt = Debt(claim.player, stay["nights"] * claim.worth, "rent")

    def settle(self) -> None:
        """Demand what follows at once from a debt: payment, or the exit of one with nothing to sell."""
        debt, debtor = self.debt, self.driver
        if not debt or debt.lot or len(self.cash) == 1:
            return
        if self.cash[debtor] >= debt.amount:
            self.expect(event("paid", debtor, debt.creditor, debt.amount, debt.reason))
            self.debt = None
        elif not self.hotels(debtor) and not any(claim.kind == "salary" for claim in self.claims):
            self.leave(debtor)

    def on_auction_opened(self, auction: Event) -> None:
        self.require(self.debt and auction["seller"] == self.driver, "only a debtor may auction")
        self.require(not self.debt.lot, "another lot is still open")
        self.require_owner(self.driver, auction["hotel"])
        self.expect(auction)
        self.debt.lot, self.debt.bids = auction["hotel"], []

    def on_bid_placed(self, bid: Event) -> None:
        player, amount = bid["player"], bid["amount"]
        self.require(self.debt and self.debt.lot, "no auction is open")
        self.require(player != self.driver, "the seller may not bid")
        self.require(amount >= self.lowest_price(self.debt.lot), "a bid below the land price")
        self.require(all(amount > earlier for _, earlier in self.debt.bids), "a bid must beat the last")
        self.require(amount % BOARD["smallest_note"] == 0, "a bid must be in whole notes")
        self.require(amount <= self.cash[player], "a bid above the bidder's cash")
        self.expect(bid)
        self.debt.bids.append((player, amount))

    def on_paid_auction(self, _: Event) -> None:
        self.require(self.debt and self.debt.lot, "no auction is open")
        hotel, self.debt.lot = self.debt.lot, None
        buyer, price = self.debt.bids[-1] if self.debt.bids else (None, self.lowest_price(hotel))
        self.expect(event("paid", buyer, self.driver, price, "auction"))
        self.expect(event("hotel_transferred", hotel, self.driver, buyer))
        self.hand_over(hotel, buyer)

    # Leaving. Any event that no step above accounts for can only be part of an exit.

    def on_paid_rent(self, paid: Event) -> None:
        self.require(self.debt and paid["payer"] == self.driver, f"{paid['payer']} owes nothing")
        self.leave(self.driver)

    on_paid_building = on_paid_rent

    def on_paid_resignation(self, paid: Event) -> None:
        self.require(paid["payer"], "the bank cannot resign")
        self.leave(paid["payer"])

    def on_hotel_transferred(self, transfer: Event) -> None:
        self.require(transfer["seller"] and not transfer["buyer"], "a hotel changes hands unpaid")
        self.leave(transfer["seller"])

    def on_player_left(self, left: Event) -> None:
        self.leave(left["player"])

    def leave(self, player: str) -> None:
        debt = self.debt if player == self.driver else None
        cash, hotels = self.cash[player], self.hotels(player)
        owed = min(cash, debt.amount) if debt else 0
        # A ruined player may resign all the same, so the record says which it was.
        bankrupt = event("player_left", player, "bankrupt")
        ruined = debt and cash < debt.amount and not hotels and any(e == bankrupt for _, e in self.events)
        self.expect(
            *([event("paid", player, debt.creditor, owed, debt.reason)] if debt else []),
            event("paid", player, None, cash - owed, "resignation"),
            *(event("hotel_transferred", hotel, player, None) for hotel in hotels),
            bankrupt if ruined else event("player_left", player, "resigned"),
        )
        for hotel in hotels:
            self.hand_over(hotel, None)
        del self.cash[player]
        self.cars.pop(player, None)
        self.gone.append(player)
        # Every open claim is either the driver's or against the driver.
        self.claims = [claim for claim in self.claims if player not in (claim.player, self.driver)]
        if self.debt and player in (self.driver, self.debt.creditor):
            self.debt = None
        elif self.debt:
            self.debt.bids = [bid for bid in self.debt.bids if bid[0] != player]


class AutomaticClaims(Referee):
    """Salary and rent are claimed as the car stops. The Town Hall's offer lasts until the turn is ended."""

    kind = bool

    def on_moved(self, move: Event) -> None:
        super().on_moved(move)
        if any(claim.kind == "salary" for claim in self.claims):
            self.on_paid_salary({"payee": self.driver})

    def on_claim_lapsed(self, _: Event) -> None:
        self.require_no_debt()
        self.claims.remove(self.open_claim("entrances", self.driver))
        self.expect(event("claim_lapsed", self.driver, "entrances"))
        self.turn, self.offer = self.next_to_roll(), None

    def require_nights_rolled(self) -> None:
        self.require(all(claim.kind != "rent" for claim in self.claims), "the nights must be rolled first")

    def require_no_debt(self) -> None:
        super().require_no_debt()
        self.require_nights_rolled()

    def require_next_turn(self) -> None:
        super().require_next_turn()
        self.require(not self.claims, "the Town Hall's offer is still open")

    def leave(self, player: str) -> None:
        if player == self.driver:
            self.require_nights_rolled()
        super().leave(player)


class HalfPriceBuyout(Referee):
    """Taking a rival's unbuilt land costs half. The bank's land does not."""

    kind = bool

    def land_price(self, hotel: str) -> int:
        return super().land_price(hotel) // (2 if self.owner[hotel] else 1)


class StartingCash(Referee):
    """Another amount, in steps of $50."""

    kind = int

    def starting_cash(self) -> int:
        cash = self.rules["starting_cash"]
        self.require(cash % BOARD["smallest_note"] == 0, "the starting cash must be in whole notes")
        return cash


class RoundLimit(Referee):
    """After that many rounds the game ends, once any open salary and rent are claimed and settled."""

    kind = int
    round = 1

    def next_round(self) -> int:
        """The round of the next roll. A new one begins when play passes the first player's seat."""
        return self.round + (self.order.index(self.next_to_roll()) < self.order.index(self.driver))

    def on_moved(self, move: Event) -> None:
        reached = self.next_round()
        super().on_moved(move)
        self.round = reached

    def require_next_turn(self) -> None:
        super().require_next_turn()
        self.require(self.next_round() <= self.rules["round_limit"], "the last round is over")

    def require_finished(self) -> None:
        if self.next_round() <= self.rules["round_limit"]:
            super().require_finished()
        self.require_no_debt()
        self.require(all(claim.kind == "entrances" for claim in self.claims), "a claim is still to be paid")


class Drafting(Referee):
    """Before the first roll, from the last player to the first, each buys a built hotel at its deed price."""

    kind = bool
    RATE, TAKINGS = 300, 1_000

    def __init__(self, events: Iterable[tuple[int, Event]]) -> None:
        super().__init__(events)
        extra = self.rounds_of_picks() - 1
        self.pickers = self.order[::-1] * extra + self.order if extra else self.order[::-1]
        self.skip_those_who_cannot_pick()

    def lot(self, hotel: str) -> tuple[int, list[int], int]:
        """Its stage, its entrances and its price."""
        rates = [building["rent"] for building in DEEDS[hotel]["buildings"]]
        stage = min(len(rates), 1 + sum(rate < self.RATE for rate in rates))
        free = [space for space in SPACES if squares(space).get(hotel) and space not in self.entrances]
        star = [space for space in free if squares(space)[hotel] == "star"]
        shared = [space for space in free if sum(map(bool, squares(space).values())) > 1]
        alone = [space for space in free if space not in star + shared]
        doors = [
            space for n, space in enumerate(star + alone + shared) if n * rates[stage - 1] < self.TAKINGS
        ]
        return (
            stage,
            doors,
            DEEDS[hotel]["land"] + cost(hotel, 0, stage) + len(doors) * DEEDS[hotel]["entrance"],
        )

    def skip_those_who_cannot_pick(self) -> None:
        prices = [self.lot(hotel)[2] for hotel in DEEDS if not self.owner[hotel]]
        while self.pickers and self.cash.get(self.pickers[0], 0) < min(prices):
            self.pickers.pop(0)

    def on_paid_pick(self, paid: Event) -> None:
        player, hotel = paid["payer"], self.named_by_next("picked")
        self.require(self.pickers[:1] == [player], f"it is not {player}'s pick")
        self.require(not self.owner[hotel], f"{hotel} is already taken")
        stage, doors, price = self.lot(hotel)
        self.expect(event("paid", player, None, price, "pick"))
        self.expect(event("picked", player, hotel, stage, doors, price))
        self.owner[hotel], self.stage[hotel] = player, stage
        self.entrances |= dict.fromkeys(doors, hotel)
        self.pickers.pop(0)
        self.skip_those_who_cannot_pick()

    def leave(self, player: str) -> None:
        super().leave(player)
        if self.pickers:
            self.skip_those_who_cannot_pick()

    def require_next_turn(self) -> None:
        super().require_next_turn()
        self.require(not self.pickers, "the picks come first")


class FirstBankruptcyEnds(Referee):
    """The game ends as soon as a player is bankrupt. A resignation does not end it."""

    kind = bool
    bankruptcy = False

    def take(self, kind: str) -> Event:
        taken = super().take(kind)
        self.bankruptcy |= kind == "player_left" and taken["reason"] == "bankrupt"
        return taken

    def is_over(self) -> bool:
        return self.bankruptcy or super().is_over()


class SharpEyes(Referee):
    """Rent is not announced, which changes nothing that a record holds."""

    kind = bool

    def run(self) -> None:
        self.require("automatic_claims" not in self.rules, "sharp eyes excludes automatic claims")
        super().run()


class ExtraPicks(Referee):
    """The draft goes round again, for as long as there is a hotel for everyone."""

    kind = int

    def rounds_of_picks(self) -> int:
        return min(1 + self.rules["extra_picks"], len(DEEDS) // len(self.order))


class ReservePrice(Referee):
    """No lot goes for less than half of its deed price, rounded down to a whole note."""

    kind = bool

    def lowest_price(self, hotel: str) -> int:
        deed = DEEDS[hotel]
        half = (deed["land"] + cost(hotel, 0, self.stage[hotel]) + self.doors(hotel) * deed["entrance"]) // 2
        return max(deed["land"], half - half % BOARD["smallest_note"])


class TwoPlayerCash(Referee):
    """Two players start with $25,000 each."""

    kind = bool

    def starting_cash(self) -> int:
        return 25_000 if len(self.seats) == 2 else super().starting_cash()


# By their names in a record. `kind` is the type of the value that chooses the rule.
HOUSE_RULES = {
    "automatic_claims": AutomaticClaims,
    "half_price_buyout": HalfPriceBuyout,
    "two_player_cash": TwoPlayerCash,
    "starting_cash": StartingCash,
    "round_limit": RoundLimit,
    "draft": Drafting,
    "first_bankruptcy_ends": FirstBankruptcyEnds,
    "sharp_eyes": SharpEyes,
    "extra_picks": ExtraPicks,
    "reserve_price": ReservePrice,
}


def audit(lines: Iterable[str]) -> None:
    """Raise Foul at the first line of a game record that breaks the rules."""
    events = list(parse(lines))
    chosen = events[0][1].get("rules", {}) if events else {}
    referee = type("Referee", (*(HOUSE_RULES[name] for name in HOUSE_RULES if name in chosen), Referee), {})
    with suppress(RecordStops):
        referee(events).run()


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.referee", description="Audit game records.")
    parser.add_argument("folder", type=Path, help="a folder of .jsonl records")
    folder = parser.parse_args(argv).folder
    paths = sorted(folder.glob("*.jsonl"))
    if not paths:
        print(f"No .jsonl records in {folder}", file=sys.stderr)
        return 1
    fouls = 0
    for path in paths:
        try:
            with path.open(encoding="utf-8") as lines:
                audit(lines)
        except (Foul, OSError, UnicodeDecodeError) as error:
            fouls += 1
            print(f"{path}: {error}")
    print(f"{len(paths)} records: {len(paths) - fouls} clean, {fouls} foul")
    return 1 if fouls else 0


if __name__ == "__main__":
    sys.exit(main())
