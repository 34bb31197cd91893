"""Reading and changing a server's settings."""

from bot.service.service import Service
from bot.store.preferences import ServerSettings
from bot.table import commands
from bot.table.refusal import Refused
from bot.table.rules import house_rules
from bot.table.terms import PACES
from bot.table.time_zones import read_zone
from bot.table.timers import Pace
from bot.ui.forms import answer_to, answers
from bot.ui.handlers import table_rules
from bot.ui.reply import Reply
from bot.views import controls
from bot.views.ids import NO_TABLE
from bot.views.pages.rules_form import rules_form
from bot.views.pages.settings import (
    LANGUAGE_FIELD,
    PACE_FIELD,
    PODIUM_FIELD,
    THREADS_FIELD,
    ZONE_FIELD,
    settings_form,
    settings_panel,
)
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


async def send_form(service: Service, asked: controls.AskForSettings, reply: Reply) -> None:
    _require_manager(reply)
    now = await current(service, reply)
    if asked is controls.AskForSettings.RULES:
        await reply.ask(rules_form(NO_TABLE, now, now.pace, reply.say))
    else:
        await reply.ask(settings_form(now, reply.say))


async def change(service: Service, setting: controls.Setting, reply: Reply) -> None:
    _require_manager(reply)
    await service.choices.change_server(
        reply.place.guild_id, **_changes(setting, await current(service, reply), reply)
    )
    try:
        if setting is controls.SubmitSettings.OTHERS:
            zone = read_zone(answer_to(reply, ZONE_FIELD), reply.say.language)
            await service.choices.change_server(reply.place.guild_id, time_zone=zone)
    finally:
        # A time zone that is refused loses none of the form's other answers.
        await reply.update(settings_panel(await current(service, reply), reply.say))


def _require_manager(reply: Reply) -> None:
    if reply.place and not reply.is_manager:
        raise Refused("not-a-manager")


def _changes(setting: controls.Setting, now: ServerSettings, reply: Reply) -> dict[str, object]:
    match setting:
        case controls.SetPreset(name):
            chosen = house_rules.after_choosing(now, now.pace, commands.SetRule(house_rules.PRESET, name))
            return chosen | {"preset": name, "rules": None}
        case commands.SetRule():
            return house_rules.after_choosing(now, now.pace, setting)
        case controls.SubmitSettings.RULES:
            return house_rules.after_choosing_all(now, now.pace, table_rules.submitted(reply))
        case controls.SubmitSettings.OTHERS:
            return {
                "pace": _pace(answer_to(reply, PACE_FIELD)),
                "language": _language(answer_to(reply, LANGUAGE_FIELD)),
                "threads": bool(answers(reply, THREADS_FIELD)),
                "podium": bool(answers(reply, PODIUM_FIELD)),
            }
        case commands.SetPace(pace):
            return {"pace": _pace(pace)}
        case commands.SetLanguage(language):
            return {"language": _language(language)}
        case controls.SetThreads(switch):
            return {"threads": switch == "on"}
        case controls.SubmitSettings.CHANNELS:
            return {"channels": tuple(map(int, reply.chosen))}


def _pace(name: str) -> Pace:
    if name not in PACES:
        raise Refused("stale")
    return Pace(name)


def _language(key: str) -> str | None:
    return key if key in languages() else None
