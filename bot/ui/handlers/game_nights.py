"""Opening a tournament at the time that its organiser gives, and rearranging it."""

import asyncio
from datetime import UTC, datetime, timedelta

from discord import ChannelType
from msgspec.structs import astuple, replace

from bot.league.tournament import commands
from bot.league.tournament.execute import require_sign_up, sign_up_until
from bot.league.tournament.model import LONGEST_NAME, TIMINGS, Plan, Tournament
from bot.league.tournament.repeating import repeat_from
from bot.league.tournament.typed_times import read_start, require_ahead
from bot.service.service import Service
from bot.store.preferences import ServerSettings
from bot.table.model import Lobby
from bot.table.refusal import Refused
from bot.table.rules.house_rules import rules_in_force
from bot.table.timers import Pace
from bot.ui import permissions
from bot.ui.forms import answer_to
from bot.ui.handlers import server_settings
from bot.ui.handlers.starting import require_allowed
from bot.ui.handlers.tournaments import require_organiser, tournament_of
from bot.ui.reply import Reply
from bot.views import night_controls as controls
from bot.views.message import Message, timestamp
from bot.views.night_controls import COLON, Draft
from bot.views.tournament import private, starts
from data.catalogue import language_for
from data.names import clean_name
from engine.house_rules import PRESETS

SIGN_UP_MINUTES = (5, 15, 60, 1_440, 4_320)
# dateparser is not safe in two threads at once. No Discord id is this one.
READING_A_TIME = -1


async def open_sign_up(
    service: Service, reply: Reply, draft: Draft, minutes: int | None, typed: str | None
) -> None:
    if here := await service.tournaments.in_channel(reply.place.guild_id, reply.place.channel_id):
        await service.tournaments.show_again(here.id)
        await reply.privately(reply.say("tournament-here"))
        return
    settings = await _require_room(service, reply)
    if len(name := clean_name(draft.name)) > LONGEST_NAME:
        raise Refused("tournament-name-too-long", most=LONGEST_NAME)
    if typed and minutes:
        raise Refused("two-starts")
    draft, zone = replace(draft, name=name.replace(":", COLON)), settings.time_zone
    start = service.clock.now() + (
        timedelta(minutes=minutes) if minutes else TIMINGS[Pace(draft.pace)].sign_up
    )
    if typed:
        await reply.privately(await _read_back(service, reply, draft, typed, zone))
    elif draft.repeat != "once":
        await reply.privately(_draft_question(reply, draft, start.replace(second=0), zone))
    else:
        await reply.privately(await _open(service, reply, draft, settings, start, is_fixed=False))


async def answer_draft(service: Service, control: controls.AboutADraft, reply: Reply) -> None:
    settings = await _require_room(service, reply)
    if control.preset not in PRESETS:
        raise Refused("stale")
    draft = Draft(control.pace, control.rounds, control.preset, control.repeat, control.name)
    match control:
        case controls.AskForStart():
            await reply.ask(
                starts.start_form(controls.SubmitStart(*astuple(draft)), settings.time_zone, reply.say)
            )
        case controls.SubmitStart():
            typed = answer_to(reply, starts.START_FIELD)
            await reply.update(await _read_back(service, reply, draft, typed, settings.time_zone))
        case controls.PostSignUp(start=seconds):
            require_ahead(start := datetime.fromtimestamp(seconds, UTC), service.clock.now())
            await reply.update(await _open(service, reply, draft, settings, start, is_fixed=True))


async def rearrange(service: Service, control: controls.Rearranging, reply: Reply) -> None:
    say, tournament = reply.say, await tournament_of(service, control.tournament_id, reply)
    require_organiser(reply)
    if tournament.is_closed:
        raise Refused("tournament-over")
    zone = (await server_settings.current(service, reply)).time_zone
    match control:
        case controls.AskToMove():
            require_sign_up(tournament)
            await reply.ask(starts.start_form(controls.SubmitMove(tournament.id), zone, say))
        case controls.SubmitMove():
            try:
                start = await _read(service, reply, answer_to(reply, starts.START_FIELD), zone)
            except Refused as refusal:
                await reply.update(starts.asked_again(refusal, controls.AskToMove(tournament.id), say))
            else:
                await reply.update(starts.move_question(tournament, start, zone, say))
        case controls.ConfirmMove(start=seconds):
            start = datetime.fromtimestamp(seconds, UTC)
            await service.tournaments.ask(tournament.id, commands.Move(start))
            await reply.update(say("tournament-moved", date=timestamp(start, "F")))
        case controls.StopRepeating():
            await service.tournaments.ask(tournament.id, commands.StopRepeating())
            await reply.update(say("tournament-repeat-stopped"))
        case controls.AskToAdmit():
            await reply.update(private.admission_question(tournament, say))
        case controls.AdmitLatecomer():
            await service.tournaments.ask(tournament.id, commands.Admit(person := reply.chosen_person))
            await reply.update(say("tournament-admitted", player=f"<@{person.id}>"))


async def _require_room(service: Service, reply: Reply) -> ServerSettings:
    settings, interaction = await server_settings.current(service, reply), reply.interaction
    require_organiser(reply)
    if getattr(interaction.channel, "type", None) not in (ChannelType.text, ChannelType.news):
        raise Refused("needs-threads")
    if advice := permissions.how_to_let_the_bot_post(interaction, reply.say):
        raise Refused("tournament-cannot-post", advice=advice)
    require_allowed(settings, reply, may_open_thread=False)
    permissions.require_playable(interaction, reply.say, opens_thread=True)
    return settings


async def _open(
    service: Service, reply: Reply, draft: Draft, settings: ServerSettings, start: datetime, is_fixed: bool
) -> str:
    pace, now = Pace(draft.pace), service.clock.now()
    rules = rules_in_force(Lobby(reply.person, PRESETS[draft.preset]), pace)
    language = language_for(settings.language or reply.say.language)
    plan = Plan(pace, draft.rounds, rules, language, draft.name.replace(COLON, ":"))
    repeat = None if draft.repeat == "once" else repeat_from(start, draft.repeat, settings.time_zone)
    sign_up = sign_up_until(start, pace, now, is_fixed)
    tournament = Tournament(reply.interaction.id, reply.place, plan, sign_up, now, repeat=repeat)
    if not await service.tournaments.open(tournament):
        raise Refused("tournament-already-here")
    return reply.say("tournament-opened")


async def _read_back(service: Service, reply: Reply, draft: Draft, typed: str, zone: str) -> Message:
    try:
        return _draft_question(reply, draft, await _read(service, reply, typed, zone), zone)
    except Refused as refusal:
        return starts.asked_again(refusal, controls.AskForStart(*astuple(draft)), reply.say)


def _draft_question(reply: Reply, draft: Draft, start: datetime, zone: str) -> Message:
    return starts.draft_question(
        draft, start, zone, reply.interaction.app_permissions.create_events, reply.say
    )


async def _read(service: Service, reply: Reply, typed: str, zone: str) -> datetime:
    async with service.lock(READING_A_TIME):
        return await asyncio.to_thread(read_start, typed, zone, reply.say.language, service.clock.wall())
