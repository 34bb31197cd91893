"""One showing of a table: its messages, ready to send, and what it leaves to be tidied up."""

from dataclasses import dataclass, field
from hashlib import blake2s
from typing import Any

from bot.service.showing import Scene
from bot.store.delivery import Posted
from bot.table.model import Table
from bot.ui.sending.outgoing import Outgoing, outgoing, pinging
from bot.views.message import Message, text_of, with_small_print
from bot.views.table.pings import ping_text, to_ping
from data.catalogue import catalogue


@dataclass
class Update:
    scene: Scene
    message: Message
    live: Outgoing
    # What the last live message shrinks to, if this is a new page.
    shrunk: Message | None
    history: Outgoing | None
    may_have_orphans: bool
    leftovers: list[int] = field(default_factory=list)
    # A ping in plain text that has been posted, and has yet to be edited into the live message.
    ping_id: int | None = None

    @property
    def table(self) -> Table:
        return self.scene.table

    @property
    def posted(self) -> Posted | None:
        return self.scene.delivery.posted

    @property
    def nonce(self) -> str:
        """It makes it harmless to send the same position again, after a crash or a lost answer."""
        position = f"{self.table.id}:{self.table.version - self.scene.delivery.failures}"
        return blake2s(position.encode(), digest_size=12).hexdigest()

    def plain_ping(self) -> dict[str, Any] | None:
        text = ping_text(self.scene)
        return {"content": text, "allowed_mentions": pinging(to_ping(self.scene))} if text else None

    async def draw(self) -> None:
        """A picture can be kept only by the message that has it."""
        if self.live.kept:
            self.live = await outgoing(self.message)

    async def leave_out_pictures(self) -> None:
        self.message = in_words(self.message, self.table.options.language)
        self.live = await outgoing(self.message)
        self.history = self.shrunk and await outgoing(self.shrunk._replace(pictures=()))


def in_words(message: Message, language: str) -> Message:
    """Without the picture that Discord refused, and saying so."""
    return with_small_print(message._replace(pictures=()), catalogue(language)("picture-refused"))


def with_pings(message: Message, scene: Scene) -> Message:
    """Whoever is pinged stays mentioned, or Discord would take back their mark of an unread mention."""
    if not (user_ids := to_ping(scene)):
        return message._replace(pings=())
    text = text_of(message)
    missing = " ".join(mention for user_id in user_ids if (mention := f"<@{user_id}>") not in text)
    return (with_small_print(message, missing) if missing else message)._replace(pings=user_ids)
