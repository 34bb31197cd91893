"""A board as arrays: what the model's inputs need to know about each hotel and each space."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.board import Board, SpaceKind
from engine.dice import PIPS
from engine.game import Colour, Hotel

Array = NDArray[np.float32]

SLOTS = {colour: slot for slot, colour in enumerate(Colour)}
# The model has inputs for this many hotels. On a larger board, several hotels share one hotel's inputs.
HOTELS = 8
# Sums of money and rates are measured in these, so that every input is near 1.
FORTUNE, TOP_RATE = 10_000, 1_000
# With each space of distance, a landing matters this much less.
FADING = 0.9
STRETCHES_OF_ROAD = 10
KNOWN_HOTELS = 4_096

# The columns of a hotel's row. The rate on each space follows them, and then the cost and gain of each stage.
OWNER = slice(0, 4)
OWNED, BUILT, RATE, INCOME, ENTRANCES, PROGRESS = range(4, 10)
WORTH, LAND, BARE_LAND, STEEP_INCOME, TO_SPEND, GIFT, BEST_RATE, FACILITIES = range(10, 18)
FIGURES = 18


class Layout:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.places = len(board.spaces) + 1
        self.stages = max(len(deed.stages) for deed in board.deeds)
        self.squares = np.zeros((self.places, len(board.deeds)), np.float32)
        self.buy_spaces = np.zeros_like(self.squares)
        for position, deed in enumerate(board.deeds):
            self.squares[list(board.squares[deed.key]), position] = 1
        for space in board.spaces:
            for side in space.sides:
                self.buy_spaces[space.number, board.positions[side.hotel]] = space.kind is SpaceKind.BUY
        self.hotel_inputs = np.eye(HOTELS, dtype=np.float32)[np.arange(len(board.deeds)) % HOTELS]
        self.landings = self._landings()
        self.road_ahead = self._road_ahead()
        self.hotel_row = lru_cache(KNOWN_HOTELS)(self._hotel_row)

    def _landings(self) -> Array:
        """From each place, the chance of stopping on each space: with the next roll, and with a later one."""
        stops = [1.0]
        while len(stops) < self.places:
            stops.append(sum(stops[-len(PIPS) :]) / len(PIPS))
        landings = np.zeros((self.places, 2, self.places), np.float32)
        for start, road in enumerate(self.board.roads):
            for distance, space in enumerate(road[1:], start=1):
                at_once = (distance in PIPS) / len(PIPS)
                landings[start, :, space] = at_once, (stops[distance] - at_once) * FADING**distance
        return landings

    def _road_ahead(self) -> Array:
        """For each place: the kinds of space in reach, how near the two lines are, and where it lies."""
        board, lap = self.board, len(self.board.spaces)
        kinds = np.array([[0] * 4] + [[space.kind is kind for kind in SpaceKind] for space in board.spaces])
        rows = []
        for start, road in enumerate(board.roads):
            to_lines = [road.index(line) for line in (board.bank_line, board.town_hall_line)]
            apart = np.abs((start / lap - np.arange(STRETCHES_OF_ROAD) / STRETCHES_OF_ROAD + 0.5) % 1 - 0.5)
            rows.append(
                [
                    *(2 * self.landings[start] @ kinds).ravel(),
                    *(distance / lap for distance in to_lines),
                    *(max(0, 1 - distance / len(PIPS)) for distance in to_lines),
                    *np.maximum(0, 1 - apart * STRETCHES_OF_ROAD),
                ]
            )
        return np.array(rows, np.float32)

    def _hotel_row(self, hotel: Hotel) -> bytes:
        row = np.zeros(FIGURES + self.places + 2 * self.stages, np.float32)
        if not hotel.owner:
            return row.tobytes()
        deed, stage, entrances = self.board.deed(hotel.key), hotel.stage, len(hotel.entrances)
        rate, spent, whole = deed.rent(stage) / TOP_RATE, deed.cost(0, stage), deed.cost(0, len(deed.stages))
        row[SLOTS[hotel.owner]] = row[OWNED] = 1
        row[BUILT] = stage > 0
        row[RATE] = rate
        row[INCOME] = rate * entrances / 3
        row[ENTRANCES] = entrances / 5
        row[PROGRESS] = spent / whole
        row[WORTH] = (deed.land + spent + deed.entrance * entrances) / FORTUNE
        row[LAND] = deed.land / FORTUNE
        row[BARE_LAND] = 0 if stage else deed.land / FORTUNE
        row[STEEP_INCOME] = rate * rate * entrances / 3
        row[TO_SPEND] = (whole - spent) / FORTUNE / 2
        row[GIFT] = deed.cost(stage, 1) / FORTUNE * 2 if stage < len(deed.buildings) else 0
        row[BEST_RATE] = deed.facilities.rent / TOP_RATE
        row[FACILITIES] = stage == len(deed.buildings)
        row[[FIGURES + space for space in hotel.entrances]] = rate
        costs, gains = row[FIGURES + self.places :].reshape(2, -1)
        for added in range(1, len(deed.stages) - stage + 1):
            costs[added - 1] = deed.cost(stage, added) / FORTUNE
            gains[added - 1] = (deed.rent(stage + added) - deed.rent(stage + added - 1)) / TOP_RATE
        return row.tobytes()


@lru_cache(maxsize=4)
def layout_of(board: Board) -> Layout:
    return Layout(board)
