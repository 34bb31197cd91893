"""Positions as the model's inputs: one row for each colour. Any change here needs the model trained again."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt

import numpy as np

from engine.chances import layout as column
from engine.chances.layout import FORTUNE, SLOTS, TOP_RATE, Array, Layout, layout_of
from engine.dice import PIPS
from engine.game import Colour, Debt, Game, RentClaim, SalaryClaim, Step
from engine.rules.turns import earned_another_turn

# The first inputs of a row. `PLAYING` is 0 for a colour that is not in the game.
PLAYING, SALARY, URGENCY, SUDDEN_END = range(4)
MEAN_NIGHTS = 3.5

_RIVALS = 1 - np.eye(len(Colour), dtype=np.float32)
_CASH_LEVELS = np.array([0.05, 0.15, 0.3, 0.6, 1.2, 2.4], np.float32)


def features(games: Sequence[Game]) -> Array:
    """An array of positions × colours × inputs. The games share one board, and none has ended."""
    layout, count = layout_of(games[0].board), len(games)
    row_of = layout.hotel_row
    hotels = _stacked([row_of(hotel) for game in games for hotel in game.hotels], count, len(games[0].hotels))
    order = _stacked([_order(game) for game in games], count, len(Colour))
    purses = np.array([_purses(game) for game in games], np.float32).reshape(count, 3, -1)
    cash, owed = np.divide(purses[:, :2], FORTUNE, dtype=np.float32).transpose(1, 0, 2)
    spaces = purses[:, 2].astype(np.intp)
    owners = np.ascontiguousarray(hotels[:, :, column.OWNER].transpose(0, 2, 1))
    totals = owners @ hotels
    rates = totals[:, :, column.FIGURES : column.FIGURES + layout.places]
    rivals = _RIVALS * order[:, None, :, PLAYING]
    landings = layout.landings[spaces]
    return np.concatenate(
        [
            order,
            layout.road_ahead[spaces],
            totals[:, :, column.OWNED : column.FIGURES] / 2,
            _money(cash, owed, totals, order, rivals),
            _rent(cash, rates, landings, rivals),
            *_estates(layout, hotels, owners, cash, rates, landings, rivals),
        ],
        axis=2,
    )


def _stacked(rows: list[bytes], *shape: int) -> Array:
    return np.frombuffer(b"".join(rows), np.float32).reshape(*shape, -1)


def _purses(game: Game) -> list[float]:
    """Each colour's cash, which a debt takes below 0, then what each is owed, then each car's space."""
    row: list[float] = [0] * 12
    for player in game.players:
        slot = SLOTS[player.colour]
        row[slot] = player.cash
        row[8 + slot] = player.space
    for claim in game.claims:
        if type(claim) is SalaryClaim:
            row[SLOTS[claim.player]] += claim.amount
        elif type(claim) is RentClaim:
            row[SLOTS[claim.player]] += MEAN_NIGHTS * claim.rate
            row[SLOTS[claim.guest]] -= MEAN_NIGHTS * claim.rate
    if type(debt := game.bill) is Debt:
        row[SLOTS[debt.debtor]] -= debt.amount
        if debt.creditor:
            row[4 + SLOTS[debt.creditor]] = debt.amount
    return row


def _order(game: Game) -> bytes:
    turn, rules = game.turn, game.rules
    has_driven = turn.step in (Step.OFFER, Step.LAST_CALL) and not earned_another_turn(game)
    return _order_rows(
        game.seats_from(game.first),
        game.out,
        turn.player,
        has_driven,
        None if rules.round_limit is None else rules.round_limit - game.round,
        (rules.first_bankruptcy_ends, rules.half_price_buyout, turn.step is Step.PICK),
    )


@lru_cache(maxsize=8_192)
def _order_rows(
    seats: tuple[Colour, ...],
    out: tuple[Colour, ...],
    mover: Colour,
    has_driven: bool,
    rounds_to_come: int | None,
    flags: tuple[bool, bool, bool],
) -> bytes:
    """Who is playing, who rolls when, how many turns each has left, and the house rules."""
    sudden_end, *other_flags = flags
    next_seat = seats.index(mover) + has_driven
    queue = [colour for colour in seats[next_seat:] + seats[:next_seat] if colour not in out]
    rows = {}
    for wait, colour in enumerate(queue):
        urgency, ending = 0.0, [0.0] * 6
        if rounds_to_come is not None:
            left = max(0, rounds_to_come + (seats.index(colour) >= next_seat))
            table_left = max(0, rounds_to_come + 1 - next_seat / len(seats))
            urgency = 1 / sqrt(0.25 + table_left)
            ending = [exp(-left / scale) for scale in (1, 3, 8, 25)] + [left == 0, left - table_left]
        rows[SLOTS[colour]] = [
            *(1, len(queue) > 2, urgency, sudden_end, len(queue) > 3),
            *other_flags,
            *(wait == place for place in range(len(Colour))),
            *ending,
        ]
    table = np.zeros((len(Colour), len(rows[SLOTS[queue[0]]])), np.float32)
    table[list(rows)] = list(rows.values())
    return table.tobytes()


def _best_rival(figure: Array, rivals: Array) -> Array:
    """For each colour, the highest of its rivals' figures, or 0 if that is more."""
    theirs = rivals * figure[:, None, :]
    best: Array = np.maximum(
        np.maximum(theirs[..., 0], theirs[..., 1]), np.maximum(theirs[..., 2], theirs[..., 3])
    )
    return best


def _columns(*figures: Array) -> Array:
    return np.array(figures, np.float32).transpose(1, 2, 0)


def _money(cash: Array, owed: Array, totals: Array, order: Array, rivals: Array) -> Array:
    """Cash and debt, and the leads that decide an auction or a game that is ranked by net worth."""
    in_hand, shortfall = np.maximum(cash, 0), np.maximum(-cash, 0)
    worth = cash + owed + totals[:, :, column.WORTH]
    lead = worth - _best_rival(worth, rivals)
    cash_lead = in_hand - _best_rival(in_hand, rivals)
    income = totals[:, :, column.INCOME]
    urgency = order[:, :, URGENCY]
    figures = _columns(
        np.log1p(in_hand),
        np.minimum(shortfall * 2, 3),
        np.sign(shortfall),
        np.tanh(3 * np.maximum(shortfall - totals[:, :, column.LAND], 0)),
        np.minimum(owed * 2, 3),
        np.log1p(np.maximum(worth, 0)),
        np.tanh(lead / 2),
        np.clip(lead * urgency, -3, 3),
        np.tanh(lead * urgency * 4),
        np.tanh(lead * urgency * urgency * 8),
        np.tanh(lead) * order[:, :, SUDDEN_END],
        np.tanh(cash_lead),
        np.tanh(cash_lead * 5),
        np.tanh(income - _best_rival(income, rivals)),
        np.sqrt(income),
        np.minimum(totals[:, :, column.OWNED], 1),
        np.minimum(totals[:, :, column.BUILT], 1),
    )
    return np.concatenate([figures, np.tanh(in_hand[:, :, None] / _CASH_LEVELS)], axis=2)


def _rent(cash: Array, rates: Array, landings: Array, rivals: Array) -> Array:
    """The rent and the debts that each colour faces and inflicts: on the next roll, soon, and over a lap."""
    count, colours, places = rates.shape
    charged = _RIVALS @ rates
    longest_stay = charged * np.float32(max(PIPS) * TOP_RATE / FORTUNE)
    beyond_means = np.maximum(longest_stay - np.maximum(cash, 0)[:, :, None], 0)
    debt_chance = beyond_means / (longest_stay + np.float32(1e-6))
    harms = np.stack([charged, debt_chance, debt_chance * beyond_means * 2], axis=2)
    faced = (harms @ landings.transpose(0, 1, 3, 2)).reshape(count, colours, -1)
    over_a_lap = harms @ np.full(places, 0.15, np.float32)
    guests = (rivals @ landings.reshape(count, colours, -1)).reshape(landings.shape)
    earned = (guests @ rates[..., None])[..., 0]
    inflicted = rates @ (debt_chance * (landings[:, :, 0] + landings[:, :, 1])).transpose(0, 2, 1)
    return np.concatenate(
        [faced * 2, over_a_lap, earned, (inflicted * rivals).sum(2, keepdims=True) * 2], axis=2
    )


def _estates(
    layout: Layout, hotels: Array, owners: Array, cash: Array, rates: Array, landings: Array, rivals: Array
) -> list[Array]:
    """Each hotel as its owner has it, what the owner's cash could still make of it, and the land for sale."""
    count = len(hotels)
    free = (rates.sum(1) == 0).astype(np.float32) @ layout.squares
    room = 4 * np.tanh(free / 4)
    reach = hotels[:, :, column.ENTRANCES] * 5 + room * np.float32(0.7)
    plans = hotels[:, :, column.FIGURES + layout.places :]
    costs, gains = plans[:, :, : layout.stages], plans[:, :, layout.stages :]
    means = (np.maximum(cash, 0)[:, None, :] @ owners).transpose(0, 2, 1)
    in_reach = np.clip((means - costs) * 3 + np.float32(0.6), 0, 1)
    growth = np.einsum("phs,phs->ph", in_reach, gains) * reach / 3
    rate = hotels[:, :, column.RATE]
    prospects = _columns(growth, rate * room / 3, hotels[:, :, column.BEST_RATE] * reach / 6, room / 8)
    own = np.concatenate([hotels[:, :, column.OWNED : column.WORTH], prospects[:, :, :3]], axis=2)
    each = (owners[:, :, None, :] * own.transpose(0, 2, 1)[:, None]).reshape(-1, owners.shape[2])
    unbuilt, for_sale = 1 - hotels[:, :, column.BUILT], 1 - hotels[:, :, column.OWNED]
    near = (landings[:, :, 0] + landings[:, :, 1]) @ layout.buy_spaces
    can_buy = near * (1 - owners) * unbuilt[:, None] * np.tanh(np.maximum(cash, 0) * 2)[:, :, None]
    may_lose = ((rivals @ can_buy) * owners).sum(2)
    gift = (owners * hotels[:, None, :, column.GIFT]).max(2)
    plan = (owners * growth[:, None]).max(2)
    return [
        (each @ layout.hotel_inputs).reshape(count, len(Colour), -1),
        owners @ prospects,
        can_buy @ layout.hotel_inputs * 2,
        np.repeat((for_sale @ layout.hotel_inputs / 2)[:, None], len(Colour), axis=1),
        _columns(may_lose, gift, plan, (owners * hotels[:, None, :, column.INCOME]).max(2)),
    ]
