"""Changing the language in which a table is shown."""

from msgspec.structs import replace

from bot.table import facts
from bot.table.pending import Pending, seat_in_game
from bot.table.refusal import Refused
from bot.table.rules import lobby
from bot.table.seats import Person
from data.catalogue import languages


def change(pending: Pending, person: Person, language: str) -> None:
    """It takes no vote: nobody gains by it, and any player can change it back."""
    if language not in languages():
        raise Refused("stale")
    if not pending.is_playing:
        lobby.set_options(pending, person, language=language)
        return
    table = pending.table
    _, colour = seat_in_game(table, person.id)
    if language == table.options.language:
        raise Refused("same-language")
    pending.change_table(options=replace(table.options, language=language))
    pending.tell(facts.LanguageChanged(pending.who(colour), language))
