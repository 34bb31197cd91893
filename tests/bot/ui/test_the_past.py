"""What has happened is told with the names and figures that it had."""

import sqlite3
from contextlib import closing

import engine
from tests.club import buttons, private, text


def rename(club, member, name):
    club.env.backend.edit_member(club.guild.id, member.id, {"nick": name})


async def test_after_a_hand_over_the_log_says_who_did_what(club):
    await club.begin("red", "blue")
    await club.press(club.ann, "Roll", 3)
    await club.offer_seat(club.ann, club.cat)
    await club.press(club.cat, "Take the seat")
    assert text(club.live).startswith("🔴 **Cat** took over from **Ann**.")
    await club.press(club.cat, "Buy Boomerang · $500")
    assert private(await club.slash(club.dev, "log")).splitlines()[1:] == [
        "`0` 🔴 **Ann** rolled highest, a 6, and starts.",
        "`1` 🔴 **Ann** rolled 3 and stopped on space 3 (Buy land). 🔴 **Ann** offered their seat to **Cat**."
        " 🔴 **Cat** took over from **Ann**. 🔴 **Cat** bought Boomerang for $500.",
    ]


async def test_an_undone_move_keeps_the_words_of_its_button(club):
    await club.begin("red", "blue", choices=["Half-price"])
    await club.press(club.ann, "Roll", 3)
    for label in ("Buy Fujiyama · $1,000", "Undo", "Buy Fujiyama · $1,000"):
        await club.press(club.ann, label)
    assert "took back “Buy Fujiyama · $1,000”" in "".join(map(text, club.posts))
    assert "took back “Buy Fujiyama · $1,000”" in private(await club.slash(club.ben, "log"))


async def test_a_pause_stays_with_whoever_made_it(club):
    await club.begin("red", "blue")
    await club.slash(club.ann, "pause")
    await club.leave(club.ann, "Hand to the computer")
    assert "**Ann** **paused the game.**" in text(club.live)


async def test_every_outcome_of_an_offer_or_a_vote_is_told_with_who(club):
    await club.begin("red", "blue", "green")
    for refuser, told in (
        (club.dev, "**Dev** declined the seat of 🔴 **Ann**"),
        (club.ann, "**Ann** withdrew"),
    ):
        await club.offer_seat(club.ann, club.dev)
        await club.press(refuser, "No thanks")
        assert told in text(club.live)
    await club.slash(club.ann, "stop")
    assert "🔴 **Ann** proposed to stop." in text(club.live)
    await club.press(club.ben, "Play on")
    assert text(club.live).startswith("🔵 **Ben** wants to play on")
    await club.slash(club.ann, "stop")
    await club.leave(club.cat)
    assert "**Cat** resigned.\nThe players have changed, so the vote to stop is off." in text(club.live)


async def test_a_new_name_reaches_the_table_and_the_league(club):
    await club.begin("red", "blue")
    await club.press(club.ann, "Roll", 2)
    rename(club, club.ben, "Benedict")
    await club.press(club.ben, "Roll", 4)
    assert "**Benedict** rolled 4" in text(club.live)
    await club.leave(club.ben)
    rename(club, club.ann, "Annie")
    await club.slash(club.ann, "help")
    assert "**Annie**" in private(await club.slash(club.cat, "leaderboard"))


async def test_forgetting_reaches_those_who_are_only_named_in_facts(club):
    await club.begin("red", "blue")
    table_id, moderator = (await club.table()).id, club.moderator()
    await club.offer_seat(club.ann, club.cat)
    await club.press(club.cat, "No thanks")
    await club.slash(moderator, "stop")
    for member in (club.cat, moderator):
        await member.click((await club.slash(member, "forget-me")).response, label="Forget me")
    with closing(sqlite3.connect(club.settings.database)) as database:
        stored = "\n".join(database.iterdump())
    assert [trace for trace in (club.cat.id, moderator.id, '"Cat"', '"Mod"') if str(trace) in stored] == []
    log = private(
        await club.late_click(club.ben, f"hotels:{table_id}:log:1:first", await a_private_page(club))
    )
    assert "someone declined the seat of 🔴 **Ann**" in log


async def a_private_page(club):
    return (await club.slash(club.ben, "rules")).response


async def test_events_and_facts_that_this_release_does_not_know_are_skipped_and_kept(club):
    await club.begin("red", "blue")
    table = await club.table()
    with closing(sqlite3.connect(club.settings.database)) as database, database:
        for kept in ("events", "facts"):
            database.execute(
                f"INSERT INTO {kept} VALUES (?, ?, 99, ?)", (table.id, table.version, '{"type":"rain"}')
            )
    await club.press(club.ann, "Roll", 2)
    await club.leave(club.ben)
    record = await club.record(table.id)
    assert ("Rematch" in buttons(club.live), '{"type":"rain"}' in record) == (True, True)
    assert list(engine.replay(record))[-1].ending
