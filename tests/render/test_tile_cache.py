import pytest

from render.art.tile_cache import FOR_EACH_OTHER, FOR_ONE_LANGUAGE, MOST_KEPT, TileCache


@pytest.mark.parametrize(
    ("languages", "kept"), [(1, FOR_ONE_LANGUAGE), (2, FOR_ONE_LANGUAGE + FOR_EACH_OTHER), (40, MOST_KEPT)]
)
def test_each_language_in_use_makes_room_up_to_a_limit(languages, kept):
    cache = TileCache()
    for number in range(MOST_KEPT + 100):
        cache.keep(number.to_bytes(4), (b"run",), str(number % languages))
    assert len(cache) == kept


def test_a_tile_in_use_outlasts_newer_ones():
    cache = TileCache()
    for number in range(FOR_ONE_LANGUAGE + 1):
        cache.keep(number.to_bytes(4), (b"run",), "en")
        cache.find([bytes(4)])
    assert cache.find([number.to_bytes(4) for number in range(3)]) == [(b"run",), (), (b"run",)]
