"""A tournament's tables: who is seated at one, and what it is told of its round."""

from datetime import datetime

from bot.league.tournament.model import Match, Running, Tournament
from bot.league.tournament.seating import FEWEST_SEATS
from bot.table.model import Lobby, Options, Table, TournamentRound
from bot.table.places import ServerChannel
from bot.table.rules.lobby import COMPUTER
from bot.table.seats import Person, Seat
from engine.game import Colour


def people_at(tournament: Tournament, match: Match) -> dict[Colour, Person]:
    """Less any who have left the tournament."""
    entrants = zip(Colour, (tournament.entrants[number] for number in match.players), strict=False)
    return {colour: entrant.person for colour, entrant in entrants if entrant.status == "in"}


def lobby_for(tournament: Tournament, table_id: int, channel_id: int, now: datetime) -> Table:
    """Ready to begin. Computers take the seats of those who have left, and make a two up to three."""
    match, plan = tournament.in_play[table_id], tournament.plan
    people = people_at(tournament, match)
    size = max(len(match.players), 0 if tournament.rounds[-1].is_final else FEWEST_SEATS)
    seats = tuple(Seat(colour, people.get(colour, COMPUTER)) for colour in list(Colour)[:size])
    place = ServerChannel(tournament.place.guild_id, channel_id)
    options = Options(plan.pace, hints=False, language=plan.language)
    lobby = Lobby(next(iter(people.values())), plan.rules)
    return Table(table_id, place, options, seats, lobby, now, now, tournament=round_of(tournament, table_id))


def round_of(tournament: Tournament, table_id: int) -> TournamentRound | None:
    """None unless the tournament is waiting for this table."""
    if not isinstance(tournament.phase, Running) or not (match := tournament.in_play.get(table_id)):
        return None
    return TournamentRound(
        tournament.id,
        tournament.place.channel_id,
        len(tournament.rounds),
        tournament.plan.rounds,
        tournament.rounds[-1].is_final,
        len(match.players),
        tournament.plan.pace,
        tournament.phase.ends_at,
    )
