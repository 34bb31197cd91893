"""Who must be told of a change. Whoever gets a table is told by the call to it instead."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from bot.display.model import Display, Held, Notice
from bot.league.tournament import commands
from bot.league.tournament.model import SignUp, Tournament

Kind = Literal[
    "removed", "no-show", "delayed", "unplayed", "not-in-final", "over", "reminder", "moved", "admitted"
]


def caused_by(command: commands.Command, before: Tournament, after: Tournament) -> list[Notice]:
    match command:
        case commands.Admit(person):
            return [Notice("admitted", (person.id,), before.version)]
        case commands.Move():
            changes: Iterable[tuple[Kind, Sequence[int]]] = [("moved", before.still_in)]
        case commands.Tick() if isinstance(after.phase, SignUp):
            changes = [("reminder", before.still_in)]
        case _:
            changes = _changes(before, after)
    return [notice(before, kind, numbers) for kind, numbers in changes if numbers]


def notice(tournament: Tournament, kind: Kind, numbers: Iterable[int]) -> Notice:
    return Notice(kind, tuple(tournament.entrants[n].person.id for n in numbers), tournament.version)


def of_delay(tournament: Tournament) -> Notice:
    seated = {player for table_id in tournament.unopened for player in tournament.in_play[table_id].players}
    return notice(tournament, "delayed", (number for number in tournament.still_in if number in seated))


def still_named(display: Display, tournament: Tournament) -> Display:
    """Less whoever has been forgotten."""
    named = {entrant.person.id for entrant in tournament.entrants}
    notices = (
        replace(each, user_ids=tuple(u for u in each.user_ids if u in named)) for each in display.notices
    )
    return replace(display, notices=tuple(notices), held=tuple(h for h in display.held if h.user_id in named))


def pings_of(display: Display) -> list[tuple[int, str]]:
    """Each person to be told, with the kind of notice."""
    return [(user_id, notice.kind) for notice in display.notices for user_id in notice.user_ids]


def released(held: Sequence[Held]) -> list[Notice]:
    """Their morning tells them apart from the notice that others had in the night."""
    return [
        Notice(kind, tuple(h.user_id for h in held if h.reason == kind), int(until.timestamp()))
        for kind, until in {h.reason: h.until for h in held}.items()
    ]


def _changes(before: Tournament, after: Tournament) -> Iterator[tuple[Kind, Sequence[int]]]:
    # An entrant's number changes only when someone joins or leaves the sign-up, which is no news.
    if len(before.entrants) != len(after.entrants):
        return
    pairs = list(enumerate(zip(before.entrants, after.entrants, strict=True)))
    yield "removed", [n for n, (old, new) in pairs if new.status == "removed" and not old.has_left]
    yield "no-show", [n for n, (old, new) in pairs if (old.status, new.status) == ("in", "no-show")]
    still_in = after.still_in
    if after.is_closed:
        yield "over", [] if before.is_closed else still_in
        return
    for earlier, later in zip(before.rounds, after.rounds, strict=False):
        for was, now in zip(earlier.matches, later.matches, strict=True):
            if now.outcome == "unplayed" != was.outcome:
                yield "unplayed", [number for number in now.players if number in still_in]
    if len(after.rounds) > len(before.rounds) and after.rounds[-1].is_final:
        yield "not-in-final", [n for n in still_in if n not in after.rounds[-1].matches[0].players]
