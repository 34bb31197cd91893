"""An organiser and a tournament in a simulated Discord."""

import discord

from tests.club import buttons, parts, private


class Night:
    def __init__(self, club):
        self.club, self.env = club, club.env
        role = club.guild.create_role("Events", permissions=discord.Permissions(manage_events=True))
        self.organiser = club.member("Org", roles=[role])
        self.members = {}

    @property
    def message(self):
        """There is only ever one."""
        [message] = [m for m in self.club.posts if m.components]
        return message

    async def tournament(self):
        return (await self.club.bot.service.tournaments.load(self.id)).subject

    async def wait(self, seconds=2, times=1):
        for _ in range(times):
            await self.env.advance_time(seconds)

    async def sign_up(self, people, **options):
        await self.club.slash(self.organiser, "tournament", **{"rules": "classic"} | options)
        self.id = int(buttons(self.message)["Sign up"].split(":")[-1])
        for number in range(people):
            member = self.club.member(f"P{number}")
            self.members[member.id] = member
            assert "You are signed up" in private(await member.click(self.message, label="Sign up"))
            await self.wait(1)
        await self.wait()

    async def organise(self):
        return (await self.organiser.click(self.message, label="Organise")).response

    async def remove(self, member):
        await self.organiser.select(panel := await self.organise(), [member])
        await self.organiser.click(panel, label="Remove them")

    async def call_off(self):
        await self.organiser.click(panel := await self.organise(), label="Call it off")
        await self.organiser.click(panel, label="Call it off")

    async def forget(self, member):
        question = (await self.club.slash(member, "forget-me")).response
        await member.click(question, label=parts(question, discord.Button)[0].label)

    def told(self, words):
        """Who was pinged with these words, once for each ping."""
        return sorted(each.user_id for each in self.club.notifications if words in each.text)

    async def begin(self, people, **options):
        await self.sign_up(people, **options)
        await self.organiser.click(await self.organise(), label="Start now")
        return await self.tables()

    async def tables(self):
        """Those in play, once all are open."""
        for _ in range(30):
            if all(match.channel_id for match in (await self.tournament()).in_play.values()):
                break
            await self.wait()
        return [await self.club.bot.store.table(table) for table in (await self.tournament()).in_play]

    def thread(self, table):
        return next(thread for thread in self.club.channel.threads if thread.id == table.place.channel_id)

    async def play_a_round_of_turns(self, table, absent=None):
        while (table := await self.club.bot.store.table(table.id)).game.turns_played <= len(table.seats):
            awaited = [table.people[c].id for c in table.awaited if table.people[c].id != absent]
            live = self.thread(table).last_message
            if awaited and not table.phase.held_roll:
                # Once someone is away, the last button is theirs to come back with.
                *_, label = (label for label, name in buttons(live).items() if not name.endswith(":back"))
                await self.members[awaited[0]].click(live, label=label)
                await self.wait(1)
            else:
                await self.wait(20 if table.awaited else 4)

    async def resign_until_over(self, table, absent=None):
        """The first seat wins, or the last to resign before someone absent."""
        for person in list(table.people.values())[::-1]:
            if person.id != absent and not (await self.club.bot.store.table(table.id)).is_closed:
                member = self.members[person.id]
                question = await member.slash(self.thread(table), "hotels resign")
                await member.click(question.response, label="Resign")

    async def play_round(self):
        for table in await self.tables():
            await self.resign_until_over(table)
        await self.wait()
