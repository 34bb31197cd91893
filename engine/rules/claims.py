"""Salary, the Town Hall's entrances and rent: opened by a drive, and lost if nobody asks."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from engine.actions import BuyEntrance, ClaimAction, ClaimRent, ClaimSalary
from engine.events import ClaimLapsed
from engine.game import Claim, Colour, EntrancesClaim, Game, RentClaim, SalaryClaim, Stay
from engine.rules import entrances
from engine.rules.prices import affordable
from engine.rules.transition import Transition

C = TypeVar("C", bound=Claim)
Claiming = ClaimSalary | ClaimRent | BuyEntrance

FEWEST_PLAYERS_FOR_SALARY = 3


def opened_by(game: Game, driver: Colour, route: Sequence[int]) -> list[Claim]:
    """The claims that a drive along this route opens."""
    turn, left_behind = game.turn.number, route[:-1]
    opened: list[Claim] = []
    if game.board.crosses_bank(left_behind) and pays_salary(game):
        opened.append(SalaryClaim(driver, turn, game.board.salary))
    if game.board.crosses_town_hall(left_behind) and (
        built := tuple(hotel.key for hotel in game.hotels_of(driver) if hotel.stage)
    ):
        opened.append(EntrancesClaim(driver, turn, built))
    hotel = game.entrance_on(route[-1])
    if hotel and hotel.owner and hotel.owner != driver:
        opened.append(RentClaim(hotel.owner, turn, driver, hotel.key, game.rate(hotel)))
    return opened


def pays_salary(game: Game) -> bool:
    return len(game.players) >= FEWEST_PLAYERS_FOR_SALARY


def ways_to_use(game: Game, claim: Claim) -> Sequence[Claiming]:
    match claim:
        case SalaryClaim():
            return [ClaimSalary(claim.player, claim.turn)]
        case RentClaim():
            return [ClaimRent(claim.player, claim.turn)]
        case EntrancesClaim():
            return entrances.purchases(game, claim)


def unclaimed_salary(game: Game, player: Colour) -> int:
    if not game.claims:
        return 0
    return sum(c.amount for c in game.claims if isinstance(c, SalaryClaim) and c.player == player)


def usable_claims(game: Game) -> list[Claim]:
    """The open claims that their holders could act on now."""
    return [
        claim
        for claim in game.claims
        if not must_wait(game, claim) and affordable(game, ways_to_use(game, claim), game.cash(claim.player))
    ]


def must_wait(game: Game, claim: Claim) -> bool:
    """Claims wait for an open bill, all but the debtor's own salary."""
    return bool(game.bill and not (isinstance(claim, SalaryClaim) and claim.player == game.bill.debtor))


def claim_salary(transition: Transition, move: ClaimSalary) -> None:
    transition.pay(None, move.player, _take(transition, SalaryClaim, move).amount, "salary")


def claim_rent(transition: Transition, move: ClaimRent) -> None:
    transition.change(bill=Stay(_take(transition, RentClaim, move)))


def make_automatically(transition: Transition) -> None:
    """Claim every salary, then the first rent: any others wait for its bill."""
    for claim in transition.game.claims:
        if isinstance(claim, SalaryClaim) and not must_wait(transition.game, claim):
            claim_salary(transition, ClaimSalary(claim.player, claim.turn))
    for claim in transition.game.claims:
        if isinstance(claim, RentClaim) and not transition.game.bill:
            claim_rent(transition, ClaimRent(claim.player, claim.turn))


def awaits_answer(game: Game) -> bool:
    """With automatic claims, the Town Hall's offer keeps the turn open."""
    return game.rules.automatic_claims and any(type(c) is EntrancesClaim for c in usable_claims(game))


def buy_entrance(transition: Transition, move: BuyEntrance, price: int) -> None:
    claim = _take(transition, EntrancesClaim, move)
    if others := tuple(hotel for hotel in claim.hotels if hotel != move.hotel):
        transition.change(claims=(*transition.game.claims, replace(claim, hotels=others)))
    transition.pay(move.player, None, price, "entrance", move.hotel)
    entrances.place(transition, move)


def lapse_all(transition: Transition) -> None:
    game = transition.game
    for claim in game.claims:
        match claim:
            case SalaryClaim():
                transition.tell(ClaimLapsed(claim.player, "salary", claim.amount, ()))
            case RentClaim():
                transition.tell(ClaimLapsed(claim.player, "rent", claim.rate, (claim.hotel,)))
            case EntrancesClaim():
                missed = affordable(game, entrances.purchases(game, claim), game.cash(claim.player))
                hotels = tuple(dict.fromkeys(move.hotel for move in missed))
                transition.tell(ClaimLapsed(claim.player, "entrances", 0, hotels))
    transition.change(claims=())


def _take(transition: Transition, kind: type[C], move: ClaimAction) -> C:
    claim = next(c for c in transition.game.claims if isinstance(c, kind) and c.turn == move.turn)
    transition.change(claims=tuple(other for other in transition.game.claims if other is not claim))
    return claim
