"""What each format of the record added. A new event, field, action or house rule is listed here."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from engine.events import Event
from engine.house_rules import CLASSIC, HouseRules


class Addition(Struct, frozen=True):
    """Events and actions are given by type, with their fields. Naming a type again adds fields to it."""

    format: int
    events: Mapping[str, tuple[str, ...]] = {}
    actions: Mapping[str, tuple[str, ...]] = {}
    rules: tuple[str, ...] = ()


# The oldest comes first. A released format never changes, so anything new takes the next number.
ADDITIONS = (
    Addition(
        format=1,
        events={
            "started": ("format", "players", "first", "cash", "board"),
            "rolled_for_first": ("player", "roll"),
            "acted": ("action",),
            "moved": ("player", "roll", "to", "bumps"),
            "nothing_offered": ("player", "space", "too_dear"),
            "paid": ("payer", "payee", "amount", "reason", "hotel"),
            "hotel_transferred": ("hotel", "seller", "buyer"),
            "planning_rolled": ("player", "hotel", "buildings", "face", "cost"),
            "built": ("player", "hotel", "stage"),
            "entrance_placed": ("player", "hotel", "space"),
            "nights_rolled": ("player", "hotel", "nights", "rate"),
            "claim_lapsed": ("player", "claim", "worth", "hotels"),
            "debt_opened": ("player", "creditor", "amount"),
            "auction_opened": ("hotel", "seller"),
            "bid_placed": ("player", "amount"),
            "auction_voided": ("hotel",),
            "player_left": ("player", "reason"),
            "ended": ("ranking",),
        },
        actions={
            "roll": ("player",),
            "end_turn": ("player",),
            "buy_land": ("player", "hotel"),
            "build": ("player", "hotel", "buildings"),
            "free_building": ("player", "hotel"),
            "free_entrance": ("player", "hotel", "space"),
            "buy_facilities": ("player", "hotel"),
            "claim_salary": ("player", "turn"),
            "claim_rent": ("player", "turn"),
            "buy_entrance": ("player", "turn", "hotel", "space"),
            "roll_nights": ("player",),
            "sell": ("player", "hotel"),
            "bid": ("player", "amount"),
            "pass": ("player",),
            "resign": ("player",),
            "stop": (),
        },
    ),
    Addition(
        format=2,
        events={"started": ("rules",)},
        rules=("automatic_claims", "half_price_buyout", "starting_cash", "round_limit"),
    ),
    Addition(
        format=3,
        events={"picked": ("player", "hotel", "stage", "entrances", "price")},
        actions={"pick": ("player", "hotel")},
        rules=("draft", "first_bankruptcy_ends", "sharp_eyes"),
    ),
    Addition(format=4, rules=("extra_picks", "reserve_price", "two_player_cash")),
)

NEWEST_FORMAT = ADDITIONS[-1].format
# Before this one, a game was written in the oldest format that held its house rules.
FIRST_FOR_EVERY_GAME = 3


def formats_for(rules: HouseRules) -> set[int]:
    """The formats in which this release or an earlier one may have begun a game under these rules."""
    chosen = {name for name in rules.__struct_fields__ if getattr(rules, name) != getattr(CLASSIC, name)}
    oldest = max((each.format for each in ADDITIONS if chosen.intersection(each.rules)), default=1)
    return {oldest, *range(max(oldest, FIRST_FOR_EVERY_GAME), NEWEST_FORMAT + 1)}


def type_of(event: Event) -> str:
    return str(event.__struct_config__.tag)


def is_known(event: Event, format: int) -> bool:
    return type_of(event) in _fields_in(format)


def known_part(event: Event, format: int) -> dict[str, object]:
    """The event's type, and those of its fields that the format has."""
    kind = type_of(event)
    return {"type": kind} | {name: getattr(event, name) for name in _fields_in(format)[kind]}


@cache
def _fields_in(format: int) -> dict[str, tuple[str, ...]]:
    fields: dict[str, tuple[str, ...]] = {}
    for addition in ADDITIONS:
        if addition.format <= format:
            for kind, names in addition.events.items():
                fields[kind] = fields.get(kind, ()) + names
    return fields
