"""The `hotels` command."""

from bot.cli.commands import app

__all__ = ["app"]
