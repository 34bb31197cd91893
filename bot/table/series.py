"""The running score of two people who play one rematch after another."""

from bot.table.model import Lobby, Over, Table, Wins
from bot.table.seats import FORGOTTEN, Person


def score_of(table: Table) -> tuple[Wins, ...]:
    """With this game, if it is over. Empty unless it is between two people, who keep their seats."""
    people = [seat.occupant for seat in table.seats if isinstance(seat.occupant, Person)]
    if isinstance(table.phase, Lobby):
        people += (kept.person for kept in table.phase.invited)
    if len(people) != 2 or FORGOTTEN in people or any(seat.former or seat.was_shared for seat in table.seats):
        return ()
    earlier = {wins.person.id: wins.count for wins in table.earlier_wins}
    if earlier.keys() != {person.id for person in people}:
        earlier = {}
    winners = (
        [p.person.id for p in table.phase.result.placings if p.won] if isinstance(table.phase, Over) else []
    )
    return tuple(Wins(person, earlier.get(person.id, 0) + (person.id in winners)) for person in people)
