"""Answering a tournament's buttons."""

from bot.league.tournament import commands
from bot.league.tournament.execute import require_entrant
from bot.league.tournament.model import Tournament
from bot.service.service import Service
from bot.table.refusal import Refused
from bot.ui.reply import Reply
from bot.views import controls
from bot.views.tournament import private


async def tournament_of(service: Service, tournament_id: int, reply: Reply) -> Tournament:
    tournament = (await service.tournaments.load(tournament_id)).subject
    if tournament.place.guild_id != reply.place.guild_id:
        raise Refused("tournament-gone")
    return tournament


async def answer(service: Service, control: controls.AboutATournament, reply: Reply) -> None:
    say, user_id = reply.say, reply.person.id
    tournament = await tournament_of(service, control.tournament_id, reply)
    if tournament.is_closed and not isinstance(control, controls.MyStanding | controls.StandingsPage):
        raise Refused("tournament-over")
    if isinstance(control, controls.ForOrganisers):
        require_organiser(reply)

    async def ask(command: commands.Command) -> Tournament:
        return await service.tournaments.ask(tournament.id, command)

    match control:
        case controls.EnterTournament():
            has_begun = (await ask(commands.Enter(reply.person))).rounds
            await service.readers.keep(user_id, reply.discord_language)
            await reply.privately(say("tournament-rejoined" if has_begun else "tournament-signed-up"))
        case controls.AskToWithdraw() if tournament.rounds:
            require_entrant(tournament, user_id)
            await reply.privately(private.withdrawal_question(tournament, say))
        case controls.AskToWithdraw():
            await ask(commands.Withdraw(user_id))
            await reply.privately(say("tournament-withdrawn"))
        case controls.Withdraw():
            await ask(commands.Withdraw(user_id))
            await reply.update(say("tournament-withdrawn"))
        case controls.MyStanding():
            await reply.privately(private.standings_page(tournament, user_id, None, say))
        case controls.StandingsPage(page=page):
            await reply.update(private.standings_page(tournament, user_id, page, say))
        case controls.Organise():
            await reply.privately(private.organisers_panel(tournament, say))
        case controls.BeginTournament():
            await ask(commands.Begin())
            await reply.update(say("tournament-begun"))
        case controls.RemoveEntrant():
            [chosen] = reply.chosen
            await reply.update(private.removal_question(tournament, int(chosen), say))
        case controls.ConfirmRemoval(user_id=removed_id):
            await ask(commands.Remove(removed_id))
            await reply.update(say("tournament-removed", player=f"<@{removed_id}>"))
        case controls.CallOff():
            await reply.update(private.call_off_question(tournament, say))
        case controls.ConfirmCallOff():
            await ask(commands.CallOff("organiser"))
            await reply.update(say("tournament-off-done"))


def require_organiser(reply: Reply) -> None:
    """Anyone who could have opened it, so that it never depends on one person."""
    allowed = reply.interaction.permissions
    if not (allowed.manage_events or allowed.manage_guild):
        raise Refused("not-an-organiser")
