from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from data.catalogue import catalogue
from engine.dice import Face, RandomDice
from engine.events import Built, Moved, NightsRolled, Paid, PlanningRolled
from engine.game import Colour
from engine.house_rules import QUICK, HouseRules
from engine.rules.opening import new_game
from engine.simulation import play_on
from render.art import background, tile_cache
from render.board import footer
from render.board.frame import compose, draw_board
from render.board.static_layers import static_layers
from render.encoding import jpeg_in_runs
from render.subjects.contents import contents_of
from render.subjects.key import picture_key
from render.town import layout, track
from tests.positions import BLUE, GREEN, RED, YELLOW, roll
from tests.render import scenes

SAY = catalogue()


def frames(count):
    generator = Random("frames")
    game, _ = new_game(list(Colour), RandomDice(generator), rules=QUICK)
    return list(
        islice(play_on(game, dict.fromkeys(Colour, "normal"), RandomDice(generator), generator), count)
    )


def empty_cache(monkeypatch):
    cache = tile_cache.TileCache()
    monkeypatch.setattr(static_layers(scenes.middle().board).jpeg, "cache", cache)
    return cache


def changed_by(game, news):
    return ImageChops.difference(compose(game, {}, SAY), compose(game, {}, SAY, news=news))


def test_tiles_make_the_same_file_as_the_whole_frame_even_in_threads_with_a_full_cache(monkeypatch):
    monkeypatch.setattr(tile_cache, "MOST_KEPT", 200)
    empty_cache(monkeypatch)
    shown = [*frames(30), (scenes.auction(), []), (scenes.full(), [Built(RED, "taj", 4)])]
    with ThreadPoolExecutor(4) as pool:
        drawn = list(pool.map(lambda frame: draw_board(frame[0], names=scenes.NAMES, news=frame[1]), shown))
    for (game, news), content in zip(shown, drawn, strict=True):
        assert content == jpeg_in_runs(compose(game, scenes.NAMES, SAY, news=news), background.TILE_WIDTH)
    assert Image.open(BytesIO(drawn[-1])).convert("L").size == (layout.WIDTH, layout.HEIGHT)


def test_another_table_or_language_encodes_only_the_tiles_that_look_different(monkeypatch):
    cache = empty_cache(monkeypatch)
    draw_board(scenes.middle(), names={RED: "Ann"})
    whole = len(cache)
    draw_board(scenes.middle(), names={RED: "Bob"})
    renamed = len(cache) - whole
    draw_board(scenes.middle(), names={RED: "Bob"}, language="zh-TW")
    translated = len(cache) - whole - renamed
    assert 0 < renamed < whole / 20
    assert 0 < translated < whole / 2


def test_keys_are_equal_exactly_when_frames_are():
    shown = [(game, news) for game, events in frames(30) for news in (events, [])]
    pairs = {(picture_key(game, news=news), draw_board(game, news=news)) for game, news in shown}
    keys, pictures = zip(*pairs, strict=True)
    assert len(shown) > len(pairs) == len(set(keys)) == len(set(pictures))


def test_the_key_follows_the_names_and_the_language_but_not_the_turns_number():
    game = scenes.middle()
    assert picture_key(game) == picture_key(replace(game, turn=replace(game.turn, number=9)))
    assert (
        len({picture_key(game), picture_key(game, names={RED: "Ann"}), picture_key(game, language="zh-TW")})
        == 3
    )


def test_each_kind_of_die_looks_different_and_the_last_one_counts():
    throws = [Moved(RED, 3, 24, 0), NightsRolled(RED, "taj", 3, 100)]
    throws += [PlanningRolled(RED, "taj", 1, face, 0) for face in Face]
    pictures = [draw_board(scenes.middle(), news=[throw]) for throw in throws]
    assert len(set(pictures)) == len(throws)
    assert draw_board(scenes.middle(), news=throws) == pictures[-1]


def test_the_die_hides_no_space():
    changed = changed_by(scenes.middle(), [Moved(RED, 3, 24, 0)])
    assert changed.getbbox()
    for space in range(1, track.SPACES + 1):
        (x, y), reach = track.on_road(space), track.HALF_WIDTH
        assert not changed.crop((x - reach, y - reach, x + reach, y + reach)).getbbox()


def test_each_card_shows_its_players_net_gain_or_loss():
    news = [Paid(RED, BLUE, 3_000, "rent", "safari"), Paid(None, RED, 2_000, "salary", None)]
    cards = contents_of(scenes.middle(), news, SAY, True).cards
    assert {card.colour: card.change for card in cards} == {RED: -1_000, YELLOW: 0, BLUE: 3_000, GREEN: 0}
    changed = changed_by(scenes.middle(), news)
    assert [bool(changed.crop(footer.card_box(seat, 4)).getbbox()) for seat in range(4)] == [1, 0, 1, 0]


@pytest.mark.parametrize(("face", "count"), [(Face.APPROVED, 2), (Face.DENIED, 1)])
def test_only_what_was_just_built_is_new(face, count):
    news = [PlanningRolled(GREEN, "waikiki", 2, face, 0), Built(GREEN, "waikiki", 3)]
    lands = contents_of(scenes.middle(), news, SAY, True).lands
    assert {land.hotel: land.new_stages for land in lands if land.new_stages} == {"waikiki": count}


def test_the_draft_marks_the_hotels_on_offer_and_shows_them_built():
    game, _ = frames(1)[0]
    lands = contents_of(game, [], SAY, True).lands
    assert all(land.stage and land.is_marked == (not land.owner) for land in lands)
    assert sum(land.is_marked for land in lands) == len(lands) - 1


def test_an_unclaimed_rent_leaves_no_trace_for_sharp_eyes():
    game = roll(replace(scenes.middle(), rules=HouseRules(sharp_eyes=True)), 5)
    assert any(claim.player == BLUE for claim in game.claims)
    unowed = replace(game, claims=tuple(claim for claim in game.claims if claim.player != BLUE))
    assert draw_board(game) == draw_board(unowed)
