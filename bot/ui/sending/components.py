"""The one place that turns a view's plain data into discord.py's components."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import ChannelType, ui

from bot.views import message
from bot.views.message import Button, ChannelPicker, Form, Item, Link, PersonPicker, Select

MOST_CHANNELS = 25
CHANNEL_TYPES = [ChannelType.text, ChannelType.news, ChannelType.forum, ChannelType.voice]


def layout(items: Iterable[Item]) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(_item(item))
    # Clicks are routed by their ids, so discord.py need not keep the view.
    view.stop()
    return view


def modal(form: Form) -> ui.Modal:
    made = ui.Modal(title=form.title, custom_id=form.custom_id)
    for field in form.fields:
        made.add_item(ui.Label(text=field.label, description=field.description, component=_field(field)))
    # The answer is routed by its id, so a form that is open during a restart still counts.
    made.stop()
    return made


def _field(field: message.Field) -> ui.Item[Any]:
    match field:
        case message.TextField():
            return ui.TextInput(
                custom_id=field.custom_id,
                placeholder=field.placeholder,
                max_length=field.max_length,
                default=field.value,
                required=field.is_required,
            )
        case message.RadioField(custom_id, _, options):
            return _with_options(ui.RadioGroup(custom_id=custom_id), options)
        case message.CheckboxField(custom_id, _, options):
            return _with_options(
                ui.CheckboxGroup(custom_id=custom_id, required=False, min_values=0, max_values=len(options)),
                options,
            )
        case message.SelectField(custom_id, _, options):
            return ui.Select(custom_id=custom_id, options=list(map(_option, options)), required=True)


def _with_options(
    group: ui.RadioGroup[Any] | ui.CheckboxGroup[Any], options: Iterable[message.Option]
) -> ui.Item[Any]:
    for o in options:
        group.add_option(label=o.label, value=o.value, description=o.description, default=o.is_chosen)
    return group


def _item(item: Item) -> ui.Item[Any]:
    match item:
        case message.Text(content):
            return ui.TextDisplay(content)
        case message.Divider():
            return ui.Separator()
        case message.Image(name, description):
            return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=description))
        case message.Download(name):
            return ui.File(f"attachment://{name}")
        case message.Row():
            return ui.ActionRow(*map(_control, item.children))
        case message.Panel():
            accent = discord.Colour.from_rgb(*item.accent)
            return ui.Container(*map(_item, item.children), accent_colour=accent)


def _control(control: Button | Link | Select | PersonPicker | ChannelPicker) -> ui.Item[Any]:
    match control:
        case Button(label, custom_id, style, emoji, disabled):
            look = discord.ButtonStyle[style.name.lower()]
            return ui.Button(label=label, custom_id=custom_id, style=look, emoji=emoji, disabled=disabled)
        case Link(label, url):
            return ui.Button(label=label, url=url)
        case Select(custom_id, placeholder, options):
            return ui.Select(
                custom_id=custom_id, placeholder=placeholder, options=list(map(_option, options))
            )
        case PersonPicker(custom_id, placeholder):
            return ui.UserSelect(custom_id=custom_id, placeholder=placeholder)
        case ChannelPicker(custom_id, placeholder, chosen):
            return ui.ChannelSelect(
                custom_id=custom_id,
                placeholder=placeholder,
                channel_types=CHANNEL_TYPES,
                min_values=0,
                max_values=MOST_CHANNELS,
                default_values=list(map(discord.Object, chosen)),
            )


def _option(o: message.Option) -> discord.SelectOption:
    return discord.SelectOption(
        label=o.label, value=o.value, description=o.description, emoji=o.emoji, default=o.is_chosen
    )
