"""What a turn offers, and how play moves on when nobody has anything to decide."""

from collections.abc import Callable, Mapping, Sequence

from engine.actions import BuyFacilities, Move
from engine.board import SpaceKind
from engine.events import NothingOffered
from engine.game import Auction, Colour, Debt, EntrancesClaim, Game, Step, Turn
from engine.rules import auction, building, claims, debts, drafting, ending, entrances, land
from engine.rules.draft import Draft
from engine.rules.prices import affordable, price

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


def move_on(draft: Draft) -> None:
    """Do everything that needs no decision, until the game waits for someone."""
    if draft.game.bill:
        _settle_bill(draft)
    if draft.game.rules.automatic_claims:
        claims.make_automatically(draft)
    if not draft.game.is_past_limit:
        _move_turn_on(draft)
    if draft.game.is_past_limit and not draft.game.ending:
        # There is no next roll to claim before, so what is open is claimed, and settled before the count.
        claims.make_automatically(draft)
        if not draft.game.bill:
            ending.finish(draft)


def _move_turn_on(draft: Draft) -> None:
    game = draft.game
    player = game.turn.player
    if game.ending:
        return
    if game.turn.step is Step.PICK:
        drafting.move_on(draft)
    elif not game.is_playing(player):
        _pass_turn(draft)
    elif game.turn.step is not Step.ROLL and not game.bill:
        # An open salary counts, or the turn would end before it could be claimed and spent.
        means = game.cash(player) + claims.unclaimed_salary(game, player)
        if game.turn.step is Step.OFFER:
            offers = space_offers(game, player)
            for offer in offers:
                if price(game, offer) <= means:
                    return
            draft.tell(NothingOffered(player, game.player(player).space, too_dear=bool(offers)))
        if claims.awaits_answer(game) or (
            not earned_another_turn(game) and _facilities_in_reach(game, player, means)
        ):
            draft.step_to(Step.LAST_CALL)
        else:
            end_turn(draft)


def end_turn(draft: Draft) -> None:
    turn = draft.game.turn
    if draft.game.rules.automatic_claims and draft.game.claims:
        # Only the Town Hall's offer can be open, and ending the turn answers it.
        claims.lapse_all(draft)
    if earned_another_turn(draft.game):
        draft.change(turn=Turn(turn.number + 1, turn.player))
    else:
        _pass_turn(draft)


def _pass_turn(draft: Draft) -> None:
    game = draft.game
    for colour in game.seats_from(game.turn.player)[1:]:
        if game.rules.round_limit and colour == game.first:
            draft.change(round=game.round + 1)
        if game.is_playing(colour):
            draft.change(turn=Turn(game.turn.number + 1, colour))
            return


def _settle_bill(draft: Draft) -> None:
    if isinstance(lot := draft.game.bill, Auction) and not auction.bidders(draft.game, lot):
        auction.close_lot(draft, lot)
    game = draft.game
    if isinstance(debt := game.bill, Debt):
        if game.cash(debt.debtor) >= debt.amount:
            debts.pay_off(draft, debt)
        elif not game.hotels_of(debt.debtor) and not claims.unclaimed_salary(game, debt.debtor):
            ending.go_bankrupt(draft, debt)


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
