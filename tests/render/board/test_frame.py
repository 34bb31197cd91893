from io import BytesIO
from itertools import combinations
from math import dist

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

import render
from data.catalogue import catalogue, languages
from engine.actions import BuyEntrance, Stop
from engine.game import Colour, Turn
from engine.house_rules import QUICK
from render.art.notes import notes_on
from render.art.palette import MARK, PLAYERS
from render.board import footer
from render.board.frame import compose
from render.cards.deed import draw_deed
from render.description import describe_board
from render.town import layout, track
from tests.positions import BLUE, GREEN, RED, options, play, position, roll, seat
from tests.render import scenes

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
COLOUR_BLINDNESS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}


def picture(game, **options):
    return Image.open(BytesIO(render.draw_board(game, image_format="png", **options)))


def colour_near(image, point, dx, dy):
    return image.getpixel((round(point[0]) + dx, round(point[1]) + dy))


def busiest():
    """Everything built, an entrance on every space that can have one, and the densest names."""
    game = scenes.full()
    taken, hotels = set(), []
    for hotel in game.hotels:
        spaces = set(game.board.squares[hotel.key]) - taken
        taken |= spaces
        hotels.append(replace(hotel, entrances=tuple(spaces)))
    return replace(game, hotels=tuple(hotels), players=tuple(replace(p, cash=88_850) for p in game.players))


def test_even_the_busiest_board_is_a_large_picture_in_a_small_jpeg():
    content = render.draw_board(busiest(), names=dict.fromkeys(Colour, "龘鬱靈鑫" * 8))
    image = Image.open(BytesIO(content))
    assert (image.format, image.size) == ("JPEG", (1120, 1152))
    assert len(content) <= 300_000


def test_the_jpeg_keeps_lettering_as_sharp_as_quality_75_at_full_colour_resolution():
    exact, plain = picture(scenes.full(), names=scenes.NAMES), BytesIO()
    exact.save(plain, "jpeg", quality=75, subsampling="4:4:4")
    cards = (0, layout.CARDS_TOP, layout.WIDTH, layout.HEIGHT)

    def error(encoded):
        difference = ImageChops.difference(Image.open(encoded).convert("L"), exact.convert("L"))
        return ImageStat.Stat(difference.crop(cards)).rms[0]

    assert error(BytesIO(render.draw_board(scenes.full(), names=scenes.NAMES))) <= error(plain)


def test_cars_entrances_their_spaces_and_signs_are_in_their_owners_colours():
    game = position(red=seat(5), blue=seat(royal=(1, 21)))
    image = picture(game)
    assert colour_near(image, track.on_road(5), -26, -6) == PLAYERS[RED]
    assert colour_near(image, track.square(game.board.space(21), "royal"), -13, 8) == PLAYERS[BLUE]
    assert colour_near(image, track.on_road(21), -33, 0) == PLAYERS[BLUE]
    assert colour_near(image, layout.SITES["royal"].sign, 74, -10) == PLAYERS[BLUE]


def test_every_part_of_the_position_changes_the_picture():
    games = [position(red=seat(taj=stage), blue=seat()) for stage in range(5)]
    games += [
        position(red=seat(), blue=seat()),
        position(red=seat(cash=11_950), blue=seat()),
        position(red=seat(1), blue=seat()),
        position(red=seat(taj=(1, 26)), blue=seat()),
        position(red=seat(), blue=seat(taj=0)),
    ]
    games.append(replace(games[0], turn=replace(games[0].turn, player=BLUE)))
    moved = roll(position(red=seat(3), blue=seat()), 3)
    games += [
        moved,
        *(replace(moved, last_drive=replace(moved.last_drive, **how)) for how in ({"roll": 2}, {"start": 4})),
    ]
    assert len({render.draw_board(game) for game in games}) == len(games)


def test_exactly_the_squares_on_offer_are_marked():
    game = scenes.choice()
    image, squares = picture(game), game.board.squares
    marked = {
        (hotel, number)
        for hotel, numbers in squares.items()
        for number in numbers
        if colour_near(image, track.square(game.board.space(number), hotel), 0, -15) == MARK
    }
    assert marked == {(move.hotel, move.space) for move in options(game, RED, BuyEntrance)} != set()


@pytest.mark.parametrize(
    ("scene", "hotels"),
    [(scenes.opening, set()), (scenes.choice, {"taj", "president", "grand"}), (scenes.auction, {"taj"})],
)
def test_the_hotels_to_choose_from_or_on_sale_are_marked(scene, hotels):
    image = picture(scene())
    assert {
        key for key, site in layout.SITES.items() if colour_near(image, site.sign, 90, 0) == MARK
    } == hotels


@pytest.mark.parametrize(
    "name",
    [
        "W" * 32,
        "陳" * 32,
        "さくら" * 9,
        "김민준" * 9,
        "Ǻ" * 32,
        "🎲" * 32,
        "محمد علي " * 4,
        "Z" + "\u0301\u0323" * 15,
    ],
)
def test_a_name_stays_in_its_place_on_the_card(name):
    game = scenes.opening()
    left, top, right, bottom = ImageChops.difference(
        picture(game), picture(game, names={RED: name})
    ).getbbox()
    card = (layout.WIDTH - 4 * footer.CARD_WIDTH - 3 * footer.GAP) // 2
    assert card + 48 < left < right < card + footer.CARD_WIDTH - 6
    assert layout.CARDS_TOP + 8 < top < bottom < layout.CARDS_TOP + 48


def test_a_name_that_cannot_be_drawn_gives_way_to_the_colour():
    game = position(red=seat(), blue=seat())
    assert picture(game, names={RED: "გიორგი"}) == picture(game) != picture(game, names={RED: "小明"})


@pytest.mark.parametrize("eyes", COLOUR_BLINDNESS)
def test_players_colours_stay_far_apart_without_red_green_vision(eyes):
    def seen(colour):
        light = [(channel / 255) ** 2.2 for channel in colour]
        mixed = (sum(a * b for a, b in zip(row, light, strict=True)) for row in COLOUR_BLINDNESS[eyes])
        return [255 * min(1, max(0, channel)) ** (1 / 2.2) for channel in mixed]

    assert min(dist(seen(a), seen(b)) for a, b in combinations(PLAYERS.values(), 2)) > 100


def test_a_deed_marks_its_stage_and_owner():
    deed = scenes.opening().board.deed("boomerang")
    held = [(0, None), (0, RED), (0, BLUE), (1, RED), (2, RED)]
    assert len({draw_deed(deed, stage, owner) for stage, owner in held}) == len(held)


def test_the_alt_text_gives_the_position():
    text = describe_board(
        roll(position(red=seat(taj=0), blue=seat(royal=(2, 21, 12)), green=seat()), 1), catalogue()
    )
    assert "Red rolled 1. Red has $12,000 and is on space 1." in text
    assert "Blue owns Royal, $300 a night, entrances on 12, 21. Red owns Taj, not built." in text
    assert "Taj is up for auction" in describe_board(scenes.auction(), catalogue())


def test_the_longest_alt_text_fits_discords_limit():
    assert len(describe_board(replace(busiest(), turn=Turn(1_000, GREEN)), catalogue())) <= 1024


def test_the_board_of_a_stopped_game_marks_no_winner():
    game = play(scenes.middle(), Stop())
    turned = replace(game, ending=replace(game.ending, ranking=game.ending.ranking[::-1]))
    assert picture(game, has_winner=False).tobytes() == picture(turned, has_winner=False).tobytes()
    assert picture(game).tobytes() != picture(turned).tobytes()
    assert "was stopped. Nobody won." in describe_board(game, catalogue(), has_winner=False)


def test_the_alt_text_has_room_for_the_scores():
    game = replace(busiest(), turn=Turn(100, GREEN), rules=QUICK)
    assert len(describe_board(game, catalogue())) <= 1024


@pytest.mark.parametrize("language", languages())
def test_languages_differ_only_around_their_lettering_so_no_tree_moves(language):
    english, other = (compose(scenes.full(), {}, catalogue(each)) for each in ("en", language))
    difference = ImageChops.difference(english, other).crop((0, 0, layout.WIDTH, layout.CARDS_TOP - 24))
    for note in (*notes_on(english), *notes_on(other)):
        left, top, right, bottom = map(round, note.box)
        difference.paste(0, (left - 14, top - 14, right + 14, bottom + 14))
    assert not difference.getbbox()
