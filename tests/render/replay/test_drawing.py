import gc
import re
from functools import cache
from io import BytesIO
from itertools import islice, pairwise
from random import Random

import pytest
from PIL import Image, ImageSequence

from data.catalogue import catalogue
from engine.record import encode_event, replay
from render.board.player_names import PlayerNames
from render.replay import drawing
from render.replay.canvas import WHOLE, Canvas
from render.replay.drawing import QUALITIES, draw_replay
from render.replay.frame_changes import FrameChanges, palette_for
from render.replay.timeline import measure, moments
from render.replay.writers import UNCHANGED, Frame, write_animation
from tests.render.records import harmless, played, released, unplayed
from tests.render.replay.likeness import error

SAY = catalogue()
FORMATS = ("gif", "webp")


@cache
def positions(turns=None):
    return list(replay(map(encode_event, played(harmless, 4, turns) if turns else released())))


def decoded(animation):
    for frame in ImageSequence.Iterator(Image.open(BytesIO(animation))):
        yield frame.convert("RGB"), frame.info["duration"]


def durations(gif):
    """In milliseconds, from each frame's header: decoding a thousand frames is slow."""
    headers = re.findall(rb"\0!\xf9\x04\x05(..)\xff\0,", gif, re.DOTALL)
    return [10 * int.from_bytes(hundredths, "little") for hundredths in headers]


def test_a_replay_runs_from_the_empty_board_to_the_end_and_holds_it():
    animation = draw_replay(positions)
    picture, times = Image.open(BytesIO(animation)), durations(animation)
    assert error(picture.convert("RGB"), positions()[0]) < error(picture.convert("RGB"), positions()[-1])
    assert picture.n_frames == len(times) > 300
    assert 30_000 <= sum(times) <= 60_000
    assert times[-1] >= 3_000
    picture.seek(len(times) - 1)
    assert error(picture.convert("RGB"), positions()[-1]) < 6


def test_a_game_of_2000_turns_fits_a_megabyte(monkeypatch):
    monkeypatch.setattr(drawing, "QUALITIES", QUALITIES[4:])
    animation = draw_replay(lambda: positions(2_000), size_limit=1_000_000)
    assert len(animation) <= 1_000_000
    assert 30_000 <= sum(durations(animation)) <= 60_000


@pytest.mark.parametrize("image_format", FORMATS)
def test_a_lower_limit_gives_a_smaller_picture_and_an_impossible_one_is_refused(image_format):
    def drawn(limit):
        return draw_replay(lambda: positions(1), image_format=image_format, size_limit=limit)

    best = drawn(1_000_000)
    assert Image.open(BytesIO(best)).format == image_format.upper()
    assert drawn(len(best)) == best
    assert Image.open(BytesIO(drawn(len(best) - 1))).width < Image.open(BytesIO(best)).width
    with pytest.raises(ValueError, match="cannot be made to fit in 1,000 bytes"):
        drawn(1_000)


def test_no_positions_are_refused():
    with pytest.raises(ValueError, match="no positions"):
        draw_replay(list)


@pytest.mark.parametrize("image_format", FORMATS)
def test_the_lowest_quality_would_fit_a_megabyte_even_as_noise(image_format):
    quality, generator = QUALITIES[-1], Random(1)
    palette = generator.randbytes(3 * UNCHANGED)
    size = FrameChanges(quality.eighths, palette).size
    games = positions(2_000)
    timeline = moments(
        games, measure(games), quality.longest // quality.frame, quality.frame / drawing.QUICKEST_SPACE
    )
    noise = (
        Image.frombytes("L", size, generator.randbytes(size[0] * size[1])) for _ in (*timeline, "the end")
    )
    assert write_animation(
        (Frame(each, (0, 0), 10) for each in noise), size, palette, image_format, 1_000_000
    )


@pytest.mark.parametrize("image_format", FORMATS)
def test_patches_decode_to_what_whole_frames_would_show(image_format):
    games, palette = positions(), palette_for(positions()[0].board, SAY)
    changes, canvas = FrameChanges(3, palette), Canvas(games[0], 99, PlayerNames({}, SAY), pace=3)
    frames, wanted = [], []
    for moment in moments(games, measure(games), 12, 3):
        regions = canvas.show(moment)
        if change := changes.take(canvas.picture, regions if frames else [WHOLE]):
            frames.append(Frame(*change, 50 + 10 * len(frames)))
            whole, _ = FrameChanges(3, palette).take(canvas.picture, [WHOLE])
            whole.putpalette(palette)
            wanted.append((whole.convert("RGB").tobytes(), frames[-1].milliseconds))
    assert len(frames) > 12
    animation = write_animation(frames, changes.size, palette, image_format, 10**7)
    matches = [
        (frame.tobytes(), time) == want
        for (frame, time), want in zip(decoded(animation), wanted, strict=True)
    ]
    assert all(matches)


def test_a_car_leaves_no_trail():
    games = positions()
    canvas, fresh = (Canvas(games[0], 99, PlayerNames({}, SAY), pace=1) for _ in range(2))
    for moment in moments(games, measure(games), 60, 3):
        canvas.show(moment)
    fresh.show(moment)
    assert canvas.picture == fresh.picture


@pytest.mark.parametrize("turns", [None, 2_000])
def test_cars_drive_forwards_space_by_space_and_end_in_their_places(turns):
    games = positions(turns)
    timeline, lap = list(moments(games, measure(games), 700, 1)), len(games[0].board.spaces)
    assert 700 <= len(timeline) <= 702 + lap
    for before, after in pairwise(timeline):
        assert all((after.driven[car] - before.driven[car]) % lap <= 1.001 for car in after.driven)
    assert timeline[-1].game == games[-1]
    assert all((timeline[-1].driven[player.colour] - player.space) % lap == 0 for player in games[-1].players)


@pytest.mark.parametrize(
    "make_record",
    [released, lambda: played(harmless, 4, 9), lambda: unplayed(2, 1), lambda: unplayed(4, 2)],
    ids=["played out", "stopped", "resigned before a roll", "stopped before a roll"],
)
def test_the_replay_counts_the_turns_that_the_game_does(make_record, monkeypatch):
    games = list(replay(map(encode_event, make_record())))
    length = measure(games)
    turns = [moment.turn for moment in moments(games, length, 200, 1)]
    assert turns == sorted(turns)
    assert (turns[0], turns[-1], length.turns) == (0, games[-1].turns_played, games[-1].turns_played)
    monkeypatch.setattr(drawing, "QUALITIES", QUALITIES[-1:])
    assert draw_replay(lambda: games)


def test_the_replay_of_a_stopped_game_ends_with_no_winner(monkeypatch):
    monkeypatch.setattr(drawing, "QUALITIES", QUALITIES[-2:])
    games = positions(3)
    *_, (last, _) = decoded(draw_replay(lambda: games, has_winner=False))
    assert error(last, games[-1], has_winner=False) < error(last, games[-1])


def test_frames_are_not_kept(monkeypatch):
    def pictures_alive():
        return sum(isinstance(thing, Image.Image) for thing in gc.get_objects())

    def counting(games):
        for number, game in enumerate(islice(games, 200)):
            if number in (40, 199):
                counts.append(pictures_alive())
            yield game

    counts = []
    monkeypatch.setattr(drawing, "QUALITIES", [QUALITIES[-2]])
    # The first run fills the caches of signs and lettering.
    draw_replay(lambda: islice(positions(), 200))
    draw_replay(lambda: counting(positions()))
    assert abs(counts[-1] - counts[-2]) < 10
