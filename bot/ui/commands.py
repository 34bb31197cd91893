"""The `/hotels` commands. Each finds its table or page and hands on."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import get_args

import discord
import msgspec
from discord import Interaction, app_commands

from bot.league.tournament.model import LONGEST_NAME, MOST_ROUNDS, TIMINGS, Every
from bot.service.scenes import page_of
from bot.service.service import Service
from bot.table import commands
from bot.table.pending import seat_in_game
from bot.table.refusal import Refused, Unconfirmed
from bot.table.seats import Person
from bot.ui.answering import answering
from bot.ui.handlers import (
    daily,
    game_nights,
    looking,
    past_games,
    personal,
    puzzles,
    review,
    server_settings,
    starting,
    table_rules,
)
from bot.ui.registration import translatable
from bot.ui.reply import Reply, discord_language
from bot.ui.sending.sender import answer
from bot.views.hotel_names import hotels_matching
from bot.views.message import Message
from bot.views.night_controls import Draft
from bot.views.pages import questions
from bot.views.pages.games import game_list
from bot.views.pages.help import HostLinks, help_page
from bot.views.pages.learn import first_screen, invitation
from bot.views.pages.status import status
from bot.views.tournament.starts import LONGEST_TYPED
from data.catalogue import catalogue
from engine.house_rules import PRESETS

# Whatever it gives is its private answer.
Handler = Callable[[Service, Reply], Awaitable[str | Message | None]]


def hotels_commands(service: Service, links: HostLinks) -> app_commands.Group:
    group = app_commands.Group(
        name="hotels",
        description=translatable("command-hotels"),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
    )

    def without_options(name: str, handler: Handler) -> None:
        @group.command(name=name, description=translatable(f"command-{name}"))
        async def command(interaction: Interaction) -> None:
            async with answering(service, interaction) as reply:
                if page := await handler(service, reply):
                    await reply.privately(page)

    @group.command(description=translatable("command-start"))
    @app_commands.describe(
        **dict.fromkeys(("friend1", "friend2", "friend3"), translatable("command-start-friend"))
    )
    async def start(
        interaction: Interaction,
        friend1: discord.User | None = None,
        friend2: discord.User | None = None,
        friend3: discord.User | None = None,
    ) -> None:
        async with answering(service, interaction) as reply:
            friends = [friend for friend in (friend1, friend2, friend3) if friend]
            if any(friend.bot for friend in friends):
                raise Refused("friend-is-a-bot")
            await starting.start(service, reply, [Person(f.id, f.display_name) for f in friends])

    without_options("daily", daily.play)

    @group.command(description=translatable("command-tournament"))
    @app_commands.describe(
        **{
            name: translatable(f"command-tournament-{name}")
            for name in ("name", "when", "repeat", "pace", "rounds", "rules", "starts")
        }
    )
    @app_commands.choices(
        pace=[app_commands.Choice(name=translatable(f"pace-{pace}"), value=pace.value) for pace in TIMINGS],
        rules=[app_commands.Choice(name=translatable(f"preset-{name}"), value=name) for name in PRESETS],
    )
    @app_commands.choices(
        rounds=[app_commands.Choice(name=str(n), value=n) for n in range(1, MOST_ROUNDS + 1)],
        starts=[
            app_commands.Choice(name=translatable(f"switch-minutes-{minutes}"), value=minutes)
            for minutes in game_nights.SIGN_UP_MINUTES
        ],
        repeat=[
            app_commands.Choice(name=translatable(f"switch-repeat-{e}"), value=e) for e in get_args(Every)
        ],
    )
    async def tournament(
        interaction: Interaction,
        name: app_commands.Range[str, 1, LONGEST_NAME] = "",
        when: app_commands.Range[str, 1, LONGEST_TYPED] | None = None,
        repeat: str = "once",
        pace: str = "live",
        rounds: int = 2,
        rules: str = "quick",
        starts: int | None = None,
    ) -> None:
        async with answering(service, interaction) as reply:
            chosen = {"pace": pace, "rounds": rounds, "preset": rules, "repeat": repeat, "name": name}
            await game_nights.open_sign_up(service, reply, msgspec.convert(chosen, Draft), starts, when)

    without_options("board", partial(_ask, commands.ShowBoard()))
    without_options("status", _status)

    @group.command(description=translatable("command-deed"))
    @app_commands.describe(hotel=translatable("command-deed-hotel"))
    async def deed(interaction: Interaction, hotel: str) -> None:
        async with answering(service, interaction) as reply:
            say, matches = reply.say, hotels_matching(hotel)
            if len(matches) != 1:
                raise Refused("unknown-hotel", hotels=say.listing(list(map(say.hotel, hotels_matching("")))))
            [key] = matches
            table = None
            # A deed can be read without a game.
            with suppress(Refused):
                table = await service.finding.game_meant(reply.person.id, reply.chat)
            await looking.send_deed(table.game if table else None, key, reply)

    @deed.autocomplete("hotel")
    async def suggest_hotels(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        chosen = service.readers.last_choice_of(interaction.user.id)
        say = catalogue(chosen or discord_language(interaction))
        return [app_commands.Choice(name=say.hotel(key), value=key) for key in hotels_matching(typed)]

    without_options("log", _log)
    without_options("pause", partial(_ask, commands.Pause()))
    without_options("resume", partial(_ask, commands.Resume()))
    without_options("resign", _resign)
    without_options("stop", partial(_ask, commands.AskToStop()))
    without_options("games", _games)
    without_options("history", past_games.history)
    without_options("leaderboard", past_games.leaderboard)

    @group.command(description=translatable("command-stats"))
    @app_commands.describe(player=translatable("command-stats-player"))
    async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
        async with answering(service, interaction) as reply:
            person = Person(player.id, player.display_name) if player else reply.person
            stats = await past_games.stats(service, person, reply)
            await review.send_stats(service, stats, person, reply)

    without_options("learn", _learn)
    without_options("puzzle", puzzles.next_page)
    without_options("rules", table_rules.page)

    @group.command(description=translatable("command-help"))
    async def help(interaction: Interaction) -> None:
        async with answering(service, interaction) as reply:
            names = [command.name for command in group.commands]
            await reply.privately(invitation(help_page(names, links, reply.say), reply.say))

    without_options("me", personal.page)

    @group.command(description=translatable("command-pings"))
    @app_commands.describe(setting=translatable("command-pings-setting"))
    @app_commands.choices(
        setting=[
            app_commands.Choice(name=translatable(f"switch-{value}"), value=value) for value in ("on", "off")
        ]
    )
    async def pings(interaction: Interaction, setting: str) -> None:
        async with answering(service, interaction) as reply:
            await service.choices.change_person(interaction.user.id, pings=setting == "on")
            await reply.privately(reply.say(f"pings-{setting}"))

    without_options("settings", server_settings.show)
    without_options("forget-me", _forget_me)
    return group


async def _status(service: Service, reply: Reply) -> str:
    table = await service.finding.require_game(reply.person.id, reply.chat)
    return status(service.tables.by_readers_clock(table), service.clock.wall(), reply.say)


async def _log(service: Service, reply: Reply) -> Message:
    table = await service.finding.game_or_last(reply.person.id, reply.chat)
    return await past_games.log(service, table.id, None, reply.say)


async def _resign(service: Service, reply: Reply) -> Message:
    table = await service.finding.require_game(reply.person.id, reply.chat)
    seat_in_game(table, reply.person.id)
    return questions.resign_question(table, reply.person.id, reply.say)


async def _games(service: Service, reply: Reply) -> Message:
    tables, user_id = service.tables, reply.person.id
    mine = [s._replace(subject=tables.by_readers_clock(s.table)) for s in await tables.tables_of(user_id)]
    return game_list(mine, user_id, reply.chat.guild_id, reply.say)


async def _learn(_: Service, reply: Reply) -> Message:
    return first_screen(reply.person.name, reply.say)


async def _forget_me(_: Service, reply: Reply) -> Message:
    return questions.forget_question(reply.say)


async def _ask(request: commands.Request, service: Service, reply: Reply) -> Message | None:
    ask, is_a_stop = reply.asking(request), isinstance(request, commands.AskToStop)
    table = await service.finding.require_game(reply.person.id, reply.chat, is_a_stop and ask.is_moderator)
    if table.terms.is_private and is_a_stop:
        return questions.resign_question(table, reply.person.id, reply.say)
    if table.terms.is_private and not isinstance(request, commands.ShowBoard):
        raise Refused("private-game-waits")
    # Each of these posts a board, so it counts as pressing a button does.
    service.limits.count_repeat(reply.person.id, table.id, page_of(table))
    try:
        after = await service.tables.ask(table.id, ask, answer(reply))
    except Unconfirmed as asked:
        return questions.confirmation(table.id, asked, reply.say)
    if not reply.has_tried_to_show and not table.terms.is_private:
        # Another process shows it.
        await reply.after_showing(is_shown=True)
    if is_a_stop and ask.is_moderator and not after.is_closed:
        asked_too = Unconfirmed("stop-as-moderator", commands.Overrule())
        return questions.confirmation(table.id, asked_too, reply.say)
    return None
