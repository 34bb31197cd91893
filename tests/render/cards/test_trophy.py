from io import BytesIO

import pytest
from PIL import Image

from data.catalogue import catalogue, languages
from render.cards.trophy import HEIGHT, WIDTH, describe_trophy, draw_trophy


@pytest.mark.parametrize("language", languages())
def test_any_names_are_drawn_and_described(language):
    say, line_ups = catalogue(language), (["W" * 32, "名" * 32, "שלום"], ["", "\U0010ffff"])
    cards = [draw_trophy(names, 13, 9, say) for names in line_ups]
    assert len(set(cards)) == len(cards)
    assert {Image.open(BytesIO(card)).size for card in cards} == {(WIDTH, HEIGHT)}
    assert all(name in describe_trophy(line_ups[0], 13, 9, say) for name in line_ups[0])
