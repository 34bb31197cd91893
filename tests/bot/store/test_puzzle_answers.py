from bot.store.puzzles import Score, Tally


async def test_an_answer_is_rated_and_counted_once_until_it_is_erased(store):
    answers = store.puzzles
    assert [await answers.score(7, 2**31 - 1, 1_000, True) for _ in range(2)] == [
        Score(1_020, 20),
        Score(1_020, None),
    ]
    assert (await answers.seen(7), await answers.seen(8)) == ({2**31 - 1}, set())
    tallies = [await answers.count(1, 2**62, *answer) for answer in ((7, True), (8, False), (8, True))]
    assert tallies == [Tally(1, 1), Tally(2, 1), None]

    await store.erasure.erase_person(7)
    assert (await answers.rating(7), await answers.seen(7)) == (None, set())
    assert await answers.count(1, 2**62, 9, False) == Tally(2, 0)
    await store.erasure.erase_server(1)
    assert await answers.count(1, 2**62, 9, True) == Tally(1, 1)
