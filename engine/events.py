"""What happened. Each event is one line of the game record, and is listed in engine/formats.py."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.actions import Action
from engine.board import Board, Price
from engine.dice import Face
from engine.game import Colour
from engine.house_rules import HouseRules

Pips = Annotated[int, Meta(ge=1, le=6)]
Reason = Literal[
    "land", "building", "facilities", "entrance", "salary", "rent", "auction", "resignation", "pick"
]
ClaimKind = Literal["rent", "salary", "entrances"]
Departure = Literal["bankrupt", "resigned"]


class Started(Struct, frozen=True, omit_defaults=True, tag="started"):
    format: int
    players: tuple[Colour, ...]
    first: Colour
    cash: Price
    board: Board
    # None in a classic game, so that the field is left out.
    rules: HouseRules | None = None


class RolledForFirst(Struct, frozen=True, tag="rolled_for_first"):
    player: Colour
    roll: Pips


class Acted(Struct, frozen=True, tag="acted"):
    """Comes before the events that the action caused."""

    action: Action


class Picked(Struct, frozen=True, tag="picked"):
    """The player now owns the hotel, with these buildings and entrances."""

    player: Colour
    hotel: str
    stage: int
    entrances: tuple[int, ...]
    price: int


class Moved(Struct, frozen=True, tag="moved"):
    player: Colour
    roll: Pips
    to: int
    bumps: int


class NothingOffered(Struct, frozen=True, tag="nothing_offered"):
    """The space had nothing that the player could take. `too_dear` if only cash was lacking."""

    player: Colour
    space: int
    too_dear: bool


class Paid(Struct, frozen=True, tag="paid"):
    payer: Colour | None
    payee: Colour | None
    amount: int
    reason: Reason
    hotel: str | None


class HotelTransferred(Struct, frozen=True, tag="hotel_transferred"):
    hotel: str
    seller: Colour | None
    buyer: Colour | None


class PlanningRolled(Struct, frozen=True, tag="planning_rolled"):
    player: Colour
    hotel: str
    buildings: int
    face: Face
    cost: int


class Built(Struct, frozen=True, tag="built"):
    player: Colour
    hotel: str
    stage: int


class EntrancePlaced(Struct, frozen=True, tag="entrance_placed"):
    player: Colour
    hotel: str
    space: int


class NightsRolled(Struct, frozen=True, tag="nights_rolled"):
    player: Colour
    hotel: str
    nights: Pips
    rate: int


class ClaimLapsed(Struct, frozen=True, tag="claim_lapsed"):
    """`worth` is the salary or one night's rent. `hotels` could have charged, or bought an entrance."""

    player: Colour
    claim: ClaimKind
    worth: int
    hotels: tuple[str, ...]


class DebtOpened(Struct, frozen=True, tag="debt_opened"):
    player: Colour
    creditor: Colour | None
    amount: int


class AuctionOpened(Struct, frozen=True, tag="auction_opened"):
    hotel: str
    seller: Colour


class BidPlaced(Struct, frozen=True, tag="bid_placed"):
    player: Colour
    amount: int


class AuctionVoided(Struct, frozen=True, tag="auction_voided"):
    hotel: str


class PlayerLeft(Struct, frozen=True, tag="player_left"):
    player: Colour
    reason: Departure


class Ended(Struct, frozen=True, tag="ended"):
    ranking: tuple[Colour, ...]


Event = (
    Started
    | RolledForFirst
    | Acted
    | Picked
    | Moved
    | NothingOffered
    | Paid
    | HotelTransferred
    | PlanningRolled
    | Built
    | EntrancePlaced
    | NightsRolled
    | ClaimLapsed
    | DebtOpened
    | AuctionOpened
    | BidPlaced
    | AuctionVoided
    | PlayerLeft
    | Ended
)
