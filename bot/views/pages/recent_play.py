"""The lines of a person's own statistics that come from their reviews."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.store.reviewed import Costs
from bot.views.pages.mistakes import points
from data.catalogue import Catalogue
from engine.review.walk import Kind


def recent_play(games: Sequence[Costs], say: Catalogue) -> Iterator[str]:
    """`games` are in the order that they were played."""
    if not games:
        return
    by_kind: defaultdict[Kind, float] = defaultdict(float)
    for costs in games:
        for kind, cost in costs.items():
            by_kind[kind] += cost / len(games)
    yield say("recent-play", games=len(games), points=points(sum(by_kind.values())))
    if len(games) > 1:
        each = " → ".join(str(points(sum(costs.values()))) for costs in games)
        yield f"-# {say('recent-each', each=each)}"
    for kind in sorted(by_kind, key=by_kind.__getitem__)[-1:]:
        if cost := points(by_kind[kind]):
            yield say("recent-costliest", kind=say(f"choice-kind-{kind}"), points=cost)
    yield f"-# {say('points-explained')}"
