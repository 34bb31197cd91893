"""Registering the commands, only when they have changed: Discord allows few creations a day."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from data.catalogue import DEFAULT_LANGUAGE, catalogue, language_for

log = logging.getLogger(__name__)

# discord.py leaves these out unless they are set, so one that has been taken away must be looked for.
OPTIONAL = (
    *("name_localizations", "description_localizations", "options", "choices", "autocomplete"),
    *("channel_types", "min_value", "max_value", "min_length", "max_length"),
)
EVERY_CONTEXT = [0, 1, 2]


class CatalogueTranslator(app_commands.Translator):
    """Descriptions and choices. Names stay, so that a command is typed the same everywhere."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        key, language = string.extras.get("key"), language_for(locale.value)
        return catalogue(language)(key) if key and language != DEFAULT_LANGUAGE else None


def translatable(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(catalogue()(key), key=key)


async def register_commands(tree: app_commands.CommandTree[discord.Client]) -> None:
    translator, client = CatalogueTranslator(), tree.client
    await tree.set_translator(translator)
    if client.application and not client.application.user_integration_config:
        # A command may name only the installs that its application allows, and group chats need a person's.
        for command in tree.get_commands():
            command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=False
            )
    # discord.py's own call leaves the translations out.
    found = await client.http.request(_commands_route("GET", client), params={"with_localizations": "true"})
    registered = _by_identity(found)
    wanted = _by_identity([await c.get_translated_payload(tree, translator) for c in tree.get_commands()])
    changed = [
        command
        for identity, command in wanted.items()
        if identity not in registered or not _are_same([registered[identity]], [command])
    ]
    if not changed:
        return
    if registered.keys() <= wanted.keys():
        await tree.sync()
    else:
        # A bulk overwrite would delete the others, and is refused if one is an Activity's entry point.
        for payload in changed:
            await client.http.request(_commands_route("POST", client), json=payload)
    log.info("Registered the /hotels commands")


def _commands_route(method: str, client: discord.Client) -> Route:
    return Route(method, "/applications/{application_id}/commands", application_id=client.application_id)


def _by_identity(commands: Sequence[Mapping[str, Any]]) -> dict[tuple[str, int], Mapping[str, Any]]:
    """A name is unique only within a type of command."""
    return {(c["name"], c.get("type", discord.AppCommandType.chat_input.value)): c for c in commands}


def _are_same(registered: Sequence[Mapping[str, Any]], wanted: Sequence[Mapping[str, Any]]) -> bool:
    """Commands, options or choices. Discord adds fields of its own, so only ours are compared."""
    return len(registered) == len(wanted) and all(
        _is_same(key, theirs.get(key), ours.get(key))
        for theirs, ours in zip(registered, wanted, strict=True)
        for key in {*ours, *OPTIONAL}
        # Contexts have replaced it, and Discord then works it out from them.
        if not (key == "dm_permission" and ours.get("contexts"))
    )


def _is_same(key: str, theirs: Any, ours: Any) -> bool:
    match key:
        case "options" | "choices":
            return _are_same(theirs or (), ours or ())
        case "contexts":
            return sorted(theirs or EVERY_CONTEXT) == sorted(ours or EVERY_CONTEXT)
        case "integration_types":
            # Left unsaid, they are whatever the application's settings allow.
            return not ours or sorted(theirs or [0]) == sorted(ours)
        case "default_member_permissions":
            return str(theirs) == str(ours)
        case "dm_permission":
            return (theirs is not False) == bool(ours)
        case "min_value" | "max_value" | "min_length" | "value":
            return bool(theirs == ours)
        case _:
            # Discord leaves out what is false or empty.
            return (theirs or None) == (ours or None)
