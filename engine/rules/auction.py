"""Selling a debtor's hotel."""

from itertools import repeat

from msgspec.structs import replace

from engine.actions import Bid, Pass
from engine.events import AuctionOpened, BidPlaced
from engine.game import Auction, Colour, Debt, Game, Offer
from engine.rules.transition import Transition


def floor_price(game: Game, hotel: str) -> int:
    """The least that a lot fetches: bidding starts here, and the bank pays it if nobody bids."""
    land, note = game.board.deed(hotel).land, game.board.smallest_note
    if not game.rules.reserve_price:
        return land
    return max(land, game.worth(game.hotel(hotel)) // 2 // note * note)


def lowest_bid(game: Game, auction: Auction) -> int:
    if highest := auction.highest:
        return highest.amount + game.board.smallest_note
    return floor_price(game, auction.hotel)


def bidders(game: Game, auction: Auction) -> list[Colour]:
    """Who the sale waits for. Whoever cannot afford the lowest bid need not pass."""
    excused = [auction.debtor, *auction.passed]
    if highest := auction.highest:
        excused.append(highest.player)
    lowest = lowest_bid(game, auction)
    return [p.colour for p in game.players if p.colour not in excused and p.cash >= lowest]


def replies(game: Game, auction: Auction, player: Colour) -> list[Bid | Pass]:
    if player not in bidders(game, auction):
        return []
    amounts = range(lowest_bid(game, auction), game.cash(player) + 1, game.board.smallest_note)
    return [*map(Bid, repeat(player), amounts), Pass(player)]


def open_lot(transition: Transition, debt: Debt, hotel: str) -> None:
    transition.change(bill=Auction(debt, hotel), auctions_opened=transition.game.auctions_opened + 1)
    transition.tell(AuctionOpened(hotel, debt.debtor))


def without_bids_of(auction: Auction, player: Colour) -> Auction:
    return replace(auction, bids=tuple(bid for bid in auction.bids if bid.player != player))


def place_bid(transition: Transition, auction: Auction, move: Bid) -> None:
    others = without_bids_of(auction, move.player).bids
    transition.change(bill=replace(auction, bids=(*others, Offer(move.player, move.amount))))
    transition.tell(BidPlaced(move.player, move.amount))


def drop_out(transition: Transition, auction: Auction, player: Colour) -> None:
    transition.change(bill=replace(auction, passed=(*auction.passed, player)))


def close_lot(transition: Transition, auction: Auction) -> None:
    highest = auction.highest
    buyer = highest.player if highest else None
    amount = highest.amount if highest else floor_price(transition.game, auction.hotel)
    transition.pay(buyer, auction.debtor, amount, "auction", auction.hotel)
    transition.transfer(auction.hotel, buyer)
    transition.change(bill=auction.debt)
