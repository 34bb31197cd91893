"""What a move is called, on its button and wherever that button is spoken of."""

from bot.table.facts import PricedMove, priced
from data.catalogue import Catalogue
from engine import actions
from engine.actions import Move
from engine.board import Board
from engine.game import Game, RentClaim, SalaryClaim


def move_label(game: Game, move: Move, say: Catalogue, rivals: int = 1) -> str:
    """`rivals` counts the moves of its kind that are on offer, which its label must tell apart."""
    for claim in game.claims:
        match claim, move:
            case SalaryClaim(), actions.ClaimSalary() if claim.turn == move.turn:
                return say("do-claim_salary", amount=claim.amount)
            case RentClaim(), actions.ClaimRent() if claim.turn == move.turn and rivals > 1:
                return say("do-claim-rent-at", hotel=say.hotel(claim.hotel), rate=claim.rate)
    return priced_label(priced(game, move), game.board, say)


def priced_label(terms: PricedMove, board: Board, say: Catalogue) -> str:
    key = "do-take-land" if terms.takes_from_a_rival else f"do-{terms.move.__struct_config__.tag}"
    return say(key, **label_details(terms, board, say))


def label_details(terms: PricedMove, board: Board, say: Catalogue) -> dict[str, int | str]:
    move = terms.move
    details: dict[str, int | str] = {"price": terms.price, "space": getattr(move, "space", 0)}
    if key := getattr(move, "hotel", None):
        added = getattr(
            move, "buildings", int(isinstance(move, actions.TakeFreeBuilding | actions.BuyFacilities))
        )
        details |= {"hotel": say.hotel(key), "count": added, "floor": terms.reserve or board.deed(key).land}
    return details
