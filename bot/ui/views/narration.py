"""The past, told at each length. It is told from its facts, and never from how the game stands now."""

from collections.abc import Mapping, Sequence

from bot.table import facts
from bot.table.facts import Change, Note
from bot.table.model import Table
from bot.ui.views.digest import Matters, digest
from bot.ui.views.names import Names
from bot.ui.views.sentences import Sentence, Teller, Weight
from data.catalogue import Catalogue
from engine import events
from engine.board import standard_board
from engine.game import Colour

RECENT_LINES, MOST_RECENT_LINES = 2, 4
MOST_NOTES = 3
PHRASES_LIVE, PHRASES_IN_HISTORY = 2, 3
# The first is told by the pause's own notice, and the second by nothing.
UNTOLD = (facts.Paused, facts.Untold)


class Narrator:
    def __init__(self, table: Table, say: Catalogue, emojis: Mapping[str, str] | None = None) -> None:
        self._seats = table.seats
        self._board = game.board if (game := table.game) else standard_board()
        self._say = say
        self._emojis = emojis

    def recent(self, changes: Sequence[Change], most: int = MOST_RECENT_LINES) -> list[str]:
        """All that the last click caused. If that is one sentence within a turn, the one before it too."""
        told: list[Sentence] = []
        for version, happened in reversed(changes):
            change = Change(version, [fact for fact in happened if not isinstance(fact, UNTOLD)])
            if drives_in([change]) > 1:
                # They were told before the move that followed them.
                if any(later.events for later in changes if later.version > version):
                    break
                return [
                    *self._notes([change]),
                    *self._digest([change], PHRASES_LIVE),
                    *(s.text for s in told),
                ]
            sentences = self._teller(change).tell(change)
            if told:
                sentences = [sentence for sentence in sentences if sentence.weight > Weight.PASSING]
            told = [*sentences[len(told) - RECENT_LINES :], *told] if told else sentences
            if drives_in([change]) or len(told) >= RECENT_LINES:
                break
        earlier = [sentence for sentence in told[:-most] if sentence.weight is Weight.LASTING]
        return [sentence.text for sentence in (*earlier, *told[-most:])]

    def since_they_acted(
        self,
        changes: Sequence[Change],
        reader: Colour,
        acted_at: int,
        most_phrases: int = PHRASES_LIVE,
        least: Matters = Matters.DRIVE,
    ) -> list[str]:
        """A line for each rival. Of the reader's own last click, only the bill is told again."""
        bill = [
            Change(version, [f for f in happened if _is_bill_of(f, reader)])
            for version, happened in changes
            if version == acted_at
        ]
        news = [change for change in changes if change.version > acted_at]
        # A time-out comes before the moves that it caused, and what was said at the table after them.
        causes, remarks = (
            [change for change in news if bool(change.events) == moved] for moved in (True, False)
        )
        deeds = self._digest([*bill, *news], most_phrases, least, reader)
        return [*self._notes(causes), *deeds, *self._notes(remarks)]

    def never_left_out(self, changes: Sequence[Change]) -> list[str]:
        """What was said at the table, a bill and a player's exit."""
        return [*self._notes(changes), *self._digest(changes, 1, Matters.BILL)]

    def history(self, changes: Sequence[Change]) -> list[str]:
        """What a finished message shrinks to."""
        openings = [sentence.text for c in changes if (sentence := self._teller(c).opening(c))]
        lines = [*self._notes(changes), *openings, *self._digest(changes, PHRASES_IN_HISTORY)]
        return lines or self.recent(changes, most=1)

    def in_full(self, changes: Sequence[Change]) -> list[str]:
        sentences = (sentence for change in changes for sentence in self._teller(change).tell(change))
        return [sentence.text for sentence in sentences if sentence.weight > Weight.PASSING]

    def _digest(
        self,
        changes: Sequence[Change],
        most_phrases: int,
        least: Matters = Matters.DRIVE,
        reader: Colour | None = None,
    ) -> list[str]:
        names = Names(self._seats, self._say, emojis=self._emojis)
        return list(digest(self._seats, changes, most_phrases, names, self._say, least, reader).values())

    def _notes(self, changes: Sequence[Change]) -> list[str]:
        notes = [
            (c, f) for c in changes for f in c.facts if isinstance(f, Note) and not isinstance(f, UNTOLD)
        ]
        return [self._teller(change).of_note(note).text for change, note in notes[-MOST_NOTES:]]

    def _teller(self, change: Change) -> Teller:
        names = Names(self._seats, self._say, version=change.version, emojis=self._emojis)
        return Teller(self._board, names, self._say)


def drives_in(changes: Sequence[Change], but_for: Colour | None = None) -> int:
    return sum(
        isinstance(f, events.Moved) and f.player != but_for for change in changes for f in change.facts
    )


def _is_bill_of(fact: facts.Fact, guest: Colour) -> bool:
    return isinstance(fact, events.Paid) and (fact.reason, fact.payer) == ("rent", guest)
