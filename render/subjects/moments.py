"""Which events deserve a card. A moment holds all that its card shows, as it was then."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from msgspec import Struct

from engine.actions import Build, TakeFreeBuilding
from engine.board import Board, Deed
from engine.events import Acted, Built, DebtOpened, Event, NightsRolled, Paid, PlayerLeft
from engine.game import Colour, Game

# These are shares of the board's starting cash. `python -m benchmarks.moments` counts the cards they give.
STEEP_BILL, HEAVY_BILL, NOTABLE_SALE, NOTABLE_OPENING = 0.27, 0.37, 0.25, 0.33
BANKRUPTCY_WEIGHT = 100.0


class Pain(IntEnum):
    STEEP = 1
    HEAVY = 2
    # The guest did not have the cash.
    RUINOUS = 3


class BaseMoment(Struct, frozen=True):
    """`index` is the place of the event that completes it. The greater `weight`, the bigger the moment."""

    index: int
    weight: float


class HotelBill(BaseMoment, frozen=True):
    guest: Colour
    owner: Colour
    deed: Deed
    nights: int
    rate: int
    pain: Pain

    @property
    def total(self) -> int:
        return self.nights * self.rate


class Opening(BaseMoment, frozen=True):
    owner: Colour
    deed: Deed
    stage: int


class Sale(BaseMoment, frozen=True):
    """No buyer means the bank."""

    seller: Colour
    buyer: Colour | None
    deed: Deed
    price: int


class Bankruptcy(BaseMoment, frozen=True):
    """The debt is unknown if it was opened before the events that were searched."""

    player: Colour
    debt: DebtOpened | None


Moment = HotelBill | Opening | Sale | Bankruptcy


def moments_in(game: Game, events: Sequence[Event]) -> list[Moment]:
    """In the order that they happened. Only the board is read from `game`, so any position will do."""
    return list(_moments(game.board, events))


def _moments(board: Board, events: Sequence[Event]) -> Iterator[Moment]:
    debts: dict[Colour, DebtOpened] = {}
    buildings_asked = 0
    for index, event in enumerate(events):
        match event:
            case Acted(action=Build(buildings=count)):
                buildings_asked = count
            case Acted(action=action):
                buildings_asked = int(isinstance(action, TakeFreeBuilding))
            case Built(player, hotel, stage) if stage == buildings_asked:
                deed = board.deed(hotel)
                if (share := deed.cost(0, stage) / board.starting_cash) >= NOTABLE_OPENING:
                    # A bill or a sale of the same sum is the bigger news.
                    yield Opening(index, share / 2, player, deed, stage)
            case NightsRolled() if index + 1 < len(events):
                yield from _bill(board, index, event, events[index + 1])
            case DebtOpened():
                debts[event.player] = event
            case Paid(buyer, Colour() as seller, price, "auction", str(hotel)):
                if (share := price / board.starting_cash) >= NOTABLE_SALE:
                    yield Sale(index, share, seller, buyer, board.deed(hotel), price)
            case PlayerLeft(player, "bankrupt"):
                yield Bankruptcy(index, BANKRUPTCY_WEIGHT, player, debts.get(player))


def _bill(board: Board, index: int, stay: NightsRolled, outcome: Event) -> Iterator[HotelBill]:
    total = stay.nights * stay.rate
    match outcome:
        case Paid(payee=Colour() as owner, amount=paid, reason="rent"):
            is_short = paid < total
        case DebtOpened(creditor=Colour() as owner):
            is_short = True
        case _:
            return
    if (share := total / board.starting_cash) >= STEEP_BILL:
        pain = Pain.RUINOUS if is_short else Pain.HEAVY if share >= HEAVY_BILL else Pain.STEEP
        deed = board.deed(stay.hotel)
        yield HotelBill(index, share, stay.player, owner, deed, stay.nights, stay.rate, pain)
