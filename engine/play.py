"""Applying an action: the one way that a game changes."""

from engine import actions
from engine.actions import Action, Move, Stop
from engine.dice import Dice
from engine.events import Acted, Event
from engine.game import Auction, Debt, Game, Stay, Step
from engine.legal import is_legal
from engine.refusals import refusal
from engine.rules import auction, building, claims, debts, drafting, ending, entrances, land, movement, turns
from engine.rules.prices import price
from engine.rules.transition import Transition

USES_THE_SPACE = {actions.BuyLand, actions.Build, actions.TakeFreeBuilding, actions.TakeFreeEntrance}


def check(game: Game, action: Action) -> None:
    """Raise `IllegalAction`, with the reason, unless the action can be applied."""
    if game.ending or not (isinstance(action, Stop) or is_legal(game, action)):
        raise refusal(game, action)


def apply(game: Game, action: Action, dice: Dice) -> tuple[Game, list[Event]]:
    check(game, action)
    transition = Transition(game, dice)
    transition.tell(Acted(action))
    if isinstance(action, Stop):
        ending.finish(transition)
    else:
        if type(action) in USES_THE_SPACE:
            transition.step_to(Step.LAST_CALL)
        _make(transition, action)
        turns.move_on(transition)
    return transition.game, transition.events


def _make(transition: Transition, move: Move) -> None:
    game = transition.game
    match move, game.bill:
        case actions.Roll(), _:
            movement.drive(transition, move.player)
        case actions.EndTurn(), _:
            turns.end_turn(transition)
        case actions.BuyLand() as purchase, _:
            land.buy(transition, purchase, price(game, move))
        case actions.Build() as application, _:
            building.apply_for_permission(transition, application, price(game, move))
        case actions.TakeFreeBuilding(player, hotel), _:
            building.raise_stages(transition, player, hotel, 1)
        case actions.TakeFreeEntrance() as gift, _:
            entrances.place(transition, gift)
        case actions.BuyFacilities() as facilities, _:
            building.add_facilities(transition, facilities, price(game, move))
        case actions.ClaimSalary() as salary, _:
            claims.claim_salary(transition, salary)
        case actions.ClaimRent() as rent, _:
            claims.claim_rent(transition, rent)
        case actions.BuyEntrance() as entrance, _:
            claims.buy_entrance(transition, entrance, price(game, move))
        case actions.RollNights(), Stay() as stay:
            debts.charge(transition, debts.roll_nights(transition, stay))
        case actions.Sell(hotel=hotel), Debt() as debt:
            auction.open_lot(transition, debt, hotel)
        case actions.Bid() as bid, Auction() as lot:
            auction.place_bid(transition, lot, bid)
        case actions.Pass(), Auction() as lot:
            auction.drop_out(transition, lot, move.player)
        case actions.Pick() as pick, _:
            drafting.take(transition, pick, price(game, move))
        case actions.Resign(), _:
            ending.resign(transition, move.player)
        case _:
            raise AssertionError(f"{move} is legal but has no rule")
