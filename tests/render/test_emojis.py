from io import BytesIO

from PIL import Image

from data.catalogue import catalogue, languages
from engine.board import standard_board
from engine.game import Colour
from render.emojis import draw_emojis
from render.subjects.cars import car_emoji


def test_every_die_face_car_and_hotel_has_a_square_png_of_its_own():
    emojis = draw_emojis()
    assert set(emojis) == {
        *(f"die_{pips}" for pips in range(1, 7)),
        *(f"planning_{face}" for face in ("denied", "approved", "double", "free")),
        *(f"car_{colour}" for colour in ("red", "yellow", "blue", "green")),
        *(car_emoji(colour, catalogue(language)) for colour in Colour for language in languages()),
        *(f"hotel_{deed.key}" for deed in standard_board().deeds),
    }
    assert len(set(emojis.values())) == len(emojis)
    for content in emojis.values():
        image = Image.open(BytesIO(content))
        assert (image.format, image.size, image.getpixel((0, 0))[3]) == ("PNG", (128, 128), 0)


def test_a_car_has_its_languages_letter():
    english, italian, french = (car_emoji(Colour.GREEN, catalogue(each)) for each in ("en", "it", "fr"))
    emojis = draw_emojis()
    assert italian == french and emojis[italian] != emojis[english]
