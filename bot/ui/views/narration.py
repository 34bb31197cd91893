"""The past, told as sentences. It is told from its facts, and never from how the game stands now."""

from collections.abc import Sequence

from bot.table import facts
from bot.table.facts import Change
from bot.table.model import Table
from bot.ui.views.names import Names
from bot.ui.views.sentences import Sentence, Teller, Weight
from data.catalogue import Catalogue
from engine.board import standard_board

RECENT_LINES, MOST_RECENT_LINES = 2, 8
MOST_SENTENCES = 20


class Narrator:
    def __init__(self, table: Table, say: Catalogue) -> None:
        self._seats = table.seats
        self._board = game.board if (game := table.game) else standard_board()
        self._say = say

    def recent(self, changes: Sequence[Change]) -> str:
        """All that the last click caused. If that is one sentence within a turn, the one before it too."""
        told: list[Sentence] = []
        for version, happened in reversed(changes):
            # The pause's own notice says who paused.
            sentences = self._tell(Change(version, [f for f in happened if not isinstance(f, facts.Paused)]))
            told = [*sentences[len(told) - RECENT_LINES :], *told] if told else sentences
            if told and (told[0].drive or len(told) >= RECENT_LINES):
                break
        return "\n".join(_within_reason(told, MOST_RECENT_LINES))

    def history(self, changes: Sequence[Change]) -> str:
        """The one line that a finished message shrinks to."""
        return " ".join(_within_reason(self._lasting(changes), MOST_SENTENCES))

    def in_full(self, changes: Sequence[Change]) -> list[str]:
        return [sentence.text for sentence in self._lasting(changes)]

    def _lasting(self, changes: Sequence[Change]) -> list[Sentence]:
        return [s for change in changes for s in self._tell(change) if s.weight > Weight.PASSING]

    def _tell(self, change: Change) -> list[Sentence]:
        return Teller(self._board, Names(self._seats, self._say, version=change.version), self._say).tell(
            change
        )


def _within_reason(sentences: list[Sentence], most: int) -> list[str]:
    """The latest, and whatever must be told however long ago it was."""
    earlier = [sentence for sentence in sentences[:-most] if sentence.weight is Weight.LASTING]
    return [sentence.text for sentence in (*earlier, *sentences[-most:])]
