"""The buttons and selects for the moves that people can make now.

A channel is held by its bottom edge, so a double tap's second tap lands on the same row from the bottom.
Nothing there may spend money. So the last row, where Roll is, holds only what is free; land and bids have
rows that nothing else turns into; and any other purchase is a select, which a tap only opens.
"""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from bot.table import commands
from bot.table.bids import some_bids
from bot.table.model import Playing, Table
from bot.table.rules.moves import occasion, request_for
from bot.views import controls
from bot.views.labels import move_label
from bot.views.message import (
    OPTIONS_IN_A_SELECT,
    Button,
    Row,
    Style,
    batches,
    button,
    button_rows,
    select_row,
)
from bot.views.table.options import move_option
from data.catalogue import Catalogue
from engine import actions
from engine.actions import Move
from engine.game import Auction, Colour, Game, Step
from engine.legal import legal_actions, waiting_for
from engine.rules import turns
from engine.rules.prices import price


class Place(Enum):
    """The rows, from the top."""

    CLAIMS = auto()
    SELECT = auto()
    CHOICES = auto()
    LAST = auto()


class Kind(NamedTuple):
    place: Place
    style: Style = Style.PRIMARY
    emoji: str | None = None
    # With more to choose from than this, it is a select.
    most_buttons: int | None = None


KINDS: dict[type[Move], Kind] = {
    actions.ClaimRent: Kind(Place.CLAIMS, Style.SUCCESS, "🛎️"),
    actions.ClaimSalary: Kind(Place.CLAIMS, Style.SUCCESS, "💰"),
    actions.BuyEntrance: Kind(Place.SELECT),
    actions.BuyFacilities: Kind(Place.SELECT),
    actions.Build: Kind(Place.SELECT),
    actions.Pick: Kind(Place.SELECT),
    actions.BuyLand: Kind(Place.CHOICES),
    actions.TakeFreeBuilding: Kind(Place.CHOICES, most_buttons=1),
    actions.TakeFreeEntrance: Kind(Place.CHOICES, most_buttons=1),
    actions.Sell: Kind(Place.CHOICES, Style.DANGER, most_buttons=1),
    actions.Bid: Kind(Place.CHOICES),
    actions.Roll: Kind(Place.LAST, emoji="🎲"),
    actions.RollNights: Kind(Place.LAST),
    actions.Pass: Kind(Place.LAST, Style.SECONDARY),
    actions.EndTurn: Kind(Place.LAST, Style.SECONDARY),
}


def move_rows(table: Table, play: Playing, players: Collection[Colour], say: Catalogue) -> list[Row]:
    """For those `players` who can press them."""
    game = play.game
    selects: list[Row] = []
    buttons: dict[Place, list[Button]] = {place: [] for place in Place}
    for kind, moves in open_moves(play, players):
        look = KINDS[kind]
        if look.place is Place.SELECT or len(moves) > (look.most_buttons or len(moves)):
            selects += _selects(table.id, game, moves, say)
        elif kind is not actions.BuyLand:
            buttons[look.place] += (_button(table.id, game, move, say, len(moves)) for move in moves)
    claims = [*buttons[Place.CLAIMS], *_beside_the_claims(table, play, players, say)]
    choices = [
        *_lands(table, game, players, say),
        *buttons[Place.CHOICES],
        *_typed_bids(table, game, players, say),
    ]
    last = _last_row(table, play, players, buttons[Place.LAST], say)
    return [*button_rows(claims), *selects, *button_rows(choices), last]


def open_moves(play: Playing, players: Collection[Colour]) -> Iterator[tuple[type[Move], list[Move]]]:
    game = play.game
    moves = [move for colour in players for move in legal_actions(game, colour)]
    for kind in KINDS:
        if (kind is actions.Roll and play.held_roll) or (kind is actions.ClaimRent and game.rules.sharp_eyes):
            continue
        of_this_kind = [move for move in moves if type(move) is kind]
        if of_this_kind and kind is actions.Bid:
            of_this_kind = some_bids(game, of_this_kind)
        # Bidders share their buttons.
        if distinct := list({request_for(game, move): move for move in of_this_kind}.values()):
            yield kind, distinct


def _button(
    table_id: int, game: Game, move: Move, say: Catalogue, rivals: int = 1, disabled: bool = False
) -> Button:
    look, label = KINDS[type(move)], move_label(game, move, say, rivals)
    return button(label, table_id, request_for(game, move), look.style, look.emoji, disabled)


def _selects(table_id: int, game: Game, moves: list[Move], say: Catalogue) -> Iterator[Row]:
    tag = moves[0].__struct_config__.tag
    for part, batch in enumerate(batches(moves, OPTIONS_IN_A_SELECT)):
        options = [move_option(game, move, say) for move in batch]
        yield select_row(table_id, f"{tag}:{part}", options, say(f"choose-{tag}"))


def _beside_the_claims(
    table: Table, play: Playing, players: Collection[Colour], say: Catalogue
) -> Iterator[Button]:
    game = play.game
    if (
        game.rules.sharp_eyes
        and not game.bill
        and any(h.entrances and h.owner in players for h in game.hotels)
    ):
        yield button(say("do-claim_rent"), table.id, commands.ClaimAnyRent(), Style.SUCCESS, "🛎️")
    if any(colour in players for colour in play.deciding):
        yield button(say("do-decline-claims"), table.id, commands.DeclineClaims(game.turns_played))


def _lands(table: Table, game: Game, players: Collection[Colour], say: Catalogue) -> Iterator[Button]:
    """One that is too dear is there but disabled, so that a salary's button never turns into it."""
    player = game.turn.player
    if player in players and not game.bill and game.turn.step is Step.OFFER:
        for move in turns.space_offers(game, player):
            if isinstance(move, actions.BuyLand):
                yield _button(table.id, game, move, say, disabled=price(game, move) > game.cash(player))


def _typed_bids(table: Table, game: Game, players: Collection[Colour], say: Catalogue) -> Iterator[Button]:
    if isinstance(game.bill, Auction) and (bidders := [c for c in waiting_for(game) if c in players]):
        lot = occasion(game, actions.Pass(bidders[0]))
        yield button(say("do-other-bid"), table.id, controls.AskForBid(lot))
        yield button(say("do-max-bid"), table.id, controls.AskForMaxBid(lot))


def _last_row(
    table: Table, play: Playing, players: Collection[Colour], moves: list[Button], say: Catalogue
) -> Row:
    """Three buttons fit one line of a phone. Where Roll was, a second tap finds only advice."""
    is_rolling = any(move.style is Style.PRIMARY for move in moves)
    aids, is_awaited = [], any(colour in players for colour in table.awaited)
    if play.undoable and play.undoable.move.player in players:
        aids.append(button(say("do-undo"), table.id, commands.Undo(play.undoable.version)))
    elif is_awaited and table.terms.has_hints and not is_rolling:
        aids.append(button(say("do-hint"), table.id, controls.OnTable.HINT, emoji="💡"))
    elif is_awaited:
        aids.append(button(say("do-odds"), table.id, controls.OnTable.ODDS))
    more = button(say("do-more"), table.id, controls.OnTable.MORE)
    return Row(*([*moves, *aids] if is_rolling else [*aids, *moves]), more)
