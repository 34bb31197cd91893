"""A recorded game's review as text or JSON, for `hotels review`."""

import json
from collections.abc import Iterator

import msgspec

from bot.views.pages.mistakes import choice_sentence, luck_and_play, no_mistakes, points
from data.catalogue import Catalogue
from engine.review import Review
from render.description import describe_swing


def lines(review: Review, say: Catalogue) -> Iterator[str]:
    yield say("points-explained")
    if review.swings:
        yield f"\n{say('report-swings')}"
    by_turn = {moment.turn: moment.chances for moment in review.chances}
    for swing in review.swings:
        now = by_turn[swing.turn][swing.player]
        colour, before = say.colour(swing.player), points(now - swing.change)
        yield f"  {say('report-swing', turn=swing.turn, colour=colour, before=before, after=points(now))}"
        yield f"    {describe_swing(swing, say.colour, say)}"
    for player, choices in review.costliest.items():
        yield f"\n{say.colour(player)}\n  {luck_and_play(review, player, say)}"
        for choice in choices:
            sentence = choice_sentence(choice, say, is_plain=True)
            told = say("report-choice", turn=choice.turn, sentence=sentence)
            yield "  " + told.replace("\n", "\n    ")
        if not choices:
            yield f"  {no_mistakes(review, player, say)}"


def as_json(review: Review, say: Catalogue) -> str:
    fields = msgspec.to_builtins(review)
    for player, choices in review.costliest.items():
        for choice, written in zip(choices, fields["costliest"][player], strict=True):
            del written["game"]
            written |= {name: written["comparison"].pop(name) for name in ("reason", "figures")}
            written["sentence"] = choice_sentence(choice, say, is_plain=True)
    return json.dumps(fields)
