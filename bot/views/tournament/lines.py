"""The lines that a tournament's messages share."""

from bot.league.tournament.model import TIMINGS, Match, Tournament, Won
from bot.league.tournament.scoring import AVERAGE, POINTS, Total
from bot.table.timers import ALLOWANCES, DAY, HOUR, MINUTE, Pace
from bot.views.names import as_text
from bot.views.namesakes import ListedNames, place_mark
from data.catalogue import Catalogue

# With the longest names, this many and sixteen tables fit in a message.
LINES = 16


def title(name: str, say: Catalogue) -> str:
    return as_text(name) or say("tournament-unnamed")


class Lines:
    def __init__(self, tournament: Tournament, say: Catalogue) -> None:
        self._tournament = tournament
        self._say = say
        self.names = ListedNames((entrant.person for entrant in tournament.entrants), say)

    def name(self, entrant: int) -> str:
        return self.names(self._tournament.entrants[entrant].person)

    def stage(self) -> str:
        rounds = self._tournament.rounds
        if rounds[-1].is_final:
            return self._say("tournament-final")
        return self._say("tournament-round", round=len(rounds), rounds=self._tournament.plan.rounds)

    def standing(self, place: int, total: Total) -> str:
        tournament, say = self._tournament, self._say
        # Before any game has ended, the order is only that of signing up.
        is_ranked = any(match.scores for each in tournament.rounds for match in each.matches)
        may_have_medal = isinstance(tournament.phase, Won) and not tournament.entrants[total.entrant].has_left
        mark = place_mark(place) if may_have_medal else f"`{place}`"
        parts = [f"{mark} {self.name(total.entrant)}" if is_ranked else self.name(total.entrant)]
        parts.append(say("tournament-points", points=total.points))
        if is_ranked:
            parts.append(say("money", amount=total.worth))
        if (status := tournament.entrants[total.entrant].status) != "in":
            parts.append(say(f"tournament-status-{status}"))
        return " · ".join(parts)

    def table(self, number: int, match: Match) -> str:
        where = f"<#{match.channel_id}>" if match.channel_id else self._say("tournament-table", table=number)
        if match.scores is None:
            return self._say("tournament-playing" if match.channel_id else "tournament-opening", table=where)
        return self._say(
            f"tournament-table-{match.outcome}", table=where, first=self.name(match.scores[0].entrant)
        )

    def scoring(self) -> str:
        pace = self._tournament.plan.pace
        long, short = (HOUR, MINUTE) if pace is Pace.LIVE else (DAY, DAY)
        points = {f"of{people}": "–".join(map(str, POINTS[people])) for people in POINTS}
        limits = {"round": TIMINGS[pace].round // long, "still": ALLOWANCES[pace].idle_game // short}
        return "\n".join(
            (
                self._say("tournament-scoring", **points),
                self._say(f"tournament-limits-{pace}", average=AVERAGE, **limits),
            )
        )
