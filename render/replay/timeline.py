"""A game's positions, spread over the frames of an animation."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.board import CAR_PARK
from engine.game import Colour, Game

# Time is counted in beats. Driving one space takes one, and these are the pauses.
AFTER_A_DRIVE, AFTER_A_PAYMENT, AFTER_A_HOTEL_CHANGES = 1, 1, 3


class Length(NamedTuple):
    beats: int
    turns: int


class Moment(NamedTuple):
    game: Game
    # Spaces from the car park, over all laps.
    driven: dict[Colour, float]
    # While a car drives, the position is the one before its roll but the turn is already the new one.
    turn: int


def measure(games: Iterable[Game]) -> Length:
    beats, turns = 0, 0
    for before, after in pairwise(games):
        beats += _drive(before, after)[1] + _pause(before, after)
        turns = after.turns_played
    return Length(beats, turns)


def moments(games: Iterable[Game], length: Length, frames: int, top_speed: float) -> Iterator[Moment]:
    """The opening, then about that many frames, of which the last is the end with every car in its place.

    No car is shown to go more than `top_speed` spaces in a frame, or it would seem to jump about. One that
    falls behind catches up while the others drive, and skips any whole laps that it owes.
    """
    shown: dict[Colour, float] = {}
    for moment in _evenly(games, length.beats / frames):
        shown = _chased(shown, moment, top_speed)
        yield moment._replace(driven=shown)
    while shown != moment.driven:
        shown = _chased(shown, moment, top_speed)
        yield moment._replace(driven=shown)


def _chased(shown: dict[Colour, float], moment: Moment, top_speed: float) -> dict[Colour, float]:
    lap, places = len(moment.game.board.spaces), {}
    for colour, goal in moment.driven.items():
        place = shown.get(colour, goal)
        if place < 1:
            places[colour] = min(goal, place + top_speed)
        else:
            places[colour] = goal - max(0, (goal - place) % lap - top_speed)
    return places


def _evenly(games: Iterable[Game], beats_a_frame: float) -> Iterator[Moment]:
    positions = iter(games)
    before = next(positions)
    driven = {player.colour: float(player.space) for player in before.players}
    yield Moment(before, driven, before.turns_played)
    beat, next_frame = 0, beats_a_frame
    for after in positions:
        driver, spaces = _drive(before, after)
        while next_frame < beat + spaces:
            yield Moment(before, driven | {driver: driven[driver] + next_frame - beat}, after.turns_played)
            next_frame += beats_a_frame
        driven = driven | {driver: driven[driver] + spaces} if spaces else driven
        beat += spaces + _pause(before, after)
        while next_frame < beat:
            yield Moment(after, driven, after.turns_played)
            next_frame += beats_a_frame
        before = after
    yield Moment(before, driven, before.turns_played)


def _drive(before: Game, after: Game) -> tuple[Colour, int]:
    drive = after.last_drive
    if not drive or drive == before.last_drive:
        return before.turn.player, 0
    if drive.start == CAR_PARK:
        return drive.player, drive.end
    return drive.player, (drive.end - drive.start) % len(after.board.spaces)


def _pause(before: Game, after: Game) -> int:
    if after.hotels != before.hotels:
        return AFTER_A_HOTEL_CHANGES
    if after.last_drive != before.last_drive:
        return AFTER_A_DRIVE
    return AFTER_A_PAYMENT if after.players != before.players else 0
