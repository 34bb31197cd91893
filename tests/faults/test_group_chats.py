"""A group chat, where the bot has nothing but interactions' tokens."""

from msgspec.structs import replace

from bot.table.model import Over, Playing
from bot.table.places import GroupChat
from bot.table.timers import Pace
from data.catalogue import catalogue
from engine.game import Colour
from engine.house_rules import HouseRules
from tests.faults.cases import shared
from tests.rig.controls import controls_of, labelled
from tests.rig.dialogue import answered
from tests.rig.party import settled
from tests.rig.waiting import eventually, until


@shared
async def test_a_whole_game_through_tokens_alone_outlives_their_expiry(rig):
    channel = rig.discord.new_group_chat()
    party = rig.gather([Colour.RED], channel)
    assert rig.discord.api.commands[0]["integration_types"] == [0, 1]
    party.command("start")
    await until(lambda: party.live, "the lobby")
    assert {control.words[1] for control in party.offered("pace")} == {Pace.LIVE, Pace.UNTIMED}
    assert "only for 15 minutes" in party.live.text
    table_id = party.offered("join")[0].table_id

    async def shown():
        stored = await rig.store.load(table_id)
        assert stored.home.is_current
        return stored

    async def not_shown():
        assert (await rig.store.load(table_id)).home.is_failing

    lobby = await eventually(shown)
    assert lobby.table.place == GroupChat(channel.id)
    short = replace(lobby.table.phase, rules=HouseRules(automatic_claims=True, round_limit=3))
    await rig.store.save(lobby._replace(subject=replace(lobby.table, phase=short)))

    has_expired = False
    while not isinstance(phase := (await eventually(shown)).table.phase, Over):
        if isinstance(phase, Playing) and phase.computer_pause and party.ledgers and not has_expired:
            rig.discord.expire_tokens(channel)
            await eventually(not_shown)
            await settled(party.command("board"))
            has_expired = True
        await until(lambda: party.choose() or not party.live, "something to press")
        if party.live and (choice := party.choose()):
            await settled(party.press(*choice))

    assert has_expired
    assert phase.result.winner
    assert "only games in a server" in list(channel.messages.values())[-1].text
    assert all(message.by_interaction for message in channel.messages.values())


@shared
async def test_the_language_changes_in_mid_game(rig):
    party = rig.gather([Colour.RED, Colour.BLUE], rig.discord.new_group_chat())
    await settled(party.command("start"))
    while not party.offered("more"):
        await party.play()
    [panel] = (await answered(party.press(party.host, party.offered("more")[0]))).private_messages
    [choice] = [control for control in controls_of(panel) if control.words == ("language", "it")]
    party.press(party.host, choice)
    await until(lambda: party.live and "Italiano" in party.live.text, "the change to be told")
    await rig.verify(party)
    assert labelled(party.live, catalogue("it")("do-more"))
