"""Handing a click, a choice or a submitted form to whatever answers it.

These are routed by id from `on_interaction`. discord.py's `DynamicItem` stays silent when the
message no longer holds the button, and its modals do not outlive a restart.
"""

from contextlib import suppress

import discord

from bot.service.service import Service
from bot.store import Unreadable
from bot.table import commands
from bot.table.model import Table
from bot.table.refusal import Refused, Unconfirmed
from bot.ui.answering import answering
from bot.ui.handlers import (
    advice,
    bids,
    daily,
    direct_messages,
    game_nights,
    learning,
    looking,
    managing_the_league,
    next_game,
    past_games,
    personal,
    puzzles,
    review,
    server_settings,
    starting,
    table_rules,
    tournaments,
)
from bot.ui.permissions import require_right_to_speak
from bot.ui.reply import Reply
from bot.ui.sending import strays
from bot.ui.sending.sender import answer
from bot.views import controls, ids, night_controls
from bot.views.message import worded
from bot.views.pages import leaderboard, questions

TYPED = (controls.AskForBid, controls.SubmitBid, controls.AskForMaxBid, controls.SubmitMaxBid)


async def handle(service: Service, interaction: discord.Interaction) -> None:
    async with answering(service, interaction) as reply:
        try:
            pressed = ids.read(str(reply.data.get("custom_id")), reply.chosen)
        except ValueError as error:
            raise Refused("stale") from error
        # Each typed bid is a new request, though their ids are all alike.
        if not (isinstance(pressed, ids.AtTable) and isinstance(pressed.control, TYPED)):
            service.limits.count_repeat(reply.person.id, reply.clicked_id, pressed)
        if not isinstance(pressed, ids.AtTable):
            await _about_no_table(service, pressed, reply)
            return
        try:
            await _require_reader(service, pressed.table_id, reply)
            await _about_a_table(service, *pressed, reply)
        except Unconfirmed as asked:
            await reply.privately(questions.confirmation(pressed.table_id, asked, reply.say))
        except Refused as refusal:
            if refusal.why == "stale":
                await _clear_if_stray(service, pressed.table_id, reply)
            raise


def is_open_to_the_barred(interaction: discord.Interaction) -> bool:
    """Anyone may find the host's contact, and have their data erased."""
    if command := interaction.command:
        return command.name in ("help", "forget-me")
    answers = [ids.custom_id(ids.NO_TABLE, each) for each in (controls.ForgetMe(), controls.KeepMe())]
    return str(dict(interaction.data or {}).get("custom_id")) in answers


async def _require_reader(service: Service, table_id: int, reply: Reply) -> None:
    # Nothing can be read of a damaged one, and asking it closes it.
    with suppress(Unreadable):
        table, _ = await service.tables.load(table_id)
        await service.finding.require_reader(table, reply.person.id, reply.chat)


async def _about_no_table(service: Service, control: controls.AboutNoTable, reply: Reply) -> None:
    if isinstance(control, controls.AboutAPuzzle):
        await puzzles.answer(service, control, reply)
        return
    if isinstance(control, controls.AboutATournament):
        await tournaments.answer(service, control, reply)
        return
    if isinstance(control, night_controls.AboutADraft):
        await game_nights.answer_draft(service, control, reply)
        return
    if isinstance(control, night_controls.ForManagers):
        await managing_the_league.answer(service, control, reply)
        return
    if isinstance(control, night_controls.Rearranging):
        await game_nights.rearrange(service, control, reply)
        return
    if isinstance(control, controls.PersonalChoice):
        await personal.change(service, control, reply)
        return
    match control:
        case controls.LeaderboardPage(span, page):
            sheet = await service.past.leaderboard(reply.place.guild_id, reply.person.id, span, page)
            await reply.update(leaderboard.private_page(sheet, reply.say, reply.is_manager))
        case controls.PostLeaderboard(span, page):
            require_right_to_speak(reply.interaction)
            sheet = await service.past.leaderboard(reply.place.guild_id, None, span, page)
            await reply.post(leaderboard.public_page(sheet, reply.say))
        case controls.RulesPage(topic):
            await reply.update(await table_rules.page(service, reply, topic))
        case controls.AskForRules() | controls.AskForSettings():
            await server_settings.send_form(service, control, reply)
        case controls.HistoryPage(up_to):
            await reply.update(await past_games.history(service, reply, up_to))
        case controls.OpenFinale(table_id):
            await _require_reader(service, table_id, reply)
            await past_games.send_finale(service, table_id, reply)
        case controls.Learn():
            await learning.begin(reply)
        case controls.GuidedMove():
            await learning.move(control, reply)
        case controls.PlayForReal():
            await learning.play_for_real(service, reply)
        case controls.StartAGame():
            await starting.start(service, reply)
        case controls.PlayDaily():
            await daily.play(service, reply)
        case controls.RemindMe(switch):
            await daily.set_reminder(service, switch, reply)
            await reply.privately(reply.say(f"me-daily-reminder-{switch}"))
        case controls.ForgetMe():
            await reply.acknowledge()
            await service.forget(reply.person.id)
            await _close_question(reply, "forget-done")
        case controls.NeverMind():
            await _close_question(reply, "never-mind")
        case controls.KeepMe():
            await _close_question(reply, "forget-cancelled")
        case _:
            await server_settings.change(service, control, reply)


async def _about_a_table(
    service: Service, table_id: int, control: controls.AboutATable, reply: Reply
) -> None:
    async def ask(request: commands.Request) -> None:
        after = await service.tables.ask(table_id, reply.asking(request), answer(reply))
        if after.has_player(reply.person.id):
            await service.readers.keep(reply.person.id, reply.discord_language)
        await daily.send_result_if_over(service, after, reply)
        await next_game.offer(service, request, after, reply)

    async def table() -> Table:
        return (await service.tables.load(table_id)).table

    if isinstance(control, controls.AboutAReview):
        await review.answer(service, table_id, control, reply)
        return
    match control:
        case controls.Odds():
            await advice.send_odds(await table(), reply)
        case controls.Hint():
            await advice.send_hint(await table(), reply)
        case controls.AskForBid(occasion):
            await bids.send_form(await table(), controls.SubmitBid(occasion), reply)
        case controls.SubmitBid(occasion):
            await ask(commands.MakeMove(occasion, "bid", (str(bids.typed_amount(reply)),)))
        case controls.AskForMaxBid(occasion):
            await bids.send_form(await table(), controls.SubmitMaxBid(occasion), reply)
        case controls.SubmitMaxBid(occasion):
            await ask(commands.SetMaxBid(occasion, amount := bids.typed_amount(reply)))
            await reply.privately(reply.say("max-bid-set", amount=amount))
        case controls.AskForRules():
            await table_rules.send_form(await table(), reply)
        case controls.SubmitRules():
            await ask(commands.SetRules(table_rules.submitted(reply)))
        case controls.More():
            await reply.privately(await looking.more(service, table_id, reply))
        case controls.PlayFrom(choice):
            await direct_messages.choose(service, await table(), choice, reply)
            await _close_question(reply, f"chose-play-from-{choice}")
        case commands.SetAutoRoll():
            await ask(control)
            await reply.update(await looking.more(service, table_id, reply))
        case commands.ProposePace():
            await ask(control)
            await _close_question(reply, "pace-asked")
        case commands.Predict():
            await ask(control)
            if reply.is_on_a_private_message:
                await _close_question(reply, "prediction-made")
            else:
                await reply.privately(reply.say("prediction-made"))
        case commands.SetLanguage():
            await ask(control)
            if reply.is_on_a_private_message:
                await _close_question(reply, "table-language-changed")
        case controls.ShowDeed(hotel):
            await looking.send_deed((await table()).game, hotel, reply)
        case controls.OpenLog():
            await reply.privately(await past_games.log(service, table_id, None, reply.say))
        case controls.LogPage(page):
            await reply.update(await past_games.log(service, table_id, page, reply.say))
        case controls.Rematch():
            await starting.rematch(service, (await service.past.finished(table_id))[0], reply)
        case controls.PlayLevel(rung):
            await starting.rematch(service, (await service.past.finished(table_id))[0], reply, rung)
        case controls.Replay():
            await past_games.send_replay(service, table_id, reply)
        case controls.Export():
            await past_games.send_record(service, table_id, reply)
        case controls.ResumeHere():
            await starting.resume_here(service, await table(), reply)
        case controls.ShareDaily():
            await daily.share(service, table_id, reply)
        case commands.Begin():
            await service.lobbies.unseat_those_who_left(await table(), reply.person.id)
            await ask(control)
        case commands.BeginAnyway():
            await service.lobbies.unseat_those_who_left(await table(), reply.person.id)
            await ask(control)
            await _close_question(reply, "begun-anyway")
        case commands.Overrule():
            await ask(control)
            await _close_question(reply, "overruled")
        case controls.AskToResign():
            await reply.update(questions.resign_question(await table(), reply.person.id, reply.say))
        case controls.KeepPlaying():
            await _close_question(reply, "resign-cancelled")
        case commands.Resign():
            await ask(control)
            await _close_question(reply, "resign-done")
        case commands.GetOut():
            await ask(control)
            await _close_question(reply, "resign-got-out")
        case commands.HandToComputer():
            await ask(control)
            await _close_question(reply, "resign-handed")
        case controls.ChooseFriend():
            await ask(commands.OfferSeat(reply.chosen_person))
            await _close_question(reply, "resign-offered")
        case _:
            await ask(control)


async def _clear_if_stray(service: Service, table_id: int, reply: Reply) -> None:
    stored, interaction = await service.tables.load(table_id), reply.interaction
    display = stored.display_at(reply.chat)
    if display and display.posted and display.is_current and not stored.table.is_closed:
        await strays.clear(
            interaction.client, table_id, display, interaction.message, display.posted.message_id
        )


async def _close_question(reply: Reply, key: str) -> None:
    await reply.update(worded(reply.say(key)))
