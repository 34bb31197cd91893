from itertools import combinations
from math import dist

import pytest
from PIL import Image, ImageChops, ImageDraw

from data.catalogue import catalogue
from engine.board import standard_board
from engine.game import Colour
from render.art.sprite import stack
from render.board import pieces, place_names, signs
from render.text.words import fit
from render.town import layout, public_buildings, track
from render.town.buildings import building
from render.town.facilities import facilities
from render.town.hotel_land import hotel_land

BOARD = standard_board()
SIZE = (layout.WIDTH, layout.HEIGHT)
each_hotel = pytest.mark.parametrize("deed", BOARD.deeds, ids=lambda deed: deed.key)


def cover(*sprites):
    """A mask of where the sprites are solid."""
    mask = Image.new("1", SIZE)
    for sprite in sprites:
        mask.paste(1, sprite.box, sprite.shape(200))
    return mask


def overlap(some, others):
    return ImageChops.logical_and(cover(*some), cover(*others)).getbbox()


def finished(deed):
    return hotel_land(deed.key, len(deed.buildings), len(deed.stages))


def sign(deed):
    return signs.plate(Colour.RED, deed.stars(len(deed.stages))).at(layout.SITES[deed.key].sign)


def road_pieces():
    for space in BOARD.spaces:
        for facing_left in (False, True):
            yield (
                pieces.car(Colour.RED, facing_left, False, catalogue())
                .at(track.on_road(space.number))
                .at((0, -4))
            )
    for hotel, numbers in BOARD.squares.items():
        for number in numbers:
            yield pieces.entrance(BOARD.space(number), hotel, Colour.RED)
            yield pieces.candidate(number).at(track.square(BOARD.space(number), hotel))


def test_each_land_lies_beside_exactly_its_spaces():
    ground = Image.new("L", SIZE)
    for number, site in enumerate(layout.SITES.values(), start=1):
        ImageDraw.Draw(ground).polygon(site.outline, number)
    lands = [None, *layout.SITES]
    for space in BOARD.spaces:
        for side, direction in ((space.outer, track.OUTER), (space.inner, track.INNER)):
            drawn = lands[ground.getpixel(track.on_road(space.number, direction * track.SQUARE_OFFSET))]
            assert drawn == (side and side.hotel), space


def test_no_two_spaces_touch():
    centres = [track.on_road(space.number) for space in BOARD.spaces]
    assert min(dist(a, b) for a, b in combinations(centres, 2)) > 2 * track.HALF_WIDTH + 4


def test_no_two_entrances_overlap():
    squares = [
        track.square(BOARD.space(n), hotel) for hotel, numbers in BOARD.squares.items() for n in numbers
    ]
    neighbours = [pair for pair in combinations(squares, 2) if dist(*pair) < 60]
    assert neighbours
    for one, other in neighbours:
        assert not overlap([pieces.gate(Colour.RED).at(one)], [pieces.gate(Colour.RED).at(other)])


@each_hotel
def test_no_building_or_sign_hides_a_space_a_car_or_an_entrance(deed):
    assert not overlap([finished(deed), sign(deed)], road_pieces())


def test_nor_do_the_bank_and_the_town_hall():
    offices = [
        public_buildings.bank().body.at(layout.BANK),
        public_buildings.town_hall().body.at(layout.TOWN_HALL),
    ]
    for room, place in (
        (place_names.BANK_ROOM, layout.BANK_SIGN),
        (place_names.TOWN_HALL_ROOM, layout.TOWN_HALL_SIGN),
    ):
        names = (fit("i" * letters, 21, room, catalogue()) for letters in range(40))
        offices.append(place_names.name_plate(max(names, key=lambda name: name.width)).at(place))
    assert not overlap(offices, [*road_pieces(), *map(sign, BOARD.deeds)])


@each_hotel
def test_a_hotel_is_clear_of_the_others_and_of_every_sign(deed):
    others = [finished(other) for other in BOARD.deeds if other != deed]
    assert not overlap([finished(deed)], [*others, *map(sign, BOARD.deeds)])


@each_hotel
def test_a_hotel_and_its_sign_are_inside_the_picture(deed):
    left, top, right, bottom = cover(stack([finished(deed), sign(deed)])).getbbox()
    assert min(left, top) > 0 and right < layout.WIDTH and bottom <= layout.CARDS_TOP - 19


@each_hotel
def test_half_of_every_building_shows_when_all_stand(deed):
    site = layout.SITES[deed.key]
    bodies = [(plot, building(deed.key, number).body.at(plot)) for number, plot in enumerate(site.plots)]
    bodies.append((site.facilities, stack(facilities(deed.key)).at(site.facilities)))
    for (_, y), body in bodies:
        in_front = cover(*(other for place, other in bodies if place[1] > y))
        hidden = ImageChops.logical_and(cover(body), in_front)
        assert sum(hidden.histogram()[1:]) < sum(cover(body).histogram()[1:]) / 2
