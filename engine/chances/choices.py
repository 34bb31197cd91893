"""The chances in any position, and after each move that a player could make in it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.actions import BuyEntrance, EndTurn, Move, Roll, RollNights
from engine.chances.auctions import market
from engine.chances.layout import SLOTS
from engine.chances.network import Chances
from engine.chances.outcomes import USUAL_NIGHTS, after, chances_after, chances_at_rest, money_claimed
from engine.chances.searches import Search, average, run, together
from engine.dice import PIPS
from engine.game import Auction, Colour, Game, Stay, Step
from engine.legal import ways_to_play_on


class Option(NamedTuple):
    # None lets a claim go.
    move: Move | None
    chances: Chances


def win_chances(game: Game) -> dict[Colour, float]:
    """Each seat's chance of winning if everyone plays well from here. The chances sum to 1."""
    chances = run(chances_in(game))
    return {colour: chances[SLOTS[colour]] for colour in game.seats}


def chances_in(game: Game, nights: Sequence[int] = PIPS) -> Search[Chances]:
    """Open claims are taken as made, and whoever has something to buy as making their best purchase."""
    game = money_claimed(game)
    match game.bill:
        case Stay() as stay:
            stays = [chances_in(after(game, RollNights(stay.debtor), roll), USUAL_NIGHTS) for roll in nights]
            return average((yield from together(stays)))
        case Auction() as lot:
            return (yield from market(game, lot)).forecast(lot.highest).chances
        case None if not game.ending and (buyer := _buyer(game)):
            options = yield from purchases(game, ways_to_play_on(game, buyer))
            return best(options, buyer).chances
    return (yield from chances_at_rest([game]))[0]


def _buyer(game: Game) -> Colour | None:
    if game.turn.step in (Step.OFFER, Step.LAST_CALL):
        return game.turn.player
    return game.claims[0].player if game.claims else None


def best(options: Sequence[Option], player: Colour) -> Option:
    """Of equally good options, the first."""
    slot = SLOTS[player]
    return max(options, key=lambda option: option.chances[slot])


def purchases(game: Game, moves: Sequence[Move]) -> Search[list[Option]]:
    """Buying nothing, which comes first, and then each purchase or gift among the moves."""
    carry_on = next((move for move in moves if type(move) in (Roll, EndTurn)), None)
    # Facilities can wait until the roll has shown whether the cash is needed.
    offers = [
        m for m in moves if m is not carry_on and (type(carry_on) is not Roll or type(m) is BuyEntrance)
    ]
    judged = yield from chances_after(game, [None, *offers])
    return list(map(Option, [carry_on, *offers], judged))


def picks_or_lots(game: Game, moves: Sequence[Move]) -> Search[list[Option]]:
    """Each hotel that the player could pick, or sell: choices that cannot be declined."""
    judged = yield from together([chances_in(after(game, move)) for move in moves])
    return list(map(Option, moves, judged))
