"""Choosing a table's language."""

from bot.table.commands import SetLanguage
from bot.table.model import Table
from bot.views.message import Row, option, select_row
from data.catalogue import Catalogue, languages_by_name, name_of


def language_row(table: Table, say: Catalogue, shows_the_choice: bool) -> Row:
    """Each is named in itself, beside a globe, so that it can be found in a language that one cannot read."""
    chosen = table.options.language if shows_the_choice else None
    options = (
        option(name_of(each), SetLanguage(each), emoji="🌐", is_chosen=each == chosen)
        for each in languages_by_name()
    )
    return select_row(table.id, "language", options, f"🌐 {say('choose-language')}")
