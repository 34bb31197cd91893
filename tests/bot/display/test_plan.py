"""Each case is a display, what there is to show and what is possible, and the steps that follow."""

import pytest
from msgspec.structs import replace

from bot.display.model import Current, Display, Notice, Posted
from bot.display.plan import (
    Click,
    Delete,
    Edit,
    Outline,
    Post,
    Route,
    Routes,
    Shrink,
    SlashCommand,
    Tell,
    plan,
)
from bot.table.places import Private, ServerChannel

ANSWER, BOT, TOKEN = Route
EARLIER, LIVE, PANEL, PING = 6, 7, 8, 9
NOTICE = Notice("removed", (11,), 1)

BLANK = Display(ServerChannel(1, 2), "en", Current())
POSTED = replace(BLANK, posted=Posted(LIVE, 1, earlier=(EARLIER,)))
PRIVATE = replace(POSTED, address=Private(3))
TO_TELL = replace(POSTED, notices=(NOTICE,))

SAME = Outline()
NEXT_TURN = Outline(needs_a_new_message=True, leaves_history=True)
PINGING = NEXT_TURN._replace(has_ping=True)

CLOCK, CLICK, COMMAND = Routes(), Routes(Click(LIVE)), Routes(SlashCommand())
TOKENS = Routes(has_bot=False, token_can_post=True, token_can_edit=[LIVE])

CASES = {
    "the clock posts the first message": (BLANK, SAME, CLOCK, [Post(BOT)]),
    "a command's answer is the first message": (BLANK, SAME, COMMAND, [Post(ANSWER)]),
    "the clock edits": (POSTED, SAME, CLOCK, [Edit(BOT, LIVE)]),
    "a click's answer edits": (POSTED, SAME, CLICK, [Edit(ANSWER, LIVE)]),
    "a click elsewhere leaves it to the bot": (POSTED, SAME, Routes(Click(PANEL)), [Edit(BOT, LIVE)]),
    "so does a form that came from no message": (POSTED, SAME, Routes(Click(None)), [Edit(BOT, LIVE)]),
    "a command moves it to the bottom": (POSTED, SAME, COMMAND, [Post(ANSWER), Delete(BOT, LIVE)]),
    "the clock posts a turn before it shrinks the last": (
        POSTED,
        NEXT_TURN,
        CLOCK,
        [Post(BOT), Shrink(BOT, LIVE)],
    ),
    "a click's answer is the shrinking": (POSTED, NEXT_TURN, CLICK, [Shrink(ANSWER, LIVE), Post(ANSWER)]),
    "a page with no history replaces the last": (
        POSTED,
        Outline(needs_a_new_message=True),
        CLOCK,
        [Post(BOT), Delete(BOT, LIVE)],
    ),
    "a ping goes first": (POSTED, PINGING, CLOCK, [Post(BOT, after_ping=True), Shrink(BOT, LIVE)]),
    "a ping that a failed try left becomes the message": (
        replace(POSTED, ping_id=PING),
        SAME,
        CLOCK,
        [Post(BOT, after_ping=True), Delete(BOT, LIVE)],
    ),
    "a buried message moves down": (
        POSTED,
        SAME,
        CLICK._replace(is_buried=True),
        [Post(ANSWER), Delete(ANSWER, LIVE)],
    ),
    "unless it stays put": (POSTED, Outline(stays_put=True), Routes(is_buried=True), [Edit(BOT, LIVE)]),
    "then its ping stands alone": (
        POSTED,
        Outline(has_ping=True, stays_put=True),
        CLOCK,
        [Edit(BOT, LIVE), Tell(BOT, None)],
    ),
    "one that cannot be edited is replaced": (
        POSTED,
        SAME,
        Routes(is_past_editing=True),
        [Post(BOT), Delete(BOT, LIVE)],
    ),
    "leftovers go last": (
        replace(POSTED, leftovers=(EARLIER,)),
        SAME,
        CLICK,
        [Edit(ANSWER, LIVE), Delete(BOT, EARLIER)],
    ),
    "a table goes below its notice": (
        TO_TELL,
        NEXT_TURN,
        CLOCK,
        [Tell(BOT, NOTICE), Post(BOT), Shrink(BOT, LIVE)],
    ),
    "no notice delays the answer": (
        TO_TELL,
        NEXT_TURN,
        CLICK,
        [Shrink(ANSWER, LIVE), Tell(BOT, NOTICE), Post(ANSWER)],
    ),
    "a tournament's notice follows it": (
        TO_TELL,
        Outline(comes_last=False),
        CLOCK,
        [Edit(BOT, LIVE), Tell(BOT, NOTICE)],
    ),
    "without the bot a token edits": (POSTED, SAME, TOKENS, [Edit(TOKEN, LIVE)]),
    "and posts": (POSTED, NEXT_TURN, TOKENS, [Post(TOKEN), Shrink(TOKEN, LIVE)]),
    "a token that cannot edit posts": (POSTED, SAME, TOKENS._replace(token_can_edit=()), [Post(TOKEN)]),
    "with no post left a turn takes the place of the last": (
        POSTED,
        PINGING,
        TOKENS._replace(token_can_post=False),
        [Edit(TOKEN, LIVE)],
    ),
    "without the bot any click can post": (POSTED, SAME, Routes(Click(PANEL), has_bot=False), [Post(ANSWER)]),
    "with no route there are no steps": (POSTED, SAME, Routes(has_bot=False), []),
    "a private game is one message": (PRIVATE, NEXT_TURN, CLICK, [Edit(ANSWER, LIVE)]),
    "an earlier copy of it is edited too": (PRIVATE, SAME, Routes(Click(EARLIER)), [Edit(ANSWER, EARLIER)]),
    "any other click gets a new one": (PRIVATE, SAME, Routes(Click(PANEL)), [Post(ANSWER)]),
    "as does a command": (PRIVATE, SAME, COMMAND, [Post(ANSWER)]),
    "the clock cannot show it": (PRIVATE, SAME, TOKENS, []),
}


@pytest.mark.parametrize(("display", "outline", "routes", "steps"), CASES.values(), ids=CASES)
def test_plan(display, outline, routes, steps):
    assert plan(display, outline, routes) == steps
