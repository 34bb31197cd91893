"""Runs of clicks that several tests share."""

from tests.club import buttons

MINUTE, DAY = 60, 86_400


async def behind_more(club, member, label):
    panel = (await club.press(member, "More")).response
    if label in buttons(panel):
        return await member.click(panel, label=label)
    return await club.choose(member, label, message=panel)


async def forget_a_salary(club):
    """Ann drives past the bank, buys nothing and lets Ben roll. Then Cat resigns."""
    await club.begin("red", "yellow", "blue")
    table_id = (await club.table()).id
    for member, roll in ((club.ann, 5), (club.ben, 2), (club.cat, 4), (club.ann, 4), (club.ben, 4)):
        await club.press(member, "Roll", roll)
        if "End turn" in buttons(club.live):
            await club.press(member, "End turn")
    await club.env.advance_time(15)
    await club.leave(club.cat)
    return table_id
