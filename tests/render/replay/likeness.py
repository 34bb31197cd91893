"""How far a frame of a replay is from the picture that it should show."""

from PIL import Image, ImageChops, ImageStat

from data.catalogue import catalogue
from render.board.frame import compose


def error(frame, game, has_winner=True):
    """Against the live picture of that position, less its legend."""
    board = compose(game, {}, catalogue(), has_winner).resize(frame.size, Image.Resampling.HAMMING)
    return max(
        ImageStat.Stat(ImageChops.difference(frame, board).crop((0, 0, frame.width, frame.width * 0.98))).rms
    )
