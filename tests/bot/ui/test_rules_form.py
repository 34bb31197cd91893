"""House rules and a server's settings, in their forms."""

import discord
import pytest
from msgspec.structs import replace

from bot.table.model import Lobby
from bot.table.rules.house_rules import CHOICES, after_choosing_all
from bot.table.seats import Person
from bot.table.terms import PACES
from bot.ui.sending.components import modal
from bot.views.pages.rules_form import ANSWERS, SWITCHES, rules_form, rules_from
from data.catalogue import catalogue, languages
from engine.house_rules import PRESETS, QUICK, HouseRules
from tests.bot.machine.limits import check_form
from tests.club import private, tapped, text

FORM = "House rules…"


def test_the_form_offers_every_value_of_every_rule():
    offered = {pair for answers in ANSWERS.values() for each in answers.values() for pair in each.items()}
    offered |= {(name, switch) for name in SWITCHES for switch in (False, True)}
    assert offered == {(name, value) for name, values in CHOICES.items() for value in values}
    assert set(CHOICES) == set(HouseRules.__struct_fields__)


@pytest.mark.parametrize("language", languages())
async def test_a_form_that_is_sent_back_untouched_changes_nothing(language):
    for rules in (*PRESETS.values(), HouseRules(sharp_eyes=True, half_price_buyout=True)):
        for pace in PACES:
            lobby = Lobby(Person(1, "Ann"), rules)
            form = rules_form(1, lobby, pace, catalogue(language))
            check_form(modal(form).to_dict())
            shown = {
                field.custom_id: [o.value for o in field.options if o.is_chosen] for field in form.fields
            }
            assert replace(lobby, **after_choosing_all(lobby, pace, rules_from(shown.get))) == lobby


async def test_several_rules_are_set_at_once_and_a_form_outlives_a_restart(club):
    await club.slash(club.ann, "start")
    form = await club.press(club.ann, FORM)
    await club.restart()
    await club.ann.submit_modal(form, tapped(form, "Sharp eyes", "2 hotels", "Reserve", "9 rounds"))
    chosen = HouseRules(sharp_eyes=True, draft=True, extra_picks=1, reserve_price=True, round_limit=9)
    assert (await club.table()).phase.rules == chosen
    assert "Top net worth after 9 rounds wins" in text(club.live)


async def test_a_pace_renames_no_preset_and_says_what_it_changes(club):
    await club.slash(club.ann, "start")
    for preset in ("Quick", "Classic"):
        await club.choose(club.ann, "Live")
        await club.choose(club.ann, preset)
        assert "At this pace" not in text(club.live)
        await club.choose(club.ann, "By post")
        assert f"{preset} rules" in text(club.live)
        assert "At this pace, salary and rent are claimed for you." in text(club.live)


async def test_claims_that_the_pace_made_automatic_are_not_kept_by_changing_another_rule(club):
    await club.begin("red", "blue", choices=["Quick", "Relaxed", "15 rounds", "Live"])
    assert (await club.game()).rules == replace(QUICK, round_limit=15)


async def test_at_the_relaxed_pace_people_can_choose_to_claim(club):
    await club.begin("red", "blue", choices=["Quick", "Relaxed", "Claim them yourself"])
    assert (await club.game()).rules == QUICK


async def test_a_form_that_the_table_has_moved_on_from_says_why(club):
    await club.slash(club.ann, "start")
    assert "no seat" in private(await club.press(club.ben, FORM))
    first, second = await club.press(club.ann, FORM), await club.press(club.ann, FORM)
    await club.choose(club.ann, "By post")
    assert "always automatic" in private(await club.ann.submit_modal(first, tapped(first, "6 rounds")))
    await club.press(club.ann, "Red")
    await club.press(club.ben, "Blue")
    await club.press(club.ann, "Begin", 6, 1)
    assert private(await club.ann.submit_modal(second, tapped(second, "6 rounds", "Automatic")))
    assert (await club.game()).rules.round_limit is None


async def test_one_setting_leaves_the_others_as_they_were(club):
    role = club.guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    manager, settings = club.member("Mo", roles=[role]), club.bot.store.preferences
    before = await settings.change_server(club.guild.id, preset="quick", language="zh-TW", threads=True)
    panel = (await club.slash(manager, "settings")).response
    await club.fill_in(manager, "Pace and more…", "By post", message=panel)
    assert await settings.of_server(club.guild.id) == replace(before, pace=PACES[-1])
    assert "Quick rules" in text(panel)
    await club.fill_in(manager, "Pace and more…", "Open a thread", message=panel)
    assert not (await settings.of_server(club.guild.id)).threads
