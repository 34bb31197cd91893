"""Which sprites go on the scenery, and where, from the back to the front."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from data.catalogue import Catalogue
from engine.board import CAR_PARK, Board
from render.art.curves import Point, between
from render.art.tiles import Stamp
from render.board import dice_tray, pieces, place_names, signs
from render.board.static_layers import StaticLayers
from render.subjects.contents import Contents, Land
from render.town import hotel_land, layout
from render.town.track import on_road, square


def town_stamps(board: Board, lands: Sequence[Land], layers: StaticLayers, say: Catalogue) -> Iterator[Stamp]:
    for land in lands:
        yield Stamp(hotel_land.hotel_land, (land.hotel, board.building_counts[land.hotel], land.stage))
    for land in lands:
        if land.new_stages:
            yield from _new_buildings(land, board.building_counts[land.hotel])
    for land in lands:
        place = layout.SITES[land.hotel].sign
        if land.is_marked:
            yield Stamp(signs.spotlight, (), place)
        stars = board.deed(land.hotel).stars(land.stage)
        yield from signs.stamps(land.hotel, land.owner, stars, land.price, land.stage > 0, say)
        if land.new_stages:
            yield Stamp(signs.new_flash, (say,), place)
    yield from place_names.stamps(say)
    entrances = {space: (land.hotel, land.owner) for land in lands if land.owner for space in land.entrances}
    for space in board.spaces:
        if taken := entrances.get(space.number):
            hotel, owner = taken
            yield Stamp(pieces.entrance, (space, hotel, owner))
            yield pieces.gate_letter(owner, layers.squares[space.number, hotel], say)
        else:
            yield from layers.open_squares[space.number]


def piece_stamps(board: Board, contents: Contents, say: Catalogue) -> Iterator[Stamp]:
    for space in contents.trail:
        yield Stamp(pieces.arrow, (space,))
    if contents.throw:
        yield from dice_tray.stamps(
            contents.throw, {c.seat for c in contents.cars if c.space == CAR_PARK}, say
        )
    for colour, seat, space, to_play in contents.cars:
        yield from pieces.car_stamps(colour, faces_left(space), to_play, standing_place(seat, space), say)
        if space != CAR_PARK:
            yield Stamp(pieces.number_plate, (board.space(space).kind, space), on_road(space))
    for space, hotel in contents.candidates:
        yield Stamp(pieces.candidate, (space,), square(board.space(space), hotel))


@lru_cache(maxsize=256)
def faces_left(space: float) -> bool:
    return space >= 1 and on_road(space + 0.1)[0] < on_road(space)[0]


def standing_place(seat: int, space: float) -> Point:
    """Where a piece stands: on a space, between two, or on its way out of the car park."""
    x, y = on_road(max(1, space))
    return between(layout.CAR_PARK_BAYS[seat], (x, y - 4), min(1, space))


def _new_buildings(land: Land, buildings: int) -> Iterator[Stamp]:
    """A glow goes behind what is new, so all that stands is stamped again over it."""
    site = layout.SITES[land.hotel]
    places = [*site.plots[:buildings], site.facilities]
    parts = [
        ((land.hotel, number if number < buildings else None), places[number]) for number in range(land.stage)
    ]
    new = parts[-land.new_stages :]
    yield from (Stamp(hotel_land.glow, *part) for part in new)
    yield from (Stamp(hotel_land.standing, *part) for part in sorted(parts, key=lambda part: part[1][1]))
    yield from (Stamp(hotel_land.sparkles, *part) for part in new)
