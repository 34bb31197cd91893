import pytest

from bot.table.seats import FORGOTTEN, Person, Seat
from bot.views.names import Names, as_text
from bot.views.namesakes import ListedNames
from data.catalogue import catalogue
from data.names import clean_name
from render.cards.trophy import describe_trophy
from tests.club import buttons, private, text
from tests.positions import BLUE, RED

BLANKS = ["\u3164", "\u2800", "\u200d", "\uffa0\u115f\u1160", "\ufe0f \u034f", "\u00ad\U000e0041", "\u0301"]
TURNING = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**a_b**", r"\*\*a\_b\*\*"),
        ("@everyone", "@\u200beveryone"),
        ("<@1>", "\\<@\u200b1\\>"),
        ("[a](http://b)", "\\[a\\](http:\u200b//b)"),
        ("a\u202eb\n# c", "ab # c"),
        ("小明 🎲", "小明 🎲"),
    ],
)
def test_a_name_stays_text(name, shown):
    assert as_text(name) == shown


@pytest.mark.parametrize("blank", BLANKS)
def test_a_stored_name_with_nothing_to_see_gives_way_to_a_colour_or_a_word(blank):
    person, say = Person(71234, blank), catalogue()
    names = Names([Seat(RED, person)], say, present=[RED])
    assert (names.plain[RED], names(RED)) == ("Red", "🔴\u00a0**Red**")
    assert names.mention(RED) == "🔴\u00a0<@71234> **Red**"
    assert ListedNames([person, FORGOTTEN], say)(person) == "**Unnamed player**"
    assert ListedNames([person, Person(75678, "\u3164")], say)(person) == "**Unnamed player** #1234"
    assert describe_trophy([blank], 4, 1, say) == describe_trophy(["someone"], 4, 1, say)


@pytest.mark.parametrize("control", TURNING)
def test_no_control_of_direction_survives(control):
    name, say = f"{control}A{control}nn{control}", catalogue()
    names = Names([Seat(BLUE, Person(1, name))], say)
    assert (names.plain[BLUE], as_text(name)) == ("Ann", "Ann")
    assert describe_trophy([name], 4, 1, say) == describe_trophy(["Ann"], 4, 1, say)


@pytest.mark.parametrize(
    "name",
    [
        "👨\u200d👩\u200d👧",
        "👩🏽\u200d💻 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "می\u200cروم",
        "ශ්\u200dරී",
        "അവന്\u200d",
        "葛\U000e0100城",
        "한글 Zoe\u0308",
    ],
    ids=["family", "emoji", "flag", "persian", "sinhala", "malayalam", "variant", "accent"],
)
def test_emoji_and_scripts_that_need_joiners_stay_whole(name):
    assert clean_name(f"\u202e{name}\u3164") == name


def test_padding_does_not_hide_a_namesake():
    ann, other = Person(71234, "Ann"), Person(75678, "Ann\u2800")
    assert ListedNames([ann, other], catalogue())(other) == "**Ann** #5678"


async def test_a_table_names_its_players_alike_in_words_and_on_buttons(club):
    for member, name in ((club.ann, "\u3164"), (club.ben, "\u202eBen")):
        club.env.backend.edit_member(club.guild.id, member.id, {"nick": name})
    await club.begin("red", "blue")
    await club.press(club.ann, "Roll", 2)
    assert text(club.live).startswith("🔴 **Red** rolled 2")
    assert list(buttons((await club.press(club.cat, "More")).response)) == ["Log", "Red", "Ben"]
    assert "🔴 **Red** rolled 2" in private(await club.slash(club.cat, "log"))
