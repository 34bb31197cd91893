"""Who may see a table. A control's id can be made by hand, so holding one proves nothing."""

from bot.table.model import Over, Table
from bot.table.places import Chat
from bot.table.refusal import Refused


def require_reader(table: Table, user_id: int, chat: Chat) -> None:
    """Its own people, anyone in its channel, and its server once it is in that server's history."""
    place = table.place
    is_in_history = table.terms.league and isinstance(table.phase, Over)
    is_beside_it = place.guild_id == chat.guild_id and (is_in_history or place.channel_id == chat.channel_id)
    if not is_beside_it and user_id not in table.user_ids:
        # A stranger does not even learn that it exists.
        raise Refused("game-gone")
