"""What opens over the channel: a list or a command's options. No new message can move or shut it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import discord
from discord import app_commands

from bot.demo.markdown import emoji_picture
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
    say = server.say
    options = menu.options or offered(menu.type, {default.id for default in menu.default_values}, server)
    title = menu.placeholder or say("demo-choose")
    if menu.min_values == menu.max_values == 1:
        rows = [
            tag(
                "button.option",
                _label(option),
                name="values",
                value=option.value,
                aria_current=option.default,
            )
            for option in options
        ]
    else:
        boxes = tick_boxes("values", options, menu.min_values, menu.max_values, say)
        rows = [boxes, tag("button.button.primary", say("demo-done"))]
    chosen = [option.label for option in options if option.default]
    opened = sheet(title, say, hidden("message", message_id), hidden("select", menu.custom_id), *rows)
    shut = tag("span", say.listing(chosen) if chosen else title)
    return tag("button.select", shut, tag("template", opened), type="button", disabled=menu.disabled)


def offered(
    kind: discord.ComponentType, chosen: Collection[int], server: Server
) -> list[discord.SelectOption]:
    """The options of a list of members or channels."""
    return [
        discord.SelectOption(label=each.name or "", value=str(each.id), default=each.id in chosen)
        for each in (server.players if kind is discord.ComponentType.user_select else [server.channel])
    ]


def tick_boxes(
    name: str, options: Sequence[discord.SelectOption], least: int, most: int, say: Catalogue
) -> Html:
    """The form cannot be sent until between `least` and `most` are ticked."""
    kind = "radio" if least == most == 1 else "checkbox"
    rows = (
        tag("label.option", tag("input", type=kind, name=name, value=o.value, checked=o.default), _label(o))
        for o in options
    )
    refusal = (
        say("demo-choose-between", least=least, most=most)
        if least < most
        else say("demo-choose-exactly", count=most)
    )
    return tag("div", *rows, data_least=least, data_most=most, data_refusal=refusal)


def command_menu(server: Server) -> Iterator[Html]:
    """A command with no options is sent at once."""
    for name, command in server.commands.items():
        about = _translated(command.description, command.description_localizations, server.say)
        label = tag("span", f"/{name}", tag("small", about))
        if fields := [_argument(argument, server) for argument in arguments_of(command)]:
            opened = sheet(
                f"/{name}", server.say, tag("p", about), *fields, send("command", name, server.say)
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


def sheet(title: str, say: Catalogue, *body: Html) -> Html:
    close = tag("button.close", "×", type="button", aria_label=say("demo-close"))
    return tag("form", tag("header", tag("h2", title, tabindex=-1), close), *body)


def send(name: str, value: str, say: Catalogue) -> Html:
    return tag("button.button.primary", say("demo-send"), name=name, value=value)


def _label(option: discord.SelectOption) -> Html:
    return joined(emoji(option.emoji), tag("span", option.label, tag("small", option.description or "")))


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
