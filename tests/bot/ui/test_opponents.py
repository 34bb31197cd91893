"""Computer seats, and advice."""

import threading

from bot.table.rules import autoplay
from tests.club import all_buttons, buttons, private, text
from tests.positions import BLUE, GREEN, YELLOW, position, seat


async def test_each_computer_seat_has_its_own_level(club):
    await club.begin("red", computers=3, choices=["Green Bot · hard", "Yellow Bot · easy"])
    assert (await club.table()).computers == {GREEN: "hard", BLUE: "normal", YELLOW: "easy"}


async def test_computers_turns_in_a_row_are_one_story_with_one_picture(club):
    await club.begin("red", computers=3)
    await club.press(club.ann, "Roll", 2, 4, 3, 1)
    assert (buttons(club.live), club.pinged) == ({}, [])
    await club.env.advance_time(1.9)
    posts, requests = len(club.posts), len(club.env.http_requests)
    await club.env.advance_time(30)
    assert (len(club.posts) - posts, len(club.env.http_requests) - requests) == (1, 2)
    first, second, third, *_ = text(club.live).splitlines()
    assert (first, third) == ("🟢 **Green Bot** drove to space 4.", "🟡 **Yellow Bot** drove to space 1.")
    assert second.startswith("🔵 **Blue Bot** bought")
    assert club.pinged == [club.ann]


async def test_the_story_stops_for_a_persons_rent_and_goes_on_in_the_same_message(club):
    game = position(red=seat(20, boomerang=(2, 3, 2, 4)), green=seat(), blue=seat(), yellow=seat())
    await club.set_up(game, computers=3)
    await club.press(club.ann, "Roll", 3, 2, 4)
    message = club.live.id
    await club.env.advance_time(2)
    for space in (2, 4):
        await club.env.advance_time(59.9)
        assert (club.live.id, list(buttons(club.live))) == (message, ["Claim rent", "Skip claim"])
        assert (await club.game()).last_drive.end == space
        await club.env.advance_time(0.1)


async def test_computers_think_off_the_event_loop(club, monkeypatch):
    threads, choose = set(), autoplay.next_move

    def watched(*arguments):
        threads.add(threading.current_thread())
        return choose(*arguments)

    monkeypatch.setattr(autoplay, "next_move", watched)
    await club.begin("red", computers=1, choices=["Green Bot · hard"])
    await club.press(club.ann, "Roll", 2, 3)
    await club.env.advance_time(2)
    assert threads and threading.current_thread() not in threads


async def test_odds_give_each_roll_with_bumping_and_the_chance_of_a_bill(club):
    await club.set_up(position(red=seat(11, 1_000), blue=seat(13, president=(2, 14, 12)), green=seat()))
    odds = private(await club.press(club.ann, "Odds"))
    assert "🎲 **2** → 14 Buy land, past a car · **$400 a night** to 🔵 **Ben** at President" in odds
    assert "🎲 **4** → 15 Build\n" in odds
    assert "**A bill: 1 in 2 (50%).** From $400 to $2,400, $1,400 on average." in odds
    assert "More than your cash: **1 in 3 (33%)**" in odds
    assert "No roll brings a bill" in private(await club.press(club.ben, "Odds"))
    assert "not playing" in private(await club.press(club.dev, "Odds"))


async def test_odds_give_each_face_of_the_planning_die(club):
    await club.set_up(position(red=seat(cash=3_000, boomerang=0), blue=seat()))
    await club.press(club.ann, "Roll", 2)
    odds = private(await club.press(club.ann, "Odds"))
    assert "Approved, 1 in 2 (50%)" in odds and "Denied, 1 in 6 (17%): you keep $3,000" in odds
    assert "**Boomerang ×1** ✅ $1,200 💸 **$600 in debt**" in odds


async def test_the_longest_odds_fit_a_message(club):
    lands = {deed.key: 0 for deed in position(red=seat(), blue=seat()).board.deeds}
    await club.set_up(position(red=seat(cash=100_000, **lands), blue=seat()))
    await club.press(club.ann, "Roll", 2)
    assert private(await club.press(club.ann, "Odds")).count("✅") == 29


async def test_a_hint_names_a_button_and_gives_a_reason(club):
    await club.set_up(position(red=seat(8), blue=seat(), green=seat()), hints=True)
    await club.press(club.ann, "Roll", 1)
    hint = private(await club.press(club.ann, "Hint"))
    assert hint.startswith("💡 **Claim salary · $2,000**\nThe $2,000 is yours only if you ask.\n")
    assert "nothing" in private(await club.press(club.ben, "Hint"))


async def test_the_lobby_can_turn_hints_off(club):
    await club.slash(club.ann, "start")
    for member, label in ((club.ann, "Red"), (club.ben, "Blue"), (club.ann, "Turn hints on")):
        await club.press(member, label)
    assert "unrated" in text(club.live)
    await club.press(club.ben, "Turn hints off")
    await club.press(club.ann, "Begin", 6, 1)
    assert list(all_buttons(club.live)) == ["Roll", "Odds", "More"]
    hint = all_buttons(club.live)["Odds"].replace("odds", "hint")
    assert "Hints are off" in private(await club.late_click(club.ann, hint))
