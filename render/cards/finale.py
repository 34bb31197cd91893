"""The results card: the winner, the ranking, the game's records, and how fortunes rose and fell."""

from collections.abc import Callable, Iterator, Mapping

from msgspec.structs import replace
from PIL import Image

from data.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue
from engine.game import Colour
from engine.statistics import Exit, Lead, PaidStay, Summary, Takeover, TurningPoint
from render.art.curves import Box, curve
from render.art.packed_cache import packed_cache
from render.art.palette import GOLD, HAZE, INK, LANDS, NAVY, PAPER, SKY, SLATE, lit, mix
from render.art.pen import Pen
from render.art.sprite import Stencil, paste
from render.art.writing import MIDDLE, RIGHT, write
from render.board.pieces import badge
from render.board.player_names import PLACEHOLDERS, PlayerNames
from render.cards.chart import GRID, draw_chart, pin
from render.cards.header_scene import WIDTH
from render.cards.stopped_header import draw_stopped_header
from render.cards.winner_header import draw_winner_header
from render.description import LONGEST_DESCRIPTION
from render.encoding import encode
from render.text.words import fit, fit_together
from render.town.building_row import hotel_row

HEIGHT = 1152
RANKING = (12, 284, 646, 620)
STAY = (658, 284, 1108, 446)
EARNER = (658, 458, 1108, 620)
CHART = (12, 632, 1108, 1140)
PADDING, CORNER, SMALL_PRINT, POINT_PITCH = 20, 18, 26, 41
EARNER_BUILDINGS = 3
FORGOTTEN = (172, 62, 20)


def draw_finale(
    summary: Summary,
    *,
    names: Mapping[Colour, str] | None = None,
    language: str = DEFAULT_LANGUAGE,
    has_winner: bool = True,
) -> bytes:
    """A JPEG. A player with no name, or one that the fonts cannot draw, goes by colour.

    Without `has_winner` the card is of a stopped game: it orders the players and honours none.
    """
    return encode(compose_finale(summary, PlayerNames(names or {}, catalogue(language)), has_winner), "jpeg")


def compose_finale(summary: Summary, names: PlayerNames, has_winner: bool) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), NAVY)
    if has_winner:
        paste(image, draw_winner_header(summary, names))
    else:
        paste(image, draw_stopped_header(summary, names.say))
    _ranking(image, summary, names, has_winner)
    _costliest_stay(image, summary.costliest_stay, names)
    _top_earner(image, summary, names.say)
    _chart_and_turning_points(image, summary if has_winner else _without_lead(summary), names, has_winner)
    return image


def describe_finale(summary: Summary, say: Catalogue, *, has_winner: bool = True) -> str:
    """Alt text. If a language needs more than Discord allows, the last sentences are left out."""
    sentences = list(_sentences(summary if has_winner else _without_lead(summary), say, has_winner))
    while len(text := " ".join(sentences)) > LONGEST_DESCRIPTION:
        sentences.pop()
    return text


def _without_lead(summary: Summary) -> Summary:
    """A lead is not for good in a game that was never played out."""
    points = tuple(point for point in summary.turning_points if not isinstance(point, Lead))
    return replace(summary, turning_points=points)


def _sentences(summary: Summary, say: Catalogue, has_winner: bool) -> Iterator[str]:
    if has_winner:
        yield say("alt-finale", player=say.colour(summary.ranking[0]), turns=summary.turns)
    else:
        yield say("alt-finale-stopped", turns=summary.turns)
    for place, colour in enumerate(summary.ranking, start=1):
        player = say.colour(colour)
        if gone := summary.exits.get(colour):
            yield say(f"alt-finale-{gone.reason}", place=place, player=player, turn=gone.turn)
        else:
            yield say("alt-finale-worth", place=place, player=player, amount=summary.net_worths[colour][-1])
    if (stay := summary.costliest_stay) and (earner := summary.top_earner):
        yield _tell_stay("alt-finale-stay", stay, say, say.colour)
        yield say("alt-finale-earner", hotel=say.hotel(earner.hotel), amount=earner.amount)
    else:
        yield say("alt-finale-no-rent")
    for colour in summary.ranking:
        if count := summary.players[colour].forgotten_claims:
            amount = summary.players[colour].forgotten_nightly
            yield say("alt-finale-forgot", player=say.colour(colour), count=count, amount=amount)
    for point in summary.turning_points:
        yield say("alt-finale-point", turn=point.turn, what=_tell(point, say, say.colour))


def _tell(point: TurningPoint, say: Catalogue, called: Callable[[Colour], str]) -> str:
    match point:
        case PaidStay():
            return _tell_stay("finale-point-stay", point, say, called)
        case Takeover(_, hotel, seller, buyer, price):
            if not buyer:
                return say(
                    "finale-point-cleared", seller=called(seller), hotel=say.hotel(hotel), amount=price
                )
            return say("finale-point-takeover", buyer=called(buyer), hotel=say.hotel(hotel), amount=price)
        case Exit():
            return say(f"finale-point-{point.reason}", player=called(point.player))
        case Lead():
            return say("finale-point-lead", player=called(point.player))


def _tell_stay(key: str, stay: PaidStay, say: Catalogue, called: Callable[[Colour], str]) -> str:
    guest, owner, hotel = called(stay.guest), called(stay.owner), say.hotel(stay.hotel)
    return say(key, guest=guest, owner=owner, hotel=hotel, nights=stay.nights, amount=stay.amount)


def _placeholder(colour: Colour) -> str:
    return PLACEHOLDERS[colour]


def _sheet(box: Box) -> Pen:
    return Pen(box, PAPER, oversampling=2)


def _paste_sheet(image: Image.Image, sheet: Pen, box: Box) -> None:
    """Its corners are cut afresh, so whatever was drawn on it may run to the edge."""
    image.paste(sheet.image(), (round(box[0]), round(box[1])), _sheet_shape(box))


def _blank_sheet(box: Box) -> Stencil:
    return Stencil(_sheet_shape(box), PAPER, round(box[0]), round(box[1]))


@packed_cache
def _sheet_shape(box: Box) -> Image.Image:
    shape = Pen(box, (0, 0, 0), oversampling=2)
    shape.box(box, (255, 255, 255), CORNER)
    return shape.image().getchannel("R")


def _ranking(image: Image.Image, summary: Summary, names: PlayerNames, has_winner: bool) -> None:
    left, top, right, bottom = RANKING
    pen, pitch = _sheet(RANKING), (bottom - top) / len(summary.ranking)
    if has_winner:
        pen.box((left, top, right, top + pitch), lit(GOLD, 0.55))
    for row in range(2 if has_winner else 1, len(summary.ranking)):
        pen.line([(left + PADDING, top + pitch * row), (right - PADDING, top + pitch * row)], GRID, 2)
    _paste_sheet(image, pen, RANKING)
    for row, colour in enumerate(summary.ranking):
        middle = top + pitch * (row + 0.5)
        place = fit(str(row + 1), 40, 40, names.say)
        write(image, (left + 30, middle), place, INK if has_winner and not row else SLATE, MIDDLE)
        badge(colour, 27, names.say).stamp(image, (left + 80, middle))
        _standing(
            image,
            (left + 120, middle - pitch / 2, right - PADDING, middle + pitch / 2),
            summary,
            colour,
            names,
        )


def _standing(image: Image.Image, box: Box, summary: Summary, colour: Colour, names: PlayerNames) -> None:
    left, top, right, bottom = box
    say, totals, gone = names.say, summary.players[colour], summary.exits.get(colour)
    forgot = say("finale-forgot", count=totals.forgotten_claims, amount=totals.forgotten_nightly)
    is_roomy = len(summary.ranking) == 2
    notes = [(forgot, FORGOTTEN if totals.forgotten_claims else SLATE)]
    if is_roomy:
        notes.insert(0, (say("finale-earned", amount=totals.rent_earned), SLATE))
    elif totals.rent_earned and not totals.forgotten_claims:
        notes = [(say("finale-earned-all", amount=totals.rent_earned), SLATE)]
    size, leading = (40, 38) if is_roomy else (32, 31)
    y = (top + bottom - leading * len(notes)) / 2 - 1
    text = say(f"finale-left-{gone.reason}") if gone else say("money", amount=summary.net_worths[colour][-1])
    result = fit(text, 28 if gone else size, (right - left) / 2, say)
    write(image, (right, y), result, SLATE if gone else INK, RIGHT)
    write(image, (left, y), names.words(colour, size, right - left - result.width - 16), INK)
    for line, (note, ink) in enumerate(notes, start=1):
        write(image, (left, y + 4 + leading * line), fit(note, SMALL_PRINT, right - left, say), ink)


def _costliest_stay(image: Image.Image, stay: PaidStay | None, names: PlayerNames) -> None:
    left, top, right, _ = STAY
    _blank_sheet(STAY).stamp(image)
    say, x, room = names.say, left + PADDING, right - left - 2 * PADDING
    if not stay:
        write(image, (x, top + 28), fit(say("finale-costliest"), SMALL_PRINT, room, say), NAVY)
        write(image, (x, top + 92), fit(say("finale-no-stay"), 30, room, say), SLATE)
        return
    parts = [(say("finale-costliest"), SMALL_PRINT), (say("money", amount=stay.amount), 46)]
    heading, amount = fit_together(parts, room - 12, say)
    write(image, (x, top + 36), heading, NAVY)
    write(image, (right - PADDING, top + 36), amount, INK, RIGHT)
    write(
        image,
        (x, top + 85),
        fit(_tell_stay("finale-stay-where", stay, say, _placeholder), 30, room, say),
        INK,
    )
    who = _tell_stay("finale-stay-who", stay, say, _placeholder)
    names.write_sentence(image, (x, top + 129), who, SMALL_PRINT, INK, room)


def _top_earner(image: Image.Image, summary: Summary, say: Catalogue) -> None:
    earner = summary.top_earner
    left, top, right, bottom = EARNER
    pen, x = _sheet(EARNER), left + PADDING
    for y in range(top, bottom):
        pen.box((left, y, right, y + 1), mix(lit(SKY, 0.25), HAZE, min(1, (y - top) / 110)))
    hills = curve(
        (left, bottom - 56), (left + 150, bottom - 62), (right - 130, bottom - 66), (right, bottom - 58)
    )
    pen.polygon(
        [*hills, (right, bottom), (left, bottom)], lit(LANDS[earner.hotel if earner else "grand"], 0.2)
    )
    _paste_sheet(image, pen, EARNER)
    room = 208 if earner else right - left - 2 * PADDING
    write(image, (x, top + 28), fit(say("finale-top-earner"), SMALL_PRINT, room, say), NAVY)
    if not earner:
        write(image, (x, top + 72), fit(say("finale-no-earner"), 30, room, say), SLATE)
        return
    built = min(earner.stage, summary.game.board.building_counts[earner.hotel], EARNER_BUILDINGS)
    hotel_row(earner.hotel, built, (right - 122, bottom - 32), 180, 118).stamp(image)
    write(image, (x, top + 70), fit(say.hotel(earner.hotel), 38, room, say), INK)
    write(image, (x, top + 129), fit(say("money", amount=earner.amount), 46, room, say), INK)


def _chart_and_turning_points(
    image: Image.Image, summary: Summary, names: PlayerNames, has_winner: bool
) -> None:
    left, top, right, bottom = CHART
    _blank_sheet(CHART).stamp(image)
    say, points, x, end = names.say, summary.turning_points, left + PADDING, right - PADDING
    chart_bottom = bottom - 14 - POINT_PITCH * max(1, len(points))
    draw_chart(image, (x, top + 12, end, chart_bottom), summary, say, has_winner)
    if not points:
        write(
            image,
            (WIDTH / 2, chart_bottom + 22),
            fit(say("finale-no-points"), 28, end - x, say),
            SLATE,
            MIDDLE,
        )
        return
    turns = [say("finale-turn", turn=point.turn) if point.turn else say("finale-start") for point in points]
    labels = [fit(turn, 28, 220, say) for turn in turns]
    indent = x + 48 + max(label.width for label in labels) + 18
    for row, (point, label) in enumerate(zip(points, labels, strict=True)):
        y = chart_bottom + 23 + POINT_PITCH * row
        pin(row + 1).stamp(image, (x + 17, y))
        write(image, (x + 48, y), label, SLATE)
        names.write_sentence(image, (indent, y), _tell(point, say, _placeholder), 28, INK, end - indent)
