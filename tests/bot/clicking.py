"""Playing a game as people do who see only the channel."""

import re

import discord

from tests.club import buttons, parts, text

KEEN = ("claim_", "free_", "build", "buy_", "sell", "bid", "roll")


def something_to_press(message, generator):
    """A custom id and, for a select, the value to choose."""
    if (selects := parts(message, discord.SelectMenu)) and generator.random() < 0.9:
        return selects[0].custom_id, generator.choice(selects[0].options).value
    # The meddler presses the others.
    ids = [
        custom_id
        for custom_id in buttons(message).values()
        if re.search(":move:|:decline_claims:|:finish$", custom_id)
    ]
    keen = [custom_id for custom_id in ids if any(f":{verb}" in custom_id for verb in KEEN)]
    if keen and generator.random() < 0.9:
        return keen[0], None
    return (generator.choice(ids), None) if ids else (None, None)


async def play_to_the_end(club, members, generator, meddle=None, restarts=True):
    """Yield each live message and each private answer. `meddle` may take a step instead."""
    for step in range(3_000):
        live = club.live
        yield live
        if any(custom_id.endswith(":rematch") for custom_id in buttons(live).values()):
            return
        if restarts and step % 23 == 22:
            await club.restart()
        if meddle and await meddle():
            continue
        custom_id, value = something_to_press(live, generator)
        # Those who are named try first, and a refusal passes the click to the next.
        named = re.findall(r"<@(\d+)>", text(live))
        for member in sorted(members, key=lambda member: str(member.id) not in named) if custom_id else ():
            click = (
                member.select(live, [value], custom_id=custom_id)
                if value
                else member.click(live, custom_id=custom_id)
            )
            result = await click
            assert result.acknowledged
            if not result.ephemeral:
                break
            yield result.response.message
        else:
            await club.env.advance_time(2.1)
