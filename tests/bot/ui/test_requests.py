"""Giving up on a request must leave discord.py able to send. The server here is a few lines on loopback."""

import discord
import pytest
from aiohttp import web
from discord.http import Route

from bot import Settings
from bot.host.client import create_bot
from bot.ui.sending import requests
from bot.ui.sending.requests import as_the_bot, can_send, in_time

HEADERS = {"Content-Type": "application/json", "Via": "1.1 google"}


@pytest.fixture
async def server(monkeypatch, tmp_path):
    """A way to make a request, and the answers that are yet to be given. After those come successes."""
    answers, heard = [], []

    async def answer(request):
        heard.append(request.path)
        status, body, headers = answers.pop(0) if answers else (200, b"{}", {})
        return web.Response(status=status, body=body, headers=HEADERS | headers)

    runner = web.ServerRunner(web.Server(answer))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{runner.addresses[0][1]}")
    monkeypatch.setattr(requests, "_sending", type(requests._sending)())
    http = create_bot(Settings(database=str(tmp_path / "hotels.db"))).http
    await http.static_login("token")
    heard.clear()
    yield (lambda path: http.request(Route("GET", path))), answers, heard
    await http.close()
    await runner.cleanup()


async def test_a_request_that_is_given_up_in_a_global_limit_is_not_sent_later_and_others_are(server):
    get, answers, heard = server
    answers.append((429, b'{"retry_after": 1, "global": true}', {}))
    with pytest.raises(TimeoutError):
        await in_time(get("/old"), 0.5)
    assert await in_time(get("/new")) == {}
    assert heard == ["/old", "/new"]


async def test_a_success_that_empties_its_bucket_is_a_success(server):
    get, answers, _ = server
    answers.append((200, b'{"id": 1}', {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1"}))
    assert await in_time(get("/thread"), 0.5) == {"id": 1}


async def test_in_a_long_global_limit_nothing_is_sent_and_health_says_so(server):
    get, answers, heard = server
    answers.append((429, b'{"retry_after": 64, "global": true}', {}))
    assert can_send()
    for path in ("/first", "/second"):
        with pytest.raises(discord.RateLimited):
            await as_the_bot(get(path))
    assert (heard, can_send()) == (["/first"], False)


def window(remaining, seconds):
    return {"X-RateLimit-Limit": "50", "X-RateLimit-Remaining": remaining, "X-RateLimit-Reset-After": seconds}


async def test_a_long_window_that_has_room_holds_nothing_back(server):
    get, answers, _ = server
    answers.extend((200, b'{"id": 1}', window(remaining, "300")) for remaining in ("49", "48", "47"))
    assert [await in_time(get("/thread")) for _ in range(3)] == [{"id": 1}] * 3


async def test_a_long_window_that_is_full_holds_back_only_its_own_route_and_is_no_outage(server):
    get, answers, heard = server
    answers.append((429, b'{"retry_after": 250, "global": false}', window("0", "250")))
    with pytest.raises(discord.RateLimited):
        await in_time(get("/thread"))
    for _ in range(requests.UNANSWERED_UNTIL_UNHEALTHY):
        with pytest.raises(TimeoutError):
            await in_time(get("/thread"), 0.01)
    assert can_send()
    assert await in_time(get("/message")) == {}
    assert heard == ["/thread", "/message"]


async def test_a_global_limit_that_nobody_waits_for_still_ends(server, monkeypatch):
    get, answers, heard = server
    monkeypatch.setattr(requests, "LONGEST_SLEEP_SECONDS", 0.1)
    answers.append((429, b'{"retry_after": 0.5, "global": true}', {}))
    with pytest.raises(discord.RateLimited):
        await in_time(get("/old"))
    assert await in_time(get("/new")) == {}
    assert heard == ["/old", "/new"]
