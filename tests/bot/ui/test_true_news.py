"""Over whole games by post, each story is checked against the table and the stored events."""

import asyncio
import re
from collections import Counter
from random import Random

import pytest

from bot.display.progress import Report
from bot.service.clock import Clock
from bot.service.service import Service
from bot.store import Store
from bot.store.shards import Shards
from bot.table import commands
from bot.table.facts import Undone
from bot.table.model import Options, Playing
from bot.table.refusal import Refused
from bot.table.rules.moves import request_for
from bot.table.timers import Pace
from bot.views.table.fitting import fits
from bot.views.table.live import live_message
from data.catalogue import catalogue
from engine.dice import RandomDice
from engine.events import Acted, Built, EntrancePlaced, Paid
from engine.game import Colour
from engine.players import next_move
from tests.tables import ANN, BEN, CAT, DEV, NOON, lobby

MOST_STEPS = 500
say = catalogue()


class LastScene:
    async def __call__(self, scene, may_have_strays):
        self.scene = scene
        return Report(
            message_id=scene.display.posted.message_id if scene.keeps_its_message else scene.table.version + 1
        )


def next_request(table, generator):
    """Who asks for what, or None to let time pass. People undo, propose to stop, go away and come back."""
    play, chance, anyone = table.phase, generator.random(), generator.choice(list(table.people))
    if play.undoable and chance < 0.2:
        return play.undoable.move.player, commands.Undo(play.undoable.version)
    if table.away and (chance < 0.1 or not table.is_running):
        return table.away[0], commands.ComeBack()
    if play.stop_vote and table.yet_to_agree:
        return table.yet_to_agree[0], commands.PlayOn(play.stop_vote.number)
    if chance > 0.95 and len(table.present) > 1 and anyone in table.present:
        return anyone, commands.AskToStop()
    is_idle = Colour.RED in table.awaited and play.game.turn.number % 40 > 20
    move = not is_idle and next_move(play.game, dict.fromkeys(table.awaited, "normal"), generator)
    return (move.player, request_for(play.game, move)) if move else None


async def prompts(people, seed):
    """Each table that waits for someone, its panel, and what has happened since their last move."""
    now, generator, store, screen = NOON, Random(seed), Store(":memory:"), LastScene()
    clock = Clock(lambda: now, lambda: now.timestamp(), asyncio.sleep)
    tables = Service(store, Shards(), clock, RandomDice(Random(f"dice {seed}")), screen, None).tables
    seats = dict(zip(Colour, people, strict=False))
    await store.open(now)
    try:
        await tables.open(lobby(options=Options(Pace.POST)), commands.Ask(ANN, commands.ShowBoard()), None)
        for colour, person in seats.items():
            await tables.ask(1, commands.Ask(person, commands.Join(colour)))
        await tables.ask(1, commands.Ask(ANN, commands.Begin()))
        for _ in range(MOST_STEPS):
            if not isinstance((table := (await tables.load(1)).table).phase, Playing):
                return
            if table.reader:
                news = await store.changes(1, table.phase.attendance_of(table.reader).acted_at + 1)
                yield table, live_message(screen.scene).items[0].children, news
            if request := next_request(table, generator):
                try:
                    await tables.ask(1, commands.Ask(seats[request[0]], request[1]))
                except Refused as refusal:
                    assert refusal.args[0] == "no-time-to-undo"
            else:
                now = max(now, table.deadline)
                await tables.wake(1)
    finally:
        await store.close()


def untruths(table, story, news):
    play, game = table.phase, table.game
    colours = {seat.occupant.name: seat.colour for seat in table.seats}
    reader = table.people[table.reader].name
    moves = [f for change in news for f in change.facts if isinstance(f, Undone | Acted)]
    for line in story:
        player = colours.get(line.partition("**")[2].partition("**")[0])
        claims = {
            "took back": bool(moves) and isinstance(moves[-1], Undone),
            "keeps the seat": player in table.away,
            "is back": player not in table.away,
            "proposed to stop": play.stop_vote is not None,
            "running out": play.countdown is not None and play.countdown.reminded,
            "could not pay": player in game.out or game.bill is not None,
        }
        yield from (line for words, is_true in claims.items() if words in line and not is_true)
        for hotel in game.hotels:
            name = say.hotel(hotel.key)
            for rate in re.findall(rf"{name} (?:from \S+ to |\((?:now )?)\$([\d,]+) a night", line):
                if (hotel.owner, f"{game.rate(hotel):,}") != (player, rate):
                    yield line
            if re.search(rf"(bought|took|won) {name}(?! from \*\*{reader})", line) and hotel.owner != player:
                yield line


def untold(table, story, news):
    """Each rise of a rent, and each thing done with the reader's money or property, that no line has."""
    game, reader, wanted = table.game, table.reader, set()
    for event in (event for change in news for event in change.events):
        match event:
            case Built(player, key, stage) if player == reader:
                wanted.add(rf"(raised|built|buildings? at|facilities to) {say.hotel(key)}")
            case Built(_, key, stage) if game.hotel(key).stage == stage:
                deed = game.board.deed(key)
                if deed.rent(stage) > deed.rent(stage - 1):
                    wanted.add(rf"{say.hotel(key)}.*\${deed.rent(stage):,} a night")
            case EntrancePlaced(player, key) if player == reader:
                wanted.add(rf"{say.hotel(key)} (an?|a free|\d+) entrance")
            case Paid(_, payee, _, "salary") if payee == reader:
                wanted.add("in salary|at the Bank")
            case Paid(payer, payee, _, "rent", key) if reader in (payer, payee):
                wanted.add(rf"paid .* at {say.hotel(key)}")
            case Paid(payer, payee, _, "land" | "auction", key) if reader in (payer, payee):
                wanted.add(rf"(bought|took|unbuilt|won|lost|cleared) {say.hotel(key)}")
    return [words for words in wanted if not any(re.search(words, line) for line in story)]


@pytest.mark.parametrize(("people", "seed"), [(2, 1), (3, 2), (4, 3)])
async def test_a_prompt_is_true_and_tells_or_counts_all_that_concerns_its_reader(people, seed):
    faults, seen = [], Counter()
    async for table, panel, news in prompts((ANN, BEN, CAT, DEV)[:people], seed):
        story = [] if "<@" in panel[0].content else panel[0].content.splitlines()
        counted = sum(map(int, re.findall(r"(\d+) more", "".join(story))))
        faults += [("untrue", line) for line in untruths(table, story, news)]
        if len(missing := untold(table, story, news)) > counted and "Much more" not in "".join(story):
            faults.append(("untold", missing, story))
        if not fits(panel) and len(story) > 5:
            faults.append(("too long", story))
        seen.update(type(fact).__name__ for change in news for fact in change.facts)
    assert faults == []
    assert {"Built", "Undone", "WentAway", "CameBack", "PlayedOn", "NightsRolled"} <= set(seen)
