"""The pages of `/hotels rules`."""

from discord import ui

from bot.table.refusal import Refused
from bot.ui.controls import RulesPage
from bot.ui.ids import NO_TABLE
from bot.ui.views.message import Message, option, select_row
from bot.ui.views.pictures import empty_board
from data.catalogue import Catalogue
from engine.board import standard_board

TOPICS = ("basics", "board", "building", "entrances", "claims", "auctions", "table", "house", "league")


def rules_page(topic: str, say: Catalogue) -> Message:
    if topic not in TOPICS:
        raise Refused("stale")
    board = standard_board()
    text = say(f"page-{topic}", cash=board.starting_cash, salary=board.salary, note=board.smallest_note)
    options = (option(say(f"topic-{other}"), RulesPage(other)) for other in TOPICS)
    topics = select_row(NO_TABLE, "rules", options, say("choose-topic"))
    return Message(
        [ui.TextDisplay(text), topics], [empty_board("legend.jpg", say)] if topic == "board" else []
    )
