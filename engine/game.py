"""A position: an immutable value that holds all there is to know, even what the game waits for."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from engine.board import CAR_PARK, Board
from engine.house_rules import CLASSIC, HouseRules


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    BLUE = "blue"
    GREEN = "green"


class Player(Struct, frozen=True):
    colour: Colour
    cash: int
    space: int = CAR_PARK


class Hotel(Struct, frozen=True):
    key: str
    owner: Colour | None = None
    stage: int = 0
    entrances: tuple[int, ...] = ()


class Step(StrEnum):
    # Under the house rule `draft`, the first turn goes round the table for the picks.
    PICK = "pick"
    ROLL = "roll"
    OFFER = "offer"
    # The space has nothing more to offer, but facilities can still be bought.
    LAST_CALL = "last_call"


class Turn(Struct, frozen=True):
    number: int
    player: Colour
    step: Step = Step.ROLL


class Drive(Struct, frozen=True):
    turn: int
    player: Colour
    roll: int
    start: int
    end: int


class BaseClaim(Struct, frozen=True):
    """Several claims of one kind can be open after a six; the turn that opened each tells them apart."""

    player: Colour
    turn: int


class SalaryClaim(BaseClaim, frozen=True, tag="salary"):
    amount: int


class EntrancesClaim(BaseClaim, frozen=True, tag="entrances"):
    hotels: tuple[str, ...]


class RentClaim(BaseClaim, frozen=True, tag="rent"):
    guest: Colour
    hotel: str
    rate: int


Claim = SalaryClaim | EntrancesClaim | RentClaim


class Stay(Struct, frozen=True, tag="stay"):
    """Rent has been claimed, and the guest must roll for nights."""

    claim: RentClaim

    @property
    def debtor(self) -> Colour:
        return self.claim.guest

    @property
    def creditor(self) -> Colour:
        return self.claim.player


class Debt(Struct, frozen=True, tag="debt"):
    """More is owed than is in hand, and the debtor must choose a lot. No creditor means the bank."""

    debtor: Colour
    creditor: Colour | None
    amount: int
    reason: Literal["rent", "building"]
    hotel: str


class Offer(Struct, frozen=True):
    player: Colour
    amount: int


class Auction(Struct, frozen=True, tag="auction"):
    debt: Debt
    hotel: str
    # Each bidder's best, lowest first: if the leader resigns, the one before stands.
    bids: tuple[Offer, ...] = ()
    passed: tuple[Colour, ...] = ()

    @property
    def debtor(self) -> Colour:
        return self.debt.debtor

    @property
    def creditor(self) -> Colour | None:
        return self.debt.creditor

    @property
    def highest(self) -> Offer | None:
        return self.bids[-1] if self.bids else None


Bill = Stay | Debt | Auction


class Ending(Struct, frozen=True):
    ranking: tuple[Colour, ...]
    early: bool
    at_limit: bool = False
    # The first bankruptcy ended it, with several players still in.
    by_bankruptcy: bool = False


class Game(Struct, frozen=True):
    board: Board
    seats: tuple[Colour, ...]
    first: Colour
    # Those still in the game, in seat order.
    players: tuple[Player, ...]
    hotels: tuple[Hotel, ...]
    turn: Turn
    last_drive: Drive | None = None
    claims: tuple[Claim, ...] = ()
    # A bill interrupts the turn, which resumes where it was.
    bill: Bill | None = None
    auctions_opened: int = 0
    # Those who have left, in the order that they left.
    out: tuple[Colour, ...] = ()
    ending: Ending | None = None
    rules: HouseRules = CLASSIC
    # Counted only under a round limit.
    round: int = 1

    @property
    def turns_played(self) -> int:
        """A turn counts from its roll."""
        return self.last_drive.turn if self.last_drive else 0

    @property
    def is_drafting(self) -> bool:
        """Whether the game waits for `turn.player` to pick a hotel."""
        return self.turn.step is Step.PICK and not self.ending

    @property
    def is_past_limit(self) -> bool:
        return self.rules.round_limit is not None and self.round > self.rules.round_limit

    def player(self, colour: Colour) -> Player:
        for player in self.players:
            if player.colour == colour:
                return player
        raise KeyError(colour)

    def is_playing(self, colour: Colour) -> bool:
        return colour in self.seats and colour not in self.out

    def cash(self, colour: Colour) -> int:
        # Not by way of `player`: this is the engine's most frequent call.
        for player in self.players:
            if player.colour == colour:
                return player.cash
        raise KeyError(colour)

    def hotel(self, key: str) -> Hotel:
        return self.hotels[self.board.positions[key]]

    def hotels_of(self, colour: Colour) -> list[Hotel]:
        return [hotel for hotel in self.hotels if hotel.owner == colour]

    def entrance_on(self, space: int) -> Hotel | None:
        for hotel in self.hotels:
            if space in hotel.entrances:
                return hotel
        return None

    def rate(self, hotel: Hotel) -> int:
        """The price of one night."""
        return self.board.deeds_by_key[hotel.key].rent(hotel.stage)

    def worth(self, hotel: Hotel) -> int:
        """The deed price of the land and all that stands on it."""
        deed = self.board.deed(hotel.key)
        return deed.land + deed.cost(0, hotel.stage) + deed.entrance * len(hotel.entrances)

    def net_worth(self, colour: Colour) -> int:
        return self.cash(colour) + sum(self.worth(hotel) for hotel in self.hotels_of(colour))

    def seats_from(self, colour: Colour) -> tuple[Colour, ...]:
        """Every seat in playing order, beginning with this one."""
        start = self.seats.index(colour)
        return self.seats[start:] + self.seats[:start]
