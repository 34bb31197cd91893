"""The Discord bot. Only the names exported here are promised to outside code."""

from bot.host.client import create_bot
from bot.host.settings import Settings

__all__ = ["Settings", "create_bot"]
