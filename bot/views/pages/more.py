"""The panel behind More: the position in words, and what need not be on the table's own message."""

from collections.abc import Iterator
from datetime import datetime

from bot.service.direct_messages import Choice
from bot.table import commands
from bot.table.model import Playing, Table
from bot.table.rules.lobby import paces_on_offer
from bot.views import controls
from bot.views.message import Item, Message, Row, Text, button, option, select_row, worded
from bot.views.pages.status import status
from bot.views.table import direct_messages, predictions
from bot.views.table.language import language_row
from data.catalogue import Catalogue
from engine.game import Colour


def more_panel(
    table: Table, play: Playing, user_id: int, plays_from: Choice, now: datetime, say: Catalogue
) -> Message:
    deeds = (option(say.hotel(deed.key), controls.ShowDeed(deed.key)) for deed in play.game.board.deeds)
    pages = [button(say("do-log"), table.id, controls.OnTable.OPEN_LOG)]
    own: list[Item] = []
    if (colour := table.colour_of(user_id)) and colour in table.people:
        pages.append(button(say("do-odds"), table.id, controls.OnTable.ODDS))
        if table.terms.has_hints:
            pages.append(button(say("do-hint"), table.id, controls.OnTable.HINT, emoji="💡"))
        if table.terms.offers_direct_messages:
            own.append(direct_messages.choices(table, plays_from, say))
        own += _for_a_player(table, colour, say)
    elif all(person.id != user_id for person in play.have_predicted):
        own += (Text(say("predict-question")), predictions.picks(table, play, say))
    return worded(
        status(table, now, say), Row(*pages), select_row(table.id, "deed", deeds, say("choose-deed")), *own
    )


def _for_a_player(table: Table, colour: Colour, say: Catalogue) -> Iterator[Row]:
    if paces := [
        option(say(f"pace-{pace}"), commands.ProposePace(pace), say(f"about-pace-{pace}"), "⏳")
        for pace in paces_on_offer(table)
    ]:
        yield select_row(table.id, "pace", paces, say("choose-another-pace"))
    if table.terms.is_private:
        yield Row(button(say("do-ask-resign"), table.id, controls.OnTable.ASK_TO_RESIGN))
    else:
        yield language_row(table, say, shows_the_choice=False)
    auto_roll = commands.SetAutoRoll("off" if table.rolls_for(colour) else "on")
    yield Row(button(say(f"do-auto-roll-{auto_roll.switch}"), table.id, auto_roll, emoji="🎲"))
