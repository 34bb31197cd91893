"""What must hold of a table from one command to the next."""

from collections import Counter
from datetime import date

from bot.table import commands
from bot.table.commands import Ask, Command
from bot.table.model import Lobby, Over, Playing, Table
from bot.table.result import Cause

# Each is counted when its check has had something to check.
OCCASIONS = {"a vote lapsed", "a game with hints between people", "someone removed from a lobby"}


class Promises:
    def __init__(self, done: Counter[str]) -> None:
        self._done = done
        # By table and person.
        self._removed: set[tuple[int, int]] = set()
        self._asked_for_hints: set[int] = set()
        self._unrated: set[int] = set()
        self._attempts: dict[tuple[date, int], int] = {}

    def check(self, before: Table, command: Command, after: Table) -> None:
        self.a_removal_holds(before)
        if isinstance(command, Ask):
            _what_is_final_is_asked_first(before, command, after)
            self._a_vote_lapses_when_play_goes_on(before, command, after)
            self._hints_are_chosen(before, command, after)
            self._note_removals(before, command)
        if after.id in self._unrated and isinstance(after.phase, Over):
            assert not after.phase.result.rated, "a game with hints is rated"

    def one_attempt_is_one(self, table: Table) -> None:
        """It is of stored tables, and outlasts `/hotels forget-me`."""
        for user_id in table.holder_ids if table.terms.daily else ():
            first = self._attempts.setdefault((table.terms.daily.day, user_id), table.id)
            assert first == table.id, "someone has a second daily game"

    def a_removal_holds(self, table: Table) -> None:
        """It is of stored tables, since the service refuses a seat that the table's rules would give."""
        seated = {(table.id, person.id) for person in table.people_in(table.people)}
        assert not self._removed & seated, "someone removed has a seat"

    def _a_vote_lapses_when_play_goes_on(self, before: Table, ask: Ask, after: Table) -> None:
        was, now = before.phase, after.phase
        if (
            isinstance(ask.request, commands.MakeMove)
            and isinstance(was, Playing)
            and isinstance(now, Playing)
        ):
            # A roll that is held has yet to be made.
            has_moved, mover = now.game != was.game, before.colour_of(ask.person.id)
            for vote, left in ((was.stop_vote, now.stop_vote), (was.pace_vote, now.pace_vote)):
                if vote and has_moved and mover not in vote.agreed:
                    assert not left, "a vote outlives a move by someone who had not agreed"
                    self._done["a vote lapsed"] += 1

    def _hints_are_chosen(self, before: Table, ask: Ask, after: Table) -> None:
        if not isinstance(lobby := before.phase, Lobby):
            return
        if ask.request == commands.SetHints("on") or lobby.rematch_of in self._asked_for_hints:
            self._asked_for_hints.add(before.id)
        if after.game and len(after.people) > 1 and after.terms.has_hints:
            assert after.id in self._asked_for_hints, "people have hints that nobody asked for"
            self._unrated.add(after.id)
            self._done["a game with hints between people"] += 1

    def _note_removals(self, before: Table, ask: Ask) -> None:
        match ask.request:
            case commands.Remove(user_id) if user_id != ask.person.id and before.colour_of(user_id):
                self._removed.add((before.id, user_id))
                self._done["someone removed from a lobby"] += 1
            case commands.Invite(friends):
                self._removed -= {(before.id, person.id) for person in friends}


def _what_is_final_is_asked_first(before: Table, ask: Ask, after: Table) -> None:
    if ask.request == commands.Begin() and isinstance(lobby := before.phase, Lobby) and lobby.invited:
        assert ask.person.id == lobby.opener.id, "a stranger has begun without the friends, unasked"
    if isinstance(after.phase, Over) and after.phase.result.cause is Cause.MODERATOR:
        is_on_purpose = ask.request == commands.Overrule() or ask.person.id not in before.holder_ids
        assert ask.is_moderator and is_on_purpose, "a player has stopped the game with no vote, unasked"
