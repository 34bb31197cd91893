"""The messages that hand over a finished game's record or replay."""

from collections.abc import Iterable

import discord
from discord import ui

from bot.ui.views.message import Attachment, Item, Message
from data.catalogue import Catalogue


def record_message(lines: Iterable[str], say: Catalogue) -> Message:
    file = Attachment("hotels-game.jsonl", "".join(f"{line}\n" for line in lines).encode())
    items: list[Item] = [ui.TextDisplay(say("export-ready")), ui.File(f"attachment://{file.name}")]
    return Message(items, attachment=file)


def replay_message(replay: bytes, say: Catalogue) -> Message:
    file = Attachment("replay.gif", replay)
    shown = discord.MediaGalleryItem(f"attachment://{file.name}", description=say("alt-replay"))
    return Message([ui.MediaGallery(shown)], attachment=file)
