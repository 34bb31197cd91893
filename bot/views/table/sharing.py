"""A full lobby's offer of a place in someone's car."""

from bot.table.commands import Share
from bot.table.model import Table
from bot.table.rules.sharing import cars_to_share
from bot.views.message import Row, option, select_row
from bot.views.names import EMOJI, Names
from data.catalogue import Catalogue


def share_rows(table: Table, names: Names, say: Catalogue) -> list[Row]:
    about = say("about-sharing", rated=int(bool(table.terms.league)))
    options = [
        option(say("do-share-car", name=names.plain[colour]), Share(colour), about, EMOJI[colour])
        for colour in cars_to_share(table)
    ]
    return [select_row(table.id, "share", options, say("choose-car"))] if options else []
