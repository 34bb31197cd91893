"""The pages of `/hotels rules`."""

from bot.table.refusal import Refused
from bot.views.controls import RulesPage
from bot.views.ids import NO_TABLE
from bot.views.message import Message, Text, option, select_row
from bot.views.pictures import empty_board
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
    return Message([Text(text), topics], [empty_board("legend.jpg", say)] if topic == "board" else [])
