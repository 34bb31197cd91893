"""Rolling and driving."""

from collections.abc import Sequence

from engine.dice import PIPS
from engine.events import Moved
from engine.game import Colour, Drive, Game, Player, Step, Turn
from engine.rules import claims
from engine.rules.transition import Transition


def route(game: Game, driver: Colour, roll: int) -> list[int]:
    """Every space that the car is on, from where it starts to the first free one at or past the roll."""
    road = game.board.roads[game.player(driver).space]
    return list(road[: _first_free(road, [player.space for player in game.players], roll) + 1])


def landings(game: Game, driver: Colour) -> list[int]:
    """Where the route of each roll ends."""
    road, cars = game.board.roads[game.player(driver).space], [player.space for player in game.players]
    return [road[_first_free(road, cars, roll)] for roll in PIPS]


def _first_free(road: Sequence[int], cars: Sequence[int], distance: int) -> int:
    while road[distance] in cars:
        distance += 1
    return distance


def spaces_left_behind(game: Game, drive: Drive) -> Sequence[int]:
    road = game.board.roads[drive.start]
    return road[: road.index(drive.end)]


def bumps(spaces: Sequence[int], roll: int) -> int:
    """How far past the roll other cars pushed this route."""
    return len(spaces) - 1 - roll


def drive(transition: Transition, driver: Colour) -> None:
    last = transition.game.last_drive
    if last and last.player != driver and transition.game.claims:
        claims.lapse_all(transition)
    roll = transition.dice.roll()
    game = transition.game
    spaces = route(game, driver, roll)
    start, end = spaces[0], spaces[-1]
    transition.put_player(Player(driver, game.cash(driver), end))
    transition.change(
        turn=Turn(game.turn.number, driver, Step.OFFER),
        last_drive=Drive(game.turn.number, driver, roll, start, end),
        claims=(*game.claims, *claims.opened_by(game, driver, spaces)),
    )
    transition.tell(Moved(driver, roll, end, bumps(spaces, roll)))
