"""Gathering what a table's display needs, and remembering what it has told."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from msgspec.structs import replace

from bot.display.holding import holding
from bot.display.model import Display
from bot.service import pings
from bot.service.clock import Clock
from bot.service.invitations import Invitations
from bot.service.pings import Reason
from bot.service.scenes import TableScene, is_computers_turn, reader_of
from bot.store import Store
from bot.store.preferences import PersonalSettings
from bot.store.stored import Stored
from bot.table import deadlines, waiting
from bot.table.model import Table
from bot.table.places import GroupChat
from bot.table.schedule import Schedules, mornings


class TableScenes:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._invitations = Invitations()

    def by_readers_clock(self, table: Table) -> Table:
        return deadlines.moved(table, -lead) if (lead := self._clock.lead) else table

    async def of(self, stored: Stored[Table], display: Display) -> TableScene:
        table, now, lead = stored.table, self._clock.now(), self._clock.lead
        since = (
            0 if table.is_closed else min(display.page_since, table.story_since(reader_of(table, display)))
        )
        others = [d for d in stored.displays if d != display and (table.is_closed or not d.is_closing)]
        # Most clicks at a live table are edits, which ping nobody, and this saves each a query.
        chosen = {} if table.terms.is_watched else await self._store.preferences.of_people(table.user_ids)
        started = deadlines.started(waiting.allowing_for(table, schedules_of(chosen), now), now, now)
        scene = TableScene(
            self.by_readers_clock(started),
            display,
            await self._store.changes(table.id, since),
            now - lead,
            told_elsewhere=[d.owner for d in others if d.owner and not d.is_failing],
        )
        scene = replace(scene, lessons=[each for each in stored.home.lessons if each.player in scene.players])
        wanted = {ping.user_id for ping in scene.pings} | {ping.user_id for ping in display.held}
        if table.terms.is_watched:
            posted = display.posted
            is_one_to_a_colour = table.user_ids == table.holder_ids and not table.has_a_shared_car
            if posted and scene.keeps_its_message and not wanted and is_one_to_a_colour:
                off = [person.id for colour, person in table.people.items() if colour in posted.unpinged]
                return replace(scene, unpinged=off)
            wanted |= table.user_ids
        else:
            wanted -= table.user_ids
        return self._as_chosen(scene, chosen | await self._store.preferences.of_people(wanted), now)

    def _as_chosen(
        self, scene: TableScene, chosen: Mapping[int, PersonalSettings], now: datetime
    ) -> TableScene:
        asleep, repeated = mornings(schedules_of(chosen), now), self._invitations.repeated_in(scene)
        to_hold = [(user_id, reason) for user_id, reason in _worth_holding(scene) if user_id not in repeated]
        display, languages = scene.display, languages_of(chosen)
        only_reader = display.owner or (scene.table.terms.is_private and min(scene.table.user_ids, default=0))
        return replace(
            scene,
            display=replace(display, language=languages.get(only_reader, display.language)),
            languages=languages,
            unpinged={*(user_id for user_id, its in chosen.items() if not its.hears(now)), *repeated},
            holding=holding(scene.display, to_hold, asleep, now),
            is_hushed=bool(asleep) and not scene.display.address.guild_id,
        )


def schedules_of(chosen: Mapping[int, PersonalSettings]) -> Schedules:
    return {user_id: its.schedule for user_id, its in chosen.items()}


def languages_of(chosen: Mapping[int, PersonalSettings]) -> dict[int, str]:
    return {user_id: its.reads for user_id, its in chosen.items() if its.reads}


def _worth_holding(scene: TableScene) -> Iterator[tuple[int, Reason]]:
    table = scene.table
    # A group chat cannot be posted in until someone clicks, and a live turn does not last the night.
    if isinstance(scene.display.address, GroupChat) or (table.terms.is_watched and table.is_running):
        return
    if table.tournament and not scene.display.posted:
        # The call to the table could not ping them.
        yield from ((user_id, Reason.BEGUN) for user_id in table.holder_ids if scene.tells(user_id))
    yield from ((ping.user_id, ping.reason) for ping in scene.pings)


def having_shown(display: Display, scene: TableScene) -> Display:
    """The display, whose live message now shows this scene."""
    table, before = scene.table, scene.display
    assert display.posted
    posted = replace(
        display.posted,
        by_computers=is_computers_turn(table),
        awaited=tuple(c for c in table.awaited if any(scene.tells(p.id) for p in table.seat(c).people)),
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
    at_stake = [table.seat(colour) for colour in (*table.awaited, *claimants) if colour in table.present]
    can_see = all(any(map(seat.holds, watching)) for seat in at_stake)
    return stored.home.is_current or (bool(watching) and can_see)
