"""A table's past: its record replays to the stored game, and what was told of it stays as it was."""

from msgspec.structs import replace

from bot.store import Store
from bot.table.facts import Change, Undone
from bot.table.model import Table
from bot.table.seats import Person
from bot.views.narration import Narrator
from data.catalogue import catalogue
from engine.game import Game
from engine.record import _Line, _passages, _play_again, replay
from tests.bot.machine import views


class Past:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unread = 0
        # By the version that stored them.
        self._games: dict[int, Game] = {}
        self._told: dict[int, list[str]] = {}

    async def check_news(self, table: Table) -> None:
        for change in await self._store.changes(table.id, self._unread):
            for undone in (fact for fact in change.facts if isinstance(fact, Undone)):
                self._games.pop(undone.version, None)
                self._told.pop(undone.version, None)
            self._play(change)
            self._told[change.version] = _tell(table, change)
        self._unread = table.version + 1
        assert self._game == table.game, "the record does not lead to the stored game"

    async def check_all(self, table: Table) -> None:
        changes = await self._store.changes(table.id)
        retold = {change.version: _tell(table, change) for change in changes}
        for version, told in self._told.items():
            assert retold.get(version) == told, f"the past is retold: {told} became {retold.get(version)}"
        if table.game:
            *_, game = replay(await self._store.record(table.id))
            assert game == table.game, "the record does not replay to the stored game"
            views.check_log(table, changes)

    async def allow_for_erasure(self, table: Table) -> None:
        self._told = {change.version: _tell(table, change) for change in await self._store.changes(table.id)}

    @property
    def _game(self) -> Game | None:
        return next(reversed(self._games.values()), None)

    def _play(self, change: Change) -> None:
        for passage in _passages(_Line(change.version, event) for event in change.events):
            self._games[change.version], events = _play_again(self._game, passage)
            assert events == [line.event for line in passage], "the record holds other events than the rules'"


def _tell(table: Table, change: Change) -> list[str]:
    """With ids for the seats' names, since a person who changes their name is still who did it."""

    def by_id(person: Person) -> Person:
        return replace(person, name=str(person.id))

    seats = tuple(
        replace(
            seat,
            occupant=by_id(seat.occupant) if isinstance(seat.occupant, Person) else seat.occupant,
            former=tuple(replace(holder, person=by_id(holder.person)) for holder in seat.former),
            partner=seat.partner and by_id(seat.partner),
            got_out=seat.got_out and replace(seat.got_out, person=by_id(seat.got_out.person)),
        )
        for seat in table.seats
    )
    return Narrator(replace(table, seats=seats), catalogue()).in_full([change])
