"""The buttons and selects for the moves that people can make now."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from discord import ButtonStyle, SelectOption, ui

from bot.tables.playing import awaited_people, occasion
from bot.tables.table import Table
from bot.ui import ids
from data.catalogue import Catalogue
from engine import actions
from engine.actions import Move
from engine.game import Game, RentClaim, SalaryClaim
from engine.legal import legal_actions
from engine.rules.prices import price

T = TypeVar("T")
Row = ui.ActionRow[Any]

BUTTONS_IN_A_ROW = 5
OPTIONS_IN_A_SELECT = 25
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


def button(
    label: str,
    custom_id: str,
    style: ButtonStyle = ButtonStyle.secondary,
    emoji: str | None = None,
    disabled: bool = False,
) -> ui.Button[Any]:
    return ui.Button(label=label, custom_id=custom_id, style=style, emoji=emoji, disabled=disabled)


def select_row(table_id: int, name: str, options: list[SelectOption], prompt: str | None = None) -> Row:
    """Each option's value holds the words that a button's id would."""
    return Row(
        ui.Select(custom_id=ids.custom_id(table_id, "choose", name), placeholder=prompt, options=options)
    )


def move_rows(table: Table, game: Game, say: Catalogue) -> list[Row]:
    rows: list[Row] = []
    buttons: list[ui.Button[Any]] = []
    for kind, moves in _open_moves(table, game):
        look, tag = KINDS[kind], str(kind.__struct_config__.tag)
        if look.has_select and len(moves) > MOST_BUTTONS_FOR_A_CHOICE:
            rows += _button_rows(buttons)
            buttons = []
            for part, batch in enumerate(_batches(moves, OPTIONS_IN_A_SELECT)):
                options = [_option(game, move, say) for move in batch]
                rows.append(select_row(table.id, f"{tag}:{part}", options, say(f"choose-{tag}")))
            continue
        for move in moves:
            label = move_label(game, move, say, len(moves))
            buttons.append(
                button(label, ids.custom_id(table.id, ids.move_words(game, move)), look.style, look.emoji)
            )
        if kind is actions.Bid:
            buttons.append(
                button(say("do-other-bid"), ids.custom_id(table.id, "ask_bid", occasion(game, moves[0])))
            )
    return rows + _button_rows([*buttons, *_aids(table, say)])


def _aids(table: Table, say: Catalogue) -> Iterator[ui.Button[Any]]:
    if table.undoable:
        yield button(say("do-undo"), ids.custom_id(table.id, "undo", table.undoable.version))
    if awaited_people(table):
        yield button(say("do-odds"), ids.custom_id(table.id, "odds"))
        if table.hints:
            yield button(say("do-hint"), ids.custom_id(table.id, "hint"))


def _open_moves(table: Table, game: Game) -> Iterator[tuple[type[Move], list[Move]]]:
    moves = [move for colour in table.present for move in legal_actions(game, colour)]
    for kind in KINDS:
        if kind is actions.Roll and table.roll_is_held:
            continue
        # Bidders share their buttons.
        distinct = list({ids.move_words(game, move): move for move in moves if type(move) is kind}.values())
        if distinct:
            yield kind, _some_bids(game, distinct) if kind is actions.Bid else distinct


def _some_bids(game: Game, bids: list[Move]) -> list[Move]:
    lowest = min(price(game, bid) for bid in bids)
    amounts = {lowest, *(-(-(lowest + step) // ROUND_SUM) * ROUND_SUM for step in RAISES)}
    return [bid for bid in bids if price(game, bid) in amounts]


def move_label(game: Game, move: Move, say: Catalogue, rivals: int = 1) -> str:
    key, details = f"do-{move.__struct_config__.tag}", _details(game, move, say)
    for claim in game.claims:
        if isinstance(move, actions.ClaimAction) and claim.turn == move.turn:
            if isinstance(claim, SalaryClaim):
                details["amount"] = claim.amount
            elif isinstance(claim, RentClaim) and isinstance(move, actions.ClaimRent) and rivals > 1:
                return say("do-claim-rent-at", hotel=say.hotel(claim.hotel), rate=claim.rate)
    if isinstance(move, actions.BuyLand) and game.hotel(move.hotel).owner:
        key = "do-take-land"
    return say(key, **details)


def _option(game: Game, move: Move, say: Catalogue) -> SelectOption:
    tag, details = move.__struct_config__.tag, _details(game, move, say)
    if key := getattr(move, "hotel", None):
        hotel, deed = game.hotel(key), game.board.deed(key)
        details |= {"rate": deed.rent(hotel.stage + int(details["count"])), "worth": game.worth(hotel)}
    return SelectOption(
        label=say(f"do-{tag}", **details),
        description=say(f"about-{tag}", **details),
        value=ids.move_words(game, move),
    )


def _details(game: Game, move: Move, say: Catalogue) -> dict[str, int | str]:
    details: dict[str, int | str] = {"price": price(game, move), "space": getattr(move, "space", 0)}
    if key := getattr(move, "hotel", None):
        added = getattr(
            move, "buildings", int(isinstance(move, actions.TakeFreeBuilding | actions.BuyFacilities))
        )
        details |= {"hotel": say.hotel(key), "count": added, "land": game.board.deed(key).land}
    return details


def _button_rows(buttons: Sequence[ui.Button[Any]]) -> list[Row]:
    return [Row(*batch) for batch in _batches(buttons, BUTTONS_IN_A_ROW)]


def _batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
