"""The panel behind `/hotels settings`."""

from bot.store.preferences import ServerSettings
from bot.table.commands import SetLanguage
from bot.table.rules.house_rules import presets_at, rules_in_force
from bot.views import controls
from bot.views.ids import NO_TABLE, custom_id
from bot.views.message import ChannelPicker, Message, Row, button, option, select_row, worded
from bot.views.table.house_rules import preset_option, rule_options, rules_line
from bot.views.table.lobby import pace_row
from data.catalogue import Catalogue, catalogue, languages
from engine.house_rules import PRESETS

STARTERS_LANGUAGE = "starter"


def settings_panel(settings: ServerSettings, say: Catalogue) -> Message:
    channels = ChannelPicker(
        custom_id(NO_TABLE, controls.ChooseChannels()), say("choose-channels"), settings.channels
    )
    rules = rules_in_force(settings, settings.pace)
    allowed = (
        say.listing([f"<#{c}>" for c in settings.channels]) if settings.channels else say("every-channel")
    )
    presets = (
        preset_option(name, controls.SetPreset(name), say, PRESETS[name] == rules)
        for name in presets_at(settings.pace)
    )
    threads = controls.SetThreads("off" if settings.threads else "on")
    return worded(
        say("settings", channels=allowed, threads=int(settings.threads)) + f"\n{rules_line(rules, say)}",
        select_row(NO_TABLE, "preset", presets, say("preset-custom")),
        select_row(
            NO_TABLE, "house_rules", rule_options(rules, settings.pace, say), say("choose-house-rules")
        ),
        pace_row(NO_TABLE, settings.pace, say),
        _language_row(settings.language or STARTERS_LANGUAGE, say),
        Row(channels),
        Row(button(say(f"do-threads-{threads.switch}"), NO_TABLE, threads)),
    )


def _language_row(chosen: str, say: Catalogue) -> Row:
    names = {STARTERS_LANGUAGE: say("starters-language")}
    names |= {language: catalogue(language)("language-name") for language in languages()}
    options = (
        option(name, SetLanguage(key), emoji="🌐", is_chosen=key == chosen) for key, name in names.items()
    )
    return select_row(NO_TABLE, "language", options)
