"""Each player's net worth over a game, with numbered pins at its turning points."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

from PIL import Image

from data.catalogue import Catalogue
from engine.game import Colour
from engine.statistics import PaidStay, Summary, Takeover, TurningPoint
from render.art.curves import Box, Point
from render.art.palette import INK, NAVY, PAPER, PLAYERS, SLATE, WHITE, lit, mix
from render.art.pen import Pen
from render.art.sprite import Sprite
from render.art.writing import MIDDLE, RIGHT, write
from render.board.pieces import badge
from render.text.words import Words, fit

LABEL_SIZE, BADGE, PIN = 26, 18, 19
# What the labels, the badges and the pins take from each side of the plot.
LEFT_MARGIN, RIGHT_MARGIN, TOP_MARGIN, BOTTOM_MARGIN = 92, 46, 58, 52
LEVEL_ROOM = 150
MOST_SAMPLES = 200
GRID = lit(PAPER, -0.13)


class Plot(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    turns: int
    highest: int

    def place(self, turn: int, worth: int) -> Point:
        return (
            self.left + (self.right - self.left) * turn / max(1, self.turns),
            self.bottom - (self.bottom - self.top) * worth / self.highest,
        )


@cache
def pin(number: int) -> Sprite:
    """Square, so that it is not taken for a player's badge."""
    pen = Pen.around_origin(PIN + 1)
    pen.box((-PIN + 2, -PIN + 2, PIN - 2, PIN - 2), NAVY, 8)
    pen.symbol((0, 0), str(number), 28, WHITE)
    return pen.sprite()


def draw_chart(image: Image.Image, box: Box, summary: Summary, say: Catalogue, has_winner: bool) -> None:
    """The box must lie on paper."""
    left, top, right, bottom = box
    highest = max(max(history) for history in summary.net_worths.values())
    levels = range(0, highest + 1, round_step(highest, 5, 1_000))
    labels = {level: _level_label(level, say) for level in levels}
    plot = Plot(
        left + max(LEFT_MARGIN, *(label.width + 12 for label in labels.values())),
        top + TOP_MARGIN,
        right - RIGHT_MARGIN,
        bottom - BOTTOM_MARGIN,
        summary.turns,
        highest,
    )
    title = fit(say("finale-chart"), 28, (right - left) / 2, say)
    marks = [_mark(plot, summary, point) for point in summary.turning_points]
    pins = spread([x for x, _ in marks], 2 * PIN + 2, left + title.width + PIN + 12, plot.right)

    pen = Pen(box, PAPER, oversampling=2)
    _lines(pen, plot, summary, levels, summary.ranking[0] if has_winner else None)
    for x, mark in zip(pins, marks, strict=True):
        pen.line([(x, top + PIN), (x, top + 2 * PIN), (mark[0], plot.top - 6), mark], NAVY, 2)
    for mark in marks:
        pen.disc(mark, 9, INK)
        pen.disc(mark, 5.5, WHITE)
    image.paste(pen.image(), (round(left), round(top)))

    write(image, (left, top + PIN), title, NAVY)
    _axes(image, plot, labels, say)
    for number, x in enumerate(pins, start=1):
        pin(number).stamp(image, (x, top + PIN))
    for colour, place in (*_badges_on_the_way(plot, summary, marks), *_badges_at_the_end(plot, summary)):
        badge(colour, BADGE, say).stamp(image, place)


def spread(places: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Rising places, moved until they are a gap apart and between the bounds."""
    moved: list[float] = []
    for place in places:
        moved.append(max(place, moved[-1] + gap if moved else low))
    for index in reversed(range(len(moved))):
        moved[index] = min(moved[index], high)
        high = moved[index] - gap
    return moved


def round_step(span: int, most_steps: int, smallest: int) -> int:
    steps: Iterator[int] = (smallest * digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span // step <= most_steps)


def _last_turn(summary: Summary, colour: Colour) -> int:
    return summary.exits[colour].turn if colour in summary.exits else summary.turns


def _mark(plot: Plot, summary: Summary, point: TurningPoint) -> Point:
    """On the line of whoever its sentence is about."""
    match point:
        case PaidStay():
            colour = point.guest
        case Takeover():
            colour = point.buyer or point.seller
        case _:
            colour = point.player
    return plot.place(point.turn, summary.net_worths[colour][point.turn])


def _sampled_turns(summary: Summary) -> list[int]:
    """A long game is thinned, or its lines would be a blur. The turns that are marked always stay."""
    marked = [point.turn for point in (*summary.turning_points, *summary.exits.values())]
    regular = range(0, summary.turns, 1 + summary.turns // MOST_SAMPLES)
    return sorted({*regular, *marked, *(turn - 1 for turn in marked if turn), summary.turns})


def _lines(pen: Pen, plot: Plot, summary: Summary, levels: range, winner: Colour | None) -> None:
    turns = _sampled_turns(summary)
    lines = {
        colour: [plot.place(turn, history[turn]) for turn in turns if turn <= _last_turn(summary, colour)]
        for colour, history in summary.net_worths.items()
    }
    if not summary.turns:
        # Before the first roll there is only one figure each, which is drawn as a level line.
        for colour in lines.keys() - summary.exits.keys():
            lines[colour].append((plot.right, lines[colour][0][1]))
    if winner:
        ground = [(plot.right, plot.bottom), (plot.left, plot.bottom)]
        pen.polygon([*lines[winner], *ground], mix(WHITE, PLAYERS[winner], 0.16))
    for level in levels:
        y = plot.place(0, level)[1]
        pen.line([(plot.left, y), (plot.right, y)], GRID if level else SLATE, 2)
    for colour in reversed(summary.ranking):
        width = 7 if colour == winner else 5
        pen.stroke(lines[colour], lit(PLAYERS[colour], -0.55), width + 3)
        pen.stroke(lines[colour], PLAYERS[colour], width)


def _level_label(level: int, say: Catalogue) -> Words:
    text = say("finale-thousands", amount=level // 1_000, dollars=level) if level else say("money", amount=0)
    return fit(text, LABEL_SIZE, LEVEL_ROOM, say)


def _axes(image: Image.Image, plot: Plot, labels: dict[int, Words], say: Catalogue) -> None:
    for level, label in labels.items():
        write(image, (plot.left - 12, plot.place(0, level)[1]), label, SLATE, RIGHT)
    y, room = plot.bottom + 34, (plot.right - plot.left) / 3
    first = fit(say("finale-start"), LABEL_SIZE, room, say)
    last = fit(say("finale-turn", turn=plot.turns), LABEL_SIZE, room, say)
    write(image, (plot.left, y), first, SLATE)
    if plot.turns:
        write(image, (plot.right, y), last, SLATE, RIGHT)
    clear = (plot.left + first.width + 44, plot.right - last.width - 56)
    for turn in range(0, plot.turns, round_step(plot.turns, 7, 1)):
        if clear[0] < (x := plot.place(turn, 0)[0]) < clear[1]:
            write(image, (x, y), fit(say.number(turn), LABEL_SIZE, 80, say), SLATE, MIDDLE)


def _badges_at_the_end(plot: Plot, summary: Summary) -> Iterator[tuple[Colour, Point]]:
    staying = [colour for colour in summary.ranking if colour not in summary.exits]
    heights = [plot.place(0, summary.net_worths[colour][-1])[1] for colour in staying]
    floor = plot.bottom - (2 * BADGE if summary.exits else 0)
    for colour, y in zip(staying, spread(heights, 2 * BADGE + 1, plot.top, floor), strict=True):
        yield colour, (plot.right + BADGE + 9, y)
    ends = [plot.place(gone.turn, 0)[0] + BADGE + 9 for gone in summary.exits.values()]
    places = spread(ends, 2 * BADGE + 1, plot.left, plot.right + BADGE + 9)
    for colour, x in zip(summary.exits, places, strict=True):
        yield colour, (x, plot.bottom - 2)


def _badges_on_the_way(
    plot: Plot, summary: Summary, marks: Sequence[Point]
) -> Iterator[tuple[Colour, Point]]:
    """Lines cross, so each is lettered once more, where it is furthest from the others."""
    taken = [x for x, _ in marks] + [plot.left, plot.right]
    taken += [plot.place(gone.turn, 0)[0] for gone in summary.exits.values()]
    turns = _sampled_turns(summary)
    for colour in reversed(summary.ranking):
        own = summary.net_worths[colour]
        others = [history for history in summary.net_worths.values() if history is not own]
        clearances = [
            (min(abs(own[turn] - other[turn]) for other in others), turn)
            for turn in turns
            if turn < _last_turn(summary, colour)
            and all(abs(plot.place(turn, 0)[0] - x) > 2.5 * BADGE for x in taken)
        ]
        clearance, turn = max(clearances, default=(0, 0))
        if clearance:
            place = plot.place(turn, own[turn])
            taken.append(place[0])
            yield colour, place
