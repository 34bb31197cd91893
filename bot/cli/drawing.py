"""Pictures of a recorded game, for `hotels render`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from engine import Game, replay
from engine.record import lines_of
from render.board.frame import draw_board
from render.encoding import ImageFormat
from render.replay.drawing import draw_replay

STILLS: dict[str, ImageFormat] = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}
ANIMATIONS: dict[str, Literal["gif", "webp"]] = {".gif": "gif", ".webp": "webp"}
SUFFIXES = tuple(STILLS | ANIMATIONS)


def read(record: Path) -> tuple[list[Game], int]:
    """Its positions, and how many lines it has."""
    count = 0

    def counted(lines: Iterator[bytes]) -> Iterator[bytes]:
        nonlocal count
        for line in lines:
            count += 1
            yield line

    with record.open("rb") as file:
        return list(replay(counted(lines_of(file)))), count


def draw(games: list[Game], suffix: str, turn: int | None, still: bool, language: str) -> bytes:
    if turn is not None and turn > games[-1].turns_played:
        raise ValueError(f"there is no turn {turn}: the last is {games[-1].turns_played}")
    shown = [game for game in games if turn is None or game.turns_played <= turn]
    if suffix in STILLS and (suffix not in ANIMATIONS or still or turn is not None):
        return draw_board(shown[-1], language=language, image_format=STILLS[suffix])
    return draw_replay(lambda: shown, language=language, image_format=ANIMATIONS[suffix])
