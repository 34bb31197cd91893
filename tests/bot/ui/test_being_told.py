"""Whoever waits for something at a slow table is told once."""

from tests.club import private, text


def count(club, member, words):
    return sum(each.user_id == member.id and words in each.text for each in club.notifications)


async def lobby_by_post(club, *colours):
    await club.slash(club.ann, "start")
    await club.choose(club.ann, "By post")
    for member, colour in zip(club.members, colours, strict=False):
        await club.press(member, colour)
        await club.env.advance_time(3_600)


async def test_a_lobby_tells_its_people_when_it_can_begin_fills_and_begins(club):
    await lobby_by_post(club, "Red", "Yellow", "Blue", "Green")
    assert [count(club, m, "can begin") for m in club.members] == [1, 0, 0, 0]
    assert [count(club, m, "is full") for m in club.members] == [1, 1, 1, 0]
    await club.press(club.ann, "Begin", 6, 1, 1, 1)
    assert [count(club, m, "has begun") for m in club.members[1:]] == [1, 1, 1]


async def test_they_are_told_of_a_removal_and_of_a_lobby_that_is_closed(club):
    await lobby_by_post(club, "Red", "Yellow", "Blue")
    await club.choose(club.ann, "Remove Cat")
    await club.slash(club.ann, "stop")
    assert count(club, club.cat, "were removed") == 1
    assert [count(club, m, "closed before") for m in club.members] == [0, 1, 0, 0]


async def test_whoever_proposed_to_stop_is_told_that_the_vote_is_off(club):
    await club.begin("red", "yellow", choices=["By post"])
    await club.slash(club.ann, "stop")
    assert "it is not rated" in text(club.live)
    assert "The vote is off <t:" in text(club.live)
    await club.press(club.ben, "Play on")
    assert [count(club, m, "vote is off") for m in (club.ann, club.ben)] == [1, 0]


async def test_a_pause_and_a_seat_that_is_taken_over_are_told(club):
    await club.begin("red", "yellow", choices=["By post"])
    await club.offer_seat(club.ben, club.cat)
    await club.press(club.cat, "Take the seat")
    await club.slash(club.ann, "pause")
    assert count(club, club.ben, "has taken over") == 1
    assert [count(club, m, "is paused") for m in club.members] == [0, 0, 1, 0]
    assert "it is stopped <t:" in text(club.live)


async def test_start_invites_friends_to_an_open_lobby(club):
    await club.slash(club.ann, "start")
    await club.slash(club.ann, "start", friend1=club.ben, friend2=club.cat)
    assert club.pinged == [club.ben, club.cat]
    assert text(club.live).count("has a seat kept") == 2
    eve = club.member("Eve")
    assert "only one seat" in private(await club.slash(club.ann, "start", friend1=club.dev, friend2=eve))
    await club.press(club.ben, "Take my seat")
    assert len((await club.table()).people) == 2
