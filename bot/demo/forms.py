"""What opens over the channel: a list, a modal or a command's options. No new message can move or shut it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import discord
from discord import app_commands

from bot.demo.markdown import emoji_picture, markdown
from bot.demo.server import Server
from bot.demo.tags import Html, joined, tag
from data.catalogue import Catalogue, language_for

# The names of a command's options and a modal's fields are kept apart from our own.
FIELD = "field:"


def hidden(name: str, value: object) -> Html:
    return tag("input", type="hidden", name=name, value=value)


def emoji(shown: discord.PartialEmoji | None) -> Html:
    if not shown:
        return Html()
    return emoji_picture(shown.id) if shown.id else tag("span", shown.name)


def select(message_id: int, menu: discord.SelectMenu, server: Server) -> Html:
    """The shut list, and a template of the open one. It keeps no choice, so any can be made again."""
    options, defaults = menu.options, {default.id for default in menu.default_values}
    if menu.type is not discord.ComponentType.string_select:
        offered = server.players if menu.type is discord.ComponentType.user_select else [server.channel]
        options = [
            discord.SelectOption(label=each.name or "", value=str(each.id), default=each.id in defaults)
            for each in offered
        ]
    title, is_single = menu.placeholder or server.say("demo-choose"), menu.min_values == menu.max_values == 1
    rows = [_option(option, is_single) for option in options]
    if not is_single:
        rows.append(tag("button.button.primary", server.say("demo-done")))
    chosen = [option.label for option in options if option.default]
    opened = _sheet(title, server.say, hidden("message", message_id), hidden("select", menu.custom_id), *rows)
    shut = tag("span", server.say.listing(chosen) if chosen else title)
    return tag("button.select", shut, tag("template", opened), type="button", disabled=menu.disabled)


def modal(payload: Mapping[str, Any], server: Server) -> Html:
    fields = (_modal_part(part, server) for part in payload["components"])
    return _sheet(payload["title"], server.say, *fields, _send("submit", payload["custom_id"], server.say))


def command_menu(commands: Mapping[str, app_commands.AppCommandGroup], server: Server) -> Iterator[Html]:
    """A command with no options is sent at once."""
    for name, command in commands.items():
        about = _translated(command.description, command.description_localizations, server.say)
        label = tag("span", f"/{name}", tag("small", about))
        if fields := [_argument(argument, server) for argument in arguments_of(command)]:
            opened = _sheet(
                f"/{name}", server.say, tag("p", about), *fields, _send("command", name, server.say)
            )
            yield tag("button.option", label, tag("template", opened), type="button", value=name)
        else:
            yield tag("button.option", label, name="command", value=name)


def arguments_of(command: app_commands.AppCommandGroup) -> list[app_commands.Argument]:
    return [option for option in command.options if isinstance(option, app_commands.Argument)]


def suggestions(choices: Sequence[Mapping[str, Any]]) -> Html:
    return joined(
        *(tag("button.option", each["name"], type="button", value=each["value"]) for each in choices)
    )


def _sheet(title: str, say: Catalogue, *body: Html) -> Html:
    close = tag("button.close", "×", type="button", aria_label=say("demo-close"))
    return tag("form", tag("header", tag("h2", title, tabindex=-1), close), *body)


def _send(name: str, value: str, say: Catalogue) -> Html:
    return tag("button.button.primary", say("demo-send"), name=name, value=value)


def _option(option: discord.SelectOption, is_single: bool) -> Html:
    label = emoji(option.emoji), tag("span", option.label, tag("small", option.description or ""))
    if is_single:
        return tag("button.option", *label, name="values", value=option.value, aria_current=option.default)
    box = tag("input", type="checkbox", name="values", value=option.value, checked=option.default)
    return tag("label.option", box, *label)


def _modal_part(part: Mapping[str, Any], server: Server) -> Html:
    match kind := discord.ComponentType(part["type"]):
        case discord.ComponentType.text_display:
            return markdown(part["content"], server.names())
        case discord.ComponentType.label:
            about = tag("small", part.get("description") or "")
            return tag("label.field", part["label"], about, _modal_part(part["component"], server))
        case discord.ComponentType.text_input:
            return tag(
                "input",
                name=FIELD + part["custom_id"],
                value=part.get("value"),
                placeholder=part.get("placeholder"),
                maxlength=part.get("max_length"),
                required=part.get("required", True),
                autocomplete="off",
                autofocus=True,
            )
    raise NotImplementedError(f"The demo cannot show a {kind.name} in a modal")


def _argument(argument: app_commands.Argument, server: Server) -> Html:
    say, name = server.say, FIELD + argument.name
    choices = {each.value: _translated(each.name, each.name_localizations, say) for each in argument.choices}
    if argument.type is discord.AppCommandOptionType.user:
        choices = {player.id: player.name for player in server.players}
    if choices:
        unset = tag("option", say("demo-choose" if argument.required else "demo-optional"), value="")
        options = (tag("option", label, value=value) for value, label in choices.items())
        control = tag("select", unset, *options, name=name, required=argument.required)
    else:
        suggests = argument.autocomplete and argument.name
        control = tag(
            "input", name=name, required=argument.required, autocomplete="off", data_suggests=suggests
        )
    about = tag("small", _translated(argument.description, argument.description_localizations, say))
    field = tag("label.field", argument.name, about, control)
    return joined(field, tag("div.suggestions")) if argument.autocomplete else field


def _translated(text: str, translations: Mapping[discord.Locale, str], say: Catalogue) -> str:
    spoken = (words for locale, words in translations.items() if language_for(locale.value) == say.language)
    return next(spoken, text)
