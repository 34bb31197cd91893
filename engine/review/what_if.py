"""Changes to a position, each of which takes one possible reason away."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from msgspec.structs import replace

from engine.board import Board, Side
from engine.dice import PIPS, Face
from engine.game import Colour, Game, Hotel
from engine.review.futures import Futures, altered, on_face
from engine.review.measures import ROLLS_AT_RISK, rivals_of
from engine.rules.debts import rent_for

Change = Callable[[Game], Game]

# A car is near an entrance if it can stop there within this many turns.
TURNS_NEAR = 2
_PLACINGS = 4


def approved(futures: Futures, *faces: Face) -> Futures:
    """These faces of the planning die give plain approval instead."""
    moved = sum(future.likelihood for future in futures if future.face in faces)
    instead = [f._replace(likelihood=f.likelihood * moved) for f in on_face(futures, Face.APPROVED)]
    return [*(future for future in futures if future.face not in faces), *instead]


def _paid(game: Game, sums: Mapping[Colour, int]) -> Game:
    players = (replace(p, cash=max(0, p.cash + sums.get(p.colour, 0))) for p in game.players)
    return replace(game, players=tuple(players))


def given(player: Colour, amount: int) -> Change:
    return lambda game: _paid(game, {player: amount})


def paid_by_rivals(player: Colour, amount: int) -> Change:
    def change(game: Game) -> Game:
        rivals = rivals_of(game, player)
        return _paid(game, {player: amount} | {rival: -amount // len(rivals) for rival in rivals})

    return change


def _reduced(game: Game, hotel: Hotel) -> Game:
    """The bank makes up the difference, so that nobody's net worth changes."""
    old = game.hotel(hotel.key)
    refund = game.worth(old) - (game.worth(hotel) if hotel.owner else 0)
    game = replace(game, hotels=tuple(hotel if other is old else other for other in game.hotels))
    return _paid(game, {old.owner: refund} if old.owner else {})


def refunded(key: str) -> Change:
    """The hotel's owner has its price instead."""
    return lambda game: _reduced(game, Hotel(key))


def road_cleared(player: Colour, means: float) -> Change:
    """The entrances within the player's reach that could charge more than `means` are gone."""

    def change(game: Game) -> Game:
        if not game.is_playing(player):
            return game
        reach = game.board.roads[game.player(player).space][1 : ROLLS_AT_RISK * max(PIPS) + 1]
        for hotel in game.hotels:
            if hotel.owner != player and rent_for(max(PIPS), game.rate(hotel)) > means:
                kept = tuple(space for space in hotel.entrances if space not in reach)
                game = _reduced(game, replace(hotel, entrances=kept))
        return game

    return change


def cars_anywhere(futures: Futures, player: Colour) -> Futures:
    """The rivals' cars are as likely to be in any other quarter of the track."""

    def moved(quarters: int) -> Change:
        def change(game: Game) -> Game:
            distance = quarters * len(game.board.spaces) // _PLACINGS
            players = (
                p if p.colour == player else replace(p, space=game.board.roads[p.space][distance])
                for p in game.players
            )
            return replace(game, players=tuple(players))

        return change

    return [
        future._replace(likelihood=future.likelihood / (_PLACINGS - 1))
        for quarters in range(1, _PLACINGS)
        for future in altered(futures, moved(quarters))
    ]


def no_square(board: Board, key: str, space: int) -> Change:
    """The hotel never had a square on this space."""
    changed = _without_squares(board, key, frozenset({space}))
    return lambda game: replace(game, board=changed)


def never_grows(board: Board, hotel: Hotel) -> Change:
    """The hotel can have no more entrances, and can never charge more than it does with those it has."""
    deed = board.deed(hotel.key)
    most = deed.rent(hotel.stage) if hotel.entrances else board.smallest_note
    *buildings, facilities = (replace(stage, rent=min(most, stage.rent)) for stage in deed.stages)
    capped = replace(deed, buildings=tuple(buildings), facilities=facilities)
    changed = _without_squares(board, hotel.key, board.square_sets[hotel.key] - set(hotel.entrances))
    changed = replace(changed, deeds=tuple(capped if other is deed else other for other in board.deeds))
    return lambda game: replace(game, board=changed)


@lru_cache(maxsize=8)
def _without_squares(board: Board, key: str, spaces: frozenset[int]) -> Board:
    def plain_gone(side: Side | None) -> Side | None:
        return Side(key) if side == Side(key, "plain") else side

    track = (
        replace(space, outer=plain_gone(space.outer), inner=plain_gone(space.inner))
        if space.number in spaces
        else space
        for space in board.spaces
    )
    return replace(board, spaces=tuple(track))
