"""A modal as a form, and that form's values as the simulator takes them."""

from collections.abc import Mapping, Sequence
from typing import Any

import discord
from discord import ComponentType

from bot.demo import forms
from bot.demo.server import Server
from bot.demo.tags import Html, tag

Payload = Mapping[str, Any]

# A longer list opens when it is tapped, or it would push the rest of its form off a phone.
MOST_IN_SIGHT = 12


def modal_html(modal: Payload, server: Server) -> Html:
    parts = (_part(part, server) for part in modal["components"])
    return forms.sheet(
        modal["title"], server.say, *parts, forms.send("submit", modal["custom_id"], server.say)
    )


def modal_values(modal: Payload, fields: Mapping[str, Sequence[str]], server: Server) -> dict[str, object]:
    controls = (part["component"] for part in modal["components"])
    return {each["custom_id"]: _value(each, fields.get(each["custom_id"], []), server) for each in controls}


def _part(part: Payload, server: Server) -> Html:
    heading = tag("span", part["label"], tag("small", part.get("description") or ""))
    control = _control(part["component"], server)
    match ComponentType(part["component"]["type"]):
        case ComponentType.checkbox:
            return tag("label.option", control, heading)
        case ComponentType.text_input:
            return tag("label.field", heading, control)
    return tag("div.field", heading, control, role="group", aria_label=part["label"])


def _control(control: Payload, server: Server) -> Html:
    name, is_required = forms.FIELD + control["custom_id"], control.get("required", True)
    most = control.get("max_values") or 1
    options = [discord.SelectOption.from_dict(option) for option in control.get("options", ())]
    match kind := ComponentType(control["type"]):
        case ComponentType.text_input:
            return tag(
                "input",
                name=name,
                value=control.get("value"),
                placeholder=control.get("placeholder"),
                minlength=control.get("min_length"),
                maxlength=control.get("max_length"),
                required=is_required,
                autocomplete="off",
                autofocus=True,
            )
        case ComponentType.checkbox:
            return tag("input", type="checkbox", name=name, checked=control.get("default"))
        case ComponentType.string_select if most == 1 and is_required and len(options) > MOST_IN_SIGHT:
            listed = (tag("option", each.label, value=each.value, selected=each.default) for each in options)
            return tag("select", *listed, name=name)
        case ComponentType.checkbox_group:
            most = control.get("max_values") or len(options)
        case ComponentType.user_select | ComponentType.channel_select:
            chosen = {int(default["id"]) for default in control.get("default_values", ())}
            options = forms.offered(kind, chosen, server)
    least = (control.get("min_values") or 1) if is_required else 0
    return forms.tick_boxes(name, options, least, most, server.say)


def _value(control: Payload, values: Sequence[str], server: Server) -> object:
    match ComponentType(control["type"]):
        case ComponentType.text_input | ComponentType.radio_group:
            return values[0] if values else None
        case ComponentType.checkbox:
            return bool(values)
        case ComponentType.user_select | ComponentType.channel_select:
            return server.picked(values)
    return values
