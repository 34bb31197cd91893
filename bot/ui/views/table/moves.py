"""The buttons and selects for the moves that people can make now."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from discord import ButtonStyle, SelectOption, ui

from bot.table.commands import Undo
from bot.table.facts import priced
from bot.table.model import Playing, Table
from bot.table.rules.moves import occasion, request_for
from bot.ui import controls
from bot.ui.views.labels import label_details, move_label, priced_label
from bot.ui.views.message import OPTIONS_IN_A_SELECT, Row, batches, button, button_rows, option, select_row
from data.catalogue import Catalogue
from engine import actions
from engine.actions import Move
from engine.game import Game
from engine.legal import legal_actions
from engine.rules.prices import price

# A choice among more than this is a select.
MOST_BUTTONS_FOR_A_CHOICE = 3
# Besides the lowest bid, buttons offer the next round sums at least this much higher.
RAISES = (250, 1_000)
ROUND_SUM = 500


class Kind(NamedTuple):
    style: ButtonStyle
    emoji: str | None
    has_select: bool = False


# In the order that they appear.
KINDS: dict[type[Move], Kind] = {
    actions.ClaimRent: Kind(ButtonStyle.success, "🛎️"),
    actions.ClaimSalary: Kind(ButtonStyle.success, "💰"),
    actions.BuyEntrance: Kind(ButtonStyle.success, None, has_select=True),
    actions.Roll: Kind(ButtonStyle.primary, "🎲"),
    actions.RollNights: Kind(ButtonStyle.primary, "🎲"),
    actions.BuyLand: Kind(ButtonStyle.primary, None),
    actions.Build: Kind(ButtonStyle.primary, None, has_select=True),
    actions.TakeFreeBuilding: Kind(ButtonStyle.primary, None, has_select=True),
    actions.TakeFreeEntrance: Kind(ButtonStyle.primary, None, has_select=True),
    actions.BuyFacilities: Kind(ButtonStyle.secondary, "🏊", has_select=True),
    actions.Sell: Kind(ButtonStyle.danger, None, has_select=True),
    actions.Bid: Kind(ButtonStyle.primary, None),
    actions.Pass: Kind(ButtonStyle.secondary, None),
    actions.EndTurn: Kind(ButtonStyle.secondary, None),
}


def move_rows(table: Table, play: Playing, say: Catalogue) -> list[Row]:
    game = play.game
    rows: list[Row] = []
    buttons: list[ui.Button[Any]] = []
    for kind, moves in open_moves(table, play):
        look, tag = KINDS[kind], str(kind.__struct_config__.tag)
        if look.has_select and len(moves) > MOST_BUTTONS_FOR_A_CHOICE:
            rows += button_rows(buttons)
            buttons = []
            for part, batch in enumerate(batches(moves, OPTIONS_IN_A_SELECT)):
                options = [_option(game, move, say) for move in batch]
                rows.append(select_row(table.id, f"{tag}:{part}", options, say(f"choose-{tag}")))
            continue
        for move in moves:
            label = move_label(game, move, say, len(moves))
            buttons.append(button(label, table.id, request_for(game, move), look.style, look.emoji))
        if kind is actions.Bid:
            buttons.append(
                button(say("do-other-bid"), table.id, controls.AskForBid(occasion(game, moves[0])))
            )
    return rows + button_rows([*buttons, *_aids(table, play, say)])


def open_moves(table: Table, play: Playing) -> Iterator[tuple[type[Move], list[Move]]]:
    game = play.game
    moves = [move for colour in table.present for move in legal_actions(game, colour)]
    for kind in KINDS:
        if kind is actions.Roll and play.held_roll:
            continue
        of_this_kind = [move for move in moves if type(move) is kind]
        if of_this_kind and kind is actions.Bid:
            of_this_kind = _some_bids(game, of_this_kind)
        # Bidders share their buttons.
        if distinct := list({request_for(game, move): move for move in of_this_kind}.values()):
            yield kind, distinct


def _aids(table: Table, play: Playing, say: Catalogue) -> Iterator[ui.Button[Any]]:
    if play.undoable:
        yield button(say("do-undo"), table.id, Undo(play.undoable.version))
    if table.awaited:
        yield button(say("do-odds"), table.id, controls.Odds())
        if table.options.hints:
            yield button(say("do-hint"), table.id, controls.Hint())


def _some_bids(game: Game, bids: list[Move]) -> list[Move]:
    lowest = min(price(game, bid) for bid in bids)
    amounts = {lowest, *(-(-(lowest + step) // ROUND_SUM) * ROUND_SUM for step in RAISES)}
    return [bid for bid in bids if price(game, bid) in amounts]


def _option(game: Game, move: Move, say: Catalogue) -> SelectOption:
    """Its second line gives the hotel's rent once the move is made."""
    terms = priced(game, move)
    details = label_details(terms, game.board, say)
    if key := getattr(move, "hotel", None):
        hotel = game.hotel(key)
        details |= {
            "rate": game.board.deed(key).rent(hotel.stage + int(details["count"])),
            "worth": game.worth(hotel),
        }
    about = say(f"about-{move.__struct_config__.tag}", **details)
    return option(priced_label(terms, game.board, say), request_for(game, move), about)
