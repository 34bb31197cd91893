"""Tournaments under Discord's limits."""

import asyncio

from tests.faults.cases import alone, shared
from tests.rig.controls import labelled, live_messages
from tests.rig.night import Night
from tests.rig.waiting import until


def seated_at(night, threads):
    return sorted(person for thread in threads for person in night.called_to(thread))


@alone
async def test_sixty_four_people_get_from_the_sign_up_into_the_second_round(rig):
    night = Night(rig.discord, 64)
    await night.sign_up("post")
    await night.start()
    first = await night.tables(1, 16)
    assert sorted(thread.name for thread in first) == sorted(f"Round 1 · Table {n}" for n in range(1, 17))
    assert seated_at(night, first) == sorted(night.people)

    leaver = night.people[5]
    # Forty-five resignations in one second would pass Discord's limit for the whole bot.
    for few in (first[1:6], first[6:11], first[11:]):
        await asyncio.gather(*map(night.resign_all_but_one, few))
        await asyncio.sleep(1)
    night.channel.guild.left.add(leaver.id)
    assert night.channel.threads == first
    await night.resign_all_but_one(first[0])

    second = await night.tables(2, 16)
    assert seated_at(night, second) == sorted(set(night.people) - {leaver})
    await until(lambda: night.message.text.count("playing") == 16 and "Round 2" in night.message.text, "news")
    await until(lambda: not any(map(live_messages, first)), "the first round's buttons to go")
    assert [len(live_messages(thread)) for thread in second] == [1] * 16
    assert (rig.discord.requests["OPEN_THREAD"], rig.discord.errors["429"]) == (32, 0)
    assert not any(channel.refusals for channel in night.channel.guild.channels)


@shared
async def test_a_tournament_goes_on_without_what_automod_blocks(rig):
    night = Night(rig.discord, 4)
    night.channel.guild.blocked_words |= {night.people[0].name, "this is your table"}
    await night.sign_up("post")
    await until(lambda: "4 signed up" in night.message.text, "the sign-up to count everyone")
    await night.start()
    assert seated_at(night, await night.tables(1, 1)) == sorted(night.people)
    await until(lambda: "playing" in night.message.text, "the standings")


@shared
async def test_a_tournament_whose_own_words_are_blocked_keeps_its_buttons(rig):
    night = Night(rig.discord, 4)
    night.channel.guild.blocked_words.add("Tournament")
    await night.sign_up("post")
    await night.start()
    assert seated_at(night, await night.tables(1, 1)) == sorted(night.people)
    await until(lambda: labelled(night.message, "My table"), "the way to the standings")


@shared
async def test_a_server_that_is_full_of_threads_is_told_so_and_the_table_opens_when_there_is_room(rig):
    night = Night(rig.discord, 4)
    night.channel.guild.most_active_threads = 0
    await night.sign_up("post")
    await night.start()
    await until(lambda: "as many active threads" in night.message.text, "the cause")
    night.channel.guild.most_active_threads = 1
    await night.tables(1, 1)
