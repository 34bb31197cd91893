"""Opening a tournament, and answering its buttons."""

from datetime import timedelta
from typing import assert_never

from discord import ChannelType

from bot.league.tournament import commands
from bot.league.tournament.execute import require_entrant
from bot.league.tournament.model import TIMINGS, Plan, SignUp, Tournament
from bot.service.service import Service
from bot.table.model import Lobby
from bot.table.refusal import Refused
from bot.table.rules.house_rules import rules_in_force
from bot.table.timers import Pace
from bot.ui import permissions
from bot.ui.handlers import server_settings
from bot.ui.handlers.starting import require_allowed
from bot.ui.reply import Reply
from bot.views import controls
from bot.views.message import worded
from bot.views.tournament import private
from data.catalogue import language_for
from engine.house_rules import PRESETS

SIGN_UP_MINUTES = (5, 15, 60, 1_440, 4_320)


async def open_sign_up(
    service: Service, reply: Reply, pace: Pace, rounds: int, preset: str, minutes: int | None
) -> None:
    place, interaction, now = reply.place, reply.interaction, service.clock.now()
    if here := await service.tournaments.in_channel(place.guild_id, place.channel_id):
        await service.tournaments.show_again(here.id)
        await reply.privately(reply.say("tournament-here"))
        return
    _require_organiser(reply)
    if getattr(interaction.channel, "type", None) not in (ChannelType.text, ChannelType.news):
        raise Refused("needs-threads")
    if advice := permissions.how_to_let_the_bot_post(interaction, reply.say):
        raise Refused("tournament-cannot-post", advice=advice)
    settings = await server_settings.current(service, reply)
    require_allowed(settings, reply, may_open_thread=False)
    permissions.require_playable(interaction, reply.say, opens_thread=True)
    language = language_for(settings.language or reply.say.language)
    plan = Plan(pace, rounds, rules_in_force(Lobby(reply.person, PRESETS[preset]), pace), language)
    sign_up = SignUp(now + (timedelta(minutes=minutes) if minutes else TIMINGS[pace].sign_up))
    is_opened = await service.tournaments.open(Tournament(interaction.id, place, plan, sign_up, now))
    await reply.privately(reply.say("tournament-opened" if is_opened else "tournament-here"))


async def answer(service: Service, control: controls.AboutATournament, reply: Reply) -> None:
    say, user_id = reply.say, reply.person.id
    tournament = (await service.tournaments.load(control.tournament_id)).subject
    if tournament.place.guild_id != reply.place.guild_id:
        raise Refused("tournament-gone")
    if tournament.is_closed and not isinstance(control, controls.MyStanding | controls.StandingsPage):
        raise Refused("tournament-over")
    if isinstance(control, controls.ForOrganisers):
        _require_organiser(reply)

    async def ask(command: commands.Command) -> Tournament:
        return await service.tournaments.ask(tournament.id, command)

    match control:
        case controls.EnterTournament():
            has_begun = (await ask(commands.Enter(reply.person))).rounds
            await reply.privately(say("tournament-rejoined" if has_begun else "tournament-signed-up"))
        case controls.AskToWithdraw() if tournament.rounds:
            require_entrant(tournament, user_id)
            await reply.privately(private.withdrawal_question(tournament, say))
        case controls.AskToWithdraw():
            await ask(commands.Withdraw(user_id))
            await reply.privately(say("tournament-withdrawn"))
        case controls.Withdraw():
            await ask(commands.Withdraw(user_id))
            await reply.update(worded(say("tournament-withdrawn")))
        case controls.MyStanding():
            await reply.privately(private.standings_page(tournament, user_id, None, say))
        case controls.StandingsPage(page=page):
            await reply.update(private.standings_page(tournament, user_id, page, say))
        case controls.Organise():
            await reply.privately(private.organisers_panel(tournament, say))
        case controls.BeginTournament():
            await ask(commands.Begin())
            await reply.update(worded(say("tournament-begun")))
        case controls.RemoveEntrant():
            [chosen] = reply.chosen
            await reply.update(private.removal_question(tournament, int(chosen), say))
        case controls.ConfirmRemoval(user_id=removed_id):
            await ask(commands.Remove(removed_id))
            await reply.update(worded(say("tournament-removed", player=f"<@{removed_id}>")))
        case controls.CallOff():
            await reply.update(private.call_off_question(tournament, say))
        case controls.ConfirmCallOff():
            await ask(commands.CallOff("organiser"))
            await reply.update(worded(say("tournament-off-done")))
        case _:
            assert_never(control)


def _require_organiser(reply: Reply) -> None:
    """Anyone who could have opened it, so that it never depends on one person."""
    allowed = reply.interaction.permissions
    if not (allowed.manage_events or allowed.manage_guild):
        raise Refused("not-an-organiser")
