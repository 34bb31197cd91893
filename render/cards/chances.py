"""Everyone's chance of winning over a game, as bands that fill the chart, with pins at the swings."""

from collections.abc import Callable, Mapping
from itertools import accumulate

from PIL import Image

from data.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue
from engine.chance_history import ChanceHistory, Moment, Swing
from engine.game import Colour
from render.art.curves import Point
from render.art.palette import INK, NAVY, PAPER, PLAYERS, SLATE, WHITE, mix
from render.art.pen import Pen
from render.art.writing import MIDDLE, RIGHT, write
from render.board.pieces import badge
from render.board.player_names import PLACEHOLDERS, PlayerNames
from render.cards.chart import GRID, round_step, spread
from render.description import LONGEST_DESCRIPTION, describe_swing
from render.encoding import encode
from render.text.words import fit, fit_together

WIDTH, MARGIN = 1120, 32
PLOT_LEFT, PLOT_TOP, PLOT_RIGHT, PLOT_BOTTOM = MARGIN + 70, 190, WIDTH - MARGIN, 690
# A phone shows the card under a third of its size.
TITLE_SIZE, TEXT_SIZE, LABEL_SIZE = 52, 40, 36
PIN, BADGE, ROW_PITCH = 27, 30, 132
LINE_PITCH = 58
LIST_TOP = PLOT_BOTTOM + 84
MOST_SAMPLES = 120


def draw_chances(
    history: ChanceHistory, *, names: Mapping[Colour, str] | None = None, language: str = DEFAULT_LANGUAGE
) -> bytes:
    """A JPEG. A player with no name, or one that the fonts cannot draw, goes by colour."""
    return encode(compose_chances(history, PlayerNames(names or {}, catalogue(language))), "jpeg")


def compose_chances(history: ChanceHistory, names: PlayerNames) -> Image.Image:
    say = names.say
    list_height = ROW_PITCH * len(history.swings) or LINE_PITCH + 12
    image = Image.new("RGB", (WIDTH, LIST_TOP + list_height + 20), PAPER)
    image.paste(NAVY, (0, 0, WIDTH, 96))
    parts = [(say("chances-title"), TITLE_SIZE), (say("chances-key"), LABEL_SIZE)]
    title, key = fit_together(parts, WIDTH - 3 * MARGIN, say)
    write(image, (MARGIN, 48), title, WHITE)
    write(image, (WIDTH - MARGIN, 50), key, PAPER, RIGHT)
    _chart(image, history, say)
    _list_of_swings(image, history, names)
    return image


def describe_chances(history: ChanceHistory, say: Catalogue) -> str:
    """Alt text."""
    swings = (
        sentence
        for swing in history.swings
        for sentence in (
            say("alt-finale-point", turn=swing.turn, what=_tell(history, swing, say, say.colour)),
            describe_swing(swing, say.colour, say),
        )
    )
    return " ".join((say("alt-chances", turns=history.chances[-1].turn), *swings))[:LONGEST_DESCRIPTION]


def _tell(history: ChanceHistory, swing: Swing, say: Catalogue, called: Callable[[Colour], str]) -> str:
    after = _moment_of(history, swing).chances[swing.player]
    return say(
        "chances-rose" if swing.change > 0 else "chances-fell",
        player=called(swing.player),
        before=round(100 * (after - swing.change)),
        after=round(100 * after),
    )


def _moment_of(history: ChanceHistory, swing: Swing) -> Moment:
    return next(moment for moment in reversed(history.chances) if moment.turn == swing.turn)


def _sampled(history: ChanceHistory) -> list[Moment]:
    """A long game is thinned, or its edges would be a blur. Both sides of a swing always stay."""
    last, step = history.chances[-1].turn, 1 + len(history.chances) // MOST_SAMPLES
    kept = {last, *(swing.turn - back for swing in history.swings for back in (0, 1))}
    return [moment for moment in history.chances if moment.turn % step == 0 or moment.turn in kept]


def _x(turn: int, history: ChanceHistory) -> float:
    return PLOT_LEFT + (PLOT_RIGHT - PLOT_LEFT) * turn / max(1, history.chances[-1].turn)


def _bands(moment: Moment) -> dict[Colour, tuple[float, float]]:
    """The top and bottom of each colour's band."""
    height = PLOT_BOTTOM - PLOT_TOP
    edges = [PLOT_TOP + height * share for share in accumulate(moment.chances.values(), initial=0.0)]
    return {colour: (edges[row], edges[row + 1]) for row, colour in enumerate(moment.chances)}


def _chart(image: Image.Image, history: ChanceHistory, say: Catalogue) -> None:
    columns = [(_x(moment.turn, history), _bands(moment)) for moment in _sampled(history)]
    if len(columns) == 1:
        # Before the first roll there is only one figure each, which is drawn as a level band.
        columns.append((PLOT_RIGHT, columns[0][1]))
    box = (0, PLOT_TOP - 2 * PIN - 26, WIDTH, PLOT_BOTTOM + 16)
    pen = Pen(box, PAPER, oversampling=2)
    for row, colour in enumerate(history.chances[0].chances):
        edge = [(x, bands[colour][0]) for x, bands in columns]
        ground = [(PLOT_RIGHT, PLOT_BOTTOM), (PLOT_LEFT, PLOT_BOTTOM)]
        pen.polygon([*edge, *ground], mix(WHITE, PLAYERS[colour], 0.8))
        if row:
            pen.line(edge, WHITE, 3)
    _quarters(pen)
    places = [_x(swing.turn, history) for swing in history.swings]
    pins = spread(places, 2 * PIN + 6, PLOT_LEFT + PIN, PLOT_RIGHT - PIN)
    for number, (swing, x, pin) in enumerate(zip(history.swings, places, pins, strict=True), start=1):
        # The line ends on the band of whoever its sentence is about.
        mark = (x, sum(_bands(_moment_of(history, swing))[swing.player]) / 2)
        pen.line([(pin, PLOT_TOP - 24), (x, PLOT_TOP), mark], NAVY, 4)
        pen.disc(mark, 14, NAVY)
        pen.disc(mark, 9, WHITE)
        _pin(pen, (pin, PLOT_TOP - PIN - 22), number)
    image.paste(pen.image(), box[:2])
    _turns(image, history, say)
    # Each band is lettered where it starts, so that colour is not the only sign.
    opening = columns[0][1]
    heights = spread([sum(band) / 2 for band in opening.values()], 2 * BADGE + 2, PLOT_TOP, PLOT_BOTTOM)
    for colour, y in zip(opening, heights, strict=True):
        badge(colour, BADGE, say).stamp(image, (MARGIN + PIN, y))


def _quarters(pen: Pen) -> None:
    """Dotted lines to measure a band against."""
    for quarter in (1, 2, 3):
        y = PLOT_TOP + (PLOT_BOTTOM - PLOT_TOP) * quarter / 4
        for x in range(PLOT_LEFT + 9, PLOT_RIGHT, 22):
            pen.disc((x, y), 3 if quarter == 2 else 2, WHITE)


def _pin(pen: Pen, at: Point, number: int) -> None:
    """Square, so that it is not taken for a player's badge."""
    x, y = at
    pen.box((x - PIN, y - PIN, x + PIN, y + PIN), NAVY, 11)
    pen.symbol(at, str(number), TEXT_SIZE, WHITE)


def _turns(image: Image.Image, history: ChanceHistory, say: Catalogue) -> None:
    y, last = PLOT_BOTTOM + 38, history.chances[-1].turn
    room = (PLOT_RIGHT - PLOT_LEFT) / 3
    start = fit(say("finale-start"), LABEL_SIZE, room, say)
    end = fit(say("finale-turn", turn=last), LABEL_SIZE, room, say)
    write(image, (PLOT_LEFT, y), start, SLATE)
    if last:
        write(image, (PLOT_RIGHT, y), end, SLATE, RIGHT)
    step = round_step(last, 6, 1)
    for turn in range(step, last, step):
        if PLOT_LEFT + start.width + 44 < (x := _x(turn, history)) < PLOT_RIGHT - end.width - 60:
            write(image, (x, y), fit(say.number(turn), LABEL_SIZE, 100, say), SLATE, MIDDLE)


def _list_of_swings(image: Image.Image, history: ChanceHistory, names: PlayerNames) -> None:
    say, right = names.say, WIDTH - MARGIN
    image.paste(GRID, (MARGIN, LIST_TOP - 6, right, LIST_TOP - 3))
    if not history.swings:
        at = (WIDTH / 2, LIST_TOP + 42)
        write(image, at, fit(say("chances-no-swings"), TEXT_SIZE, right - MARGIN, say), SLATE, MIDDLE)
        return
    turns = [fit(say("finale-turn", turn=swing.turn), TEXT_SIZE, 260, say) for swing in history.swings]
    left = MARGIN + 2 * PIN + 18
    indent = left + max(turn.width for turn in turns) + 24
    for row, (swing, turn) in enumerate(zip(history.swings, turns, strict=True)):
        y, pen = LIST_TOP + 42 + ROW_PITCH * row, Pen.around_origin(PIN + 1)
        _pin(pen, (0, 0), row + 1)
        pen.sprite().stamp(image, (MARGIN + PIN, y))
        write(image, (left, y), turn, SLATE)
        sentence = _tell(history, swing, say, PLACEHOLDERS.__getitem__)
        names.write_sentence(image, (indent, y), sentence, TEXT_SIZE, INK, right - indent)
        happening = describe_swing(swing, PLACEHOLDERS.__getitem__, say)
        names.write_sentence(image, (left, y + LINE_PITCH), happening, LABEL_SIZE, INK, right - left)
