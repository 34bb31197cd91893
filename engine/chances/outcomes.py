"""Where a move can lead: every face of its die, played on to a position that the model knows.

The model knows a position that waits for a roll, a pick or a debtor's choice of lot.
"""

from collections.abc import Sequence
from itertools import islice

from msgspec.structs import replace

from engine.actions import (
    Action,
    Build,
    BuyEntrance,
    BuyFacilities,
    BuyLand,
    ClaimRent,
    ClaimSalary,
    EndTurn,
    Move,
    Roll,
    RollNights,
    TakeFreeBuilding,
    TakeFreeEntrance,
)
from engine.chances.network import Chances
from engine.chances.searches import Search, average
from engine.dice import PIPS, PLANNING_DIE, Face, ScriptedDice
from engine.game import Game, Hotel, Player, RentClaim, SalaryClaim, Stay, Step
from engine.play import apply
from engine.rules.building import cost_on, permits
from engine.rules.claims import must_wait
from engine.rules.prices import price

# Only the first of several stays is tried with every face, which bounds the work.
USUAL_NIGHTS = (4,)

_PERMITS = [face for face in Face if permits(face)]


def after(game: Game, action: Action, *rolls: int | Face) -> Game:
    return apply(game, action, ScriptedDice(rolls))[0]


def faces_of(move: Action) -> Sequence[int | Face]:
    """The equally likely faces of the die that the move throws, if it throws one."""
    if isinstance(move, Build):
        return PLANNING_DIE
    return PIPS if isinstance(move, Roll | RollNights) else ()


def money_claimed(game: Game) -> Game:
    """The game once every salary and rent that can be claimed now has been."""
    for claim in game.claims:
        if type(claim) is SalaryClaim and not must_wait(game, claim):
            return money_claimed(after(game, ClaimSalary(claim.player, claim.turn)))
    for claim in game.claims:
        if type(claim) is RentClaim and not game.bill:
            return money_claimed(after(game, ClaimRent(claim.player, claim.turn)))
    return game


def at_rest(game: Game, nights: Sequence[int] = PIPS) -> list[Game]:
    """The equally likely positions that follow if all money is claimed and nothing more is bought."""
    if game.claims:
        game = money_claimed(game)
    if type(stay := game.bill) is Stay:
        stays = (after(game, RollNights(stay.debtor), roll) for roll in nights)
        return [rested for paid in stays for rested in at_rest(paid, USUAL_NIGHTS)]
    if not game.bill and not game.ending and game.turn.step in (Step.OFFER, Step.LAST_CALL):
        return at_rest(after(game, EndTurn(game.turn.player)), nights)
    return [game]


def chances_at_rest(games: Sequence[Game]) -> Search[list[Chances]]:
    return _averages([at_rest(game) for game in games])


def _averages(outcomes: Sequence[Sequence[Game]]) -> Search[list[Chances]]:
    judged = yield [position for positions in outcomes for position in positions]
    if len(judged) == len(outcomes):
        return judged
    in_order = iter(judged)
    return [average(list(islice(in_order, len(positions)))) for positions in outcomes]


def chances_after(game: Game, purchases: Sequence[Move | None]) -> Search[list[Chances]]:
    """The chances if each purchase is made, and then no other. `None` buys nothing."""
    rested = at_rest(game)
    # Unless a bill or the end comes between, buying and then resting is the same as resting and then buying.
    is_simple = len(rested) == 1 and not rested[0].bill and not rested[0].ending
    outcomes = [rested]

    def outcome(move: Move, cost: int, *face: Face) -> int:
        if is_simple and cost <= game.cash(move.player) and (bought := with_purchase(rested[0], move, cost)):
            outcomes.append([bought])
        else:
            outcomes.append(at_rest(after(game, move, *face)))
        return len(outcomes) - 1

    # Where each purchase's equally likely results are in `outcomes`. A refusal leaves all as it was.
    places: list[list[int]] = []
    for move in purchases:
        if type(move) is Build:
            cost = price(game, move)
            place = {face: outcome(move, cost_on(face, cost), face) for face in _PERMITS}
            places.append([place.get(face, 0) for face in PLANNING_DIE])
        else:
            places.append([outcome(move, price(game, move)) if move else 0])
    judged = yield from _averages(outcomes)
    return [average([judged[place] for place in results]) for results in places]


def with_purchase(game: Game, move: Move, cost: int) -> Game | None:
    """The cash and the hotels that a purchase leaves, several times quicker than by `apply`."""
    seller = None
    if isinstance(move, (BuyEntrance, TakeFreeEntrance)):
        old = game.hotel(move.hotel)
        new = Hotel(old.key, old.owner, old.stage, (*old.entrances, move.space))
    elif isinstance(move, (Build, TakeFreeBuilding, BuyFacilities)):
        old = game.hotel(move.hotel)
        new = Hotel(
            old.key, old.owner, old.stage + (move.buildings if type(move) is Build else 1), old.entrances
        )
    elif isinstance(move, BuyLand):
        old = game.hotel(move.hotel)
        new, seller = replace(old, owner=move.player), old.owner
    else:
        return None
    paid = {move.player: -cost, seller: cost}
    players = [
        Player(p.colour, p.cash + paid[p.colour], p.space) if p.colour in paid else p for p in game.players
    ]
    return replace(game, players=tuple(players), hotels=tuple([new if h is old else h for h in game.hotels]))
