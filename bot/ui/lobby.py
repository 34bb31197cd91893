"""The lobby's words and buttons."""

from discord import ButtonStyle

from bot.tables import lobby
from bot.tables.table import Table
from bot.ui.controls import Row, button
from bot.ui.ids import custom_id
from bot.ui.names import EMOJI, Names
from data.catalogue import Catalogue
from engine.game import Colour


def lobby_text(table: Table, names: Names, say: Catalogue) -> str:
    step = "lobby-ready" if lobby.is_ready(table) else "lobby-needs-rival" if table.people else "lobby-empty"
    return "\n".join((say("lobby-title"), *(names(seat.colour) for seat in table.seats), say(step)))


def lobby_rows(table: Table, say: Catalogue) -> list[Row]:
    free = lobby.free_colours(table)
    colours = [
        button(
            say.colour(colour),
            custom_id(table.id, "join", colour),
            emoji=EMOJI[colour],
            disabled=colour not in free,
        )
        for colour in Colour
    ]
    begin = custom_id(table.id, "begin")
    others = [button(say("do-begin"), begin, ButtonStyle.success, disabled=not lobby.is_ready(table))]
    if lobby.has_room_for_computer(table):
        others.append(button(say("do-add-computer"), custom_id(table.id, "add_computer", free[-1])))
    if computers := list(table.computers):
        others.append(
            button(say("do-remove-computer"), custom_id(table.id, "remove_computer", computers[-1]))
        )
    if table.people:
        others.append(button(say("do-leave"), custom_id(table.id, "leave")))
    return [Row(*colours), Row(*others)]
