"""Reading and changing a server's settings."""

from typing import assert_never

from bot.service.service import Service
from bot.store.preferences import ServerSettings
from bot.table import commands
from bot.table.refusal import Refused
from bot.table.rules import house_rules
from bot.table.terms import PACES
from bot.ui.reply import Reply
from bot.views import controls
from bot.views.pages.settings import settings_panel
from data.catalogue import languages


async def current(service: Service, reply: Reply) -> ServerSettings:
    guild = reply.interaction.client.get_guild(reply.place.guild_id)

    def has_channel(channel_id: int) -> bool:
        # Without the server's own list of channels, nothing is known to be gone.
        return not guild or guild.unavailable or bool(guild.get_channel(channel_id))

    return await service.choices.of_server(reply.place.guild_id, has_channel)


async def show(service: Service, reply: Reply) -> None:
    _require_manager(reply)
    await reply.privately(settings_panel(await current(service, reply), reply.say))


async def change(service: Service, setting: controls.Setting, reply: Reply) -> None:
    _require_manager(reply)
    await service.choices.change_server(
        reply.place.guild_id, **_changes(setting, await current(service, reply), reply)
    )
    await reply.update(settings_panel(await current(service, reply), reply.say))


def _require_manager(reply: Reply) -> None:
    if reply.place and not reply.interaction.permissions.manage_guild:
        raise Refused("not-a-manager")


def _changes(setting: controls.Setting, now: ServerSettings, reply: Reply) -> dict[str, object]:
    match setting:
        case controls.SetPreset(name):
            chosen = house_rules.after_choosing(now, now.pace, commands.SetRule(house_rules.PRESET, name))
            return chosen | {"preset": name, "rules": None}
        case commands.SetRule():
            return house_rules.after_choosing(now, now.pace, setting)
        case commands.SetPace(pace):
            if pace not in PACES:
                raise Refused("stale")
            return {"pace": pace}
        case commands.SetLanguage(language):
            return {"language": language if language in languages() else None}
        case controls.SetThreads(switch):
            return {"threads": switch == "on"}
        case controls.ChooseChannels():
            return {"channels": tuple(map(int, reply.chosen))}
        case _:
            assert_never(setting)
