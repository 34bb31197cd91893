from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

import render
from data.catalogue import catalogue
from engine.simulation import simulate
from render import layout
from render.description import describe_board
from render.layout import pixels
from render.lettering import drawable, font, shortened
from render.palette import PLAYERS
from tests.positions import BLUE, RED, position, roll, seat


def picture(game, **options):
    return Image.open(BytesIO(render.draw_board(game, image_format="png", **options)))


def colour_near(image, point, dx, dy):
    return image.getpixel((pixels(point[0] + dx), pixels(point[1] + dy)))


def test_the_default_picture_is_a_jpeg():
    image = Image.open(BytesIO(render.draw_board(simulate(["normal"] * 4, "picture")[0])))
    assert (image.format, image.width) == ("JPEG", 1120)


def test_cars_entrances_and_signs_are_in_their_owners_colours():
    game = position(red=seat(5), blue=seat(royal=(1, 21)))
    image = picture(game)
    assert colour_near(image, layout.on_road(5), -30, -16) == PLAYERS[RED]
    assert colour_near(image, layout.square(game.board.space(21), "royal"), -14, 10) == PLAYERS[BLUE]
    assert colour_near(image, layout.SITES["royal"].sign, 96, -10) == PLAYERS[BLUE]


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
    assert len({render.draw_board(game) for game in games}) == len(games)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("Zoë 🎲", "Zoë"), ("Дмитрий", "Дмитрий"), ("小明", ""), ("a\u202eb\n", "ab"), ("🎲", "")],
)
def test_a_name_loses_what_the_font_cannot_draw(name, drawn):
    assert drawable(name) == drawn


def test_a_name_that_cannot_be_drawn_gives_way_to_the_colour():
    game = position(red=seat(), blue=seat())
    assert picture(game, names={RED: "小明"}) == picture(game) != picture(game, names={RED: "Ming"})


def test_a_long_name_is_shortened_to_fit():
    text = shortened("W" * 32, 32, 200)
    assert text.endswith("W…")
    assert font(32).getlength(text) <= 200


def test_the_alt_text_gives_the_position():
    text = describe_board(roll(position(red=seat(), blue=seat(royal=2)), 2), catalogue())
    assert "Blue to play. Red has $12,000 and is on space 2." in text
    assert "Blue owns Royal, $300 a night." in text
