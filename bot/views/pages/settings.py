"""The panel behind `/hotels settings`, and its form."""

from bot.store.preferences import ServerSettings
from bot.table.rules.house_rules import presets_at
from bot.table.terms import PACES
from bot.views import controls
from bot.views.ids import NO_TABLE, custom_id
from bot.views.message import (
    ChannelPicker,
    CheckboxField,
    Field,
    Form,
    Message,
    Option,
    RadioField,
    Row,
    SelectField,
    TextField,
    button,
    option,
    select_row,
    worded,
)
from bot.views.table.house_rules import about_preset, chosen_lines
from data.catalogue import Catalogue, languages, languages_by_name, name_of

STARTERS_LANGUAGE = "starter"
PACE_FIELD, LANGUAGE_FIELD, THREADS_FIELD = "pace", "language", "threads"
ZONE_FIELD, PODIUM_FIELD, LONGEST_ZONE = "time_zone", "podium", 60


def settings_panel(settings: ServerSettings, say: Catalogue) -> Message:
    channels = ChannelPicker(
        custom_id(NO_TABLE, controls.SubmitSettings.CHANNELS), say("choose-channels"), settings.channels
    )
    allowed = (
        say.listing([f"<#{c}>" for c in settings.channels]) if settings.channels else say("every-channel")
    )
    presets = (
        option(say(f"preset-{name}"), controls.SetPreset(name), about_preset(name, say), "📜")
        for name in presets_at(settings.pace)
    )
    lines = (
        say("settings", channels=allowed, threads=int(settings.threads)),
        f"⏳ {say(f'pace-{settings.pace}')}",
        f"🌐 {_language_name(settings.language or STARTERS_LANGUAGE, say)}",
        say("settings-seasons", zone=f"`{settings.time_zone}`", podium=int(settings.podium)),
        *chosen_lines(settings, settings.pace, say),
    )
    return worded(
        "\n".join(lines),
        select_row(NO_TABLE, "preset", presets, say("choose-house-rules")),
        Row(
            button(say("do-house-rules"), NO_TABLE, controls.AskForSettings.RULES),
            button(say("do-other-settings"), NO_TABLE, controls.AskForSettings.OTHERS),
        ),
        Row(channels),
    )


def settings_form(settings: ServerSettings, say: Catalogue) -> Form:
    paces = [
        Option(say(f"pace-{pace}"), pace.value, say(f"about-pace-{pace}"), is_chosen=pace is settings.pace)
        for pace in PACES
    ]
    spoken = [
        Option(_language_name(key, say), key, is_chosen=key == (settings.language or STARTERS_LANGUAGE))
        for key in (STARTERS_LANGUAGE, *languages_by_name())
    ]
    threads = Option(say("do-threads-on"), "on", say("about-threads"), is_chosen=settings.threads)
    podium = Option(say("do-podium-on"), "on", is_chosen=settings.podium)
    zone = settings.time_zone
    fields: list[Field] = [
        RadioField(PACE_FIELD, say("field-pace"), paces),
        SelectField(LANGUAGE_FIELD, say("field-language"), spoken),
        CheckboxField(THREADS_FIELD, say("field-threads"), [threads]),
        TextField(ZONE_FIELD, say("field-time-zone"), say("about-time-zone"), zone, LONGEST_ZONE, zone),
        CheckboxField(PODIUM_FIELD, say("field-podium"), [podium]),
    ]
    return Form(custom_id(NO_TABLE, controls.SubmitSettings.OTHERS), say("form-settings"), fields)


def _language_name(key: str, say: Catalogue) -> str:
    return name_of(key) if key in languages() else say("starters-language")
