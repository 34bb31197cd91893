"""What a game by post asks of four people: `python -m benchmarks.by_post`.

They choose as `normal` does. A hand-off is a click by someone other than the last to click.
"""

import argparse
from datetime import UTC, datetime
from random import Random
from statistics import median

from msgspec.structs import replace

from bot.table import commands
from bot.table.execute import execute
from bot.table.model import Lobby, Options, Playing, Table
from bot.table.places import ServerChannel
from bot.table.rules.moves import occasion, request_for
from bot.table.seats import Person
from bot.table.timers import Pace
from engine.actions import Bid
from engine.dice import RandomDice
from engine.game import Auction, Colour, Game, Offer
from engine.players import next_move

PEOPLE = {colour: Person(number, colour) for number, colour in enumerate(Colour, 1)}
MOST_CLICKS = 2_000


def choice(game: Game, colour: Colour, generator: Random, uses_the_aids: bool) -> commands.Request:
    move = next_move(game, {colour: "normal"}, generator)
    if not move:
        raise ValueError("the table waits for someone with nothing to do")
    if not (isinstance(move, Bid) and isinstance(lot := game.bill, Auction) and uses_the_aids):
        return request_for(game, move)
    # Their maximum is the last sum that they would have bid.
    most = move
    while True:
        outbid = replace(game, bill=replace(lot, bids=(Offer(lot.debtor, most.amount),)))
        if not isinstance(higher := next_move(outbid, {colour: "normal"}, generator), Bid):
            return commands.SetMaxBid(occasion(game, move), most.amount)
        most = higher


def play(seed: int, uses_the_aids: bool) -> tuple[int, int]:
    """The hand-offs and the clicks."""
    dice, generator, now = RandomDice(Random(f"dice {seed}")), Random(seed), datetime(2026, 1, 1, tzinfo=UTC)
    table = Table(1, ServerChannel(1, 1), Options(Pace.POST), (), Lobby(PEOPLE[Colour.RED]), now, now)

    def after(table: Table, command: commands.Command) -> Table:
        return execute(execute(table, command, now, dice)[0], commands.Shown(now), now, dice)[0]

    for colour, person in PEOPLE.items():
        table = after(table, commands.Ask(person, commands.Join(colour)))
    table = after(table, commands.Ask(PEOPLE[Colour.RED], commands.Begin()))
    for person in () if uses_the_aids else PEOPLE.values():
        table = after(table, commands.Ask(person, commands.SetAutoRoll("off")))
    hand_offs, clicks, last = 0, 0, None
    while isinstance(phase := table.phase, Playing) and table.deadline and clicks < MOST_CLICKS:
        if phase.computer_pause:
            now = table.deadline
            table = after(table, commands.Tick())
            continue
        colour = last if last and last in table.awaited else table.awaited[0]
        request = choice(phase.game, colour, generator, uses_the_aids)
        table = after(table, commands.Ask(PEOPLE[colour], request))
        hand_offs, clicks, last = hand_offs + (colour != last), clicks + 1, colour
    return hand_offs, clicks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for name, uses_the_aids in (("dice rolled for them, maximum bids", True), ("everything by hand", False)):
        hand_offs, clicks = zip(*(play(seed, uses_the_aids) for seed in range(games)), strict=True)
        medians = f"{median(hand_offs):.0f} hand-offs, {median(clicks):.0f} clicks"
        print(f"{name:<36} median of {games} games: {medians}")


if __name__ == "__main__":
    main()
