import pytest

from data.catalogue import catalogue, languages
from tests.alone import board_in
from tests.bot.ui.steps import behind_more
from tests.club import all_buttons, alt_text, buttons, options, private, text
from tests.nights import Night
from tests.positions import position, seat

ITALIAN, GERMAN = catalogue("it"), catalogue("de")


async def choose_own(club, member, name):
    return await club.choose(member, name, message=(await club.slash(member, "me")).response)


def pings_of(club, member):
    return [each.text for each in club.notifications if each.user_id == member.id]


@pytest.mark.parametrize(
    ("locale", "title"), [("zh-TW", "酒店大亨"), ("zh-CN", "酒店大亨"), ("ja", "Hotels")]
)
async def test_a_table_takes_the_language_of_whoever_starts_it(club, speak, locale, title):
    speak(club.ann, locale)
    await club.slash(club.ann, "start")
    assert text(club.live).startswith(f"## 🏨 {title}")


async def test_the_lobby_can_change_it_and_private_answers_follow_the_reader(club, speak):
    await club.slash(club.ann, "start")
    english = club.env.backend.cdn.get(club.live.attachments[0].url)
    await club.press(club.ann, "繁體中文")
    assert club.env.backend.cdn.get(club.live.attachments[0].url) != english
    assert "棋盤" in alt_text(club.live)
    speak(club.cat, "zh-TW")
    assert "no seat" in private(await club.press(club.ben, "加入電腦"))
    assert "還沒有座位" in private(await club.press(club.cat, "加入電腦"))
    await club.press(club.ann, "English")
    assert "Red" in buttons(club.live)


@pytest.mark.parametrize("typed", ["皇室酒店", "皇室", "rOYAL", "ＲＯＹＡＬ"])  # noqa: RUF001
async def test_a_hotel_is_found_by_either_name(club, speak, typed):
    assert "deed of Royal" in alt_text((await club.slash(club.ann, "deed", hotel=typed)).response)
    speak(club.ann, "zh-TW")
    [suggested] = await club.ann.autocomplete(club.channel, "hotels deed", "hotel", typed)
    assert (suggested["name"], suggested["value"]) == ("皇室酒店", "royal")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("L'Etoile", "Grand"),
        ("l\u2019étoile", "Grand"),
        ("ETOILE", "Grand"),
        ("taj  mahal", "Taj"),
        ("总统", "President"),
    ],
)
async def test_a_hotel_is_found_by_any_of_its_names_with_or_without_accents(club, typed, name):
    assert f"deed of {name}." in alt_text((await club.slash(club.ann, "deed", hotel=typed)).response)


async def test_a_player_changes_the_language_in_mid_game_and_the_past_is_retold(club):
    await club.begin("red", "blue")
    await club.press(club.ann, "Roll", 2)
    assert "rolled 2" in text(club.live)
    await behind_more(club, club.ben, "Italiano")
    await club.restart()
    await club.slash(club.ann, "board")
    story = text(club.live)
    assert ITALIAN("noted-language-changed", player="🔵 **Ben**", language="Italiano") in story
    assert f"({ITALIAN('space-build')})" in story
    assert "rolled" not in story and ITALIAN("do-more") in all_buttons(club.live)


async def test_only_a_player_changes_a_games_language(club):
    await club.begin("red", "blue")
    table = await club.table()
    assert "Italiano" not in options((await club.press(club.cat, "More")).response)
    assert "not playing" in private(await club.late_click(club.cat, f"hotels:{table.id}:language:it"))
    assert "language already" in private(await behind_more(club, club.ann, "English"))
    assert (await club.table()).options.language == "en"


async def test_a_persons_choice_holds_everywhere_until_they_undo_it_or_are_forgotten(club, speak):
    speak(club.ann, "de")
    assert ITALIAN("me-language-on", language="Italiano") in private(
        await choose_own(club, club.ann, "Italiano")
    )
    await club.restart()
    assert private(await club.slash(club.ann, "status")) == ITALIAN("refused-no-game")
    await club.slash(club.ann, "start")
    assert (await club.table()).options.language == "it"
    assert GERMAN("me-language-off") in private(
        await choose_own(club, club.ann, ITALIAN("discords-language"))
    )
    await choose_own(club, club.ann, "Italiano")
    await club.ann.click((await club.slash(club.ann, "forget-me")).response, label=ITALIAN("do-forget-me"))
    assert await club.bot.store.preferences.of_people([club.ann.id]) == {}
    assert GERMAN("me-language-off") in private(await club.slash(club.ann, "me"))


async def test_nothing_is_kept_of_an_onlookers_language(club):
    await club.begin("red", "blue")
    await club.press(club.cat, "More")
    await club.slash(club.cat, "rules")
    assert await club.bot.store.preferences.of_people([club.cat.id]) == {}


async def test_each_is_pinged_in_their_own_language(club, speak):
    speak(club.ben, "de")
    await choose_own(club, club.cat, "Italiano")
    await club.begin("red", "yellow", "blue", choices=["Relaxed"])
    await club.restart()
    await club.slash(club.ann, "stop")
    assert pings_of(club, club.ben)[-1].splitlines() == [
        GERMAN("ping-stop-vote", who=f"<@{club.ben.id}>"),
        ITALIAN("ping-stop-vote", who=f"<@{club.cat.id}>"),
    ]
    assert "Stop this game?" in text(club.live)


async def test_a_tournament_tells_each_in_their_own_language(club):
    await (night := Night(club)).sign_up(3)
    first, second, third = night.members.values()
    await choose_own(club, second, "Italiano")
    await night.call_off()
    await night.wait()
    assert pings_of(club, second)[-1].splitlines() == [
        catalogue()("tournament-told-off", why="An organiser called it off."),
        f"<@{first.id}> <@{third.id}>",
        ITALIAN("tournament-told-off", why=ITALIAN("tournament-off-organiser")),
        f"<@{second.id}>",
    ]


async def test_direct_messages_follow_a_later_choice(club):
    await club.begin("red", "blue", choices=["Relaxed"])
    await behind_more(club, club.ann, "My turns come by")
    await choose_own(club, club.ann, "Italiano")
    await club.slash(club.ben, "board")
    [board] = [message for message in club.ann.user.dm_channel.history() if message.attachments]
    assert ITALIAN("do-roll") in buttons(board) and "Roll" in buttons(club.live)


async def test_a_private_game_follows_a_later_choice(club):
    assert "More" in all_buttons(board_in(await club.slash(club.ann, "daily")))
    await choose_own(club, club.ann, "Italiano")
    assert ITALIAN("do-more") in all_buttons(board_in(await club.slash(club.ann, "daily")))


async def test_a_bid_is_read_as_its_writer_types_it(club, speak):
    await club.set_up(position(red=seat(16, cash=0, taj=(2, 26)), blue=seat(waikiki=(6, 17)), green=seat()))
    await club.press(club.ann, "Roll", 1)
    await club.press(club.ben, "Claim rent")
    await club.press(club.ann, "Roll for nights", 3)
    speak(club.ben, "it")

    async def bid(member, typed):
        return await member.submit_modal(await club.press(member, "Other bid…"), {"amount": typed})

    await club.press(club.ann, "Auction Taj · from $1,500")
    assert private(await bid(club.ben, "3,000")) == ITALIAN("refused-ambiguous-amount")
    await bid(club.ben, "3.000")
    assert "two ways" in private(await bid(club.cat, "4.000"))
    assert (await club.game()).bill.highest.amount == 3_000


@pytest.mark.parametrize(
    ("colours", "cash"), [(("red", "blue"), 25_000), (("red", "yellow", "blue"), 12_000)]
)
async def test_the_european_preset(club, colours, cash):
    await club.begin(*colours, choices=["European"])
    game = await club.game()
    assert {player.cash for player in game.players} == {cash} and game.rules.half_price_buyout
    assert f"${cash:,} to spend" in private(await club.slash(club.ann, "rules"))


async def test_commands_keep_their_names_and_translate_their_descriptions_and_choices(club):
    [command] = club.bot.tree.get_commands()
    payload = await command.get_translated_payload(club.bot.tree, club.bot.tree.translator)
    options = {option["name"]: option for option in payload["options"]}
    for described in (payload, *options.values(), *options["deed"]["options"]):
        assert not described.get("name_localizations")
        assert described["description_localizations"].keys() == {*languages(), "es-419"} - {"en"}
    assert options["pings"]["options"][0]["choices"][1]["name_localizations"]["zh-TW"] == "關閉"


def characters_in(part):
    """As Discord counts them: of each field's localisations, only the longest."""
    fields = ("name", "description", "value")
    texts = ([str(part.get(key, "")), *part.get(f"{key}_localizations", {}).values()] for key in fields)
    inner = (*part.get("options", ()), *part.get("choices", ()))
    return sum(max(map(len, each)) for each in texts) + sum(map(characters_in, inner))


async def test_the_command_with_its_longest_translations_is_within_discords_limit(club):
    [command] = club.bot.tree.get_commands()
    payload = await command.get_translated_payload(club.bot.tree, club.bot.tree.translator)
    assert characters_in(command.to_dict(club.bot.tree)) < characters_in(payload) <= 8_000


async def test_a_name_cannot_format_ping_link_or_turn_a_line_round(club):
    club.members[0] = club.ann = club.member("# **@everyone** [x](http://a.b)\u202eمحمد")
    await club.set_up(position(red=seat(), blue=seat()))
    await club.press(club.ann, "Roll", 2)
    line = text(club.live).splitlines()[0]
    assert line.startswith(
        "🔴 **\u2068# \\*\\*@\u200beveryone\\*\\* \\[x\\](http:\u200b//a.b)محمد\u2069** rolled 2"
    )
    assert club.pinged == [club.ben]


async def test_a_tournaments_table_changes_its_language_alone_and_still_counts(club):
    changed, other = await (night := Night(club)).begin(8, rounds=1)
    thread, member = night.thread(changed), night.members[next(iter(changed.people.values())).id]
    panel = (await member.click(thread.last_message, label="More")).response
    await club.choose(member, "Italiano", message=panel)
    assert ITALIAN("do-more") in all_buttons(thread.last_message)
    assert "More" in all_buttons(night.thread(other).last_message)
    await night.resign_until_over(changed)
    await night.wait()
    assert list((await night.tournament()).in_play) == [other.id]
    assert "Organise" in buttons(night.message)
