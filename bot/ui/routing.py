"""Handing a click, a choice or a submitted form to whatever answers it.

These are routed by id from `on_interaction`. discord.py's `DynamicItem` stays silent when the
message no longer holds the button, and its modals do not outlive a restart.
"""

from contextlib import suppress

import discord

from bot.service.service import Service
from bot.store import StoreError, Unreadable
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
from bot.views.controls import Anywhere, OnTable
from bot.views.pages import leaderboard, learn, questions

TYPED = (controls.AskForBid, controls.SubmitBid, controls.AskForMaxBid, controls.SubmitMaxBid)
# These are asked from a private question, which is replaced with this message once they are carried out.
CLOSING_WORDS: dict[type[commands.Request], str] = {
    commands.ProposePace: "pace-asked",
    commands.BeginAnyway: "begun-anyway",
    commands.Overrule: "overruled",
    commands.Resign: "resign-done",
    commands.GetOut: "resign-got-out",
    commands.HandToComputer: "resign-handed",
    commands.OfferSeat: "resign-offered",
}


async def handle(service: Service, interaction: discord.Interaction) -> None:
    refused_at = None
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
        # In a server, whoever can make a move may read the table. So most clicks load it only once.
        is_checked_if_refused = reply.chat.guild_id and isinstance(pressed.control, commands.MakeMove)
        try:
            if not is_checked_if_refused:
                await _require_reader(service, pressed.table_id, reply)
            await _about_a_table(service, *pressed, reply)
        except Unconfirmed as asked:
            await reply.privately(questions.confirmation(pressed.table_id, asked, reply.say))
        except Refused as refusal:
            if is_checked_if_refused:
                await _require_reader(service, pressed.table_id, reply)
            if refusal.why == "stale" or isinstance(pressed.control, commands.MakeMove):
                refused_at = pressed.table_id
            raise
    if refused_at:
        with suppress(Refused, StoreError, Unreadable):
            await _clear_if_stray(service, refused_at, reply)


def is_open_to_the_barred(interaction: discord.Interaction) -> bool:
    """Anyone may find the host's contact, and have their data erased."""
    if command := interaction.command:
        return command.name in ("help", "forget-me")
    answers = [ids.custom_id(ids.NO_TABLE, each) for each in (Anywhere.FORGET_ME, Anywhere.KEEP_ME)]
    return str(dict(interaction.data or {}).get("custom_id")) in answers


async def _require_reader(service: Service, table_id: int, reply: Reply) -> None:
    # Nothing can be read of a damaged one, and asking it closes it.
    with suppress(Unreadable):
        table, _ = await service.tables.load(table_id)
        await service.finding.require_reader(table, reply.person.id, reply.chat)


async def _about_no_table(service: Service, control: controls.AboutNoTable, reply: Reply) -> None:
    match control:
        case _ if isinstance(control, controls.AboutAPuzzle):
            await puzzles.answer(service, control, reply)
        case _ if isinstance(control, controls.AboutATournament):
            await tournaments.answer(service, control, reply)
        case _ if isinstance(control, night_controls.AboutADraft):
            await game_nights.answer_draft(service, control, reply)
        case _ if isinstance(control, night_controls.ForManagers):
            await managing_the_league.answer(service, control, reply)
        case _ if isinstance(control, night_controls.Rearranging):
            await game_nights.rearrange(service, control, reply)
        case _ if isinstance(control, controls.PersonalChoice):
            await personal.change(service, control, reply)
        case controls.LeaderboardPage(span, page):
            await reply.update(await past_games.leaderboard(service, reply, span, page))
        case controls.PostLeaderboard(span, page):
            require_right_to_speak(reply.interaction)
            sheet = await service.past.leaderboard(reply.place.guild_id, None, span, page)
            await reply.post(leaderboard.public_page(sheet, reply.say))
        case controls.RulesPage(topic):
            await reply.update(await table_rules.page(service, reply, topic))
        case controls.AskForSettings():
            await server_settings.send_form(service, control, reply)
        case controls.HistoryPage(up_to):
            await reply.update(await past_games.history(service, reply, up_to))
        case controls.OpenFinale(table_id):
            await _require_reader(service, table_id, reply)
            await past_games.send_finale(service, table_id, reply)
        case Anywhere.LEARN:
            await reply.privately(learn.first_screen(reply.person.name, reply.say))
        case controls.GuidedMove():
            await reply.update(learn.screen_after(control, reply.person.name, reply.say))
        case Anywhere.PLAY_FOR_REAL:
            await service.private_games.open_first_game(reply.person, reply.say.language, answer(reply))
        case Anywhere.START_A_GAME:
            await starting.start(service, reply)
        case Anywhere.PLAY_DAILY:
            await daily.play(service, reply)
        case controls.RemindMe(switch):
            await daily.set_reminder(service, switch, reply)
            await reply.privately(reply.say(f"me-daily-reminder-{switch}"))
        case Anywhere.FORGET_ME:
            await reply.acknowledge()
            await service.forget(reply.person.id)
            await reply.update(reply.say("forget-done"))
        case Anywhere.NEVER_MIND:
            await reply.update(reply.say("never-mind"))
        case Anywhere.KEEP_ME:
            await reply.update(reply.say("forget-cancelled"))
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
        if key := CLOSING_WORDS.get(type(request)):
            await reply.update(reply.say(key))

    async def table() -> Table:
        return (await service.tables.load(table_id)).table

    match control:
        case _ if isinstance(control, controls.AboutAReview):
            await review.answer(service, table_id, control, reply)
        case OnTable.OPEN_REVIEW:
            await review.begin(service, table_id, reply)
        case OnTable.ODDS:
            await advice.send_odds(await table(), reply)
        case OnTable.HINT:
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
        case OnTable.ASK_FOR_RULES:
            await table_rules.send_form(await table(), reply)
        case OnTable.SUBMIT_RULES:
            await ask(commands.SetRules(table_rules.submitted(reply)))
        case OnTable.MORE:
            await reply.privately(await looking.more(service, table_id, reply))
        case controls.PlayFrom(choice):
            await direct_messages.choose(service, await table(), choice, reply)
            await reply.update(reply.say(f"chose-play-from-{choice}"))
        case commands.SetAutoRoll():
            await ask(control)
            await reply.update(await looking.more(service, table_id, reply))
        case commands.Predict():
            await ask(control)
            if reply.is_on_a_private_message:
                await reply.update(reply.say("prediction-made"))
            else:
                await reply.privately(reply.say("prediction-made"))
        case commands.SetLanguage():
            await ask(control)
            if reply.is_on_a_private_message:
                await reply.update(reply.say("table-language-changed"))
        case controls.ShowDeed(hotel):
            await looking.send_deed((await table()).game, hotel, reply)
        case OnTable.OPEN_LOG:
            await reply.privately(await past_games.log(service, table_id, None, reply.say))
        case controls.LogPage(page):
            await reply.update(await past_games.log(service, table_id, page, reply.say))
        case OnTable.REMATCH:
            await starting.rematch(service, (await service.past.finished(table_id))[0], reply)
        case controls.PlayLevel(rung):
            await starting.rematch(service, (await service.past.finished(table_id))[0], reply, rung)
        case OnTable.REPLAY:
            await past_games.send_replay(service, table_id, reply)
        case OnTable.EXPORT:
            await past_games.send_record(service, table_id, reply)
        case OnTable.RESUME_HERE:
            await starting.resume_here(service, await table(), reply)
        case OnTable.SHARE_DAILY:
            await daily.share(service, table_id, reply)
        case commands.Begin() | commands.BeginAnyway():
            await service.lobbies.unseat_those_who_left(await table(), reply.person.id)
            await ask(control)
        case OnTable.ASK_TO_RESIGN:
            await reply.update(questions.resign_question(await table(), reply.person.id, reply.say))
        case OnTable.KEEP_PLAYING:
            await reply.update(reply.say("resign-cancelled"))
        case OnTable.CHOOSE_FRIEND:
            await ask(commands.OfferSeat(reply.chosen_person))
        case _:
            await ask(control)


async def _clear_if_stray(service: Service, table_id: int, reply: Reply) -> None:
    stored = await service.tables.load_once_shown(table_id, reply.chat)
    display, clicked = stored.display_at(reply.chat), reply.interaction.message
    if display and display.posted and display.is_current and not stored.table.is_closed:
        await strays.clear(reply.interaction.client, table_id, display, clicked, display.posted.message_id)
