import codecs
from pathlib import Path

import pytest

from bot.host.environment import BadSettings
from bot.host.settings import KEYS, read_settings
from bot.store.shards import Shards

PLAIN = "DISCORD_TOKEN=abc\nHOTELS_DATABASE=spiele-ü.db\n"


def read(text):
    Path(".env").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_settings()


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
        "# Schlüssel\n".encode("cp1252") + PLAIN.encode(),
        PLAIN.replace("\n", "\r"),
        "  export DISCORD_TOKEN = 'Bot abc ' \n\nHOTELS_DATABASE\t=\u00a0spiele-ü.db  # mine",
        'discord_token=\u201cbot abc\u200b\u201d\nHOTELS_DATABASE="spiele-ü.db"\nHOTELS_SHARD_IDS= \nOTHER=1',
        PLAIN + 'KEY="one\n\ntwo words\n# three"\n  # It\'s a remark.\nEMPTY=\n',
        "DISCORD_TOKEN=abc\nNAME=spiele-ü\nHOTELS_DATABASE=${NAME}.db",
    ],
)
def test_a_dot_env_is_read_however_it_was_saved(saved):
    settings, slips = read(saved)
    assert (settings.token, settings.database, slips) == ("abc", "spiele-ü.db", [])


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot xyz"\r')
    monkeypatch.setenv("HOTELS_DATABASE", "")
    settings, _ = read(PLAIN)
    assert (settings.token, settings.database) == ("xyz", "spiele-ü.db")


def test_a_virtual_environment_called_dot_env_is_passed_over():
    Path(".env").mkdir()
    assert read_settings()[1] == []


def test_the_example_and_the_manual_name_every_setting():
    checkout = Path(__file__).parents[3]
    example, manual = ((checkout / name).read_text("utf-8") for name in (".env.example", "docs/hosting.md"))
    assert [name for name in KEYS if name not in example or f"| `{name}` |" not in manual] == []
    assert read(example.replace("# HOTELS_", "HOTELS_"))[1] == []


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        ("HOTELS_DATABSE=secret", "HOTELS_DATABSE is not a setting: the nearest is HOTELS_DATABASE"),
        ("HOTELS_SHARDS_ID=1", "the nearest is HOTELS_SHARD_IDS"),
        ("HOTELS_TOKEN=secret", "the nearest is DISCORD_TOKEN"),
        ("HOTEL_DATABASE=secret", "the nearest is HOTELS_DATABASE"),
        ("DISCORD_BOT_TOKEN=secret", "the nearest is DISCORD_TOKEN"),
        ("HOTELS_DATABASE:postgresql://me:secret@db/x?a=b", "HOTELS_DATABASE... is not a setting"),
        ('A=1\n\n\nHOTELS_DATABASE="secret', "line 4 of .env is ignored"),
        ('A="1\n2"\nA=3\n\nA secret\nB=2', "line 5 of .env is ignored"),
        ('\nA="secret\nB="2"', "line 2 of .env is ignored"),
        ("secret", "line 1 of .env is ignored"),
    ],
)
def test_a_slip_is_named_without_its_value(text, slip, caplog):
    [line] = read(text)[1]
    assert slip in line
    assert "secret" not in line.lower()
    assert not caplog.records


def test_a_slip_in_the_environment_is_named_and_so_is_notepads_ending(monkeypatch):
    monkeypatch.setenv("HOTELS_METRIC_PORT", "1")
    Path(".env.txt").touch()
    assert [line.split()[-1] for line in read_settings()[1]] == [".env", "HOTELS_METRICS_PORT"]


@pytest.mark.parametrize(
    ("text", "shards"),
    [
        ("", Shards((0,), 1)),
        ("HOTELS_SHARD_COUNT=3", Shards((0, 1, 2), 3)),
        ("HOTELS_SHARD_COUNT=8\nHOTELS_SHARD_IDS=7, 2 - 4,3", Shards((2, 3, 4, 7), 8)),
        ("HOTELS_SHARD_COUNT=2\nHOTELS_SHARD_IDS=[0]", Shards((0,), 2)),
    ],
)
def test_shards_are_listed_or_all(text, shards):
    assert read(text)[0].shards == shards


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("HOTELS_SHARD_COUNT=0", "HOTELS_SHARD_COUNT must be a whole number"),
        ("HOTELS_SHARD_IDS=0", "HOTELS_SHARD_IDS needs HOTELS_SHARD_COUNT"),
        ("HOTELS_SHARD_COUNT=2\nHOTELS_SHARD_IDS=1,2", "names shard 2, but .* from 0 to 1"),
        *((f"HOTELS_SHARD_IDS={ids}", "HOTELS_SHARD_IDS must be") for ids in ("3-1", "-1", "one", ",")),
        ("HOTELS_LOG_FORMAT=xml", "HOTELS_LOG_FORMAT must be text or json"),
        ("HOTELS_METRICS_PORT=70000", "HOTELS_METRICS_PORT must be a port"),
        ("HOTELS_METRICS_HOST=127.0.0.1:80", "HOTELS_METRICS_HOST must be an address"),
        (r'HOTELS_DATABASE="C:\new\hotels.db"', "HOTELS_DATABASE .* single quotes"),
        (PLAIN.encode("cp1252"), "HOTELS_DATABASE .* UTF-8"),
        (PLAIN.encode() + "HOTELS_LOG_FORMAT=json\r\n".encode("utf-16-le"), "mixed or unmarked.* UTF-8"),
        (PLAIN.encode("utf-16-le"), "mixed or unmarked.* UTF-8"),
        (PLAIN.encode("utf-32"), "mixed or unmarked.* UTF-8"),
    ],
)
def test_an_invalid_value_is_one_line(text, line):
    with pytest.raises(BadSettings, match=line) as failure:
        read(text)
    assert "\n" not in str(failure.value)


@pytest.mark.parametrize(
    "line",
    [
        "HOTELS_PRIVACY_URL=example.org",
        "HOTELS_PRIVACY_URL=a@example.org",
        "HOTELS_CONTACT=ask me",
        "HOTELS_CONTACT=https://example.org/>)",
        f"HOTELS_CONTACT=https://example.org/{'a' * 300}",
    ],
)
def test_a_link_that_cannot_be_shown_is_refused_by_name(line):
    Path(".env").write_text(line)
    with pytest.raises(BadSettings, match=f"{line.partition('=')[0]} must be .*https://"):
        read_settings()


def test_the_hosts_links_are_read_whole():
    Path(".env").write_text("HOTELS_PRIVACY_URL=https://example.org/p?a=1#b\nHOTELS_CONTACT=a+b@example.org")
    assert read_settings()[0].links == ("https://example.org/p?a=1#b", "a+b@example.org")
