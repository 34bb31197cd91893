"""What can happen in one step, and how often."""

from collections.abc import Awaitable, Callable
from datetime import timedelta

from discord import ComponentType, Locale
from msgspec.structs import astuple

from bot.table.rules.house_rules import CHOICES
from engine.actions import Bid, Move
from engine.legal import waiting_for, ways_to_play_on
from engine.players import next_move
from tests.bot.machine.chat import (
    DIRECT_MESSAGE,
    ELSEWHERE,
    GROUP_CHAT,
    OF_A_CHANNEL,
    OF_DIRECT_MESSAGES,
    Control,
    Member,
    Message,
)
from tests.bot.machine.people import People, Seen
from tests.bot.machine.positions import before_a_rent_under_sharp_eyes, mid_game

Act = Callable[[People], Awaitable[None]]

# Each is here as many times as its weight.
ACTS: list[Act] = []

# Any other has a weight of 1.
SLASH_WEIGHTS = {
    "start": 3,
    "resign": 3,
    "stop": 4,
    "pause": 2,
    "resume": 3,
    "games": 2,
    "deed": 2,
    "history": 5,
    "settings": 2,
    "leaderboard": 2,
}
# With a mark, each fills the 32 characters that Discord allows.
NAME_ENDINGS = ("", "*_" * 14, "旅" * 28, " שלום @everyone <@1> :x:", "🏨" * 28)
SECOND, MINUTE, HOUR, DAY = (timedelta(seconds=seconds) for seconds in (1, 60, 3_600, 86_400))


def act(weight: int) -> Callable[[Act], Act]:
    def register(function: Act) -> Act:
        ACTS.extend([function] * weight)
        return function

    return register


@act(36)
async def play_on(people: People) -> None:
    """Whatever takes a table forward."""
    if not (table := people.a_table()):
        await (take_up_a_game(people) if people.chance(0.6) else start_a_lobby(people))
    elif not (message := live_message(people, table)) or not message.controls:
        await wait_for_a_deadline(people)
    elif not table.game:
        wanted = [c for c in message.controls if c.kind in ("join", "confirm", "begin", "add_computer")]
        control = people.one_of(wanted if wanted and people.chance(0.6) else message.controls)
        is_for_a_newcomer = control.kind in ("join", "confirm")
        await people.press(people.someone_at(None if is_for_a_newcomer else table), message, control)
    elif not await make_a_move(people, table, message):
        is_halted = any(control.kind in ("resume", "finish") for control in message.controls)
        await (press_any_control(people) if is_halted else wait_for_a_deadline(people))


@act(14)
async def press_any_control(people: People) -> None:
    table = people.a_table()
    if not (message := live_message(people, table)) or not message.controls:
        return await press_an_old_control(people)
    # The moves have an act of their own.
    others = [control for control in message.controls if control.words[0] != "move"]
    control = people.one_of(others if others and people.chance(0.85) else message.controls)
    named = [member for member in people.members if f"<@{member.id}>" in message.text]
    likely = [people.last_to_act, people.random.choice(named or people.members), people.someone_at(table)]
    await people.press(people.random.choice(likely), message, control)
    return None


@act(9)
async def race_for_a_control(people: People) -> None:
    """Many press the same one, so whoever may is likely to be among them."""
    message = live_message(people, people.a_table())
    if not message or not (controls := [c for c in message.controls if c.kind not in ("odds", "hint")]):
        return await play_on(people)
    others = [control for control in controls if control.words[0] != "move"]
    control = people.one_of(others or controls)
    for member in people.random.sample(people.members, len(people.members) - 1):
        await people.press(member, message, control)
        if people.question:
            break
    return None


@act(4)
async def press_a_finale(people: People) -> None:
    """Or whatever else is at the bottom of a channel."""
    messages = [m for channel in people.chat.channels.values() if (m := channel.bottom) and m.controls]
    live = [table.message_id for table in people.driver.tables()]
    if not (finales := [message for message in messages if message.id not in live]):
        return await press_any_control(people)
    message = people.random.choice(finales)
    named = [member for member in people.members if member.mark in message.text]
    member = people.random.choice(named if named and people.chance(0.8) else people.members)
    await people.press(member, message, people.one_of(message.controls))
    return None


WAYS_THROUGH_A_REVIEW = (
    ("try_again",),
    ("retry", "retry_with", "play_on_with"),
    ("retry", "retry_with", "walk", "walk"),
)


@act(2)
async def read_a_review(people: People) -> None:
    """Everyone opens it, since few players of a short game have a costly choice to turn to."""
    for channel in people.chat.channels.values():
        if (finale := channel.bottom) and any(control.kind == "review" for control in finale.controls):
            for member in people.members:
                await people.press_kind(member, finale, "review")
                await people.press_kind(member, people.question, "review_page")
                for kind in people.random.choice(WAYS_THROUGH_A_REVIEW):
                    await people.press_kind(member, people.question, kind)
                if people.chance(0.5):
                    await people.type(member, channel, "puzzle")
                    await people.press_kind(member, people.question, "next_mistake")
                    await people.press_kind(member, people.question, "answer_mistake")


WAYS_FROM_A_PUZZLE = (
    ("answer_puzzle", "next_puzzle", "answer_puzzle", "play_on_puzzle"),
    ("ask_channel",),
)


@act(1)
async def solve_puzzles(people: People) -> None:
    channel = people.a_channel()
    for member in people.members:
        await people.type(member, channel, "puzzle")
        for kind in people.random.choice(WAYS_FROM_A_PUZZLE):
            await people.press_kind(member, people.question, kind)
        await people.press_kind(people.anyone(), channel.bottom, "answer_in_channel")


@act(3)
async def play_again(people: People) -> None:
    for channel in people.chat.channels.values():
        for kind in ("rematch", "confirm"):
            if (message := channel.bottom) and (found := [c for c in message.controls if c.kind == kind]):
                named = [m for m in people.members if m.mark in message.text or str(m.id) in message.text]
                await people.press(people.random.choice(named or people.members), message, found[0])


@act(7)
async def press_an_old_control(people: People) -> None:
    """From any message, public or private, whether or not it still holds the control."""
    if posted := list(people.chat.posted):
        control = people.one_of(posted[-60:] if people.chance(0.5) else posted)
        await people.press(people.someone_at(people.a_table()), people.chat.posted[control], control)


@act(2)
async def press_from_another_server(people: People) -> None:
    """Anyone can make a control's id by hand."""
    stranger = Member(10**17 - 1, "Zedq", "Zedq", Locale.american_english, is_moderator=True)
    posted = [c for c in people.chat.posted if not c.custom_id.startswith("hotels:0:") or c.kind == "finale"]
    for _ in range(4 if posted else 0):
        message = Message(next(people.chat.ids), people.chat.channels[ELSEWHERE], is_private=True)
        assert not await people.press(stranger, message, people.one_of(posted)), "a stranger was let in"


@act(15)
async def type_a_command(people: People) -> None:
    names = [command.name for command in people.driver.commands.commands]
    [name] = people.random.choices(names, [SLASH_WEIGHTS.get(name, 1) for name in names])
    table = people.a_table()
    channel = people.chat.channels[table.channel_id] if table and people.chance(0.9) else people.a_channel()
    is_for_a_moderator = name == "settings" and people.chance(0.7)
    await people.type(people.members[-1] if is_for_a_moderator else people.someone_at(table), channel, name)


async def answer_a_question(people: People, question: Message) -> None:
    await people.press(people.last_to_act, question, people.one_of(question.controls))


@act(3)
async def choose_options(people: People) -> None:
    """Lobbies are soon over, and have more controls than any other message."""
    for _ in range(4):
        lobby = next((table for table in people.driver.tables() if not table.game), None)
        if (message := live_message(people, lobby)) and message.controls:
            await people.press(people.someone_at(lobby), message, people.one_of(message.controls))


@act(2)
async def fill_in_the_forms(people: People) -> None:
    lobby, manager = next((t for t in people.driver.tables() if not t.game), None), people.members[-1]
    if await people.press_kind(people.someone_at(lobby), live_message(people, lobby), "ask_rules"):
        await people.press_kind(people.last_to_act, people.question, "submit_rules")
    await people.type(manager, people.a_channel(), "settings")
    form = people.random.choice(("rules", "settings"))
    if await people.press_kind(manager, people.question, f"ask_{form}"):
        await people.press_kind(manager, people.question, f"submit_{form}")


@act(2)
async def choose_from_before_the_forms(people: People) -> None:
    """Lobbies and panels that are still posted offer each rule and setting by itself."""
    lobby = next((table for table in people.driver.tables() if not table.game), None)
    if (message := live_message(people, lobby)) and message.controls:
        table_id = message.controls[0].custom_id.split(":")[1]
        for name in people.random.sample(list(CHOICES), 6):
            words = f"house_rules:{name}:{int(people.random.choice(CHOICES[name]) or 0)}"
            await people.press(people.someone_at(lobby), message, Control(f"hotels:{table_id}:{words}"))
    panel = Message(next(people.chat.ids), people.a_channel(), is_private=True)
    words = people.random.choice(("threads:off", "threads:off", "pace:live", "house_rules:draft:0"))
    await people.press(people.members[-1], panel, Control(f"hotels:0:{words}"))


@act(2)
async def take_part_in_a_tournament(people: People) -> None:
    """Open one, fill its sign-up, or press one of its buttons."""
    organiser, messages = people.members[-1], dict.fromkeys(m.id for m in people.chat.posted.values())
    boards = [
        m
        for m in map(people.chat.messages.get, messages)
        if m and any(c.kind == "organise" for c in m.controls)
    ]
    if not boards or people.chance(0.1):
        return await people.type(organiser, people.a_channel(), "tournament", when=None, repeat="once")
    board = boards[-1]
    control = people.one_of(board.controls)
    if entering := [c for c in board.controls if c.kind == "enter"]:
        for member in people.random.sample(people.members, people.random.randint(3, len(people.members))):
            await people.press(member, board, entering[0])
    await people.press(organiser if control.kind == "organise" else people.anyone(), board, control)
    if control.kind == "organise" and people.question:
        await answer_a_question(people, people.question)
    return None


@act(1)
async def arrange_a_game_night(people: People) -> None:
    """Its time is typed, perhaps twice, and it is moved. Then it begins, and someone comes late."""
    organiser, channel = people.members[-1], people.a_channel()
    plan = {"pace": "live", "rounds": 2, "when": "in 2 hours", "starts": None, "repeat": "weekly"}

    async def answer(*kinds: str) -> None:
        for kind in kinds:
            await people.press_kind(organiser, people.question, kind, latecomer)

    latecomer, *entrants = people.random.sample(people.members, 5)
    await people.type(organiser, channel, "tournament", **plan)
    if people.chance(0.5):
        await answer("ask_start", "start")
    await answer("sign_up")
    await people.clock.run_for(2 * SECOND)
    for member in entrants:
        await people.press_kind(member, channel.bottom, "enter")
    await people.press_kind(organiser, board := channel.bottom, "organise")
    await answer("ask_move", "new_start", "confirm_move")
    for kinds in (
        ["begin_tournament"],
        ["ask_admit", "admit"],
        ["stop_repeating"],
        ["call_off", "confirm_call_off"],
    ):
        if people.chance(0.85):
            await people.press_kind(organiser, board, "organise")
            await answer(*kinds)


@act(1)
async def manage_the_league(people: People) -> None:
    manager = people.members[-1]
    for name, *kinds in (
        ("leaderboard", "export_standings"),
        ("history", "export_results"),
        ("history", "ask_void", "void"),
    ):
        await people.type(manager, people.a_channel(), name)
        for kind in kinds:
            await people.press_kind(manager, people.question, kind)


@act(1)
async def cut_a_tournament_short(people: People) -> None:
    """Once its tables are open, someone goes, and then the round runs out or it is called off."""
    organiser, channel = people.members[-1], people.a_channel()
    await people.type(organiser, channel, "tournament", pace="live", when=None, repeat="once")
    await people.clock.run_for(2 * SECOND)
    board = channel.bottom
    entrants = people.random.sample(people.members, 4)
    for member in entrants:
        await people.press_kind(member, board, "enter")

    async def organise(*kinds: str) -> None:
        await people.press_kind(organiser, board, "organise")
        for kind in kinds:
            await people.press_kind(organiser, people.question, kind, entrants[0])

    await organise("begin_tournament")
    await people.clock.run_for(6 * SECOND)
    board = channel.bottom
    if people.chance(0.5):
        await organise("remove_entrant", "confirm_removal")
    elif await people.press_kind(entrants[0], board, "ask_withdraw"):
        await people.press_kind(entrants[0], people.question, "withdraw")
    if people.chance(0.5):
        await organise("call_off", "confirm_call_off")
    else:
        for thread in channel.threads[-1:] if people.chance(0.7) else ():
            await people.driver.forget_its_round(thread.id)
        await _wait(people, 3 * HOUR)


@act(1)
async def play_the_daily_game(people: People) -> None:
    await people.type(player := people.anyone(), people.a_channel(), "daily")
    for _ in range(people.random.randint(0, 4)):
        if board := people.question:
            await people.press(player, board, people.one_of(board.controls))
    if people.chance(0.5):
        await people.type(player, people.a_channel(), "daily")
        for kind in ("more", "ask_resign", "resign"):
            await people.press_kind(player, people.question, kind)
    await people.type(player, people.a_channel(), "daily")
    result = people.question
    for kind in ("remind_me", "share_daily", "share_daily"):
        await people.press_kind(player, result, kind)
    for channel in people.chat.channels.values():
        await people.press_kind(people.anyone(), channel.bottom, "play_daily")
    if people.chance(0.2):
        await people.type(player, people.a_channel(), "forget-me")
        await people.press_kind(player, people.question, "forget_me")
        await people.driver.check(thoroughly=False)
        await people.type(player, people.a_channel(), "daily")


@act(1)
async def learn_by_playing(people: People) -> None:
    await people.type(learner := people.anyone(), people.a_channel(), "help")
    if people.chance(0.3):
        await people.press_kind(learner, people.question, "start_a_game")
    elif await people.press_kind(learner, people.question, "learn"):
        screen = people.question
        while screen and (moves := [control for control in screen.controls if control.kind == "guided"]):
            if not await people.press(learner, screen, people.one_of(moves)):
                return
            screen = people.question
        await people.press_kind(learner, screen, "play_for_real")


@act(1)
async def play_outside_the_server(people: People) -> None:
    channel = people.chat.channels[people.random.choice((DIRECT_MESSAGE, GROUP_CHAT))]
    player = people.members[0] if channel.id == DIRECT_MESSAGE else people.anyone()
    await people.type(player, channel, people.random.choice(("start", "start", "board", "games", "stop")))
    for _ in range(3):
        if (message := channel.bottom) and message.controls:
            await people.press(player, message, people.one_of(message.controls))
    if await people.press_kind(player, channel.bottom, "more") and (more := people.question):
        for choice in [control for control in more.controls if control.kind == "play_from"][1:2]:
            await people.press(player, more, choice)


@act(1)
async def climb_down_the_ladder(people: People) -> None:
    """Someone alone chooses harder computers, loses, and takes the easier game."""
    player, channel = people.members[0], people.chat.channels[DIRECT_MESSAGE]
    await people.type(player, channel, "start")
    if lobby := channel.bottom:
        for control in [c for c in lobby.controls if c.words[0] == "level" and c.words[-1] == "hard"]:
            await people.press(player, lobby, control)
    await people.press_kind(player, channel.bottom, "begin")
    await people.type(player, channel, "resign")
    await people.press_kind(player, people.question, "resign")
    await people.press_kind(player, channel.bottom, "play_level")
    for name in ("stats", "history"):
        await people.type(player, channel, name)


@act(1)
async def start_a_lobby(people: People) -> None:
    await people.type(people.anyone(), people.a_channel(), "start")


@act(1)
async def take_up_a_game(people: People) -> None:
    random, channel = people.random, people.a_channel()
    if all(table.channel_id != channel.id for table in people.driver.tables()):
        game, record = (before_a_rent_under_sharp_eyes if people.chance(0.1) else mid_game)(random)
        # Whoever must act is a person, since the position was chosen for its next move.
        colours = [c for c in game.seats if c in waiting_for(game) or people.chance(0.7)]
        seated = dict(zip(colours, random.sample(people.members, len(colours)), strict=True))
        pace = random.choice(
            ("live", "live", "relaxed", "post" if game.rules.automatic_claims else "untimed")
        )
        people.story.append(f"A {pace} game is taken up at turn {game.turn.number} in {channel.id}")
        await people.driver.set_up(channel.id, seated, pace, game, record)
        await people.clock.advance(SECOND)
        await people.driver.check(thoroughly=False)
        if people.chance(0.5):
            await look_for_a_rent(people)
            await use_a_passing_control(people)


@act(1)
async def desert_a_game(people: People) -> None:
    """Someone pauses, and long afterwards somebody else wants the channel."""
    if table := people.a_table():
        channel = people.chat.channels[table.channel_id]
        await people.type(player := people.someone_at(table), channel, "pause")
        await _wait(people, people.random.choice((10 * MINUTE, 4 * DAY)))
        await people.type(people.anyone(), channel, "start")
        await people.type(player, people.a_channel(), "games")


@act(2)
async def offer_a_seat(people: People) -> None:
    if table := people.a_table():
        await people.type(people.someone_at(table), people.chat.channels[table.channel_id], "resign")
        # A private game that they are busy with has no seat to offer.
        if (question := people.question) and (
            pickers := [c for c in question.controls if c.type is ComponentType.user_select]
        ):
            await people.press(people.last_to_act, question, people.one_of(pickers))


@act(4)
async def open_more(people: People) -> None:
    if not (message := live_message(people, table := people.a_table())):
        return
    for control in [control for control in message.controls if control.kind == "more"]:
        await people.press(people.someone_at(table), message, control)
        if people.question:
            await answer_a_question(people, people.question)


@act(3)
async def choose_where_to_play(people: People) -> None:
    """Each of a table's players chooses under More, and mostly their direct messages."""
    table = people.a_table()
    for member in map(people.member, table.players.values() if table else ()):
        await people.press_kind(
            member, live_message(people, await people.driver.table_in(table.channel_id)), "more"
        )
        if (more := people.question) and (choices := [c for c in more.controls if c.kind == "play_from"]):
            await people.press(member, more, people.random.choices(choices, (1, 3, 2))[0])


@act(2)
async def make_personal_choices(people: People) -> None:
    await people.type(member := people.someone_at(people.a_table()), people.a_channel(), "me")
    for _ in range(4):
        if page := people.question:
            await people.press(member, page, people.one_of(page.controls))
        if not people.question:
            await people.type(member, people.a_channel(), "me")


@act(2)
async def go_to_bed(people: People) -> None:
    """A player's night begins. Play goes on, or they are invited to another game, and morning may come."""
    sleeper, hour = people.someone_at(people.a_table()), people.driver.now().hour
    await people.type(sleeper, people.a_channel(), "me")
    if not await people.press_kind(sleeper, people.question, "ask_night") or not (form := people.question):
        return
    [control], hours = form.controls, people.random.choice((1, 8))
    zone, starts, ends = control.fields
    chosen = (
        zone | {"placeholder": "UTC"},
        starts | {"options": [{"value": str(hour)}]},
        ends | {"options": [{"value": str((hour + hours) % 24)}]},
    )
    await people.press(sleeper, form, control._replace(fields=chosen))
    await people.type(people.anyone(), people.a_channel(), "start", friend1=sleeper)
    await people.clock.come_to_rest()
    await people.driver.check(thoroughly=False)
    await (_wait(people, hours * HOUR) if people.chance(0.4) else play_on(people))


@act(1)
async def take_a_short_holiday(people: People) -> None:
    players = [user_id for table in people.driver.tables() for user_id in table.players.values()]
    for member in map(people.member, players[:4]):
        for kind in ("holiday", "end_holiday")[: people.random.randint(1, 2)]:
            await people.type(member, people.a_channel(), "me")
            await people.press_kind(member, people.question, kind)


@act(8)
async def play_from_direct_messages(people: People) -> None:
    for user_id, channel in list(people.chat.direct.items()):
        if (message := channel.bottom) and message.controls:
            moves = [control for control in message.controls if control.words[0] == "move"]
            control = people.one_of(moves if moves and people.chance(0.8) else message.controls)
            await people.press(people.member(user_id), message, control)
            await people.clock.come_to_rest()
        if people.chance(0.1):
            name = people.random.choice(("board", "status", "log", "resign", "pause", "resume", "stop"))
            await people.type(people.member(user_id), channel, name)


@act(2)
async def break_direct_messages(people: People) -> None:
    if people.chat.direct:
        user_id, channel = people.random.choice(list(people.chat.direct.items()))
        channel.fault = people.random.choice(OF_DIRECT_MESSAGES)
        people.story.append(f"{channel.id} has {channel.fault}")
        # Each of their games is shown again, so that the fault meets a display.
        for table in people.driver.tables():
            if user_id in table.players.values():
                await people.type(people.member(user_id), people.chat.channels[table.channel_id], "board")
                await people.clock.come_to_rest()
                await people.driver.check(thoroughly=False)
        await play_on(people)


@act(1)
async def leave_it_to_the_computers(people: People) -> None:
    if (table := people.a_table()) and table.game:
        channel = people.chat.channels[table.channel_id]
        for member in map(people.member, table.players.values()):
            await people.type(member, channel, "resign")
            await people.press_kind(member, people.question, "hand_to_computer")
        if people.chance(0.3):
            await people.type(people.anyone(), channel, "resume")
        await people.press_kind(people.anyone(), channel.bottom, "finish")


@act(2)
async def predict_the_winner(people: People) -> None:
    onlooker, live = people.anyone(), live_message(people, people.a_table())
    await people.press_kind(onlooker, live, "predict")
    await people.press_kind(onlooker, live, "more")
    await people.press_kind(onlooker, people.question, "predict")


@act(1)
async def open_the_seats(people: People) -> None:
    await people.type(opener := people.anyone(), channel := people.a_channel(), "start")
    await people.press_kind(opener, channel.bottom, "open_seats")


@act(2)
async def fill_a_lobby(people: People) -> None:
    """Its opener invites a friend late and removes someone, who tries again. Then a guest begins."""
    opener, friend, guest, unwanted = people.random.sample(people.members, 4)
    await people.type(opener, people.a_channel(), "start", friend1=None, friend2=None, friend3=None)
    await people.driver.check(thoroughly=False)
    if not (lobby := next((table for table in reversed(people.driver.tables()) if not table.game), None)):
        return
    channel = people.chat.channels[lobby.channel_id]

    async def press(member: Member, *words: str) -> None:
        if message := live_message(people, await people.driver.table_in(channel.id)):
            for control in [c for c in message.controls if tuple(c.words[: len(words)]) == words][-1:]:
                await people.press(member, message, control)

    await press(unwanted, "join")
    await press(opener, "remove", str(unwanted.id))
    await people.type(opener, channel, "start", friend1=friend, friend2=None, friend3=None)
    for member in (unwanted, guest):
        await press(member, "join")
    if people.chance(0.5):
        await press(opener, "hints")
    await press(guest, "begin")


@act(2)
async def share_cars(people: People) -> None:
    """Everyone comes to one lobby, and sometimes one of them soon leaves the game."""
    family, channel = people.random.sample(people.members, len(people.members)), people.a_channel()
    await people.type(family[0], channel, "start", friend1=None, friend2=None, friend3=None)

    async def press(member: Member, *kinds: str) -> None:
        message = live_message(people, await people.driver.table_in(channel.id))
        if message and (controls := [control for control in message.controls if control.kind in kinds]):
            await people.press(member, message, people.one_of(controls))

    for member in family:
        await press(member, "join", "share")
    await press(family[0], "pace")
    await press(family[-1], "begin" if people.chance(0.8) else "leave")
    if people.chance(0.5):
        await people.type(leaver := people.random.choice(family[-2:] + family[:2]), channel, "resign")
        await people.press_kind(leaver, people.question, "get_out")


@act(2)
async def ignore_a_vote(people: People) -> None:
    if (table := people.a_table()) and table.game:
        await people.type(people.someone_at(table), people.chat.channels[table.channel_id], "stop")
        if (now := await people.driver.table_in(table.channel_id)) and (message := live_message(people, now)):
            await make_a_move(people, now, message)


@act(1)
async def stop_as_a_moderator_who_plays(people: People) -> None:
    moderator = people.members[-1]
    for table in people.driver.tables():
        if table.game and moderator.id in table.players.values():
            await people.type(moderator, people.chat.channels[table.channel_id], "stop")


@act(1)
async def stop_as_the_host(people: People) -> None:
    if (table := people.a_table()) and people.chance(0.5):
        people.story.append(f"The host stops the game in {table.channel_id}")
        await people.driver.stop_for_the_host(table.channel_id)


@act(1)
async def ask_to_be_forgotten(people: People) -> None:
    await people.type(people.someone_at(people.a_table()), people.a_channel(), "forget-me")


@act(3)
async def look_for_a_rent(people: People) -> None:
    """Under sharp eyes, the owner presses the button that is always there."""
    for table in people.driver.tables():
        for claim in table.game.claims if table.game else ():
            if claim.player in table.players:
                owner = people.member(table.players[claim.player])
                await people.press_kind(owner, live_message(people, table), "claim_any_rent")


@act(3)
async def use_a_passing_control(people: People) -> None:
    """These are gone again after a move or two."""
    for table in people.driver.tables():
        for member in map(people.member, table.players.values()):
            await people.press_kind(member, live_message(people, table), "decline_claims")
            if (
                await people.press_kind(member, live_message(people, table), "ask_max_bid")
                and people.question
            ):
                await answer_a_question(people, people.question)


@act(2)
async def look_for_a_game(people: People) -> None:
    """A shelved game is resumed from this list."""
    await people.type(people.anyone(), people.a_channel(), "games")


@act(1)
async def change_a_name(people: People) -> None:
    member = people.someone_at(people.a_table())
    member.display_name = member.mark + people.random.choice(NAME_ENDINGS)
    people.story.append(f"{member.mark} becomes {member.display_name}")


@act(8)
async def wait_for_a_deadline(people: People) -> None:
    now = people.driver.now()
    deadlines = [table.deadline for table in people.driver.tables() if table.deadline]
    # The month after which a game is abandoned is left to the long waits.
    await _wait(people, min(max(min(deadlines, default=now) - now, SECOND), DAY))


@act(3)
async def wait_a_while(people: People) -> None:
    waits = (3 * SECOND, 7 * SECOND, 57 * SECOND, 6 * MINUTE, 2 * HOUR, 4 * DAY, 31 * DAY)
    await _wait(people, people.random.choices(waits, (4, 4, 4, 2, 2, 1, 1))[0])


@act(1)
async def step_the_wall_clock_back(people: People) -> None:
    people.clock.wall -= (by := people.random.choice((5 * SECOND, HOUR, 2 * DAY)))
    people.story.append(f"The wall clock steps back {by}")


@act(1)
async def restart(people: People) -> None:
    is_crash = people.chance(0.5)
    people.story.append("The bot is killed" if is_crash else "The bot is stopped")
    if not is_crash:
        await people.driver.stop()
    await people.clock.cancel_sleepers()
    await _wait(people, people.random.choice((SECOND, 30 * SECOND, HOUR, 40 * DAY)))
    await people.driver.start()
    people.has_restarted = True


@act(1)
async def break_a_channel(people: People) -> None:
    table = people.a_table()
    channel = people.chat.channels[table.channel_id] if table and people.chance(0.5) else people.a_channel()
    channel.fault = people.random.choice(OF_A_CHANNEL)
    people.story.append(f"{channel.id} has {channel.fault}")
    # Discord's events can be missed.
    if people.chance(0.5):
        await people.driver.channel_changed(channel)


async def mend_channels(people: People) -> None:
    for channel in people.chat.channels.values():
        if channel.fault and people.chance(0.2):
            channel.fault = None
            people.story.append(f"{channel.id} works again")
            if people.chance(0.5):
                await people.driver.channel_changed(channel)


async def _wait(people: People, time: timedelta) -> None:
    people.story.append(f"{time} passes")
    await people.clock.advance(time)


def live_message(people: People, table: Seen | None) -> Message | None:
    return people.chat.messages[table.message_id] if table and table.message_id else None


async def make_a_move(people: People, table: Seen, message: Message) -> bool:
    """A legal one that the message offers. Half are a computer's choice, so that hotels get built."""
    if not (game := table.game):
        return False
    offered = {tuple(c.words[2:]): c for c in message.controls if c.words[0] == "move"}
    movers: dict[Control, Move] = {
        control: move
        for colour in people.random.sample(list(table.players), len(table.players))
        for move in ways_to_play_on(game, colour)
        if (control := offered.get(_words(move)))
    }
    if not movers:
        return False
    move = movers[people.one_of(list(movers))]
    if people.chance(0.5):
        best = next_move(game, {move.player: "normal"}, people.random)
        move = best if best and _words(best) in offered else move
    forms = [control for control in message.controls if control.kind in ("ask_bid", "ask_max_bid")]
    control = people.one_of(forms) if isinstance(move, Bid) and people.chance(0.5) else offered[_words(move)]
    await people.press(people.member(table.players[move.player]), message, control)
    return True


def _words(move: Move) -> tuple[str, ...]:
    return str(move.__struct_config__.tag), *map(str, astuple(move)[1:])


@act(2)
async def change_a_language(people: People) -> None:
    """A table's in mid-game, or a player's own."""
    table = people.a_table()
    member = people.someone_at(table)
    if people.chance(0.5):
        await people.type(member, people.a_channel(), "me")
        await people.press_kind(member, people.question, "own_language")
    elif await people.press_kind(member, live_message(people, table), "more"):
        await people.press_kind(member, people.question, "language")
