"""The track and the title deeds: everything that is printed on the board and never changes."""

import tomllib
from collections.abc import Sequence
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

Price = Annotated[int, Meta(gt=0, le=1_000_000)]

CAR_PARK = 0
# A six and three bumps must not bring a car round to where it started.
SHORTEST_TRACK = 10


class BoardError(ValueError):
    """The board or the deeds cannot be played on."""


class SpaceKind(StrEnum):
    BUY = "buy"
    BUILD = "build"
    FREE_BUILDING = "free_building"
    FREE_ENTRANCE = "free_entrance"


class Side(Struct, frozen=True, omit_defaults=True):
    hotel: str
    square: Literal["plain", "star"] | None = None


class Space(Struct, frozen=True, omit_defaults=True, dict=True, cache_hash=True):
    number: int
    kind: SpaceKind
    outer: Side | None = None
    inner: Side | None = None

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return tuple(side for side in (self.outer, self.inner) if side)


class Stage(Struct, frozen=True):
    cost: Price
    rent: Price
    stars: Annotated[int, Meta(ge=1, le=5)]


class Deed(Struct, frozen=True, dict=True, cache_hash=True):
    """Stage 0 is bare land, stage 1 the main building, and the last stage the facilities."""

    key: str
    land: Price
    half_price_buyout: Price
    entrance: Price
    buildings: Annotated[tuple[Stage, ...], Meta(min_length=1)]
    facilities: Stage

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        return (*self.buildings, self.facilities)

    @cached_property
    def _costs(self) -> tuple[int, ...]:
        return tuple(stage.cost for stage in self.stages)

    def rent(self, stage: int) -> int:
        return self.stages[stage - 1].rent if stage else 0

    def stars(self, stage: int) -> int:
        return self.stages[stage - 1].stars if stage else 0

    def cost(self, stage: int, count: int) -> int:
        """The price of the `count` stages that follow `stage`."""
        return sum(self._costs[stage : stage + count])


class Board(Struct, frozen=True, dict=True, cache_hash=True):
    starting_cash: Price
    salary: Price
    smallest_note: Price
    bank_line: int
    town_hall_line: int
    spaces: Annotated[tuple[Space, ...], Meta(min_length=SHORTEST_TRACK)]
    deeds: Annotated[tuple[Deed, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        _check(self)

    def space(self, number: int) -> Space:
        return self.spaces[number - 1]

    def after(self, number: int) -> int:
        return number % len(self.spaces) + 1

    def crosses_bank(self, left_behind: Sequence[int]) -> bool:
        return self.bank_line in left_behind

    def crosses_town_hall(self, left_behind: Sequence[int]) -> bool:
        return self.town_hall_line in left_behind

    def deed(self, hotel: str) -> Deed:
        return self.deeds_by_key[hotel]

    @cached_property
    def roads(self) -> tuple[tuple[int, ...], ...]:
        """For the car park and each space: that place, then one lap of the spaces ahead of it."""
        lap = len(self.spaces)
        two_laps = [space.number for space in self.spaces] * 2
        return tuple((start, *two_laps[start : start + lap]) for start in range(lap + 1))

    @cached_property
    def deeds_by_key(self) -> dict[str, Deed]:
        return {deed.key: deed for deed in self.deeds}

    @cached_property
    def building_counts(self) -> dict[str, int]:
        return {deed.key: len(deed.buildings) for deed in self.deeds}

    @cached_property
    def positions(self) -> dict[str, int]:
        return {deed.key: position for position, deed in enumerate(self.deeds)}

    @cached_property
    def squares(self) -> dict[str, tuple[int, ...]]:
        """The spaces where each hotel may have an entrance."""
        return self._spaces_with("plain", "star")

    @cached_property
    def square_sets(self) -> dict[str, frozenset[int]]:
        return {hotel: frozenset(spaces) for hotel, spaces in self.squares.items()}

    @cached_property
    def star_squares(self) -> dict[str, tuple[int, ...]]:
        return self._spaces_with("star")

    def _spaces_with(self, *squares: str) -> dict[str, tuple[int, ...]]:
        found: dict[str, list[int]] = {deed.key: [] for deed in self.deeds}
        for space in self.spaces:
            for side in space.sides:
                if side.square in squares:
                    found[side.hotel].append(space.number)
        return {hotel: tuple(numbers) for hotel, numbers in found.items()}


# Every stored game carries its board, and they are nearly all the same one.
@lru_cache(maxsize=4)
def _check(board: Board) -> None:
    _check_track(board)
    for deed in board.deeds:
        _check_deed(board, deed)


def _check_track(board: Board) -> None:
    if len(board.positions) != len(board.deeds):
        raise BoardError("two deeds have the same key")
    for name, line in (("bank_line", board.bank_line), ("town_hall_line", board.town_hall_line)):
        if not 1 <= line <= len(board.spaces):
            raise BoardError(f"{name} follows space {line}, which is not on the track")
    for number, space in enumerate(board.spaces, start=1):
        if space.number != number:
            raise BoardError(f"space {number} is numbered {space.number}")
        for side in space.sides:
            if side.hotel not in board.positions:
                raise BoardError(f"space {number} lies beside {side.hotel!r}, which has no deed")
        if space.kind is SpaceKind.BUY and not space.sides:
            raise BoardError(f"space {number} sells land but lies beside none")
        squares = [side.square for side in space.sides if side.square]
        if "star" in squares and len(squares) > 1:
            raise BoardError(f"the star square on space {number} could be shut out by the square opposite")


def _check_deed(board: Board, deed: Deed) -> None:
    if (stars := len(board.star_squares[deed.key])) != 1:
        raise BoardError(f"{deed.key} has {stars} star squares and needs exactly one")
    buy_spaces = (space for space in board.spaces if space.kind is SpaceKind.BUY)
    if not any(side.hotel == deed.key for space in buy_spaces for side in space.sides):
        raise BoardError(f"{deed.key} lies beside no Buy space")
    prices = [deed.land, deed.half_price_buyout, deed.entrance]
    prices += [price for stage in deed.stages for price in (stage.cost, stage.rent)]
    for price in prices:
        if price % board.smallest_note:
            raise BoardError(f"{deed.key} has a price of {price}, not a multiple of {board.smallest_note}")


def _check_spelling(typed: Any, understood: Any) -> None:
    """A record may hold fields that we do not know, but in a data file one is a typing mistake."""
    if isinstance(typed, dict):
        for key, value in typed.items():
            if key not in understood:
                raise BoardError(f"unknown field `{key}`")
            _check_spelling(value, understood[key])
    elif isinstance(typed, list):
        for pair in zip(typed, understood, strict=True):
            _check_spelling(*pair)


def parse_board(track: str, deeds: str) -> Board:
    try:
        typed = tomllib.loads(track) | tomllib.loads(deeds)
        board = msgspec.convert(typed, Board)
        _check_spelling(typed, msgspec.to_builtins(board))
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, BoardError) as error:
        raise BoardError(f"board.toml or deeds.toml is invalid: {error}") from error
    return board


def read_board(stored: str | bytes) -> Board:
    board = msgspec.json.decode(stored, type=Board)
    # That copy has already worked out its roads and squares.
    return standard_board() if board == standard_board() else board


@cache
def standard_board() -> Board:
    folder = files("data")
    return parse_board((folder / "board.toml").read_text("utf-8"), (folder / "deeds.toml").read_text("utf-8"))
