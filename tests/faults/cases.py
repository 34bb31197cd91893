"""Running the fault tests side by side.

They spend most of their time waiting for the bot's real clocks. So the first of them to be reached
runs all that were selected, at once, and each then reports its own outcome.
"""

import asyncio
import inspect
from contextlib import AsyncExitStack
from functools import wraps

import pytest

from tests.rig.stage import open_rig

# Beginning all at once would only measure how the machine copes.
SECONDS_APART = {"shared": 0.15, "alone": 1.5, "bare": 1.5}
# On a slow machine they would pile up, until the bot rightly said that it was too busy.
MOST_AT_ONCE = {"shared": 20, "alone": 4, "bare": 2}


def _case(kind):
    def decorate(body):
        @wraps(body)
        def test(outcomes, request, **_):
            if error := outcomes[request.node.nodeid]:
                raise error

        names = ["outcomes", "request", *list(inspect.signature(body).parameters)[1:]]
        test.__signature__ = inspect.Signature(
            [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in names]
        )
        test.case_kind = kind
        return pytest.mark.xdist_group("faults")(test)

    return decorate


shared = _case("shared")
"""Given a rig whose bot serves other tests too, so it may disturb only its own channels."""
alone = _case("alone")
"""Given a rig of its own, with the bot started."""
bare = _case("bare")
"""Given only a folder."""


async def run_cases(items, new_folder):
    """Each test's error, or None."""
    cases = [item for item in items if hasattr(getattr(item, "function", None), "case_kind")]
    async with AsyncExitStack() as stack:
        common, runs = None, {}
        for kind, apart in SECONDS_APART.items():
            room = asyncio.Semaphore(MOST_AT_ONCE[kind])
            for place, item in enumerate(item for item in cases if item.function.case_kind == kind):
                if kind == "shared" and not common:
                    common = await stack.enter_async_context(open_rig(new_folder()))
                    await common.bot.start()
                runs[item.nodeid] = _in_its_turn(room, place * apart, _outcome(item, common, new_folder()))
        return dict(zip(runs, await asyncio.gather(*runs.values()), strict=True))


async def _in_its_turn(room, delay, case):
    await asyncio.sleep(delay)
    async with room:
        return await case


async def _outcome(item, common, folder):
    body, kind = item.function.__wrapped__, item.function.case_kind
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    try:
        if kind == "alone":
            async with open_rig(folder) as rig:
                await rig.bot.start()
                await body(rig, **parameters)
        else:
            await body(common if kind == "shared" else folder, **parameters)
    except (Exception, pytest.skip.Exception, pytest.fail.Exception) as error:
        for log in [common.bot.log_path] if kind == "shared" else folder.glob("*.log"):
            error.add_note(f"The bot's log is {log}")
        return error
    return None
