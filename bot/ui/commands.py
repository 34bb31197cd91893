"""The `/hotels` commands. Each finds its table or page and hands on."""

from contextlib import suppress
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
    learning,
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
from bot.ui.reply import discord_language
from bot.ui.sending.sender import answer
from bot.views.hotel_names import hotels_matching
from bot.views.night_controls import Draft
from bot.views.pages import leaderboard, questions
from bot.views.pages.games import game_list
from bot.views.pages.help import NO_LINKS, HostLinks, help_page
from bot.views.pages.learn import invitation
from bot.views.pages.status import status
from bot.views.tournament.starts import LONGEST_TYPED
from data.catalogue import catalogue
from engine.house_rules import PRESETS


class HotelsCommands(app_commands.Group):
    def __init__(self, service: Service, links: HostLinks = NO_LINKS) -> None:
        super().__init__(
            name="hotels",
            description=translatable("command-hotels"),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self._service = service
        self._links = links

    @app_commands.command(description=translatable("command-start"))
    @app_commands.describe(
        **dict.fromkeys(("friend1", "friend2", "friend3"), translatable("command-start-friend"))
    )
    async def start(
        self,
        interaction: Interaction,
        friend1: discord.User | None = None,
        friend2: discord.User | None = None,
        friend3: discord.User | None = None,
    ) -> None:
        async with answering(self._service, interaction) as reply:
            friends = [friend for friend in (friend1, friend2, friend3) if friend]
            if any(friend.bot for friend in friends):
                raise Refused("friend-is-a-bot")
            await starting.start(self._service, reply, [Person(f.id, f.display_name) for f in friends])

    @app_commands.command(description=translatable("command-daily"))
    async def daily(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            await daily.play(self._service, reply)

    @app_commands.command(description=translatable("command-tournament"))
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
        self,
        interaction: Interaction,
        name: app_commands.Range[str, 1, LONGEST_NAME] = "",
        when: app_commands.Range[str, 1, LONGEST_TYPED] | None = None,
        repeat: str = "once",
        pace: str = "live",
        rounds: int = 2,
        rules: str = "quick",
        starts: int | None = None,
    ) -> None:
        async with answering(self._service, interaction) as reply:
            chosen = {"pace": pace, "rounds": rounds, "preset": rules, "repeat": repeat, "name": name}
            await game_nights.open_sign_up(self._service, reply, msgspec.convert(chosen, Draft), starts, when)

    @app_commands.command(description=translatable("command-board"))
    async def board(self, interaction: Interaction) -> None:
        await self._ask(interaction, commands.ShowBoard())

    @app_commands.command(description=translatable("command-status"))
    async def status(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            clock, table = (
                self._service.clock,
                await self._service.finding.require_game(reply.person.id, reply.chat),
            )
            table = self._service.tables.by_readers_clock(table)
            await reply.privately(status(table, clock.wall(), reply.say))

    @app_commands.command(description=translatable("command-deed"))
    @app_commands.describe(hotel=translatable("command-deed-hotel"))
    async def deed(self, interaction: Interaction, hotel: str) -> None:
        async with answering(self._service, interaction) as reply:
            say, matches = reply.say, hotels_matching(hotel)
            if len(matches) != 1:
                raise Refused("unknown-hotel", hotels=say.listing(list(map(say.hotel, hotels_matching("")))))
            [key] = matches
            table = None
            # A deed can be read without a game.
            with suppress(Refused):
                table = await self._service.finding.game_meant(reply.person.id, reply.chat)
            await looking.send_deed(table.game if table else None, key, reply)

    @deed.autocomplete("hotel")
    async def _suggest_hotels(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        chosen = self._service.readers.last_choice_of(interaction.user.id)
        say = catalogue(chosen or discord_language(interaction))
        return [app_commands.Choice(name=say.hotel(key), value=key) for key in hotels_matching(typed)]

    @app_commands.command(description=translatable("command-log"))
    async def log(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            table = await self._service.finding.game_or_last(reply.person.id, reply.chat)
            await reply.privately(await past_games.log(self._service, table.id, None, reply.say))

    @app_commands.command(description=translatable("command-pause"))
    async def pause(self, interaction: Interaction) -> None:
        await self._ask(interaction, commands.Pause())

    @app_commands.command(description=translatable("command-resume"))
    async def resume(self, interaction: Interaction) -> None:
        await self._ask(interaction, commands.Resume())

    @app_commands.command(description=translatable("command-resign"))
    async def resign(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            seat_in_game(
                table := await self._service.finding.require_game(reply.person.id, reply.chat),
                reply.person.id,
            )
            await reply.privately(questions.resign_question(table, reply.person.id, reply.say))

    @app_commands.command(description=translatable("command-stop"))
    async def stop(self, interaction: Interaction) -> None:
        await self._ask(interaction, commands.AskToStop())

    @app_commands.command(description=translatable("command-games"))
    async def games(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            tables, user_id = self._service.tables, reply.person.id
            mine = [
                s._replace(subject=tables.by_readers_clock(s.table)) for s in await tables.tables_of(user_id)
            ]
            await reply.privately(game_list(mine, user_id, reply.chat.guild_id, reply.say))

    @app_commands.command(description=translatable("command-history"))
    async def history(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            await reply.privately(await past_games.history(self._service, reply))

    @app_commands.command(description=translatable("command-leaderboard"))
    async def leaderboard(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            sheet = await self._service.past.leaderboard(reply.place.guild_id, reply.person.id)
            await reply.privately(leaderboard.private_page(sheet, reply.say, reply.is_manager))

    @app_commands.command(description=translatable("command-stats"))
    @app_commands.describe(player=translatable("command-stats-player"))
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with answering(self._service, interaction) as reply:
            person = Person(player.id, player.display_name) if player else reply.person
            stats = await past_games.stats(self._service, person, reply)
            await review.send_stats(self._service, stats, person, reply)

    @app_commands.command(description=translatable("command-learn"))
    async def learn(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            await learning.begin(reply)

    @app_commands.command(description=translatable("command-puzzle"))
    async def puzzle(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            await reply.privately(await puzzles.next_page(self._service, reply))

    @app_commands.command(description=translatable("command-rules"))
    async def rules(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            await reply.privately(await table_rules.page(self._service, reply))

    @app_commands.command(description=translatable("command-help"))
    async def help(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            names = [command.name for command in self.commands]
            await reply.privately(invitation(help_page(names, self._links, reply.say), reply.say))

    @app_commands.command(description=translatable("command-me"))
    async def me(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            await reply.privately(await personal.page(self._service, reply))

    @app_commands.command(description=translatable("command-pings"))
    @app_commands.describe(setting=translatable("command-pings-setting"))
    @app_commands.choices(
        setting=[
            app_commands.Choice(name=translatable(f"switch-{value}"), value=value) for value in ("on", "off")
        ]
    )
    async def pings(self, interaction: Interaction, setting: str) -> None:
        async with answering(self._service, interaction) as reply:
            await self._service.choices.change_person(interaction.user.id, pings=setting == "on")
            await reply.privately(reply.say(f"pings-{setting}"))

    @app_commands.command(description=translatable("command-settings"))
    async def settings(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            await server_settings.show(self._service, reply)

    @app_commands.command(name="forget-me", description=translatable("command-forget-me"))
    async def forget_me(self, interaction: Interaction) -> None:
        async with answering(self._service, interaction) as reply:
            await reply.privately(questions.forget_question(reply.say))

    async def _ask(self, interaction: Interaction, request: commands.Request) -> None:
        async with answering(self._service, interaction) as reply:
            ask, is_a_stop = reply.asking(request), isinstance(request, commands.AskToStop)
            table = await self._service.finding.require_game(
                reply.person.id, reply.chat, is_a_stop and ask.is_moderator
            )
            if table.terms.is_private and is_a_stop:
                await reply.privately(questions.resign_question(table, reply.person.id, reply.say))
                return
            if table.terms.is_private and not isinstance(request, commands.ShowBoard):
                raise Refused("private-game-waits")
            # Each of these posts a board, so it counts as pressing a button does.
            self._service.limits.count_repeat(reply.person.id, table.id, page_of(table))
            try:
                after = await self._service.tables.ask(table.id, ask, answer(reply))
            except Unconfirmed as asked:
                await reply.privately(questions.confirmation(table.id, asked, reply.say))
                return
            if not reply.has_tried_to_show and not table.terms.is_private:
                # Another process shows it.
                await reply.after_showing(is_shown=True)
            if is_a_stop and ask.is_moderator and not after.is_closed:
                asked_too = Unconfirmed("stop-as-moderator", commands.Overrule())
                await reply.privately(questions.confirmation(table.id, asked_too, reply.say))
