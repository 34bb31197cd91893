"""Made-up games with large sums, which between them have all that a card ever letters."""

from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec.structs import replace

from engine.board import Deed
from engine.chance_history import ChanceHistory, Happening, Swing, What
from engine.chance_history import Moment as Chances
from engine.events import DebtOpened
from engine.game import Colour
from engine.statistics import Earner, Exit, Lead, PaidStay, PlayerTotals, Summary, Takeover, TurningPoint
from render.proof.positions import BLUE, GREEN, RED, SUM, TURNS, YELLOW, ended
from render.subjects.moments import Bankruptcy, HotelBill, Moment, Opening, Pain, Sale

SWINGS_A_CHART = 5


def moments(deed: Deed) -> dict[str, Moment]:
    return {
        "grand opening": Opening(0, 0, BLUE, deed, len(deed.buildings)),
        "bill": HotelBill(0, 0, RED, GREEN, deed, 1, 1_100, Pain.STEEP),
        "heavy bill": HotelBill(0, 0, GREEN, BLUE, deed, 6, 1_100, Pain.HEAVY),
        "unpaid bill": HotelBill(0, 0, YELLOW, RED, deed, 6, 1_100, Pain.RUINOUS),
        "sale": Sale(0, 0, RED, GREEN, deed, SUM),
        "sale to the bank": Sale(0, 0, RED, None, deed, SUM),
        "bankruptcy": Bankruptcy(0, 0, YELLOW, DebtOpened(YELLOW, RED, SUM)),
        "bankruptcy to the bank": Bankruptcy(0, 0, RED, DebtOpened(RED, None, SUM)),
    }


def finales(hotel: str) -> Iterator[tuple[str, Summary, bool]]:
    """Each with its name, and whether it has a winner."""
    stay = PaidStay(100, GREEN, RED, hotel, 6, 6_600)
    sales = [Takeover(120, hotel, BLUE, RED, SUM, SUM), Takeover(140, hotel, GREEN, None, SUM, SUM)]
    exits = [Exit(180, GREEN, "bankrupt"), Exit(220, BLUE, "resigned"), Exit(TURNS, YELLOW, "bankrupt")]
    won = _summary(list(Colour), exits, [stay, *sales, exits[0]], stay)
    yield "finale", won, True
    yield "finale of two", _summary([RED, GREEN], [], [Lead(200, RED)], replace(stay, nights=1)), True
    yield "stopped finale", _summary([RED, YELLOW, BLUE], exits[1:2], exits[1:2], None), False
    unplayed = _summary([RED, GREEN], [], [], None, turns=0)
    yield "finale before the first roll", unplayed, True


def _summary(
    ranking: Sequence[Colour],
    exits: Sequence[Exit],
    points: Sequence[TurningPoint],
    stay: PaidStay | None,
    turns: int = TURNS,
) -> Summary:
    game, left = ended(ranking, len(ranking) - len(exits)), {gone.player: gone.turn for gone in exits}
    worths = {
        colour: tuple(
            0 if turn >= left.get(colour, turns + 1) else 12_000 + 400 * turn // (1 + place)
            for turn in range(turns + 1)
        )
        for place, colour in enumerate(ranking)
    }
    rents = {stay.hotel: 188_850} if stay else {}
    totals = {
        colour: PlayerTotals(rents, None, 0, forgotten, forgotten * 1_100)
        for colour, forgotten in zip(ranking, (0, 18, 1, 0), strict=False)
    }
    return Summary(
        game if turns else replace(game, last_drive=None),
        worths,
        tuple(points),
        {gone.player: gone for gone in exits},
        stay,
        Earner(stay.hotel, 188_850, 2) if stay else None,
        totals,
    )


def chance_histories(hotel: str, kind: str) -> Iterator[ChanceHistory]:
    """`kind` is that of the space to stop on."""
    figures: dict[str, int | str] = {"hotel": hotel, "kind": kind, "roll": 6, "space": 28}
    figures |= {"nights": 6, "amount": SUM}
    happenings = [*(Happening(what, RED, figures) for what in get_args(What)), None]
    chances = tuple(
        Chances(turn, {RED: 0.3 + turn / 1_000, YELLOW: 0.4 - turn / 1_000, BLUE: 0.2, GREEN: 0.1})
        for turn in range(TURNS + 1)
    )
    for first in range(0, len(happenings), SWINGS_A_CHART):
        told = enumerate(happenings[first : first + SWINGS_A_CHART])
        swings = (Swing(100 + 40 * row, RED, 0.25 * (-1) ** row, happening) for row, happening in told)
        yield ChanceHistory(chances, tuple(swings))
    yield ChanceHistory(chances, ())
