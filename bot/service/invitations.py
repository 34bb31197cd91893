"""Who has lately been invited by whom. A table's own memory of its pings ends with the table."""

from datetime import datetime

from bot.service.pings import QUIET, Reason
from bot.service.scenes import TableScene
from bot.table.model import Lobby


class Invitations:
    def __init__(self) -> None:
        # By the opener's and the friend's ids: when, and to which table.
        self._latest: dict[tuple[int, int], tuple[datetime, int]] = {}

    def repeated_in(self, scene: TableScene) -> set[int]:
        """Those whom this lobby's opener has just invited to another. It notes the rest."""
        if not isinstance(lobby := scene.table.phase, Lobby) or scene.display.posted:
            return set()
        self._latest = {pair: last for pair, last in self._latest.items() if last[0] > scene.now - QUIET}
        this = scene.now, scene.table.id
        invited = (ping.user_id for ping in scene.pings if ping.reason is Reason.INVITED)
        return {
            friend
            for friend in invited
            if self._latest.setdefault((lobby.opener.id, friend), this)[1] != this[1]
        }
