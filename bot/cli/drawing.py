"""Pictures of a recorded game, for `hotels render`."""

from typing import Literal

from engine import Game
from engine.progress import OnProgress, reported
from render.board.frame import draw_board
from render.encoding import ImageFormat
from render.replay.drawing import draw_replay

STILLS: dict[str, ImageFormat] = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}
ANIMATIONS: dict[str, Literal["gif", "webp"]] = {".gif": "gif", ".webp": "webp"}
SUFFIXES = tuple(STILLS | ANIMATIONS)


def draw(
    games: list[Game], suffix: str, turn: int | None, still: bool, language: str, on_progress: OnProgress
) -> bytes:
    if turn is not None and turn > games[-1].turns_played:
        raise ValueError(f"there is no turn {turn}: the last is {games[-1].turns_played}")
    shown = [game for game in games if turn is None or game.turns_played <= turn]
    if suffix in STILLS and (suffix not in ANIMATIONS or still or turn is not None):
        return draw_board(shown[-1], language=language, image_format=STILLS[suffix])
    return draw_replay(
        lambda: reported(shown, len(shown), on_progress), language=language, image_format=ANIMATIONS[suffix]
    )
