"""One tournament as the machine knows it: what people pressed, the draws, and the tables' results."""

from collections import Counter
from collections.abc import Mapping, Set
from typing import NamedTuple

from msgspec.structs import replace

from bot.league.tournament.model import Match, Tournament
from bot.store import Store
from bot.table.model import Over, Table
from tests.bot.machine.chat import Member
from tests.bot.machine.tournament import recount
from tests.bot.machine.tournament.recount import Entry, Share


class Drawn(NamedTuple):
    entries: list[Entry]
    is_final: bool
    # None until it opens.
    table: Table | None = None
    # None until it is over.
    shares: list[Share] | None = None


class Night:
    def __init__(self, tournament: Tournament, done: Counter[str]) -> None:
        self.tournament, self.display, self._done = tournament, None, done
        # In the order of signing up.
        self.entries: list[Entry] = []
        self.removed: list[Member] = []
        self.is_called_off = False
        # By the tables' ids.
        self.drawn: dict[int, Drawn] = {}
        self._numbered: dict[int, Entry] = {}

    def entry_of(self, member: Member) -> Entry | None:
        return next((e for e in self.entries if e.member is member and not e.is_forgotten), None)

    def lists(self, entry: Entry) -> bool:
        """A latecomer who leaves before being given a table is not in the standings, as with the sign-up."""
        return entry.status == "in" or any(entry in drawn.entries for drawn in self.drawn.values())

    def entered(self, member: Member, is_admitted: bool = False) -> None:
        assert member not in self.removed, "someone who was removed has entered again"
        if entry := self.entry_of(member):
            assert entry.sits_out and entry.status == "in", "someone has entered twice"
            entry.sits_out = False
            self._done["someone counted back in"] += 1
        else:
            assert is_admitted == bool(self.drawn), "someone has entered after the start"
            self.entries.append(Entry(member))
            if is_admitted:
                self._numbered[len(self.tournament.entrants)] = self.entries[-1]

    def left(self, member: Member, is_removed: bool = False) -> None:
        if is_removed:
            self.removed.append(member)
        if not (entry := self.entry_of(member)):
            return
        if not self.drawn:
            self.entries.remove(entry)
        elif entry.status != "removed":
            entry.status = "removed" if is_removed else "withdrew"
            self._done[f"an entrant {entry.status} during play"] += 1

    def forgot(self, member: Member) -> None:
        if entry := self.entry_of(member):
            if not self.tournament.is_closed:
                self.left(member)
            entry.is_forgotten = True

    async def read(self, store: Store, have_left: Set[int]) -> None:
        """Of the stored tournament it takes only the draws, and which tables were given up unopened."""
        stored = await store.tournaments.load(self.tournament.id)
        assert stored, "the tournament is lost"
        self.tournament, [self.display] = stored
        if self.tournament.rounds and not self._numbered:
            by_id = {entry.member.id: entry for entry in self.entries}
            numbered = enumerate(entrant.person.id for entrant in self.tournament.entrants)
            self._numbered = {number: by_id[user_id] for number, user_id in numbered if user_id in by_id}
        for number, each in enumerate(self.tournament.rounds, start=1):
            then = replace(self.tournament, rounds=self.tournament.rounds[:number])
            matches = {then.table_id(index): match for index, match in enumerate(each.matches)}
            if not matches.keys() & self.drawn.keys():
                self._draw(matches, each.is_final)
            was_over = all(self.drawn[table_id].shares for table_id in matches)
            for table_id, match in matches.items():
                found = await store.load(table_id)
                drawn = self.drawn[table_id]._replace(table=found.table if found else None)
                self.drawn[table_id] = (
                    drawn if drawn.shares or self.is_called_off else self._count(drawn, match)
                )
            if (
                not was_over
                and not each.is_final
                and all(self.drawn[table_id].shares for table_id in matches)
            ):
                self._withdraw(have_left)

    def _draw(self, matches: Mapping[int, Match], is_final: bool) -> None:
        for table_id, match in matches.items():
            self.drawn[table_id] = Drawn([self._numbered[number] for number in match.players], is_final)
        seated = [entry for table_id in matches for entry in self.drawn[table_id].entries]
        if is_final:
            assert seated == recount.finalists(self.entries), "the wrong people play the final"
            self._done["a final"] += 1
        else:
            assert Counter(seated) == Counter(e for e in self.entries if e.plays_on), (
                "the wrong people are drawn"
            )

    def _withdraw(self, have_left: Set[int]) -> None:
        """Whoever has left the server is found out when another round is to be drawn."""
        due = [entry for entry in self.entries if entry.plays_on]
        for entry in due if len(due) > 1 else ():
            if entry.member.id in have_left:
                self.left(entry.member)
                self._done["an entrant left the server"] += 1

    def _count(self, drawn: Drawn, match: Match) -> Drawn:
        if drawn.table and isinstance(drawn.table.phase, Over):
            shares = recount.shares(drawn.entries, drawn.table.phase.result)
        elif not drawn.table and match.scores is not None:
            shares = recount.shares(drawn.entries, None)
        else:
            return drawn
        for entry, share in zip(drawn.entries, shares, strict=True):
            entry.sits_out = share.was_absent
            self._done[f"a score by rule {share.rule}"] += 1
            if drawn.is_final:
                entry.final = share
                self._done.update([f"a finalist who left, by rule {share.rule}"] * share.has_left)
            else:
                entry.rounds.append(share)
        return drawn._replace(shares=shares)
