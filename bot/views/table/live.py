"""The table's live message, and the line of history that it shrinks to."""

from collections.abc import Callable, Iterator
from functools import cache

from msgspec.structs import replace

from bot.service.pings import calls_back
from bot.service.scenes import TableScene, reader_of
from bot.table.model import Cancelled, Lobby, Over, Playing, Shelved
from bot.views.message import Item, Message, Panel, Text, text_of, worded
from bot.views.names import Names
from bot.views.narration import Narrator, drives_in
from bot.views.pictures import board_picture, moment_pictures
from bot.views.table import direct_messages, predictions, prompts
from bot.views.table.finale import finale
from bot.views.table.fitting import fits
from bot.views.table.lobby import lobby_rows, lobby_text
from bot.views.table.moves import move_rows
from bot.views.table.notices import limit_line, pause_notice, table_notices
from data.catalogue import Catalogue, catalogue
from engine.events import BidPlaced, Event, Moved
from engine.game import Auction
from engine.legal import waiting_for
from render.art.palette import GOLD, PLAYERS

MOST_CHARACTERS = 4_000
# However little room there is, this many things are told to someone who was not watching.
FEWEST_UNSEEN = 2


def live_message(scene: TableScene) -> Message:
    message = _within_the_limit(_live_message, scene)
    if not scene.display.owner:
        return message
    heading = direct_messages.heading(scene.table, catalogue(scene.display.language))
    return message._replace(items=[heading, *message.items])


def history_message(scene: TableScene) -> Message:
    return _within_the_limit(_history_message, scene)


def _within_the_limit(view: Callable[[TableScene], Message], scene: TableScene) -> Message:
    """One of the application's emojis counts as about 35 characters, and a standard one as 1."""
    message = view(scene)
    if scene.emojis and len(text_of(message)) > MOST_CHARACTERS:
        return view(replace(scene, emojis={}))
    return message


def _live_message(scene: TableScene) -> Message:
    table, say = scene.table, catalogue(scene.display.language)
    names = Names(table.seats, say, table.present, emojis=scene.emojis, unpinged=scene.unpinged)
    narrator = Narrator(table, say, scene.emojis)
    accent = GOLD
    match table.phase:
        case Over() as over:
            return finale(table, over, scene.changes, say, is_in_its_channel=not scene.display.owner)
        case Cancelled():
            return worded(say("lobby-closed", why=" ".join(narrator.history(scene.changes[-1:]))))
        case Shelved():
            who = say.listing(list(map(names, table.people or table.computers)))
            return worded(f"{say('shelved', who=who)} {limit_line(table, say)}")
        case Lobby() as lobby:
            just_now = narrator.recent([c for c in scene.changes if c.version > scene.display.shown_version])
            text = "\n".join((lobby_text(table, lobby, names, say), *just_now))
            panel: list[Item] = [Text(text), *lobby_rows(table, lobby, names, say)]
        case Playing() as play:
            panel = _game_panel(scene, play, names, narrator, say)
            # The same buttons are behind More, so they never cost the board its place on a phone.
            invitation = (
                [] if scene.display.owner else predictions.invitation(table, play, scene.changes, say)
            )
            if invitation and fits([*panel, *invitation]):
                # They go first, so that no move button shifts when they leave.
                panel = [*invitation, *panel]
            if table.is_running and len(awaited := waiting_for(play.game)) == 1:
                accent = PLAYERS[awaited[0]]
    return Message([Panel(*panel, accent=accent)], [board_picture(table, names, say, _since_the_roll(scene))])


def _history_message(scene: TableScene) -> Message:
    say, posted = catalogue(scene.display.language), scene.display.posted
    own = [change for change in scene.changes if change.version > scene.display.page_since]
    lines = Narrator(scene.table, say, scene.emojis).history(own, scene.display.page_since) or [
        say("told-turn", turn=posted.page if posted else 0)
    ]
    return Message([Text("\n".join(f"-# {line}" for line in lines))], moment_pictures(scene.table, own, say))


def _game_panel(
    scene: TableScene, play: Playing, names: Names, narrator: Narrator, say: Catalogue
) -> list[Item]:
    """The fullest that leaves room for the board on a phone, or else the shortest."""
    table = scene.table
    # A ping needs a mention, and those who are awaited have theirs below.
    was_resumed = any(calls_back(table, fact) for fact in scene.news)
    others = [c for c in table.present if c not in table.awaited] if was_resumed else []
    called_back = [say("back-to-the-table", who=names.mentions(others))] if others else []
    controls = [
        *(
            move_rows(table, play, scene.players, say)
            if table.is_running
            else pause_notice(table, play, names, say)
        ),
        *table_notices(table, play, names, say),
    ]

    @cache
    def asked(is_brief: bool) -> str:
        lines = prompts.what_is_open(table, play, scene.now, names, say, scene.lessons, is_brief)
        return "\n".join(lines if table.is_running else ())

    def panel(told: list[str], is_brief: bool) -> list[Item]:
        texts = ("\n".join(filter(None, (*told, *called_back))), asked(is_brief))
        return [*(Text(text) for text in texts if text), *controls]

    for told in _stories(scene, play, names, narrator, say):
        for is_brief in (False, True):
            if fits(items := panel(told, is_brief)):
                return items
    return items


def _stories(
    scene: TableScene, play: Playing, names: Names, narrator: Narrator, say: Catalogue
) -> Iterator[list[str]]:
    """Ever shorter, for a phone's screen. What is left out is in the turns above and in the log."""
    table = scene.table
    is_live = table.terms.is_watched
    if reader := reader_of(table, scene.display):
        acted_at = play.attendance_of(reader).acted_at
        later = [change for change in scene.changes if change.version > acted_at]
        missed = drives_in(later, reader)
        if missed and table.terms.is_private:
            # The computers have played at once, so what came of their own click has not been seen.
            seen = narrator.recent([change for change in scene.changes if change.version == acted_at])
            yield from (
                [*seen, *told] for told in narrator.since_they_acted(later, reader, acted_at, FEWEST_UNSEEN)
            )
            return
        # At a live table one turn is told in full, since they have just watched it.
        if (
            missed > is_live
            or (missed and table.computers)
            or (not is_live and narrator.has_news_for(later, reader))
        ):
            is_whole = table.story_since(reader) <= acted_at
            yield from narrator.since_they_acted(
                scene.changes, reader, acted_at, 1 if is_live else FEWEST_UNSEEN, is_whole
            )
            if is_live:
                yield narrator.never_left_out(later[-1:])
            return
    own = [change for change in scene.changes if change.version >= scene.display.page_since]
    if isinstance(play.game.bill, Auction):
        # The lot says who leads, so a bid is not told as well.
        is_a_bid = own and own[-1].facts and isinstance(own[-1].facts[-1], BidPlaced)
        if not is_a_bid:
            yield narrator.recent(own, most=1)
    else:
        reasons = list(prompts.why_nothing_came(table, play.game, own, names, say))
        yield [*narrator.recent(own), *reasons]
        yield [*narrator.recent(own, most=2), *reasons]
        yield from (narrator.recent(own, most=most) for most in (2, 1))
    yield narrator.never_left_out(own[-1:])


def _since_the_roll(scene: TableScene) -> list[Event]:
    """What the picture marks as new: the latest drive and all that followed it."""
    happened = [event for change in scene.changes for event in change.events]
    drives = [place for place, event in enumerate(happened) if isinstance(event, Moved)]
    return happened[drives[-1] :] if drives else happened
