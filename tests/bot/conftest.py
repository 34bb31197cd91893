import logging

import discord
import pytest
import simcord

from tests.club import Club


@pytest.fixture(autouse=True)
def _away_from_the_developers_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("HOTELS_DATABASE", raising=False)


@pytest.fixture
async def club(tmp_path, caplog):
    """Fails the test if the bot logs an error that the test has not cleared."""
    club = Club(tmp_path / "hotels.db")
    env = club.env = simcord.Env(club.new_bot(), settle_timeout=60)
    await env.start()
    club.furnish(env)
    yield club
    await club.bot.service.close()
    await club.bot.store.close()
    await env.shutdown()
    env.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    if not club.record_is_whole:
        # A position that a test has set up has no record to draw a finale from.
        errors = [error for error in errors if "engine.record.RecordError: " not in (error.exc_text or "")]
    assert [error.getMessage() for error in errors] == []


@pytest.fixture
def amend(monkeypatch):
    """Change what a member's interactions say of them. The simulator's own are all alike."""
    changes, read = {}, discord.Interaction._from_data

    def amended(interaction, data):
        user_id = int((data.get("member") or data)["user"]["id"])
        read(interaction, data | changes.get(user_id, {}))

    monkeypatch.setattr(discord.Interaction, "_from_data", amended)
    return lambda member, **fields: changes.setdefault(member.id, {}).update(fields)


@pytest.fixture
def speak(amend):
    return lambda member, locale: amend(member, locale=locale)
