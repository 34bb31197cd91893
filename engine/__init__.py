"""The rules of Hotels. Only the names exported here are promised to outside code."""

from typing import TYPE_CHECKING

from engine.game import Game
from engine.record import RecordError, replay

__all__ = ["Game", "RecordError", "replay", "win_chances"]

if TYPE_CHECKING:
    from engine.chances.choices import win_chances
else:

    def __getattr__(name: str) -> object:
        """`win_chances` needs NumPy, which would cost the process that draws 12 MB for nothing."""
        if name != "win_chances":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from engine.chances.choices import win_chances

        return win_chances
