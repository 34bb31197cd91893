"""A server whose AutoMod blocks some of what the bot would say."""

import pytest

from bot.table.model import Over
from engine.game import Colour
from tests.faults.cases import shared
from tests.faults.scenes import at_a_turns_end, stored_table_where
from tests.rig.controls import controls_of, live_messages
from tests.rig.dialogue import press_in_answer
from tests.rig.party import settled
from tests.rig.waiting import until


@shared
async def test_a_lobby_seats_someone_whose_name_is_blocked(rig):
    party = rig.gather([Colour.RED])
    party.channel.guild.blocked_words.add(party.host.name)
    await settled(party.command("start"))
    await rig.audit(party)
    party.press(party.host, party.offered("join")[0])
    await until(lambda: party.live and "AutoMod" in party.live.text, "the lobby without names")
    await rig.audit(party)
    assert f"<@{party.host.id}>" in party.live.text


@shared
async def test_a_game_goes_on_to_its_result_without_blocked_names(rig):
    party, click = await at_a_turns_end(rig)
    party.channel.guild.blocked_words.update(person.name for person in party.people.values())
    await settled(click())
    await rig.verify(party)
    assert "AutoMod" in party.live.text

    # Each blocked message may alert the moderators.
    blocked = party.channel.refusals
    for person in list(party.people.values())[1:]:
        await press_in_answer(rig.discord, party.command("resign", person), "Resign")
    await stored_table_where(rig, party, lambda stored: isinstance(stored.table.phase, Over), "the end")
    await until(lambda: not party.live, "the result")
    await stored_table_where(rig, party, lambda stored: stored.home.is_current, "the result to be shown")
    assert "**Red** wins" in list(party.channel.messages.values())[-1].text
    assert party.channel.refusals == blocked


@pytest.mark.parametrize("word", ["Hotels", "turn", "e"])
@shared
async def test_a_game_goes_on_when_the_bots_own_words_are_blocked(rig, word):
    party, click = await at_a_turns_end(rig)
    party.channel.guild.blocked_words.add(word)
    party.channel.pings.clear()
    old = party.live
    click()
    await until(lambda: party.offered("roll") and live_messages(party.channel) != [old], "the next turn")
    await until(lambda: not controls_of(old), "the old buttons to go")
    table = await rig.table(party)
    player = party.people[table.game.turn.player]
    assert [user_id for user_id, _ in party.channel.pings] == [player.id]
    party.press(player, party.offered("roll")[0])
    await stored_table_where(
        rig, party, lambda s: s.table.version > table.version and s.home.is_current, "the roll to be shown"
    )
