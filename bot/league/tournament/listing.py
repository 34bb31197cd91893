"""What a tournament's entry among the server's events should say."""

from bot.league.tournament.model import TIMINGS, Listing, Running, SignUp, Tournament


def wanted_listing(tournament: Tournament) -> Listing | None:
    """Only one with a set time is listed."""
    length, rounds = TIMINGS[tournament.plan.pace].round, tournament.plan.rounds
    match tournament.phase, tournament.listing:
        case SignUp(ends_at, is_fixed=True), _:
            return Listing(ends_at, ends_at + (rounds + 1) * length)
        case Running(ends_at), Listing(starts_at):
            to_come = 0 if tournament.rounds[-1].is_final else rounds + 1 - len(tournament.rounds)
            return Listing(starts_at, ends_at + to_come * length, has_begun=True)
        case _:
            return None
