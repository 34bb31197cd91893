"""The turns that changed a game most, and what happened in each."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from engine import actions
from engine.actions import Action
from engine.chance_history import Happening, Moment, Swing
from engine.chances.choices import chances_in
from engine.chances.layout import SLOTS
from engine.chances.searches import run, together
from engine.events import (
    Acted,
    AuctionOpened,
    ClaimLapsed,
    Event,
    Moved,
    NightsRolled,
    Paid,
    PlanningRolled,
    PlayerLeft,
)
from engine.game import Colour, Game
from engine.odds import roll_odds
from engine.rules.debts import rent_for

# A turn is a swing if it changed someone's chance by this much.
SWING = 0.1
MOST_SWINGS = 5


def swings_of(moments: Sequence[Moment], events: Sequence[Event], games: Sequence[Game]) -> tuple[Swing, ...]:
    """`games` holds the opening, and the position after each action."""
    found = []
    for before, now in pairwise(moments):
        changes = {colour: chance - before.chances[colour] for colour, chance in now.chances.items()}
        # With two players the changes are equal and opposite, and the rise is the one told.
        player = max(changes, key=lambda colour: (round(abs(changes[colour]), 9), changes[colour]))
        if abs(changes[player]) >= SWING:
            found.append(Swing(now.turn, player, changes[player]))
    largest = sorted(found, key=lambda swing: -abs(swing.change))[:MOST_SWINGS]
    return tuple(
        Swing(swing.turn, swing.player, swing.change, _happening(swing, events, games))
        for swing in sorted(largest, key=lambda swing: swing.turn)
    )


def _happening(swing: Swing, events: Sequence[Event], games: Sequence[Game]) -> Happening | None:
    """What came of the action that moved the chance furthest in the swing's direction."""
    starts = [index for index, event in enumerate(events) if isinstance(event, Acted)]
    steps = [
        step
        for step, game in enumerate(games[1:])
        if game.turns_played == swing.turn and events[starts[step]] != Acted(actions.Stop())
    ]
    if not steps:
        return None
    judged = run(together(map(chances_in, games[steps[0] : steps[-1] + 2])))
    chances = [each[SLOTS[swing.player]] for each in judged]
    moved = [(now - before) * swing.change for before, now in pairwise(chances)]
    step = steps[moved.index(max(moved))]
    end = [*starts, len(events)][steps[-1] + 1]
    return next(_told(swing, games[step], events[starts[step] : end]), None)


def _told(swing: Swing, game: Game, events: Sequence[Event]) -> Iterator[Happening]:
    """`events` run from the action to the end of its turn. The most telling comes first."""
    match events:
        case [Acted(actions.Roll(driver)), *rest]:
            drive = next(event for event in rest if isinstance(event, Moved))
            yield from _lapses(swing, rest)
            if not _favours(swing, driver):
                yield from (bill for bill in _bills(rest) if bill.player == driver)
            elif roll_odds(game, driver).bill_chance and not game.entrance_on(drive.to):
                yield Happening("missed", driver, {"roll": drive.roll, "space": drive.to})
            else:
                yield from (choice for choice in _choices(rest) if choice.player == driver)
            kind = game.board.space(drive.to).kind
            yield Happening("roll", driver, {"roll": drive.roll, "space": drive.to, "kind": kind.value})
        case [Acted(actions.RollNights()), *_]:
            yield from _bills(events)
        case [Acted(actions.Sell() | actions.Bid() | actions.Pass()), *rest]:
            yield from _sales(rest)
        case [Acted(actions.EndTurn(player)), *_]:
            yield Happening("declined", player, {})
        case _:
            yield from _choices(events)


def _favours(swing: Swing, player: Colour) -> bool:
    return (swing.player == player) == (swing.change > 0)


def _lapses(swing: Swing, events: Sequence[Event]) -> Iterator[Happening]:
    for event in takewhile(lambda event: not isinstance(event, Moved), events):
        match event:
            case ClaimLapsed(owner, "rent", _, [hotel]) if not _favours(swing, owner):
                yield Happening("lapse", owner, {"hotel": hotel})


def _bills(events: Sequence[Event]) -> Iterator[Happening]:
    for place, stay in enumerate(events):
        if isinstance(stay, NightsRolled):
            later = events[place:]
            is_ruined = PlayerLeft(stay.player, "bankrupt") in later
            must_sell = any(isinstance(e, AuctionOpened) and e.seller == stay.player for e in later)
            yield Happening(
                "ruin" if is_ruined else "bill-and-sale" if must_sell else "bill",
                stay.player,
                {"hotel": stay.hotel, "nights": stay.nights, "amount": rent_for(stay.nights, stay.rate)},
            )


def _sales(events: Sequence[Event]) -> Iterator[Happening]:
    for event in events:
        match event:
            case Paid(buyer, seller, amount, "auction", hotel) if hotel and (player := buyer or seller):
                yield Happening("bought" if buyer else "unsold", player, {"hotel": hotel, "amount": amount})


def _choices(events: Sequence[Event]) -> Iterator[Happening]:
    for event in events:
        if isinstance(event, PlanningRolled):
            yield Happening(event.face.value, event.player, {"hotel": event.hotel, "amount": event.cost})
        elif isinstance(event, Acted) and (choice := _choice(event.action)):
            yield choice


def _choice(action: Action) -> Happening | None:
    match action:
        case actions.BuyLand(player, hotel):
            return Happening("land", player, {"hotel": hotel})
        case actions.TakeFreeBuilding(player, hotel):
            return Happening("gift", player, {"hotel": hotel})
        case actions.BuyFacilities(player, hotel):
            return Happening("facilities", player, {"hotel": hotel})
        case actions.TakeFreeEntrance() | actions.BuyEntrance():
            return Happening("entrance", action.player, {"hotel": action.hotel, "space": action.space})
        case actions.Resign(player):
            return Happening("resigned", player, {})
    return None
