"""Made-up positions with large sums, which between them have all that a board ever letters."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.dice import Face, ScriptedDice
from engine.events import Built, Event, Moved, NightsRolled, Paid, PlanningRolled
from engine.game import Auction, Colour, Debt, Drive, Ending, Game, Hotel, Offer, Player, Turn
from engine.house_rules import CLASSIC, QUICK, HouseRules
from engine.rules.opening import new_game

RED, YELLOW, BLUE, GREEN = Colour
TURNS, SUM = 288, 28_850
HOTELS = {
    "boomerang": (GREEN, 2, (3, 5)),
    "fujiyama": (BLUE, 0, ()),
    "grand": (YELLOW, 6, (9, 11)),
    "president": (RED, 5, (12, 14)),
    "royal": (BLUE, 3, (16, 21)),
    "waikiki": (GREEN, 6, (17,)),
    "taj": (RED, 2, (26,)),
    "safari": (None, 0, ()),
}


class Position(NamedTuple):
    name: str
    game: Game
    news: Sequence[Event] = ()


def opening(rules: HouseRules = CLASSIC) -> Game:
    return new_game(list(Colour), ScriptedDice([6, 1, 1, 1]), rules=rules)[0]


def mid_game() -> Game:
    game = opening()
    cash_and_spaces = ((88_850, 24), (48_600, 13), (8_050, 6), (950, 19))
    return replace(
        game,
        players=tuple(Player(colour, *held) for colour, held in zip(Colour, cash_and_spaces, strict=True)),
        hotels=tuple(Hotel(hotel.key, *HOTELS[hotel.key]) for hotel in game.hotels),
        turn=Turn(TURNS + 1, YELLOW),
        last_drive=Drive(TURNS, RED, 4, 20, 24),
    )


def ended(ranking: Sequence[Colour], still_in: int) -> Game:
    game = mid_game()
    return replace(
        game,
        seats=tuple(colour for colour in game.seats if colour in ranking),
        players=tuple(player for player in game.players if player.colour in ranking[:still_in]),
        hotels=tuple(
            hotel if hotel.owner in ranking[:still_in] else Hotel(hotel.key) for hotel in game.hotels
        ),
        out=tuple(reversed(ranking[still_in:])),
        ending=Ending(tuple(ranking), early=False),
    )


def positions(hotel: str) -> Iterator[Position]:
    """`hotel` is the one to auction."""
    game = mid_game()
    paid = Paid(YELLOW, RED, SUM, "rent", hotel)
    debt = Debt(GREEN, RED, SUM, "rent", hotel)
    led = Auction(debt, hotel, (Offer(RED, SUM),), (BLUE,))
    scored = replace(game, rules=QUICK, round=1)

    def planned(face: Face) -> PlanningRolled:
        return PlanningRolled(BLUE, "royal", 1, face, 0)

    yield Position("draft", opening(QUICK))
    yield Position("mid-game", game, [Moved(RED, 4, 24, 0), paid])
    yield Position("debt", replace(game, bill=debt), [NightsRolled(GREEN, hotel, 6, 1_100)])
    yield Position("auction", replace(game, bill=Auction(debt, hotel)), [planned(Face.DOUBLE)])
    yield Position("bidding", replace(game, bill=led), [planned(Face.DENIED)])
    yield Position("bidding, with scores", replace(scored, bill=led))
    yield Position("rounds left", scored, [planned(Face.APPROVED), Built(BLUE, "royal", 3)])
    yield Position("last round", replace(scored, round=QUICK.round_limit), [planned(Face.FREE)])
    yield Position("end", ended(list(Colour), 1))
