"""The past, told at each length. It is told from its facts, and never from how the game stands now."""

from collections.abc import Iterator, Mapping, Sequence

from bot.table import facts
from bot.table.facts import Change, Note
from bot.table.model import Table
from bot.views.digest import Digest
from bot.views.names import Names
from bot.views.outdating import still_true
from bot.views.phrases import Doings
from bot.views.sentences import Sentence, Teller, Weight
from data.catalogue import Catalogue
from engine import events
from engine.board import standard_board
from engine.game import Colour

RECENT_LINES, MOST_RECENT_LINES = 2, 4
MOST_NOTES, MOST_NOTES_IN_NEWS = 3, 2
MOST_PHRASES, PHRASES_A_LINE = 8, 2
# Once play has gone on, no other note is news.
LASTING_NOTES = (facts.TimedOut, facts.HandedOver, facts.PaceChanged)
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
        for version, happened in reversed(still_true(changes)):
            change = Change(version, [fact for fact in happened if not isinstance(fact, UNTOLD)])
            if drives_in([change]) > 1:
                # They were told before the move that followed them.
                if any(later.events for later in changes if later.version > version):
                    break
                return [
                    *self._notes([change]),
                    *self._counted(self._digest([change]), most * PHRASES_A_LINE),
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

    def has_news_for(self, changes: Sequence[Change], reader: Colour) -> bool:
        """Whether a rent rose, a player left, or something was done with the reader's money or property."""
        return self._digest(changes, reader).left_out(0) > 0

    def since_they_acted(
        self, changes: Sequence[Change], reader: Colour, acted_at: int, fewest: int, is_whole: bool = True
    ) -> Iterator[list[str]]:
        """Ever shorter, down to the `fewest` things that the reader must know.

        Of their own last click, only the bill is told again. If not `is_whole`, the changes start after it.
        """
        bill = [
            Change(version, [f for f in happened if _is_bill_of(f, reader)])
            for version, happened in changes
            if version == acted_at
        ]
        news = still_true([change for change in changes if change.version > acted_at])
        digest = self._digest([*bill, *news], reader)
        last_move = max((change.version for change in news if change.events), default=0)

        def story(most: int, is_full: bool) -> list[str]:
            notes = [
                (change, note)
                for change, note in _notes_in(news)
                if change.version >= last_move
                or (isinstance(note, LASTING_NOTES) and (is_full or _is_about(note, reader)))
            ][-MOST_NOTES_IN_NEWS:]
            # A time-out comes before the moves that it caused, and what was said since after them.
            earlier, later = (
                [
                    self._teller(c).of_note(note).text
                    for c, note in notes
                    if (c.version > last_move) == is_later
                ]
                for is_later in (False, True)
            )
            deeds = (
                self._counted(digest, most)
                if is_whole
                else [*digest.lines(most), self._say("digest-much-more")]
            )
            return [*earlier, *deeds, *later]

        fullest = min(digest.size, MOST_PHRASES)
        vital = min(max(digest.vital, 1), fullest)
        yield from (story(most, is_full=True) for most in range(fullest, vital - 1, -1))
        yield from (story(most, is_full=False) for most in range(vital, min(fewest, vital) - 1, -1))

    def never_left_out(self, changes: Sequence[Change]) -> list[str]:
        """What was said at the table, and the weightiest of any exits, bills, sales and rises of rent."""
        digest = self._digest(changes)
        return [*self._notes(still_true(changes)), *digest.lines(min(digest.vital, PHRASES_A_LINE))]

    def history(self, changes: Sequence[Change], since: int = 0) -> list[str]:
        """What a finished message shrinks to. Earlier messages tell the versions up to `since`."""
        told = [
            Change(change.version, [fact for fact in change.facts if not _is_passing(fact)])
            for change in still_true(changes)
        ]
        # An earlier message still tells a move that was taken back after it, so this one must correct it.
        corrections = [
            self._teller(change).of_note(note).text
            for change, note in _notes_in(changes)
            if isinstance(note, facts.Undone) and note.version <= since
        ]
        openings = [sentence.text for c in told if (sentence := self._teller(c).opening(c))]
        lines = [
            *corrections,
            *self._notes(told),
            *openings,
            *self._counted(self._digest(told), MOST_PHRASES),
        ]
        return lines or self.recent(told, most=1)

    def in_full(self, changes: Sequence[Change]) -> list[str]:
        sentences = (sentence for change in changes for sentence in self._teller(change).tell(change))
        return [sentence.text for sentence in sentences if sentence.weight > Weight.PASSING]

    def _digest(self, changes: Sequence[Change], reader: Colour | None = None) -> Digest:
        names = Names(self._seats, self._say, emojis=self._emojis)
        return Digest(Doings(self._board, self._seats, changes), names, self._say, reader)

    def _counted(self, digest: Digest, most: int) -> list[str]:
        count = digest.left_out(most)
        return [*digest.lines(most), *([self._say("digest-more", count=count)] if count else [])]

    def _notes(self, changes: Sequence[Change]) -> list[str]:
        return [self._teller(change).of_note(note).text for change, note in _notes_in(changes)[-MOST_NOTES:]]

    def _teller(self, change: Change) -> Teller:
        names = Names(self._seats, self._say, version=change.version, emojis=self._emojis)
        return Teller(self._board, names, self._say)


def drives_in(changes: Sequence[Change], but_for: Colour | None = None) -> int:
    return sum(
        isinstance(f, events.Moved) and f.player != but_for for change in changes for f in change.facts
    )


def _notes_in(changes: Sequence[Change]) -> list[tuple[Change, Note]]:
    return [(c, f) for c in changes for f in c.facts if isinstance(f, Note) and not isinstance(f, UNTOLD)]


def _is_passing(fact: facts.Fact) -> bool:
    return isinstance(fact, facts.Undone | facts.Reminded)


def _is_about(note: Note, colour: Colour) -> bool:
    return isinstance(note, facts.PlayerNote) and note.player.colour == colour


def _is_bill_of(fact: facts.Fact, guest: Colour) -> bool:
    return isinstance(fact, events.Paid) and (fact.reason, fact.payer) == ("rent", guest)
