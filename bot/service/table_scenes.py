"""Gathering what a table's display needs, and remembering what it has told."""

from msgspec.structs import replace

from bot.display.model import Display
from bot.service import pings
from bot.service.clock import Clock
from bot.service.invitations import Invitations
from bot.service.scenes import TableScene, is_computers_turn, reader_of
from bot.store import Store
from bot.store.stored import Stored
from bot.table import deadlines
from bot.table.model import Table


class TableScenes:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._invitations = Invitations()

    async def of(self, stored: Stored[Table], display: Display) -> TableScene:
        table, now, lead = stored.table, self._clock.now(), self._clock.lead
        since = (
            0 if table.is_closed else min(display.page_since, table.story_since(reader_of(table, display)))
        )
        others = [d for d in stored.displays if d != display and (table.is_closed or not d.is_closing)]
        started = deadlines.started(table, now, now)
        scene = TableScene(
            deadlines.moved(started, -lead) if lead else started,
            display,
            await self._store.changes(table.id, since),
            now - lead,
            told_elsewhere=[d.owner for d in others if d.owner and not d.is_failing],
        )
        lessons = [lesson for lesson in stored.home.lessons if lesson.player in scene.players]
        pinged, posted = {ping.user_id for ping in scene.pings}, display.posted
        if posted and scene.keeps_its_message and not pinged and table.user_ids == table.holder_ids:
            # Most clicks are edits, and this saves each a query.
            off = {person.id for colour, person in table.people.items() if colour in posted.unpinged}
        else:
            off = await self._store.preferences.unpinged(table.user_ids | pinged)
        return replace(scene, unpinged={*off, *self._invitations.repeated_in(scene)}, lessons=lessons)


def having_shown(display: Display, scene: TableScene) -> Display:
    """The display, whose live message now shows this scene."""
    table, before = scene.table, scene.display
    assert display.posted
    posted = replace(
        display.posted,
        by_computers=is_computers_turn(table),
        awaited=tuple(colour for colour in table.awaited if scene.tells(table.people[colour].id)),
        picture=None if table.is_closed else display.posted.picture,
        unpinged=tuple(colour for colour, person in table.people.items() if person.id in scene.unpinged),
    )
    is_next_turn = before.owner and before.posted and before.posted.page != scene.page
    return replace(
        display,
        posted=posted,
        page_since=before.page_since if scene.keeps_its_message and not is_next_turn else table.version,
        pinged=pings.remembered(table, before, scene.pings, scene.now),
    )


def is_in_sight(stored: Stored[Table]) -> bool:
    """Whether everyone who could lose by the clock can see the game. No clock runs otherwise."""
    table, watching = stored.table, {d.owner for d in stored.displays if d.is_current}
    claimants = (claim.player for claim in (table.game.claims if table.game else ()))
    at_stake = {
        table.present[colour].id for colour in (*table.awaited, *claimants) if colour in table.present
    }
    return stored.home.is_current or bool(watching and at_stake <= watching)
