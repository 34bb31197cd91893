"""The rules of Hotels. Only the names exported here are promised to outside code."""

from engine.chances.choices import win_chances
from engine.game import Game
from engine.record import RecordError, replay

__all__ = ["Game", "RecordError", "replay", "win_chances"]
