"""A person's own statistics, over every place where they have played."""

from collections.abc import Iterator, Sequence

from bot.league.career import Career
from bot.league.daily import longest_streak
from bot.store.dailies import Attempt
from bot.table.ladder import TOP
from bot.views.names import as_text
from bot.views.table.ladder import rung_name
from data.catalogue import Catalogue


def career_page(career: Career, attempts: Sequence[Attempt], display_name: str, say: Catalogue) -> str:
    dailies = [attempt for attempt in attempts if attempt.place]
    if not career.games and not dailies:
        return say("career-none")
    rungs = (
        say("career-rung", level=rung_name(rung, say), beaten=int(rung in career.rungs_beaten))
        for rung in range(1, TOP + 1)
    )
    lines = [say("stats-title", name=as_text(display_name))]
    if career.games:
        lines.append(say("stats-games", games=career.games, wins=career.wins))
    lines += [say("career-ladder"), *rungs]
    if bests := list(_bests(career, say)):
        lines += [say("career-bests"), *bests]
    if dailies:
        lines.append(
            say(
                "career-dailies",
                games=len(dailies),
                wins=sum(attempt.place == 1 for attempt in dailies),
                worth=max(attempt.worth or 0 for attempt in dailies),
                streak=longest_streak({attempt.day for attempt in dailies}),
            )
        )
    return "\n".join((*lines, say("career-scope")))


def _bests(career: Career, say: Catalogue) -> Iterator[str]:
    for preset, worth in career.best_worths.items():
        yield say("career-best-worth", preset=say(f"preset-{preset}"), worth=worth)
    if career.fastest_classic_win:
        yield say("career-fastest-win", turns=career.fastest_classic_win)
    if career.longest_run_of_wins > 1:
        yield say("career-run", count=career.longest_run_of_wins)
