"""Tables that a release left in every phase play on, on both databases, with the buttons that it posted.

Each test starts the bot once and walks many channels. Clocks run for all of them at once.
"""

import json
import logging
import re
from contextlib import contextmanager

import discord
import pytest

import engine
from engine.dice import Face
from tests.club import all_buttons, before_recent_play, buttons, parts, private, settings_in, text
from tests.postgres import postgres  # noqa: F401
from tests.released_databases import Released, read

PHASES = json.loads(read("schema-2-phases.json"))["phases"]
FORMS = json.loads(read("buttons-2-all.json"))
OPEN_GAMES = [name for name, phase in PHASES.items() if phase["open"] and "position" in phase]
OPEN_LOBBIES = [name for name, phase in PHASES.items() if phase["open"] and "position" not in phase]
FINISHED = [name for name, phase in PHASES.items() if not phase["open"] and "position" in phase]

# Who presses what, with which dice, and the last action that the record then holds.
MOVES = {
    "roll": ("Cat", "Roll", [3], "roll"),
    "offer": ("Ann", "Buy Boomerang · $500", [], "buy_land"),
    "undo-open": ("Ann", "Undo", [], "roll"),
    "undone": ("Ann", "End turn", [], "end_turn"),
    "grace": ("Ann", "Claim salary · $2,000", [], "claim_salary"),
    "facilities": ("Ann", "Boomerang facilities · $250", [], "buy_facilities"),
    "stay": ("Ben", "Roll for nights", [2], "roll_nights"),
    "town-hall": ("Ann", "Boomerang entrance on 4 · $100", [], "buy_entrance"),
    "debt": ("Ann", "Auction Fujiyama · from $1,000", [], "sell"),
    "auction": ("Cat", "Bid $1,500", [], "bid"),
    "one-away": ("Ben", "Roll", [5], "roll"),
    "just-handed-over": ("Cat", "Roll", [5], "roll"),
    "long-handed-over": ("Cat", "Roll", [2], "roll"),
    "reminded": ("Ben", "Roll", [5], "roll"),
    "chinese": ("Ann", "擲骰", [3], "roll"),
    "forgotten-host": ("Ben", "Roll", [3], "roll"),
}


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request):
    return request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None


@pytest.fixture
async def old(club, url, caplog):
    released = await Released(club, "schema-2-phases").start(url)
    assert errors_at_the_start(caplog) == []
    return released


@pytest.fixture
async def jammed(club, url):
    return await Released(club, "schema-2-jammed").start(url)


def errors_at_the_start(caplog):
    return [record.getMessage() for record in caplog.get_records("setup") if record.levelno >= logging.ERROR]


@contextmanager
def visiting(old, name):
    try:
        yield old.visit(name)
    except Exception as error:
        error.add_note(f"In the channel {name!r}.")
        raise


def position(game):
    return {
        "turn": [game.turn.number, game.turn.player],
        "players": {player.colour: [player.cash, player.space] for player in game.players},
        "hotels": {h.key: [h.owner, h.stage, list(h.entrances)] for h in game.hotels if h.owner},
        "ranking": list(game.ending.ranking) if game.ending else [],
    }


def replayed(lines):
    return list(engine.replay(lines))[-1]


async def game_in(old, name):
    """The stored game, once its record is seen to lead to it."""
    table_id = old.visit(name)["table"]
    game = (await old.club.bot.store.table(table_id)).game
    assert replayed(await old.club.record(table_id)) == game
    return game


def actions(lines):
    return [event["action"] for event in map(json.loads, lines) if event["type"] == "acted"]


async def played_since(old, name):
    """The player and the kind of each action that the release had not stored."""
    await game_in(old, name)
    now = actions(await old.club.record(old.visit(name)["table"]))
    return [(action.get("player"), action["type"]) for action in now[len(actions(old.record(name))) :]]


def last(club):
    return club.posts[-1]


def answer(result, message=None):
    """What a click brought up privately, or else what its message now is."""
    if result.followups:
        return result.followups[-1]
    return result.response or message


def options(message):
    return [option for select in parts(message, discord.SelectMenu) for option in select.options]


def released_form(form, table_id, *values):
    """A control of a form that the release posted, filled in for another table and position."""
    assert form in FORMS
    blanks = iter((table_id, *values))
    custom_id, _, value = re.sub(r"<\w+>", lambda _: str(next(blanks)), form).partition(" = ")
    if value:
        return [{"type": 3, "custom_id": custom_id, "options": {"it": value}}]
    return [{"type": 2, "custom_id": custom_id, "label": "it"}]


async def test_every_open_table_shows_its_position_its_people_and_its_moves(club, old):
    for name in OPEN_GAMES:
        with visiting(old, name) as phase:
            left = replayed(old.record(name))
            assert position(left) == phase["position"]
            # Computers that were about to move may do so as soon as the bot is up.
            assert await game_in(old, name) == left or name == "computers-next"
            await club.slash(club.ann, "board")
            assert last(club).attachments
            offered = {*all_buttons(last(club)), *(option.label for option in options(last(club)))}
            posted = {
                label
                for control in phase["controls"]
                for label in control.get("options") or [control["label"]]
            }
            # The release was wrong to offer an undo beside a held roll.
            # Advice that does not fit the last row is behind More.
            assert posted - offered - {"Odds", "Hint", "機率", "提示"} == (
                {"Undo"} if name == "held-roll" else set()
            )
            status = private(await club.slash(club.dev, "status"))
            assert all(person in status for person in phase["people"].values())
            assert private(await club.slash(club.dev, "log"))
    old.visit("refused")
    assert "Roll" in buttons(last(club))
    for name in OPEN_LOBBIES:
        with visiting(old, name) as phase:
            await club.slash(club.ann, "board")
            assert (await club.table()).id == phase["table"]
            assert all(person in text(last(club)) for person in phase["people"].values())
    for name in PHASES.keys() - {*OPEN_GAMES, *OPEN_LOBBIES}:
        with visiting(old, name):
            assert await club.table() is None


async def test_released_buttons_make_their_moves(club, old):
    assert "Your next roll" in private(await old.press("Cat", "roll", "Odds"))
    assert "💡 **Auction" in private(await old.press("Ann", "debt", "Hint"))
    for name, (person, label, dice, kind) in MOVES.items():
        with visiting(old, name) as phase:
            await old.press(person, name, label, *dice)
            assert await game_in(old, name) != replayed(old.record(name))
            action = actions(await club.record(phase["table"]))[-1]
            assert (phase["people"][action["player"]], action["type"]) == (person, kind)
            assert last(club).attachments
    assert (await game_in(old, "undo-open")).hotel("fujiyama").owner is None

    form = await old.press("Ben", "auction", "Other bid…")
    # The form that the release opened may still be on the screen.
    form._interaction.modal = FORMS["hotels:<table>:bid:<n>.<n>"]["form"]
    await club.ben.submit_modal(form, {"amount": "4,000"})
    await old.press("Cat", "auction", "Pass")
    assert (await game_in(old, "auction")).hotel("fujiyama").owner == "yellow"


async def test_the_kinds_of_move_that_no_stored_table_offers_are_read_too(club, old):
    table_id = old.visit("chinese")["table"]
    roll = "move:<n>:roll"
    for person, form, values, dice in (
        ("Ann", roll, [1], [3]),
        ("Ann", "move:<n>:buy_land:<hotel>", [1, "fujiyama"], []),
        ("Ben", roll, [2], [1]),
        ("Ann", roll, [3], [1]),
        ("Ann", "choose:build:<n> = move:<n>:build:<hotel>:<n>", [0, 3, "fujiyama", 1], [Face.APPROVED]),
        ("Ben", roll, [4], [1]),
        ("Ann", roll, [5], [3]),
        ("Ann", "move:<n>:free_entrance:<hotel>:<n>", [5, "fujiyama", 8], []),
        ("Ben", roll, [6], [2]),
        ("Ann", roll, [7], [4]),
        ("Ann", "move:<n>:free_building:<hotel>", [7, "fujiyama"], []),
        ("Ben", roll, [8], [4]),
        ("Ann", "move::claim_rent:<n>", [8], []),
        ("Ben", "move::resign", [], []),
    ):
        before = await played_since(old, "chinese")
        await old.press_on_last(
            person, released_form(f"hotels:<table>:{form}", table_id, *values), "it", *dice
        )
        assert len(await played_since(old, "chinese")) == len(before) + 1, form
    assert (await game_in(old, "chinese")).ending.ranking == ("red", "yellow")


async def test_released_notices_are_answered(club, old):
    for name, presser, label, roller, colour in (
        ("paused", "Ann", "Resume", club.ben, "yellow"),
        ("all-away", "Ann", "Resume", club.ann, "red"),
        ("seat-offered", "Cat", "Take the seat", club.cat, "red"),
    ):
        with visiting(old, name):
            await old.press(presser, name, label)
            club.dice.next.append(5)
            await roller.click(last(club), label="Roll")
            assert await played_since(old, name) == [(colour, "roll")]

    await old.press("Ann", "one-away", "Take my seat back")
    assert "Take my seat back" not in buttons(last(club))
    await old.press("Ann", "held-roll", "Claim salary · $2,000", 2)
    assert await played_since(old, "held-roll") == [("red", "claim_salary"), ("yellow", "roll")]
    await old.press("Ben", "stop-vote", "Agree to stop")
    assert (await game_in(old, "stop-vote")).ending.early
    await old.press("Ann", "only-computers", "Finish the game")
    assert (await game_in(old, "only-computers")).ending

    old.visit("offer")
    question = old.notes["panels"]["resign"]["controls"]
    await old.use("Ann", question, "Keep playing")
    await old.use("Ann", question, question[-1]["custom_id"], [club.dev])
    assert "Take the seat" in buttons(last(club))
    await old.use("Ann", question, "Hand to the computer")
    assert "Red Bot" in text(last(club))
    await old.use("Ben", question, "Resign")
    assert (await game_in(old, "offer")).ending.ranking == ("red", "yellow")


async def test_a_released_vote_and_a_released_offer_can_be_refused(club, old):
    await old.press("Ben", "stop-vote", "Play on")
    assert list(buttons(last(club))) == ["Roll"]
    await old.press("Cat", "seat-offered", "No thanks")
    assert list(buttons(last(club))) == ["Roll"]


async def test_released_lobbies_begin_with_what_was_chosen(club, old):
    await old.press("Ben", "full-lobby", "Begin", 6, 1, 1)
    game = await game_in(old, "full-lobby")
    rules = game.rules
    assert game.seats == ("red", "yellow", "green")
    assert (rules.automatic_claims, rules.half_price_buyout) == (True, True)
    assert (rules.starting_cash, rules.round_limit) == (25_000, 9)
    assert "Hint" not in all_buttons(last(club))

    await old.press("Ben", "rematch-lobby", "Confirm", 6, 1)
    assert (await game_in(old, "rematch-lobby")).seats == ("red", "yellow")
    await old.press("Ann", "lobby-vote", "Agree to stop")
    assert await club.table() is None

    table_id = old.visit("empty-lobby")["table"]
    for form, values, shown in (
        ("join:<colour>", ["blue"], "**Dev**"),
        ("add_computer:<colour>", ["green"], "Green Bot"),
        ("choose:level = level:<colour>:easy", ["green"], "easy"),
        ("choose:pace = pace:relaxed", [], "Relaxed"),
        ("choose:house_rules = house_rules:preset:quick", [], "Draft hotels"),
        ("choose:house_rules = house_rules:starting_cash:8000", [], "$8,000"),
        ("language:zh-TW", [], "分鐘"),
        ("language:en", [], "Relaxed"),
    ):
        await old.press_on_last("Dev", released_form(f"hotels:<table>:{form}", table_id, *values), "it")
        assert shown in text(last(club)), form
    for form, values, gone in (
        ("choose:house_rules = house_rules:round_limit:0", [], "Top net worth after"),
        ("remove_computer:<colour>", ["green"], "Green Bot"),
        ("leave", [], "🔵 **Dev**"),
    ):
        assert gone in text(last(club))
        await old.press_on_last("Dev", released_form(f"hotels:<table>:{form}", table_id, *values), "it")
        assert gone not in text(last(club)), form


async def test_waits_that_were_pending_still_end_and_the_upgrade_costs_no_time(club, old):
    await club.env.advance_time(14)
    assert (await played_since(old, "held-roll"))[0] == ("yellow", "roll")
    assert (await played_since(old, "computers-next"))[0][1] == "roll"
    assert await played_since(old, "auction") == []
    await club.env.advance_time(15)
    assert (await played_since(old, "auction"))[0] == ("blue", "pass")
    await club.env.advance_time(20)
    assert await played_since(old, "roll") == []
    old.visit("not-shown")
    assert "Roll" in buttons(last(club))
    await club.env.advance_time(20)
    for name, move in (("roll", ("blue", "roll")), ("stay", ("yellow", "roll_nights"))):
        assert (await played_since(old, name))[0] == move
    assert (await played_since(old, "debt"))[0] == ("red", "sell")

    await club.env.advance_time(3 * 3_600)
    old.visit("empty-lobby")
    assert await club.table() is None
    for name in ("reminded", "paused", "all-away", "only-computers"):
        assert await played_since(old, name) == [], name
    await club.env.advance_time(3_600)
    assert (await played_since(old, "reminded"))[0] == ("yellow", "roll")


async def test_finished_games_are_listed_reopen_and_export_their_records(club, old):
    panels = old.notes["panels"]
    history = panels["history"]["controls"]
    first_page = (await club.slash(club.ann, "history")).response
    second_page = answer(*await old.use("Ann", history, "Earlier"))
    assert len(options(first_page)) + len(options(second_page)) == len(FINISHED) + 1

    for name in FINISHED:
        with visiting(old, name) as phase:
            game = await game_in(old, name)
            assert position(game) == phase["position"]
            choice = released_form("hotels:0:choose:finale = finale:<n>", phase["table"])
            finale = answer(*await old.use("Dev", choice, "it"))
            assert {"Rematch", "Replay", "Export"} <= buttons(finale).keys()
            assert all(person in text(finale) for person in phase["people"].values())
            assert "Eve" not in text(finale)
            [file] = answer(await old.press("Dev", name, "Export")).attachments
            assert replayed(club.env.backend.cdn.get(file.url).decode().splitlines()) == game

    old.visit("round-limit")
    assert "Boomerang" in text(answer(*await old.use("Ann", panels["log"]["controls"], "First")))
    assert answer(await old.press("Dev", "stopped-by-vote", "Replay")).attachments
    # The server keeps new games to one channel.
    club.channel = old.allowed
    await old.use("Ann", PHASES["won"]["controls"], "Rematch")
    assert "Confirm" in buttons(last(club))


async def test_the_league_is_as_it_was_counted(club, old):
    for _ in range(2):
        _title, *leaders, _explained, _own_place = private(
            await club.slash(club.ann, "leaderboard")
        ).splitlines()
        assert leaders == old.notes["leaderboard"].splitlines()[1:]
        for person, stats in old.notes["stats"].items():
            assert before_recent_play(await club.slash(old.people[person], "stats")) == stats
        await club.restart()


async def test_settings_lessons_and_pings_survive_and_released_panels_work(club, old):
    panels, manager = old.notes["panels"], old.people["Mo"]
    controls = panels["settings"]["controls"]
    panel = (await club.slash(manager, "settings")).response
    assert settings_in(panel) == {control["chosen"] for control in controls if "chosen" in control}
    assert "Each game opens its own thread" in text(panel)
    assert f"<#{old.allowed.id}>" in private(await club.slash(club.cat, "start"))

    for choice in ("Quick", "Live · 60 s a move", "English", "Do not open threads"):
        await old.use("Mo", controls, choice)
    await old.use("Mo", controls, "hotels:0:channels", [club.channel])
    panel = (await club.slash(manager, "settings")).response
    assert settings_in(panel) == {"Quick", "Live · 60 s a move", "English"}
    await club.slash(club.cat, "start")
    assert "Quick" in text(last(club))

    # Dev has turned pings off, and Ann has been taught about land.
    await old.press("Cat", "roll", "Roll", 6)
    for member, pips, pinged in ((club.cat, 2, []), (club.dev, 1, [club.ann.id])):
        club.dice.next.append(pips)
        await member.click(last(club), label="Roll")
        assert club.notified_by(last(club)) == pinged
    club.dice.next.append(1)
    await club.ann.click(last(club), label="Roll")
    assert "Buy Boomerang · $500" in buttons(last(club))
    assert "💡" not in text(last(club))

    [rules] = panels["rules"]["controls"]
    pages = {text(answer(*await old.use("Ann", [rules], topic))) for topic in rules["options"]}
    assert len(pages) == len(rules["options"])
    for label, is_known in (("Cancel", True), ("Forget me", False)):
        await old.use("Ben", panels["forget-me"]["controls"], label)
        assert ("Ben" in private(await club.slash(club.ann, "leaderboard"))) == is_known


async def test_a_table_jammed_by_a_vote_ends_with_no_click(club, jammed, caplog):
    assert errors_at_the_start(caplog) == []
    jammed.visit("stop-vote")
    assert await club.table() is None
    assert "Rematch" in buttons(last(club))
    assert (await game_in(jammed, "stop-vote")).ending.early


async def test_a_table_jammed_by_an_undo_shows_its_turn_with_no_click(club, jammed):
    game = await game_in(jammed, "facilities")
    assert position(game) == jammed.visit("facilities")["position"]
    await club.ben.click(last(club), label="Roll")
    assert await played_since(jammed, "facilities") == [("yellow", "roll")]


@pytest.mark.parametrize("person", ["Ann", "Ben"])
async def test_someone_at_a_jammed_table_can_be_forgotten(club, jammed, person):
    member = jammed.people[person]
    await member.click((await club.slash(member, "forget-me")).response, label="Forget me")
    for name in jammed.notes["phases"]:
        await game_in(jammed, name)
        stored = repr(await club.bot.store.table(jammed.visit(name)["table"]))
        assert person not in stored
        assert str(member.id) not in stored
