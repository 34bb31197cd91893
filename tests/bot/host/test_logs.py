import asyncio
import json
import logging
from io import StringIO

import pytest

from bot import Settings
from bot.host.logs import Lines
from bot.service.log_context import about_table

log = logging.getLogger("tests.logs")

SETTINGS = {"DISCORD_TOKEN": "Bot own-s3cret", "database": "postgresql://me:pass%2Fs3cret@db/hotels"}


@pytest.fixture(params=[True])
def written(request):
    handler = logging.StreamHandler(StringIO())
    handler.setFormatter(Lines(request.param, Settings(**SETTINGS).secrets))
    log.addHandler(handler)
    yield handler.stream.getvalue
    log.removeHandler(handler)


def tables(text):
    return [json.loads(line).get("table") for line in text.splitlines()]


@pytest.mark.parametrize("written", [True, False], indirect=True)
@pytest.mark.parametrize(
    "leak",
    [
        "Authorization: Bot own-s3cret",
        "the password is pass/s3cret, or pass%2Fs3cret",
        "postgresql://other:its@s3cret@db/hotels",
        "url='https://discord.test/api/v10/interactions/12/s3cret/callback'",
        "PATCH /webhooks/12/s3cret/messages/@original",
        "{'id': '1', 'token': 's3cret'}",
        "aW50ZXJhY3Rpb246s3cret",
        f"{'A' * 24}.s3cret.{'B' * 38}",
    ],
)
def test_no_secret_is_written_in_a_message_or_a_traceback(written, leak):
    try:
        raise ValueError("outer") from OSError(leak)
    except ValueError:
        log.exception("Failed: %s", leak)
    log.handlers[-1].handle(logging.makeLogRecord({"msg": "Badly formatted: %d", "args": (leak,)}))
    assert "s3cret" not in written()
    assert all(kept in written() for kept in ("Failed: ", "OSError: ", "ValueError: outer", "Badly"))


def test_json_is_one_object_a_line_with_the_table(written):
    with about_table(2**60 + 1):
        log.warning("two\nlines", exc_info=ValueError("why"))
    line = json.loads(written())
    assert line.pop("time").endswith("+00:00")
    assert line == {
        "level": "WARNING",
        "logger": "tests.logs",
        "table": str(2**60 + 1),
        "message": "two\nlines",
        "error": "ValueError: why",
    }


@pytest.mark.parametrize("written", [False], indirect=True)
def test_text_names_the_table(written):
    with about_table(5):
        log.warning("Slow")
    assert written().endswith(" WARNING tests.logs table=5: Slow\n")


def test_an_error_keeps_its_table_when_it_is_logged_further_up(written):
    try:
        with about_table(5):
            raise ValueError
    except ValueError:
        log.exception("Failed")
    log.warning("Something else")
    assert tables(written()) == ["5", None]


async def test_a_task_that_outlives_the_work_on_a_table_no_longer_names_it(written):
    async def later():
        log.warning("Later")

    with about_table(5):
        await asyncio.to_thread(log.warning, "In a thread")
        task = asyncio.create_task(later())
    await task
    assert tables(written()) == ["5", None]
