"""All that the release with schema 3 stored and posted goes on working, on both databases.

Each test starts the bot once and walks many channels. It knows only what players see.
"""

import json
import logging
import re
from contextlib import contextmanager

import discord
import pytest

import engine
from tests.alone import keen_click
from tests.club import all_buttons, before_recent_play, buttons, options, parts, private, settings_in, text
from tests.postgres import postgres  # noqa: F401
from tests.released_databases import read
from tests.released_server import NOTES, ReleasedServer, answer, has_controls, tag_of

FORMS = json.loads(read("buttons-3.json"))
ROUND = "tournament-round"
TABLE_2, TABLE_3 = (f"{ROUND}/Round 1 · Table {number}" for number in (2, 3))
# Who is still in each game that has a channel.
PLAYING = {
    name: c["playing"] for name, c in NOTES["channels"].items() if "playing" in c and name != "shelved"
}
HINTS = {"live": True, "by-post": True, "paused": True, "live-no-hints": False, "by-post-no-hints": False}


@pytest.fixture(params=["sqlite", "postgresql"])
async def old(request, club, amend, caplog, monkeypatch):
    # The release's review was opened with this setting, under which any loss is a mistake.
    monkeypatch.setattr("engine.review.summary.MISTAKE", 1e-9)
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    server = await ReleasedServer(club, amend).start(url)
    assert [r.getMessage() for r in caplog.get_records("setup") if r.levelno >= logging.ERROR] == []
    return server


@contextmanager
def noting(what):
    try:
        yield
    except Exception as error:
        error.add_note(f"At {what!r}.")
        raise


def seen(message):
    galleries = parts(message, discord.MediaGalleryComponent)
    pictures = (item.description or "" for gallery in galleries for item in gallery.items)
    return "\n".join((text(message), *all_buttons(message), *options(message), *pictures))


def is_shrunk(old, name):
    message = old.now(name)
    return bool(text(message)) and not has_controls(message) and old.live(name).id > message.id


def ratings(page):
    return [line for line in page.splitlines() if not line.startswith("-#")]


async def rated_games(old, person):
    return int(re.search(r"of (\d+) rated", private(await old.slash(person, "allowed", "stats")))[1])


async def exported(old, person, finale):
    [file] = answer(await old.people[person].click(finale, label="Export")).attachments
    return old.env.backend.cdn.get(file.url).decode().splitlines()


async def play_alone(old, person, place):
    """Gives the answer to the last click. All of the game is in the message that the release sent."""
    last = None
    while result := await keen_click(old.people[person], old.now(place)):
        last = result
        await old.wait(2)
    return last


def test_its_record_replays():
    *_, game = engine.replay(read("record-3.jsonl").splitlines())
    assert game.ending.at_limit
    assert f"${game.net_worth('red'):,}" in NOTES["panels"]["daily-result"]["text"]


async def test_every_game_stands_as_it_was_in_the_message_that_it_had(old):
    # What could not be shown is shown with no click. Ben has heard his ping, which becomes the board.
    assert is_shrunk(old, "failing") and "Roll" in buttons(old.live("failing"))
    assert "Roll" in buttons(old.now("ping-pending"))
    pinged = [(each.user_id, each.message_id) for each in old.club.notifications]
    assert pinged == [(old.people["Ann"].id, old.live("failing").id)]

    for name, people in PLAYING.items():
        with noting(name):
            if name != "failing":
                assert old.live(name).id == old.posted(name)["id"]
            status = text((await old.slash(people[0] if people else "Ann", name, "status")).response)
            assert all(person in status for person in people)
            assert all(f"${cash:,}" in status for cash in NOTES["channels"][name]["cash"])


async def test_the_clock_edits_or_shrinks_the_messages_that_were_posted(old):
    """No click names the message here, so only what was stored can."""
    old.club.dice.next.extend([1] * 40)
    await old.wait(10, times=13)
    for name in ("live", "live-no-hints", "stop-vote", "pace-vote", "seat-offer", TABLE_2, TABLE_3):
        with noting(name):
            assert is_shrunk(old, name)
    assert "**Ben** won Fujiyama" in "\n".join(map(text, old.posts("auction")))
    old.club.dice.next.clear()
    await old.wait(600, times=4)
    assert is_shrunk(old, "away")
    for name in ("lobby", "lobby-computer", "lobby-kept"):
        assert not any(map(has_controls, old.posts(name))), name
    for name in ("paused", "by-post", "direct", "only-computers"):
        assert old.live(name).id == old.posted(name)["id"], name


async def test_a_click_edits_or_shrinks_the_message_that_was_posted(old):
    await old.press("Cat", "auction", "Bid $2,500")
    assert "**Cat** leads with **$2,500**" in text(old.now("auction"))
    await old.press("Cat", "lobby", "Green")
    assert "🟢 **Cat**" in text(old.now("lobby"))
    for person, name, label in (
        ("Ben", "by-post", "End turn"),
        ("Ben", "live-no-hints", "Roll"),
        ("Fay", "direct", "Roll"),
        ("Hal", "group", "Roll"),
    ):
        with noting(name):
            await old.press(person, name, label, 4)
            await old.wait(3, times=2)
            assert is_shrunk(old, name)
    # A command brings the game to the bottom, and leaves no buttons behind.
    await old.slash("Ann", "paused", "board")
    assert old.live("paused").id != old.posted("paused")["id"]


async def test_every_game_keeps_its_terms_and_is_played_to_its_end(old):
    await old.press("Hal", "group", "Roll", 4)
    await old.press("Ann", "paused", "Resume")
    await old.press("Ann", "away", "Take my seat back")
    for name, has_hints in HINTS.items():
        more = answer(await old.people["Ann"].click(old.live(name), label="More"))
        assert ("Hint" in all_buttons(more)) == has_hints, name
    assert "💡" in private(await old.press("Ben", "by-post", "Hint"))

    for name, people in PLAYING.items():
        if len(people) < 2 or name.startswith(ROUND):
            continue
        with noting(name):
            before = await rated_games(old, "Ann")
            await old.play_on(name, people)
            finale = old.live(name)
            assert "wins!" in text(finale)
            assert list(engine.replay(await exported(old, people[0], finale)))[-1].ending
            # Only games in a server are rated, and there Ann and Ben have both moved.
            assert await rated_games(old, "Ann") == before + (name != "group")

    for name, person in (("direct", "Fay"), ("failing", "Ann")):
        await keen_click(old.people[person], old.live(name))
        await old.resign(person, name)
        if "Finish the game" in buttons(old.live(name)):
            await old.people[person].click(old.live(name), label="Finish the game")
        assert "Bot** wins!" in text(old.live(name)), name


async def test_its_lobbies_begin_with_what_was_chosen_and_its_shelved_game_goes_on(old):
    await old.press("Ben", "lobby-computer", "Begin", 6, 1, 1, 1)
    status = private(await old.slash("Ann", "lobby-computer", "status"))
    assert all(name in status for name in ("Ann", "Ben", "Cat", "Green Bot"))
    assert "kept" in private(await old.press("Dev", "lobby-kept", "Yellow"))
    for person in ("Ben", "Cat"):
        await old.press(person, "lobby-kept", "Take my seat")
    for name, people in (("lobby", ["Ann", "Ben"]), ("lobby-kept", ["Ann", "Ben", "Cat"])):
        old.club.dice.next.extend([6, *[1] * len(people[1:])])
        await old.people["Ann"].click(old.now(name), label="Begin")
        await old.play_on(name, people)
        assert "**Ann** wins!" in text(old.live(name))

    # The server keeps games to one channel, and gives each a thread.
    await old.people["Ann"].click(
        answer(await old.slash("Ann", "allowed", "games")), label="Resume here · turn 3"
    )
    [old.channels["resumed"]] = old.channels["allowed"].threads
    await old.play_on("resumed", ["Ann", "Ben"])
    assert "**Ann** wins!" in text(old.live("resumed"))


async def test_the_daily_game_goes_on_with_its_dice_and_a_try_ends(old):
    # Dev finished it under the release, and Cat makes the same choices.
    [worth] = re.findall(r"\$[\d,]+", NOTES["panels"]["daily-result"]["text"])[-1:]
    result = text(answer(await play_alone(old, "Cat", "daily")))
    assert all(f"`1` <@{old.people[person].id}> · {worth}" in result for person in ("Cat", "Dev"))
    assert "Share here" in all_buttons(answer(await old.slash("Dev", "allowed", "daily")))

    await old.press("Ann", "try", "Claim salary · $2,000")
    assert "$2,000" in text(old.now("try")) and "Claim salary · $2,000" not in buttons(old.now("try"))
    more = answer(await old.people["Ann"].click(old.now("try"), label="More"))
    await resign_privately(old, "Ann", await old.people["Ann"].click(more, label="Resign…"))
    games = answer(await old.slash("Ann", "allowed", "games"))
    assert not any(label.startswith("Continue") for label in all_buttons(games))


async def resign_privately(old, person, result):
    if "Resign" in all_buttons(answer(result)):
        return await old.people[person].click(answer(result), label="Resign")
    return result


async def play_out(old, name):
    """Each open table of the tournament, until it has a champion."""
    for _ in range(30):
        await old.wait(2)
        for thread in old.channels[name].threads:
            old.channels[place := f"{name}/{thread.name}"] = thread
            if any("More" in all_buttons(post) for post in old.posts(place)):
                status = private(await old.slash("Mo", place, "status"))
                await old.play_on(place, list(dict.fromkeys(re.findall(r"\bP\d+", status))))
        if won := [post for post in old.posts(name) if "wins the tournament" in text(post)]:
            return won
    raise AssertionError(f"{name} did not end")


async def test_its_tournaments_are_played_to_their_trophies(old):
    sign_up, removed = "tournament-sign-up", NOTES["removed"]
    await old.press("Dev", sign_up, "Sign up")
    await old.press("Dev", sign_up, "Withdraw")
    await old.press("P16", sign_up, "Sign up")
    await old.wait(2, times=2)
    assert "6 signed up" in text(old.now(sign_up))

    # Someone who was removed stays removed.
    enter = old.posted(sign_up)["controls"][0]["custom_id"].rsplit(":", 1)[0]
    own = old.posted(ROUND)["controls"][0]["custom_id"].rsplit(":", 1)[1]
    old.club.channel = old.channels[ROUND]
    assert "removed" in private(
        await old.club.late_click(old.people[removed], f"{enter}:{own}", old.now(ROUND))
    )

    [trophy] = await play_out(old, ROUND)
    assert re.search(rf"\*\*{removed}\*\*.* removed", text(trophy))
    # The table that had ended under the release is counted once.
    assert re.search(r"\*\*P4\*\* · 7 points", text(trophy))
    assert [thread.name for thread in old.channels[ROUND].threads][3:] == ["Tournament final"]

    await old.press("Mo", "organise-sign-up", "Start now")
    await play_out(old, sign_up)
    for name in (ROUND, sign_up):
        assert old.now(name) is None or "wins the tournament" in text(old.now(name))
    assert text(old.now("tournament-won")) == old.posted("tournament-won")["text"].replace("\u00a0", " ")


async def test_its_league_settings_and_preferences_are_as_they_were(old):
    for person, stats in NOTES["stats"].items():
        assert before_recent_play(await old.slash(person, "allowed", "stats")) == stats
    for tab, page in NOTES["leaderboards"].items():
        today = text(answer(await old.press("Ben", "leaderboard", tab)))
        assert ratings(today) == ratings(page.replace("someone", "someone who asked to be forgotten"))
    pages = [answer(await old.slash("Ben", "allowed", "history"))]
    pages.append(answer(await old.press("Ben", "history", "Earlier")))
    listed = [option.label for page in pages for s in parts(page, discord.SelectMenu) for option in s.options]
    assert [int(label.split()[1]) for label in listed] == list(range(11, 0, -1))
    assert "🏆 🔴 **Red Bot**, ahead of 🔵 **Ben** and 🔴 **Ann** (handed over)" in text(pages[1])

    panel = answer(await old.slash("Mo", "allowed", "settings"))
    assert settings_in(panel) == {c["chosen"] for c in old.posted("settings")["controls"] if "chosen" in c}
    assert "Each game opens its own thread" in text(panel)
    assert f"<#{old.channels['allowed'].id}>" in private(await old.slash("Cat", "cancelled", "start"))

    # Dev has turned pings off, and has predicted who wins the game by post.
    await old.press("Dev", "lobby", "Green")
    await old.press("Ann", "lobby", "Begin", 1, 1, 6)
    assert "**Dev**, **your turn" in text(old.live("lobby"))
    assert old.club.notified_by(old.live("lobby")) == []
    await old.resign("Ben", "by-post")
    assert "**Dev**" in text(old.live("by-post"))


# Who presses what, where, and the words that they then see in answer or in the place named last.
LOOKS = (
    ("Ben", "stop-vote", "Odds", "next roll"),
    ("Ben", "by-post", "Hint", "💡"),
    ("Ann", "live", "More", "Roll my dice for me"),
    ("Ann", "more", "Log", "bought Fujiyama"),
    ("Ann", "more", "Fujiyama", "Fujiyama"),
    ("Ann", "more", "Roll my dice for me", "Let me roll my dice"),
    ("Dev", "more-onlooker", "Ann", "finale"),
    ("Ann", "log", "First", "page 1 of 2"),
    ("Ann", "won", "Review", "Luck"),
    ("Ann", "review", "review_page", "Try again from here"),
    ("Ann", "mistake", "Try again from here", "Claim salary"),
    ("Ann", "won", "Export", "record"),
    ("Ann", "february", "Replay", "An animation"),
    ("Ben", "history", "Game 10 · Ben", "**Ben** wins!"),
    ("Ben", "history", "Earlier", "Game 1 · Ann"),
    ("Ben", "leaderboard", "Champions", "January 2026"),
    ("Ben", "rules", "Land and building", "planning"),
    ("P0", "tournament-off", "Everyone", "**P0**"),
    ("P0", "standings", "Next", "**P16**"),
    ("Mo", ROUND, "Organise", "Call it off"),
    ("P0", ROUND, "Withdraw", "for good"),
    ("Ann", "games", "Continue from turn 5", "Claim salary"),
    ("Ann", "resign", "Keep playing", "still in the game"),
    ("Ben", "forget-me", "Cancel", "Nothing"),
    ("Ben", "live-no-hints", "Claim rent", "Nobody is staying"),
    ("Mo", "settings", "Quick", "Draft hotels first · Start with $24,000"),
    ("Mo", "settings", "Do not open threads", "A game is played where it is started"),
)
CHANGES = (
    ("Cat", "lobby", "Green", "🟢 **Cat**", "lobby"),
    ("Ann", "lobby", "Relaxed · 10 min a move", "⏳ Relaxed", "lobby"),
    ("Ann", "lobby", "Family", "Family rules", "lobby"),
    ("Ann", "lobby", "Turn hints off", "Turn hints on", "lobby"),
    ("Cat", "lobby", "Leave", "Add computer", "lobby"),
    ("Ann", "lobby", "Add computer", "🟢 **Green Bot**", "lobby"),
    ("Ann", "lobby", "繁體中文", "English", "lobby"),
    ("Ann", "lobby-computer", "Green Bot · hard", "**Green Bot** · hard", "lobby-computer"),
    ("Ann", "lobby-computer", "Remove computer", "Add computer", "lobby-computer"),
    ("Ann", "lobby-computer", "Remove Cat", "removed", "lobby-computer"),
    ("Ben", "lobby-kept", "Take my seat", "🟡 **Ben**", "lobby-kept"),
    ("Ann", "lobby-kept", "Open the seats", "opened", "lobby-kept"),
    ("Ann", "lobby-computer", "Begin", "Roll", "lobby-computer"),
    ("Ann", "live", "Undo", "Buy Fujiyama · $1,000", "live"),
    ("Ann", "more", "Relaxed · 10 min a move", "Keep this pace", "live"),
    ("Ben", "by-post", "Buy Boomerang · $500", "bought Boomerang", "by-post"),
    ("Ann", "paused", "Resume", "Roll", "paused"),
    ("Ann", "away", "Take my seat back", "**Ann** is back", "away"),
    ("Ann", "only-computers", "Finish the game", "Bot** wins!", "only-computers"),
    ("Ben", "stop-vote", "Agree to stop", "No winner", "stop-vote"),
    ("Ben", "pace-vote", "Change the pace", "Relaxed", "pace-vote"),
    ("Cat", "seat-offer", "Take the seat", "**Cat** took over", "seat-offer"),
    ("Ann", "resign", "Hand to the computer", "Red Bot", "live"),
)
# The other answer to each question, and what must then be gone.
REFUSALS = (
    ("Ben", "stop-vote", "Play on", "Agree to stop"),
    ("Ben", "pace-vote", "Keep this pace", "Change the pace"),
    ("Cat", "seat-offer", "No thanks", "Take the seat"),
    ("Ann", "try", "Skip claim", "Skip claim"),
)


async def test_a_question_that_it_posted_can_be_refused(old):
    for person, place, label, gone in REFUSALS:
        await old.press(person, place, label)
        assert gone not in buttons(old.now(place)) and "More" in all_buttons(old.now(place)), place


async def test_every_kind_of_control_that_it_posted_does_what_it_says(old):
    club, people = old.club, old.people
    for label, form, amount in (("Other bid…", "bid", "1,500"), ("Bid up to…", "max_bid", "3,000")):
        shown = await old.press("Cat", "auction", label)
        # The form that the release opened may still be on the screen.
        shown._interaction.modal = FORMS[f"hotels:<table>:{form}:<n>.<n>"]["form"]
        await people["Cat"].submit_modal(shown, {"amount": amount})
        old.pressed.add(form)
    await old.wait(3, times=3)
    # Ben had told the table to bid up to $2,000 for him.
    assert "**Cat** won Fujiyama from 🔴 **Ann** for $2,0" in "\n".join(map(text, old.posts("auction")))

    for person, place, label, words in LOOKS:
        with noting((place, label)):
            shown = answer(await old.press(person, place, label))
            assert words in seen(shown)
    await old.press("Ann", "resign", "offer_seat", picked=people["P16"])
    assert "Take the seat" in buttons(old.live("live"))
    for person, place, label, words, where in CHANGES:
        with noting((place, label)):
            await old.press(person, place, label)
            assert words in "\n".join(map(seen, old.posts(where)[-2:]))

    await old.press("Mo", "settings", "channels", picked=old.channels["daily-finished"])
    await old.press("Dev", "daily-result", "Share here")
    assert old.posts("daily-finished")[-1].attachments
    await old.press("Mo", "settings", "channels", picked=old.channels["won"])
    await old.press("Ann", "won", "Rematch")
    assert "Confirm" in buttons(old.posts("won")[-1])
    await old.press("Ben", "leaderboard", "Post for all")
    assert "🥇" in text(old.posts("allowed")[-1])
    result = await resign_privately(old, "Cat", await old.press("Cat", "daily-more", "Resign"))
    assert "worth **$0**" in text(answer(result))

    await old.press("P16", "tournament-sign-up", "Sign up")
    await old.press("Mo", "organise-sign-up", "Start now")
    await old.press("P0", "withdraw", "Withdraw")
    await old.agree("Mo", await old.press("Mo", "organise-round", "remove_entrant", picked=people["P8"]))
    await old.wait(2, times=4)
    assert len(old.channels["tournament-sign-up"].threads) == 2
    for person, status in (("P0", "withdrew"), ("P8", "removed")):
        assert re.search(rf"\*\*{person}\*\*.* {status}", text(old.live(ROUND)))
    await old.agree("Mo", await old.press("Mo", "organise-round", "Call it off"))
    await old.wait(2, times=2)
    assert "called it off" in text(old.posts(ROUND)[-1])
    await old.press("Ben", "forget-me", "Forget me")
    assert "**Ben**" not in private(await club.slash(club.ann, "leaderboard"))

    refused = {
        tag_of(control["custom_id"])
        for _, place, label, _ in REFUSALS
        for control in old.posted(place)["controls"]
        if control.get("label") == label
    }
    assert {tag_of(form["custom_id"], form.get("value")) for form in FORMS.values()} == old.pressed | refused


async def test_its_removal_and_its_daily_attempt_hold(old):
    removed, [holder, *_] = old.people[NOTES["removed"]], PLAYING[TABLE_3]
    for person in (NOTES["removed"], "Dev"):
        question = answer(await old.slash(person, "allowed", "forget-me"))
        await old.people[person].click(question, label="Forget me")
    question = answer(await old.slash(holder, TABLE_3, "resign"))
    told = await old.people[holder].select(question, [removed])
    if "Take the seat" in buttons(old.live(TABLE_3)):
        told = await removed.click(old.live(TABLE_3), label="Take the seat")
    assert "removed" in private(told)
    assert "More" not in all_buttons(answer(await old.slash("Dev", "allowed", "daily")))


async def test_its_tournaments_tables_know_their_tournament(old):
    await old.wait(2, times=2)
    await old.play_on(TABLE_3, PLAYING[TABLE_3])
    finale = old.live(TABLE_3)
    assert "Points for round 1: 🔴 **P0** +7 · 🟡 **P6** +4 · 🔵 **P2** +1" in text(finale)
    assert "Rematch" not in all_buttons(finale)
