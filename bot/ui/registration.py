"""Registering the commands, only when they have changed: Discord allows few creations a day."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

log = logging.getLogger(__name__)

COMPARED = ("name", "description", "type", "required", "autocomplete", "choices")


async def register_commands(tree: app_commands.CommandTree[discord.Client]) -> None:
    registered = _shape(command.to_dict() for command in await tree.fetch_commands())
    if registered != _shape(command.to_dict(tree) for command in tree.get_commands()):
        await tree.sync()
        log.info("Registered the /hotels commands")


def _shape(commands: Iterable[Mapping[str, Any]]) -> list[object]:
    """Discord leaves out what is false or empty, and adds ids of its own."""
    return [
        ([command.get(key) or None for key in COMPARED], _shape(command.get("options") or ()))
        for command in commands
    ]
