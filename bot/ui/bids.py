"""Typing a bid of one's own."""

import re
import unicodedata

import discord
from discord import ui

from bot.tables.table import Refused
from data.catalogue import Catalogue

FIELD = "amount"
# Separators count only between thousands, so that "3,00" is questioned and not read as 300.
AMOUNT = re.compile(r"\$? *(\d{1,3}(?:[, ] *\d{3})+|\d+) *\$?")


def bid_form(custom_id: str, hotel: str, lowest: int, cash: int, say: Catalogue) -> ui.Modal:
    form = ui.Modal(title=say("bid-title", hotel=hotel), custom_id=custom_id)
    field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id=FIELD, placeholder=str(lowest), max_length=20)
    form.add_item(ui.Label(text=say("bid-field", lowest=lowest, cash=cash), component=field))
    # The answer is routed by its id, so a form that is open during a restart still counts.
    form.stop()
    return form


def typed_amount(interaction: discord.Interaction) -> int:
    data: dict[str, object] = dict(interaction.data or {})
    match data.get("components"):
        case [{"component": {"value": str(text)}}] | [{"components": [{"value": str(text)}]}]:
            return read_amount(text)
        case _:
            raise Refused("stale")


def read_amount(text: str) -> int:
    if not (found := AMOUNT.fullmatch(unicodedata.normalize("NFKC", text).strip())):
        raise Refused("not-an-amount")
    return int(re.sub(r"\D", "", found[1]))
