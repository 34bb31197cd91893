import gc
import weakref
from datetime import timedelta

import discord

from bot.ui.sending.channels import MOST_CHANNELS, MOST_TOKENS, Channels
from bot.ui.sending.tokens import Token


class Interaction:
    followup = None


def answered(message_id):
    """A token, and a way to see whether its interaction is still in memory."""
    token = Token(interaction := Interaction())
    token.answered_with(message_id, interaction)
    return token, weakref.ref(interaction)


def test_only_the_token_that_edits_the_live_message_keeps_its_interaction():
    channels = Channels()
    channels[1].shown(77)
    interactions = []
    for message_id in (77, 77, *range(MOST_TOKENS + 1)):
        token, interaction = answered(message_id)
        channels.keep(1, token)
        interactions.append(interaction)
    gc.collect()
    assert [number for number, interaction in enumerate(interactions) if interaction()] == [1]
    assert [token.message_ids for token in channels.tokens(1)] == [[]] * (MOST_TOKENS - 1) + [[77]]


def test_a_quiet_channel_loses_its_expired_tokens_and_nothing_else(monkeypatch):
    channels, start = Channels(), discord.utils.utcnow()

    def click(channel_id, minute):
        now = start + timedelta(minutes=minute)
        monkeypatch.setattr(discord.utils, "utcnow", lambda: now)
        channels.keep(channel_id, token := Token(Interaction()))
        return weakref.ref(token)

    click(1, minute=0)
    expired = click(2, minute=1)
    channels[2].shown(77)
    latest = click(1, minute=10)
    click(3, minute=16)
    assert (expired(), channels[2].live_id) == (None, 77)
    assert channels.tokens(1) == [latest()]


def test_a_channel_that_is_forgotten_to_make_room_takes_its_tokens_with_it():
    channels, first = Channels(), Token(Interaction())
    channels.keep(0, first)
    kept = weakref.ref(first)
    del first
    for channel_id in range(1, MOST_CHANNELS + 1):
        channels.keep(channel_id, Token(Interaction()))
    assert kept() is None
