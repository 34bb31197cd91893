"""The rules of Hotels. Only the names exported here are promised to outside code."""

from importlib import import_module
from typing import TYPE_CHECKING

from engine.game import Game
from engine.record import RecordError, replay

if TYPE_CHECKING:
    from engine.chances.choices import win_chances

__all__ = ["Game", "RecordError", "replay", "win_chances"]


def __getattr__(name: str) -> object:
    """The model brings NumPy, which a process that only draws would hold for nothing."""
    if name != "win_chances":
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    return import_module("engine.chances.choices").win_chances
