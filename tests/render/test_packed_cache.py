import pytest
from PIL import Image

from render.art.packed_cache import packed_cache
from render.art.sprite import Sprite


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L"])
def test_a_picture_is_drawn_once_and_no_caller_sees_what_another_drew_on_it(mode):
    original, calls = Image.radial_gradient("L").convert(mode), []

    @packed_cache
    def draw(key):
        calls.append(key)
        return original.copy()

    draw("a").paste("red", (0, 0, 9, 9))
    assert (draw("a"), draw("b"), calls) == (original, original, ["a", "b"])


@pytest.mark.parametrize("corner", [(0, 0), (-3, 7)])
def test_a_sprite_keeps_its_place(corner):
    sprite = Sprite(Image.new("RGBA", (4, 5), (1, 2, 3, 4)), *corner)
    assert packed_cache(lambda: sprite)() == sprite
