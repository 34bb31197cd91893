"""The table's live message, and the line of history that it shrinks to."""

from collections.abc import Iterator
from typing import assert_never

import discord
from discord import ui

from bot.service.showing import Scene
from bot.table.model import Cancelled, Lobby, Over, Playing, Shelved
from bot.table.places import Private
from bot.table.timers import Pace
from bot.ui.views.message import Item, Message, worded
from bot.ui.views.names import Names
from bot.ui.views.narration import Narrator, drives_in
from bot.ui.views.pictures import board_picture, moment_pictures
from bot.ui.views.table import pings, prompts
from bot.ui.views.table.finale import finale
from bot.ui.views.table.lobby import lobby_rows, lobby_text
from bot.ui.views.table.moves import move_rows
from bot.ui.views.table.notices import pause_notice, table_notices
from data.catalogue import Catalogue, catalogue
from engine.events import Event, Moved
from engine.game import Auction
from engine.legal import waiting_for
from render.art.palette import GOLD, PLAYERS


def live_message(scene: Scene) -> Message:
    table, say = scene.table, catalogue(scene.table.options.language)
    names, narrator = Names.at_table(table, say, scene.unpinged), Narrator(table, say)
    accent = GOLD
    match table.phase:
        case Over() as over:
            return finale(table, over, scene.changes, say)
        case Cancelled():
            return worded(say("lobby-closed", why=" ".join(narrator.history(scene.changes[-1:]))))
        case Shelved():
            return worded(say("shelved", who=say.listing(list(map(names, table.people or table.computers)))))
        case Lobby() as lobby:
            just_now = narrator.recent([c for c in scene.changes if c.version > scene.delivery.shown_version])
            text = "\n".join((lobby_text(table, lobby, names, say), *just_now))
            panel: list[Item] = [ui.TextDisplay(text), *lobby_rows(table, lobby, names, say)]
        case Playing() as play:
            panel = [*_game_panel(scene, play, names, narrator, say), *table_notices(table, play, names, say)]
            if table.is_running and len(awaited := waiting_for(play.game)) == 1:
                accent = PLAYERS[awaited[0]]
        case phase:
            assert_never(phase)
    container: Item = ui.Container(*panel, accent_colour=discord.Colour.from_rgb(*accent))
    return Message(
        [container], [board_picture(table, names, say, _since_the_roll(scene))], pings.to_ping(scene)
    )


def history_message(scene: Scene) -> Message:
    say, posted = catalogue(scene.table.options.language), scene.delivery.posted
    own = [change for change in scene.changes if change.version > scene.delivery.page_since]
    lines = Narrator(scene.table, say).history(own) or [say("told-turn", turn=posted.page if posted else 0)]
    return Message(
        [ui.TextDisplay("\n".join(f"-# {line}" for line in lines))], moment_pictures(scene.table, own, say)
    )


def _game_panel(
    scene: Scene, play: Playing, names: Names, narrator: Narrator, say: Catalogue
) -> Iterator[Item]:
    table = scene.table
    told = _story(scene, play, names, narrator, say)
    # A ping needs a mention, and those who are awaited have theirs below.
    if pings.was_resumed(scene) and (others := [c for c in table.present if c not in table.awaited]):
        told.append(say("back-to-the-table", who=names.mentions(others)))
    if recent := "\n".join(filter(None, told)):
        yield ui.TextDisplay(recent)
    if table.is_running:
        lines = prompts.what_is_open(table, play, scene.now, names, say, scene.delivery.lessons)
        yield ui.TextDisplay("\n".join(lines))
        yield from move_rows(table, play, say)
    else:
        yield from pause_notice(table, play, names, say)


def _story(scene: Scene, play: Playing, names: Names, narrator: Narrator, say: Catalogue) -> list[str]:
    table, awaited = scene.table, scene.table.awaited
    if len(awaited) == 1:
        acted_at = play.attendance_of(awaited[0]).acted_at
        missed = drives_in([change for change in scene.changes if change.version > acted_at], awaited[0])
        if missed and isinstance(table.place, Private):
            # The computers have played at once, so what came of their own click has not been seen.
            own = [change for change in scene.changes if change.version == acted_at]
            later = [change for change in scene.changes if change.version > acted_at]
            return [*narrator.recent(own), *narrator.since_they_acted(later, awaited[0], acted_at)]
        # At a live table one turn is told in full, since they have just watched it.
        if missed > (table.options.pace is Pace.LIVE) or (missed and table.computers):
            return narrator.since_they_acted(scene.changes, awaited[0], acted_at)
    own = [change for change in scene.changes if change.version >= scene.delivery.page_since]
    if isinstance(play.game.bill, Auction):
        # The lot and its bids need the room.
        return narrator.recent(own, most=1)
    return [*narrator.recent(own), *prompts.why_nothing_came(table, play.game, own, names, say)]


def _since_the_roll(scene: Scene) -> list[Event]:
    """What the picture marks as new: the latest drive and all that followed it."""
    happened = [event for change in scene.changes for event in change.events]
    drives = [place for place, event in enumerate(happened) if isinstance(event, Moved)]
    return happened[drives[-1] :] if drives else happened
