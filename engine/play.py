"""Applying an action: the one way that a game changes."""

from engine import actions
from engine.actions import Action, Move, Stop
from engine.dice import Dice
from engine.events import Acted, Event
from engine.game import Auction, Debt, Game, Stay, Step
from engine.legal import is_legal
from engine.refusals import refusal
from engine.rules import auction, building, claims, debts, drafting, ending, entrances, land, movement, turns
from engine.rules.draft import Draft
from engine.rules.prices import price

USES_THE_SPACE = {actions.BuyLand, actions.Build, actions.TakeFreeBuilding, actions.TakeFreeEntrance}


def check(game: Game, action: Action) -> None:
    """Raise `IllegalAction`, with the reason, unless the action can be applied."""
    if game.ending or not (isinstance(action, Stop) or is_legal(game, action)):
        raise refusal(game, action)


def apply(game: Game, action: Action, dice: Dice) -> tuple[Game, list[Event]]:
    check(game, action)
    draft = Draft(game, dice)
    draft.tell(Acted(action))
    if isinstance(action, Stop):
        ending.finish(draft)
    else:
        if type(action) in USES_THE_SPACE:
            draft.step_to(Step.LAST_CALL)
        _make(draft, action)
        turns.move_on(draft)
    return draft.game, draft.events


def _make(draft: Draft, move: Move) -> None:
    game = draft.game
    match move, game.bill:
        case actions.Roll(), _:
            movement.drive(draft, move.player)
        case actions.EndTurn(), _:
            turns.end_turn(draft)
        case actions.BuyLand() as purchase, _:
            land.buy(draft, purchase, price(game, move))
        case actions.Build() as application, _:
            building.apply_for_permission(draft, application, price(game, move))
        case actions.TakeFreeBuilding(player, hotel), _:
            building.raise_stages(draft, player, hotel, 1)
        case actions.TakeFreeEntrance() as gift, _:
            entrances.place(draft, gift)
        case actions.BuyFacilities() as facilities, _:
            building.add_facilities(draft, facilities, price(game, move))
        case actions.ClaimSalary() as salary, _:
            claims.claim_salary(draft, salary)
        case actions.ClaimRent() as rent, _:
            claims.claim_rent(draft, rent)
        case actions.BuyEntrance() as entrance, _:
            claims.buy_entrance(draft, entrance, price(game, move))
        case actions.RollNights(), Stay() as stay:
            debts.charge(draft, debts.roll_nights(draft, stay))
        case actions.Sell(hotel=hotel), Debt() as debt:
            auction.open_lot(draft, debt, hotel)
        case actions.Bid() as bid, Auction() as lot:
            auction.place_bid(draft, lot, bid)
        case actions.Pass(), Auction() as lot:
            auction.drop_out(draft, lot, move.player)
        case actions.Pick() as pick, _:
            drafting.take(draft, pick, price(game, move))
        case actions.Resign(), _:
            ending.resign(draft, move.player)
        case _:
            raise AssertionError(f"{move} is legal but has no rule")
