"""One turn of a reviewed game: the board after it, what happened, and everyone's chances."""

from collections.abc import Iterator

from bot.service.reviews import Reviewed
from bot.views.controls import Retry, ReviewPage, WalkTo
from bot.views.message import Button, Message, Row, Style, button, option, select_row, worded
from bot.views.names import Names
from bot.views.narration import Narrator
from bot.views.pages import exercise
from bot.views.pages.log import by_turn
from bot.views.pages.mistakes import points, way_label
from bot.views.pages.retry import cost_words
from data.catalogue import Catalogue
from engine.review import Review
from render.description import describe_swing

# A long auction is told by its start and its end.
FIRST_SENTENCES, LAST_SENTENCES = 3, 4
MOST_OWN_CHOICES = 25


def turn_page(reviewed: Reviewed, wanted: int, say: Catalogue) -> Message:
    """Turn 0 is the opening."""
    table, (walk, changes), _ = reviewed
    last = len(walk.positions) - 1
    turn = min(max(wanted, 0), last)
    happened = by_turn(changes)[turn]
    names = Names(table.seats, say, version=happened[-1].version)
    told = Narrator(table, say).in_full(happened)
    if len(told) > FIRST_SENTENCES + LAST_SENTENCES:
        told[FIRST_SENTENCES:-LAST_SENTENCES] = ["…"]
    lines = say("walk-title", turn=turn, turns=last), " ".join(told), _chances(walk.review, turn, names, say)
    swings = [f"⚡ {describe_swing(s, names, say)}" for s in walk.review.swings if s.turn == turn]
    moments = _moments(reviewed, say)

    def going(name: str, to: int, emoji: str, style: Style = Style.SECONDARY) -> Button:
        return button(say(f"do-walk-{name}"), table.id, WalkTo(to, name), style, emoji, disabled=to == turn)

    earlier = max((moment for moment in moments if moment < turn), default=turn)
    later = min((moment for moment in moments if moment > turn), default=turn)
    jumps = [option(label, WalkTo(to, "jump"), about) for to, (label, about) in moments.items()]
    # The rows that are pressed again and again come last, where they stay in one place on the screen.
    message = worded(
        "\n".join(filter(None, (*lines, *swings))),
        *_own_choices(reviewed, turn, say),
        select_row(table.id, "moment", jumps, say("choose-moment")),
        Row(going("earlier", earlier, "⏪"), going("later", later, "⏩")),
        Row(
            going("back", max(turn - 1, 0), "◀️"),
            going("on", min(turn + 1, last), "▶️", Style.PRIMARY),
            button(say("do-chart"), table.id, ReviewPage(0)),
        ),
    )
    news = [event for change in happened for event in change.events]
    return message._replace(pictures=[exercise.board(walk.positions[turn], names.plain, say, news)])


def _chances(review: Review, turn: int, names: Names, say: Catalogue) -> str:
    before, now = review.chances[max(turn - 1, 0)].chances, review.chances[turn].chances
    lines = [say("walk-chances")]
    for colour, chance in now.items():
        change = points(chance) - points(before[colour])
        key = "walk-chance-rose" if change > 0 else "walk-chance-fell" if change < 0 else "walk-chance"
        lines.append(names.phrase(key, player=colour, chance=points(chance), change=abs(change)))
    return "\n".join(lines)


def _moments(reviewed: Reviewed, say: Catalogue) -> dict[int, tuple[str, str | None]]:
    """The turns that mattered, in order, each with its option's two lines."""
    table, whole, own = reviewed
    review, names = whole.walk.review, Names(table.seats, say).plain
    about: dict[int, str | None] = {0: None, len(review.chances) - 1: say("about-the-end")}
    for costly in reversed(own.choices) if own else ():
        about[costly.game.turns_played] = cost_words(costly.better_chance - costly.chance, say)
    for swing in review.swings:
        now = review.chances[swing.turn].chances[swing.player]
        about[swing.turn] = say(
            "chances-rose" if swing.change > 0 else "chances-fell",
            player=names[swing.player],
            before=points(now - swing.change),
            after=points(now),
        )
    return {turn: (say("walk-turn", turn=turn), about[turn]) for turn in sorted(about)}


def _own_choices(reviewed: Reviewed, turn: int, say: Catalogue) -> Iterator[Row]:
    table, _, own = reviewed
    options = [
        option(
            way_label(decision.game, decision.made, say),
            Retry(number),
            cost_words(decision.choice.cost, say),
        )
        for number, decision in (own.decisions.items() if own else ())
        if decision.turn == turn
    ]
    if options:
        yield select_row(table.id, "retry", options[-MOST_OWN_CHOICES:], say("choose-retry"))
