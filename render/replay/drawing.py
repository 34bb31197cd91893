"""A whole game as an animation that fits a size limit."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from data.catalogue import DEFAULT_LANGUAGE, catalogue
from engine.game import Colour, Game
from render.board.player_names import PlayerNames
from render.replay.canvas import WHOLE, Canvas
from render.replay.frame_changes import FrameChanges, palette_for
from render.replay.timeline import Length, measure, moments
from render.replay.writers import AnimationFormat, Frame, write_animation

# All in milliseconds.
OPENING_HOLD, CLOSING_HOLD = 800, 4_000
SHORTEST_PLAY, USUAL_BEAT, SLOWEST_BEAT = 26_000, 70, 400
READING_TIME = 250
# A car takes at least this long over a space, unless that would be less than a space a frame.
QUICKEST_SPACE = 100


class TooLarge(ValueError):
    """Not even the smallest replay fits."""


class Quality(NamedTuple):
    """The scale of an animation, and in milliseconds a frame and the longest that play may last."""

    eighths: int
    frame: int
    longest: int


# The best first. The last has so few pixels that it would fit a megabyte even if none of them compressed.
QUALITIES = (
    Quality(5, 50, 52_000),
    Quality(4, 50, 44_000),
    Quality(4, 70, 35_000),
    Quality(3, 80, 30_000),
    Quality(3, 120, 27_000),
    Quality(2, 120, 27_000),
    Quality(2, 400, 26_000),
    Quality(1, 1_300, 26_000),
)


def draw_replay(
    games: Callable[[], Iterable[Game]],
    *,
    names: Mapping[Colour, str] | None = None,
    language: str = DEFAULT_LANGUAGE,
    image_format: AnimationFormat = "gif",
    size_limit: int = 8_000_000,
    has_winner: bool = True,
) -> bytes:
    """`games` gives every position afresh each time that it is called, as `engine.replay` does.

    Without `has_winner`, the last frame marks nobody as the winner.
    Raises `TooLarge` if even the smallest animation is over the limit.
    """
    player_names, length = PlayerNames(names or {}, catalogue(language)), measure(games())
    opening = next(iter(games()), None)
    if opening is None:
        raise ValueError("there are no positions to replay")
    palette = palette_for(opening.board, player_names.say)
    for quality in QUALITIES:
        changes = FrameChanges(quality.eighths, palette)
        canvas = Canvas(opening, length.turns, player_names, pace=max(1, round(READING_TIME / quality.frame)))
        frames = _frames(games(), length, quality, canvas, changes, has_winner)
        if animation := write_animation(frames, changes.size, palette, image_format, size_limit):
            return animation
    raise TooLarge(f"the replay cannot be made to fit in {size_limit:,} bytes")


def _frames(
    games: Iterable[Game],
    length: Length,
    quality: Quality,
    canvas: Canvas,
    changes: FrameChanges,
    has_winner: bool,
) -> Iterator[Frame]:
    """Each frame is held back until the next change, which settles how long it lasts."""
    play = min(max(SHORTEST_PLAY, length.beats * USUAL_BEAT), length.beats * SLOWEST_BEAT, quality.longest)
    timeline = moments(games, length, max(1, play // quality.frame), max(1, quality.frame / QUICKEST_SPACE))
    moment = next(timeline)
    canvas.show(moment)
    first = changes.take(canvas.picture, [WHOLE])
    assert first
    held = Frame(*first, OPENING_HOLD)
    for moment in timeline:
        if change := changes.take(canvas.picture, canvas.show(moment)):
            yield held
            held = Frame(*change, quality.frame)
        else:
            held = held._replace(milliseconds=held.milliseconds + quality.frame)
    if change := changes.take(canvas.picture, canvas.finish(moment.game, has_winner)):
        yield held
        held = Frame(*change, 0)
    yield held._replace(milliseconds=held.milliseconds + CLOSING_HOLD)
