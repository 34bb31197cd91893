"""How many of a game's screens fit a phone, in Chromium and the demo: `python -m benchmarks.phone_screen`.

Every live message of each game is posted in the demo's channel. One fits if its board and all below it
would be in view while it was the newest. A blank of the board's shape stands in for the picture.
"""

import argparse
import asyncio
import shutil
from collections.abc import Sequence
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import discord
from PIL import Image
from playwright.async_api import Page, async_playwright

from benchmarks.screens import Screen, lines_of, names_in, play
from bot.demo import Demo, open_demo
from bot.table.model import Playing
from bot.table.seats import Person
from bot.ui.sending.emojis import emojis_of
from bot.ui.sending.payloads import KEEP_MENTIONS, payload_of
from bot.views.message import Message, Picture, batches
from data.catalogue import languages
from engine.house_rules import PRESETS
from render.drawings import Drawing

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
BOARD_SHAPE = (35, 36)
# The page holds the latest 50 messages.
AT_ONCE = 48
MEASURE = """async (ids) => {
  const timeline = document.getElementById("channel-timeline");
  timeline.scrollTop = timeline.scrollHeight;
  await document.fonts.ready;
  const box = (element) => element.getBoundingClientRect();
  const list = document.getElementById("channel-message-list");
  const room = box(list.lastElementChild).bottom - box(timeline).top;
  return ids.map((id) => {
    const message = list.querySelector(`[data-message-id="${id}"]`);
    const row = [...message.querySelectorAll(".component-row")].at(-1);
    const lines = new Set([...row.children].map((button) => Math.round(box(button).bottom / 16)));
    return [box(message).bottom - box(message.querySelector("figure")).top - room, lines.size];
  });
}"""


class Fit(NamedTuple):
    pixels_cut: float
    lines_in_last_row: int


def seat_people(demo: Demo, language: str) -> list[Person]:
    """Members of the server, so that a mention is as wide as their name."""
    return [Person(demo.guild.add_member(demo.env.create_user(name)).id, name) for name in names_in(language)]


async def post(demo: Demo, message: Message) -> int:
    channel = demo.client.get_channel(demo.channel.id)
    assert isinstance(channel, discord.TextChannel)
    arguments = (await payload_of(message)).as_post()
    arguments["allowed_mentions"] = KEEP_MENTIONS
    return (await channel.send(**arguments)).id


async def measure(demo: Demo, page: Page, screens: Sequence[Screen]) -> list[Fit]:
    blank = BytesIO()
    Image.new("RGB", BOARD_SHAPE).save(blank, "jpeg")
    pictures = [Picture("board.jpg", partial(Drawing, blank.getvalue(), "A blank"))]
    fits: list[Fit] = []
    for batch in batches(screens, AT_ONCE):
        ids = [str(await post(demo, screen.live._replace(pictures=pictures))) for screen in batch]
        await demo.preview.refresh()
        await page.wait_for_selector(f'[data-message-id="{ids[-1]}"] figure', state="attached")
        fits += (Fit(*measured) for measured in await page.evaluate(MEASURE, ids))
    return fits


async def run(language: str, preset: str, seeds: int, every: int, shows_misses: bool) -> None:
    with TemporaryDirectory() as folder:
        async with async_playwright() as playwright, open_demo(Path(folder) / "demo.db", language) as demo:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
            page = await browser.new_page(viewport={"width": 390, "height": 844})
            page.set_default_timeout(120_000)
            await page.goto(demo.url)
            await page.wait_for_selector(".channel-message")
            four = seat_people(demo, language)
            for name, people in (("solo", four[:1]), ("four people", four)):
                emojis = emojis_of(demo.client)
                games = [await play(people, language, seed, emojis, rules=preset) for seed in range(seeds)]
                screens = [s for game in games for s in game if isinstance(s.table.phase, Playing)][::every]
                fits = await measure(demo, page, screens)
                _report(f"{language}, {name}", screens, fits, shows_misses)


def _report(name: str, screens: Sequence[Screen], fits: Sequence[Fit], shows_misses: bool) -> None:
    whole, wrapped = sum(fit.pixels_cut <= 0 for fit in fits), sum(fit.lines_in_last_row > 1 for fit in fits)
    worst = max(0, *(fit.pixels_cut for fit in fits))
    print(
        f"{name}: {whole} of {len(fits)} screens fit ({whole / len(fits):.1%}),",
        f"at worst {worst:.0f} px are cut, and the last row wraps on {wrapped}",
        flush=True,
    )
    for screen, fit in zip(screens, fits, strict=True):
        if shows_misses and (fit.pixels_cut > 0 or fit.lines_in_last_row > 1):
            print(fit, *lines_of(screen.live.items), sep="\n    ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=languages(), action="append")
    parser.add_argument("--preset", choices=list(PRESETS), default="classic")
    parser.add_argument("--games", type=int, default=1, help="of each kind")
    parser.add_argument("--every", type=int, default=1, help="measure only every nth screen")
    parser.add_argument("--misses", action="store_true", help="print the screens that do not fit")
    asked = parser.parse_args()
    for language in asked.language or languages():
        asyncio.run(run(language, asked.preset, asked.games, asked.every, asked.misses))


if __name__ == "__main__":
    main()
