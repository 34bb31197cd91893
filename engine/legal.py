"""Who may do what. This list is the one judge: an action is legal if it is on it."""

from engine.actions import EndTurn, Move, Resign, Roll, RollNights, Sell
from engine.game import Auction, Colour, Debt, Game, Stay, Step, Turn
from engine.rules import auction, building, claims, drafting, turns
from engine.rules.prices import affordable, price


def legal_actions(game: Game, player: Colour) -> list[Move]:
    if game.ending or not game.is_playing(player):
        return []
    moves = moves_at_any_price(game, player)
    # During a bill only bids have a price, and those are listed no higher than the bidder's cash.
    return moves if game.bill else affordable(game, moves, game.cash(player))


def ways_to_play_on(game: Game, player: Colour) -> list[Move]:
    """The legal actions but for resigning, which is always listed last."""
    return legal_actions(game, player)[:-1]


def is_legal(game: Game, move: Move) -> bool:
    """Whether `legal_actions` lists the move, without pricing all the others."""
    if game.ending or not game.is_playing(move.player):
        return False
    if not game.bill and game.turn.step is not Step.PICK and move == _carrying_on(game.turn):
        return True
    return move in moves_at_any_price(game, move.player) and price(game, move) <= game.cash(move.player)


def waiting_for(game: Game) -> list[Colour]:
    """Who must act before the game can go on. Nobody is waited for to make a claim."""
    if game.ending:
        return []
    if not game.bill:
        return [game.turn.player]
    return auction.bidders(game, game.bill) if isinstance(game.bill, Auction) else [game.bill.debtor]


def moves_at_any_price(game: Game, player: Colour) -> list[Move]:
    moves: list[Move] = []
    for claim in game.claims:
        if claim.player == player and not claims.must_wait(game, claim):
            moves += claims.ways_to_use(game, claim)
    match game.bill:
        case None if game.turn.step is Step.PICK:
            if game.turn.player == player:
                moves += drafting.picks(game, player)
        case None:
            if game.turn.player == player:
                if game.turn.step is Step.OFFER:
                    moves += turns.space_offers(game, player)
                moves += building.facilities(game, player)
                moves.append(_carrying_on(game.turn))
        case Stay() as stay if stay.debtor == player:
            moves.append(RollNights(player))
        case Debt() as debt if debt.debtor == player:
            moves += (Sell(player, hotel.key) for hotel in game.hotels_of(player))
        case Auction() as lot:
            moves += auction.replies(game, lot, player)
    moves.append(Resign(player))
    return moves


def _carrying_on(turn: Turn) -> Roll | EndTurn:
    return Roll(turn.player) if turn.step is Step.ROLL else EndTurn(turn.player)
