"""A person's lobbies and running games, for `/hotels games`."""

from collections.abc import Sequence

from bot.store.stored import Stored
from bot.table.deadlines import limit_of
from bot.table.model import Playing, Shelved, Table
from bot.views.controls import OnTable
from bot.views.message import BUTTONS_IN_A_ROW, Link, Message, Row, button, button_rows, timestamp, worded
from data.catalogue import Catalogue

MOST_LISTED = 20


def link_to(stored: Stored[Table], user_id: int | None = None) -> str:
    """In this person's direct messages, if it comes there."""
    display = next((d for d in stored.displays if user_id and d.owner == user_id and d.posted), stored.home)
    place, posted = display.address, display.posted
    channel = f"https://discord.com/channels/{place.guild_id or '@me'}/{place.channel_id}"
    return f"{channel}/{posted.message_id}" if posted else channel


def next_game(waiting: Sequence[Stored[Table]], user_id: int, say: Catalogue) -> Message:
    first = min(waiting, key=lambda stored: _urgency(stored.table, user_id))
    link = Link(say("do-next-game"), link_to(first, user_id))
    return worded(say("games-also-waiting", count=len(waiting)), Row(link))


def game_list(tables: Sequence[Stored[Table]], user_id: int, guild_id: int | None, say: Catalogue) -> Message:
    """A shelved game has a button if it belongs to the server where this is asked."""
    if not tables:
        return worded(say("games-none"))
    listed = sorted(tables, key=lambda stored: _urgency(stored.table, user_id))[:MOST_LISTED]
    lines = [say("games-title"), *(_line(stored, user_id, guild_id, say) for stored in listed)]
    if len(tables) > MOST_LISTED:
        lines.append(say("games-more", count=len(tables) - MOST_LISTED))
    buttons = [
        button(
            say("do-resume-here", turn=table.phase.game.turn.number), table.id, OnTable.RESUME_HERE, emoji="▶️"
        )
        for table, _ in listed
        if isinstance(table.phase, Shelved) and table.place.guild_id == guild_id
    ]
    buttons += (
        button(_private_label(table, play, say), table.id, OnTable.RESUME_HERE, emoji="🔒")
        for table, _ in listed
        if table.terms.is_private and isinstance(play := table.phase, Playing)
    )
    return worded("\n".join(lines), *button_rows(buttons[: 2 * BUTTONS_IN_A_ROW]))


def _private_label(table: Table, play: Playing, say: Catalogue) -> str:
    return say(
        "do-continue-daily" if table.terms.daily else "do-continue-private", turn=play.game.turn.number
    )


def _urgency(table: Table, user_id: int) -> tuple[bool, bool, float]:
    colour, play = table.colour_of(user_id), table.phase
    ends = play.countdown.ends if isinstance(play, Playing) and play.countdown else None
    return colour not in table.awaited, colour not in table.away, ends.timestamp() if ends else float("inf")


def _line(stored: Stored[Table], user_id: int, guild_id: int | None, say: Catalogue) -> str:
    table, link = stored.table, link_to(stored)
    colour, play = table.colour_of(user_id), table.phase
    if isinstance(play, Shelved):
        key = "games-shelved" if table.place.guild_id == guild_id else "games-shelved-elsewhere"
        until = timestamp(limit_of(table).at, "f")
        return say(key, link=link, turn=play.game.turn.number, until=until)
    if not isinstance(play, Playing):
        return say("games-lobby", link=link)
    if table.terms.is_private:
        return say("games-daily" if table.terms.daily else "games-private", turn=play.game.turn.number)
    if colour in table.away:
        return say("games-away", link=link)
    if not table.is_running:
        return say("games-paused", link=link)
    if colour not in table.awaited:
        return say("games-running", link=link, turn=play.game.turn.number)
    if play.countdown and play.countdown.ends:
        return say("games-due", link=link, when=timestamp(play.countdown.ends))
    return say("games-waiting", link=link)
