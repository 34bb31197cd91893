"""Games played by people who see only the channel and use only its buttons."""

import re
from itertools import cycle
from random import Random

import discord
import pytest
import simcord

import bot
import engine
from bot.table import facts
from data.catalogue import catalogue, languages, name_of, sources
from engine.rules.auction import lowest_bid
from tests.bot.clicking import play_to_the_end
from tests.club import LoadedDice, all_buttons, buttons, parts, private, text
from tests.referee import audit

COLOURS = ("red", "yellow", "blue", "green")
NOTICES = (
    "Resume",
    "Finish the game",
    "Take my seat back",
    "Take the seat",
    "No thanks",
    "Agree to stop",
    "Play on",
)


@pytest.mark.parametrize(("people", "computers"), [(2, 0), (3, 0), (4, 0), (1, 2)])
async def test_a_whole_game_by_clicks_with_restarts(club, people, computers):
    club.dice = LoadedDice(seed=people)
    await club.restart()
    await club.begin(*COLOURS[:people], computers=computers)
    table_id = (await club.table()).id
    async for _ in play_to_the_end(club, club.members[:people], Random(people)):
        pass

    table = await club.bot.store.table(table_id)
    assert table.is_closed
    assert not table.game.ending.early
    assert len(club.posts) >= 30
    assert [message.id for message in club.posts if buttons(message)] == [club.live.id]
    record = await club.record(table_id)
    assert list(engine.replay(record))[-1] == table.game
    audit(record)


class Meddler:
    """Uses Undo, votes, pauses, hand-overs, time-outs and every other button, at random."""

    def __init__(self, club, members, generator):
        self.club, self.members, self.generator = club, members, generator
        self.interruptions = cycle(["pause", "stop", "time", "offer", "board", "time"])

    async def __call__(self):
        club, pick, offered = self.club, self.generator.choice, all_buttons(self.club.live)
        table, chance = await club.table(), self.generator.random()
        players = [member for member in self.members if table.has_player(member.id)]
        # A vote mostly fails, so that games reach their end.
        notices = [label for label in NOTICES if label in offered]
        if notices and (chance < 0.6 or not table.is_running):
            await self.anyone_presses(pick([*notices, *["Play on"] * 8 * ("Play on" in notices)]))
        elif "Undo" in offered and chance < 0.3:
            await self.anyone_presses("Undo")
        elif 0.31 < chance < 0.33 and (
            aids := [label for label in ("Odds", "Hint", "More") if label in offered]
        ):
            assert private(await club.press(pick(self.members), pick(aids)))
        elif "Other bid…" in offered and chance > 0.8 and table.awaited:
            bidder = next(member for member in players if table.colour_of(member.id) in table.awaited)
            amount = str(lowest_bid(table.game, table.game.bill))
            await bidder.submit_modal(
                await club.press(bidder, pick(["Other bid…", "Bid up to…"])), {"amount": amount}
            )
        elif players and chance > 0.92:
            await self.interrupt(pick(players), table)
        else:
            return False
        return True

    async def anyone_presses(self, label):
        for member in self.generator.sample(self.members, len(self.members)):
            if not (await self.club.press(member, label)).ephemeral:
                return

    async def interrupt(self, player, table):
        club = self.club
        match next(self.interruptions):
            case "offer":
                self.members.append(friend := club.member(f"Friend {len(self.members)}"))
                await club.offer_seat(player, friend)
            case "time":
                await club.env.advance_time(self.generator.choice([9, 61, 61]))
            case "stop" if len(table.present) < 2:
                pass
            case command:
                await club.slash(player, command)


@pytest.mark.parametrize(("people", "computers"), [(2, 0), (3, 1)])
async def test_a_whole_game_with_undo_votes_pauses_and_hand_overs(club, people, computers):
    club.dice, generator = LoadedDice(seed=people), Random(f"meddling {people}")
    await club.restart()
    await club.begin(*COLOURS[:people], computers=computers)
    table_id, members = (await club.table()).id, club.members[:people]
    async for message in play_to_the_end(club, members, generator, Meddler(club, members, generator)):
        assert "went wrong" not in text(message)

    table, record = await club.bot.store.table(table_id), await club.record(table_id)
    assert list(engine.replay(record))[-1] == table.game
    audit(record)
    used = {type(fact) for change in await club.bot.store.changes(table_id) for fact in change.facts}
    assert {facts.Undone, facts.PlayedOn, facts.Paused, facts.HandedOver, facts.TimedOut} <= used
    assert [message.id for message in club.posts if buttons(message)] == [club.live.id]


def all_words(message):
    """Everything that a reader or a screen reader meets, less the commands and Discord's own markup."""
    words = [text(message), *(button.label for button in parts(message, discord.Button))]
    words += (
        item.description for part in parts(message, discord.MediaGalleryComponent) for item in part.items
    )
    for menu in parts(message, discord.SelectMenu):
        words += [menu.placeholder, *(word for o in menu.options for word in (o.label, o.description))]
    return re.sub(r"`/?hotels[^`]*`|<t:\d+:\w>|https://\S+", "", "\n".join(filter(None, words)))


async def test_a_whole_game_in_chinese_has_no_english_in_it(club, speak):
    members = [club.member(name) for name in ("小明", "美玲")]
    for member in members:
        speak(member, "zh-TW")
    await club.slash(members[0], "start")
    for member, label in (*zip(members, ("紅車", "藍車"), strict=True), (members[0], "加入電腦")):
        await club.press(member, label)
    read = [all_words(club.live)]
    await club.press(members[0], "開始")

    async def ask(*commands):
        for command in commands:
            read.append(all_words((await club.slash(members[0], command)).response.message))

    async for message in play_to_the_end(club, members, Random(0)):
        read.append(all_words(message))
        if len(read) % 40 == 0 and await club.table():
            await ask("status", "log", "games", "resign")
            for label in {"機率", "提示"} & all_buttons(club.live).keys():
                read.append(all_words((await club.press(members[0], label)).response.message))
    await ask("rules", "help", "history", "leaderboard", "stats", "forget-me", "settings", "board")
    everything = "\n".join((*read, *map(all_words, club.posts)))
    assert all(word in everything for word in ("特許建築權", "拍賣", "客宿費用", "破產", "獲勝", "排行榜"))
    # All that is left, besides the commands' names, is the lobby's list of languages.
    latin = [name for name in sorted(map(name_of, languages())) if re.search("[A-Za-z]", name)]
    assert re.findall(".*[A-Za-z].*", re.sub("`[a-z-]+`", "", everything)) == latin


def words_in(text):
    return set(re.findall("[a-z]{2,}", re.sub("`[^`]*`", "", text).casefold()))


@pytest.mark.parametrize("language", [each for each in languages() if each not in ("en", "zh-TW")])
async def test_a_whole_game_with_the_longest_names_has_no_word_from_another_language(club, speak, language):
    say, members = catalogue(language), [club.member(letter * 32) for letter in "Ж旅"]
    for member in members:
        speak(member, language)
    await club.slash(members[0], "start")
    for member, colour in zip(members, ("red", "blue"), strict=True):
        await club.press(member, say.colour(colour))
    await club.press(members[0], say("do-add-computer"))
    await club.choose(members[0], f"{say('preset-quick')} ·")
    read = [all_words(club.live)]
    await club.press(members[0], say("do-begin"))

    async def ask(*commands):
        for command in commands:
            read.append(all_words((await club.slash(members[0], command)).response.message))

    async for message in play_to_the_end(club, members, Random(0), restarts=False):
        read.append(all_words(message))
        if len(read) % 40 == 0 and await club.table():
            await ask("status", "log", "games", "resign")
    await ask("rules", "help", "history", "leaderboard", "stats", "forget-me", "me", "learn", "puzzle")
    everything = "\n".join((*read, *map(all_words, club.posts)))
    assert say("do-rematch") in everything and say("do-roll_nights") in everything
    patterns = (re.sub(r"(?m)^\S+ =|\$\w+|\[\w+\]", " ", text) for _, text in sources(language))
    own = words_in(
        " ".join((*patterns, *map(name_of, languages()), *say.locale.months["format"]["wide"].values()))
    )
    assert words_in(everything) - own == set()


async def test_the_public_client_plays_with_no_token(tmp_path):
    client = bot.create_bot(bot.Settings(database=tmp_path / "public.db"))
    async with simcord.run(client, settle_timeout=15) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        ann, ben = (guild.add_member(env.create_user(name)) for name in ("Ann", "Ben"))
        await ann.slash(channel, "hotels start")
        for member, label in ((ann, "Red"), (ben, "Blue"), (ann, "Begin")):
            await member.click(channel.last_message, label=label)
        assert list(buttons(channel.last_message)) == ["Roll"]
    await client.store.close()
