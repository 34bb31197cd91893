"""The buttons that predict the winner."""

from collections.abc import Sequence

from bot.table import commands
from bot.table.facts import Change
from bot.table.model import Playing, Table
from bot.views.message import Item, Row, Text, button
from bot.views.names import EMOJI, Names
from data.catalogue import Catalogue
from engine.events import PlayerLeft


def picks(table: Table, play: Playing, say: Catalogue) -> Row:
    names = Names(table.seats, say)
    return Row(
        *(
            button(names.plain[c], table.id, commands.Predict(c), emoji=EMOJI[c])
            for c in play.game.seats
            if play.game.is_playing(c)
        )
    )


def invitation(table: Table, play: Playing, changes: Sequence[Change], say: Catalogue) -> list[Item]:
    """For the table's own message, while it is news that someone is out and they have yet to predict."""
    left = {event.player for change in changes for event in change.events if isinstance(event, PlayerLeft)}
    out = {person.id for person in table.people_in(left)}
    if not table.is_running or out <= {person.id for person in play.have_predicted}:
        return []
    return [Text(say("predict-invitation")), picks(table, play, say)]
