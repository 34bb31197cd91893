"""The lobby's words and buttons."""

from collections.abc import Iterator

from bot.table import commands
from bot.table.deadlines import limit_of
from bot.table.ladder import LEVELS
from bot.table.model import Lobby, Table
from bot.table.rules import lobby as rules
from bot.table.seats import Reservation
from bot.views.controls import OnTable
from bot.views.message import Row, Style, button, option, select_row, timestamp
from bot.views.names import EMOJI, Names
from bot.views.pages.learn import learn_button
from bot.views.table.goal import goal_line
from bot.views.table.house_rules import chosen_lines, presets_row
from bot.views.table.ladder import score_lines
from bot.views.table.language import language_row
from bot.views.table.sharing import share_rows
from data.catalogue import Catalogue
from engine.game import Colour


def lobby_text(table: Table, lobby: Lobby, names: Names, say: Catalogue) -> str:
    step = "lobby-ready" if rules.is_ready(table) else "lobby-needs-rival" if table.people else "lobby-empty"
    seats = [_seat(table, seat.colour, names, say) for seat in table.seats]
    seats += (
        say(
            "lobby-kept" if lobby.keeps_seats else "lobby-invited",
            who=f"{EMOJI[i.colour]}\u00a0{names.mention_of(i.person)}",
        )
        for i in lobby.invited
    )
    pace = table.options.pace
    chosen = (f"⏳ {say(f'pace-{pace}')}", *chosen_lines(lobby, pace, say))
    return "\n".join(
        (
            say("lobby-title"),
            goal_line(table, lobby.rules, say),
            *seats,
            *score_lines(table, names, say),
            *chosen,
            *([say("lobby-group-paces")] if table.terms.kind == "group-chat" else []),
            say("lobby-confirm" if lobby.invited and lobby.rematch_of else step),
            *(f"-# {line}" for line in _small_print(table, say)),
        )
    )


def _small_print(table: Table, say: Catalogue) -> Iterator[str]:
    is_alone = table.computers and len(table.user_ids) == 1
    if table.terms.league and table.has_a_shared_car:
        yield say("lobby-shared")
    elif table.terms.league and not is_alone:
        yield say("lobby-hints-on" if table.terms.has_hints else "lobby-hints-off")
    if table.terms.allowance.decision and not table.terms.is_watched:
        yield say("lobby-closes", when=timestamp(limit_of(table).at))


def lobby_rows(table: Table, lobby: Lobby, names: Names, say: Catalogue) -> list[Row]:
    rows = [
        *_seat_rows(table, lobby, say),
        *share_rows(table, names, say),
        _pace_row(table, say),
        presets_row(table, say),
    ]
    if table.computers:
        rows.append(_level_row(table, names, say))
    # The opener can simply leave, so the select is there only for someone else.
    if any(kept.person.id != lobby.opener.id for kept in rules.removable(table, lobby)):
        rows.append(_removal_row(table.id, rules.removable(table, lobby), say))
    hints = commands.SetHints("off" if table.terms.has_hints else "on")
    switches = [
        button(say("do-house-rules"), table.id, OnTable.ASK_FOR_RULES),
        button(say(f"do-hints-{hints.switch}"), table.id, hints),
    ]
    if rules.kept_colours(table):
        switches.append(button(say("do-open-seats"), table.id, commands.OpenSeats()))
    return [*rows, language_row(table, say, shows_the_choice=True), Row(*switches)]


def _pace_row(table: Table, say: Catalogue) -> Row:
    chosen = table.options.pace
    options = (
        option(say(f"pace-{pace}"), commands.SetPace(pace), say(f"about-pace-{pace}"), "⏳", pace is chosen)
        for pace in table.terms.paces
    )
    return select_row(table.id, "pace", options, say("choose-pace"))


def _seat(table: Table, colour: Colour, names: Names, say: Catalogue) -> str:
    level = table.computers.get(colour)
    return f"{names(colour)} · {say(f'level-{level}')}" if level else names(colour)


def _level_row(table: Table, names: Names, say: Catalogue) -> Row:
    options = (
        option(
            f"{names.plain[colour]} · {say(f'level-{level}')}",
            commands.SetLevel(colour, level),
            say(f"about-level-{level}"),
            EMOJI[colour],
        )
        for colour in table.computers
        for level in LEVELS
    )
    return select_row(table.id, "level", options, say("choose-level"))


def _removal_row(table_id: int, people: list[Reservation], say: Catalogue) -> Row:
    options = (
        option(
            say("do-remove", name=kept.person.name or say.colour(kept.colour)),
            commands.Remove(kept.person.id),
            emoji=EMOJI[kept.colour],
        )
        for kept in people
    )
    return select_row(table_id, "remove", options, say("choose-removal"))


def _seat_rows(table: Table, lobby: Lobby, say: Catalogue) -> list[Row]:
    free = rules.free_colours(table)
    colours = [
        button(
            say.colour(colour),
            table.id,
            commands.Join(colour),
            emoji=EMOJI[colour],
            disabled=colour not in free and colour not in rules.kept_colours(table),
        )
        for colour in Colour
    ]
    others = []
    if lobby.invited:
        label = say("do-take-kept-seat" if lobby.keeps_seats else "do-confirm")
        others.append(button(label, table.id, commands.Confirm(), Style.PRIMARY))
    is_ready = rules.is_ready(table)
    others.append(button(say("do-begin"), table.id, commands.Begin(), Style.SUCCESS, disabled=not is_ready))
    if rules.has_room_for_computer(table):
        others.append(button(say("do-add-computer"), table.id, commands.AddComputer(free[-1])))
    if computers := list(table.computers):
        others.append(button(say("do-remove-computer"), table.id, commands.RemoveComputer(computers[-1])))
    if table.people:
        others.append(button(say("do-leave"), table.id, commands.Leave()))
    return [Row(*colours, learn_button(say)), Row(*others)]
