"""The Discord bot. Only the names exported here are promised to outside code."""

from bot.client import create_bot
from bot.settings import Settings

__all__ = ["Settings", "create_bot"]
