import gc
import weakref
from datetime import timedelta

import discord

from bot.ui.sending.channels import MOST_CHANNELS, TOKEN_LASTS, Channels, Token, token_of


class Part:
    pass


def test_a_token_keeps_neither_the_person_nor_the_message():
    interaction = discord.Interaction.__new__(discord.Interaction)
    interaction.token, interaction.user, interaction.message = "secret", Part(), Part()
    parts = [weakref.ref(interaction.user), weakref.ref(interaction.message)]
    token = token_of(interaction)
    del interaction
    gc.collect()
    assert [part() for part in parts] == [None, None]
    assert token.interaction.token == "secret"


def test_a_quiet_channel_loses_its_expired_tokens_and_nothing_else(monkeypatch):
    channels, start = Channels(), discord.utils.utcnow()

    def click(channel_id, minute):
        now = start + timedelta(minutes=minute)
        monkeypatch.setattr(discord.utils, "utcnow", lambda: now)
        channels.keep(channel_id, token := Token(Part(), now + TOKEN_LASTS))
        return token

    click(1, minute=0)
    click(2, minute=1)
    channels[2].shown(77)
    latest = click(1, minute=10)
    click(3, minute=16)
    assert (channels[2].tokens, channels[2].live_id) == ([], 77)
    assert channels[1].usable_tokens() == [latest]


def test_a_channel_that_is_forgotten_to_make_room_takes_its_tokens_with_it():
    channels, first = Channels(), Token(Part(), discord.utils.utcnow() + TOKEN_LASTS)
    channels.keep(0, first)
    kept = weakref.ref(first)
    del first
    for channel_id in range(1, MOST_CHANNELS + 1):
        channels[channel_id].shown(77)
    assert kept() is None
