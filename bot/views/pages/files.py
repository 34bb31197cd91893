"""The messages that hand over a finished game's record or replay."""

from collections.abc import Iterable

from bot.views.message import Attachment, Download, Image, Message, Text
from data.catalogue import Catalogue


def record_message(lines: Iterable[str], say: Catalogue) -> Message:
    file = Attachment("hotels-game.jsonl", "".join(f"{line}\n" for line in lines).encode())
    return Message([Text(say("export-ready")), Download(file.name)], attachment=file)


def replay_message(replay: bytes, say: Catalogue) -> Message:
    file = Attachment("replay.gif", replay)
    return Message([Image(file.name, say("alt-replay"))], attachment=file)
