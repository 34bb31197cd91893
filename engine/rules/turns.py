"""What a turn offers, and how play moves on when nobody has anything to decide."""

from collections.abc import Callable, Mapping, Sequence

from engine.actions import BuyFacilities, Move
from engine.board import SpaceKind
from engine.events import NothingOffered
from engine.game import Auction, Colour, Debt, EntrancesClaim, Game, Step, Turn
from engine.rules import auction, building, claims, debts, drafting, ending, entrances, land
from engine.rules.prices import affordable, price
from engine.rules.transition import Transition

ROLL_AGAIN = 6
OFFERS: Mapping[SpaceKind, Callable[[Game, Colour], Sequence[Move]]] = {
    SpaceKind.BUY: land.purchases,
    SpaceKind.BUILD: building.applications,
    SpaceKind.FREE_BUILDING: building.free_buildings,
    SpaceKind.FREE_ENTRANCE: entrances.free_entrances,
}


def space_offers(game: Game, player: Colour) -> Sequence[Move]:
    """What the player's space offers, whether or not they have the cash."""
    return OFFERS[game.board.space(game.player(player).space).kind](game, player)


def earned_another_turn(game: Game) -> bool:
    last = game.last_drive
    return bool(last and last.player == game.turn.player and last.roll == ROLL_AGAIN)


def move_on(transition: Transition) -> None:
    """Do everything that needs no decision, until the game waits for someone."""
    if transition.game.bill:
        _settle_bill(transition)
    if transition.game.rules.automatic_claims:
        claims.make_automatically(transition)
    if not transition.game.is_past_limit:
        _move_turn_on(transition)
    if transition.game.is_past_limit and not transition.game.ending:
        # There is no next roll to claim before, so what is open is claimed, and settled before the count.
        claims.make_automatically(transition)
        if not transition.game.bill:
            ending.finish(transition)


def _move_turn_on(transition: Transition) -> None:
    game = transition.game
    player = game.turn.player
    if game.ending:
        return
    if game.turn.step is Step.PICK:
        drafting.move_on(transition)
    elif not game.is_playing(player):
        _pass_turn(transition)
    elif game.turn.step is not Step.ROLL and not game.bill:
        # An open salary counts, or the turn would end before it could be claimed and spent.
        means = game.cash(player) + claims.unclaimed_salary(game, player)
        if game.turn.step is Step.OFFER:
            offers = space_offers(game, player)
            for offer in offers:
                if price(game, offer) <= means:
                    return
            transition.tell(NothingOffered(player, game.player(player).space, too_dear=bool(offers)))
        if claims.awaits_answer(game) or (
            not earned_another_turn(game) and _facilities_in_reach(game, player, means)
        ):
            transition.step_to(Step.LAST_CALL)
        else:
            end_turn(transition)


def end_turn(transition: Transition) -> None:
    turn = transition.game.turn
    if transition.game.rules.automatic_claims and transition.game.claims:
        # Only the Town Hall's offer can be open, and ending the turn answers it.
        claims.lapse_all(transition)
    if earned_another_turn(transition.game):
        transition.change(turn=Turn(turn.number + 1, turn.player))
    else:
        _pass_turn(transition)


def _pass_turn(transition: Transition) -> None:
    game = transition.game
    for colour in game.seats_from(game.turn.player)[1:]:
        if game.rules.round_limit and colour == game.first:
            transition.change(round=game.round + 1)
        if game.is_playing(colour):
            transition.change(turn=Turn(game.turn.number + 1, colour))
            return


def _settle_bill(transition: Transition) -> None:
    if isinstance(lot := transition.game.bill, Auction) and not auction.bidders(transition.game, lot):
        auction.close_lot(transition, lot)
    game = transition.game
    if isinstance(debt := game.bill, Debt):
        if game.cash(debt.debtor) >= debt.amount:
            debts.pay_off(transition, debt)
        elif not game.hotels_of(debt.debtor) and not claims.unclaimed_salary(game, debt.debtor):
            ending.go_bankrupt(transition, debt)


def _facilities_in_reach(game: Game, player: Colour, means: int) -> bool:
    """Whether facilities can be bought now, or once the Town Hall has sold the hotel its first entrance."""
    if (ready := building.facilities(game, player)) and affordable(game, ready, means):
        return True
    return bool(game.claims) and any(
        building.lacks_only_facilities(game, game.hotel(entrance.hotel))
        and price(game, entrance) + price(game, BuyFacilities(player, entrance.hotel)) <= means
        for claim in game.claims
        if isinstance(claim, EntrancesClaim)
        for entrance in entrances.purchases(game, claim)
    )
