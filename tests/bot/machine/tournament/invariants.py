"""What must hold of a tournament and its message."""

from collections.abc import Callable, Iterator
from itertools import permutations

from bot.table.model import Over
from bot.table.result import Cause
from tests.bot.machine.chat import Chat
from tests.bot.machine.tournament import board, recount
from tests.bot.machine.tournament.night import Night


def the_champion_stayed(night: Night, text: str) -> None:
    """Unless every finalist left, as the last one can against computers."""
    if board.has_champion(text):
        left = {e.member.mark: e.final.has_left for e in night.entries if e.final}
        name = board.standings(text)[0].name
        assert not left.get(name or "") or all(left.values()), (
            f"{name} left the final, and is champion:\n{text}"
        )


def whoever_left_ranks_behind_whoever_stayed(night: Night, text: str) -> None:
    """It uses no points, so it holds whatever the scoring is."""
    names = [line.name for line in board.standings(text)]
    if not night.drawn or not board.has_champion(text):
        return
    named = [entry for entry in filter(night.lists, night.entries) if not entry.is_forgotten]
    for left, stayed in permutations(named, 2):
        has_left_the_final = left.final and left.final.has_left and stayed.final and not stayed.final.has_left
        is_due = left.status != "in" or (has_left_the_final and not stayed.sits_out)
        if is_due and stayed.status == "in":
            ahead, behind = stayed.member.mark, left.member.mark
            assert names.index(ahead) < names.index(behind), (
                f"{behind} left, and is ahead of {ahead}:\n{text}"
            )


def the_standings_equal_a_recount(night: Night, text: str) -> None:
    if not night.drawn:
        assert not board.has_champion(text), "a tournament with no game has a champion"
        return
    has_run_its_course = night.tournament.is_closed and not night.is_called_off
    last = recount.last_order(night.entries) if has_run_its_course else None
    assert board.has_champion(text) == bool(last), f"the results say otherwise of a champion:\n{text}"
    listed = [entry for entry in last or recount.standings(night.entries) if night.lists(entry)]
    counted = [
        board.Line(
            None if entry.is_forgotten else entry.member.mark,
            entry.points,
            entry.worth,
            has_medal=bool(last) and place < 3 and entry.status == "in",
        )
        for place, entry in enumerate(listed)
    ]
    assert board.standings(text) == counted, f"the standings differ from a recount:\n{text}\n{counted}"


def only_a_winner_is_said_to_have_won(night: Night, text: str) -> None:
    for entries, _, table, shares in night.drawn.values():
        if table and (name := board.table_winner(text, table.place.channel_id)):
            winners = [e.member.mark for e, share in zip(entries, shares or (), strict=False) if share.wins]
            assert winners == [name], f"{name} is said to have won a game that they did not:\n{text}"


OF_THE_MESSAGE: tuple[Callable[[Night, str], None], ...] = (
    the_champion_stayed,
    whoever_left_ranks_behind_whoever_stayed,
    the_standings_equal_a_recount,
    only_a_winner_is_said_to_have_won,
)


def nobody_removed_sits_again(night: Night) -> None:
    for drawn in night.drawn.values():
        if drawn.table and not drawn.table.is_closed and not night.tournament.is_closed:
            seated = [member.mark for member in night.removed if drawn.table.has_player(member.id)]
            assert not seated, f"{seated} were removed, and have a seat"


def no_table_ends_by_a_limit_that_it_had_not_shown(night: Night, chat: Chat) -> Iterator[str]:
    """Gives the kinds of limit that have ended one. A table with no person left has nobody to tell."""
    for table in (drawn.table for drawn in night.drawn.values() if drawn.table and drawn.table.people):
        if isinstance(table.phase, Over) and table.phase.result.cause in (Cause.TIME_CALLED, Cause.STOPPED):
            said = "\n".join(chat.channels[table.place.channel_id].said)
            limits = board.limits(said)
            assert limits, "time was called at a table that showed no limit"
            assert limits[-1].at <= table.changed_at, "time was called before the limit that was shown"
            assert board.WARNING in said, "time was called with no warning"
            yield limits[-1].kind
