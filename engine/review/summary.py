"""A whole game's review. Chances, luck and play are all shares of one win, so 0.05 is five points."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from engine.actions import Action, Move, Roll, Stop
from engine.chance_history import ChanceHistory, Moment
from engine.chances.choices import chances_in
from engine.chances.layout import SLOTS
from engine.chances.network import Chances
from engine.chances.outcomes import after, faces_of
from engine.chances.searches import Search, average, run, together
from engine.events import Acted, Event
from engine.game import Auction, Claim, Colour, Game
from engine.progress import OnProgress, ignore, reported
from engine.record import encode_event, replay
from engine.review.choices import Choice, judge_lapse, judge_move, lapsed_claims
from engine.review.comparison import Comparison, compare
from engine.review.swings import swings_of

# A choice is shown only if it cost this much. `benchmarks.advice` checks that such advice is true.
MISTAKE = 0.1
MOST_MISTAKES = 3
# Bounds the positions that are held at once.
STEPS_AT_ONCE = 8
# Roughly how much of a review is done once the game is replayed, and once its rolls are weighed.
REPLAYED, ROLLS_WEIGHED = 0.05, 0.5


class CostlyChoice(Struct, frozen=True):
    # The game as it stood: what the events before `index` replay to.
    game: Game
    # Where the action's `Acted` is in the events. For a lapsed claim, it is the action that closed the claim.
    index: int
    turn: int
    player: Colour
    # A claim here is one that lapsed.
    made: Move | Claim
    # None is to buy nothing, where that takes no move.
    better: Move | None
    chance: float
    better_chance: float
    comparison: Comparison


class Review(ChanceHistory, frozen=True):
    # What every roll, anyone's, gave each colour above the average of its faces. The colours' sum to 0.
    luck: dict[Colour, float]
    # What each colour's choices gave up against the best: 0 or less.
    play: dict[Colour, float]
    # How many choices each colour made.
    choices: dict[Colour, int]
    # The costliest first. Empty for a colour that made no real mistake.
    costliest: dict[Colour, tuple[CostlyChoice, ...]]

    @property
    def history(self) -> ChanceHistory:
        return ChanceHistory(self.chances, self.swings)


class Step(NamedTuple):
    index_in_record: int
    game: Game
    action: Action
    following: Game


class Throw(NamedTuple):
    expected: Chances
    thrown: Chances


class Analysis(NamedTuple):
    """A review, with what it was made from."""

    review: Review
    steps: list[Step]
    judged: list[tuple[Step, Choice]]
    last: Game


def review(
    events: Sequence[Event], made_for: Collection[int] = frozenset(), on_progress: OnProgress = ignore
) -> Review:
    """Review a record, finished or not. A damaged one raises `RecordError`.

    `made_for` holds the indexes, in `events`, of the `Acted` events that were made for a player by the clock
    or the computer. They are not that player's choices, and nor is a claim that lapses before their next.
    """
    return analyse(events, made_for, MISTAKE, on_progress).review


def analyse(
    events: Sequence[Event], made_for: Collection[int], least_cost: float, on_progress: OnProgress = ignore
) -> Analysis:
    """As `review`, whose costliest choices then cost at least `least_cost`."""
    games = list(replay(map(encode_event, reported(events, len(events), on_progress, 0, REPLAYED))))
    steps, seats = steps_of(events, games), games[0].seats
    rolls = [step for step in steps if faces_of(step.action)]
    searches = reported(map(_throw, rolls), len(rolls), on_progress, REPLAYED, ROLLS_WEIGHED)
    throws = run(together(searches, STEPS_AT_ONCE))
    # A game that was stopped has no winner, so its chances end as they stood.
    last = steps[-1].game if steps and isinstance(steps[-1].action, Stop) else games[-1]
    by_turn = [
        (step.game.turns_played, throw.expected)
        for step, throw in zip(rolls, throws, strict=True)
        if type(step.action) is Roll
    ]
    moments = tuple(
        Moment(turn, {colour: chances[SLOTS[colour]] for colour in seats})
        for turn, chances in (*by_turn, (last.turns_played, run(chances_in(last))))
    )
    judged = judged_choices(steps, made_for, on_progress)
    own = {colour: [(step, choice) for step, choice in judged if choice.player == colour] for colour in seats}
    reviewed = Review(
        chances=moments,
        swings=swings_of(moments, events, games),
        luck={
            c: sum((throw.thrown[SLOTS[c]] - throw.expected[SLOTS[c]] for throw in throws), 0.0)
            for c in seats
        },
        play={colour: 0.0 - sum(choice.cost for _, choice in own[colour]) for colour in seats},
        choices={colour: len(own[colour]) for colour in seats},
        costliest={colour: costliest(own[colour], least_cost) for colour in seats},
    )
    return Analysis(reviewed, steps, judged, games[-1])


def steps_of(events: Sequence[Event], games: Sequence[Game]) -> list[Step]:
    acted = [(index, event.action) for index, event in enumerate(events) if isinstance(event, Acted)]
    return [
        Step(index, game, action, following)
        for (index, action), (game, following) in zip(acted, pairwise(games), strict=True)
    ]


def _throw(step: Step) -> Search[Throw]:
    faces = faces_of(step.action)
    results = {face: after(step.game, step.action, face) for face in faces}
    chances = dict(zip(results, (yield from together(map(chances_in, results.values()))), strict=True))
    thrown = next(face for face, result in results.items() if result == step.following)
    return Throw(average([chances[face] for face in faces]), chances[thrown])


def judged_choices(
    steps: Sequence[Step], made_for: Collection[int], on_progress: OnProgress = ignore
) -> list[tuple[Step, Choice]]:
    questions = list(_questions(steps, made_for))
    searches = reported((search for _, search in questions), len(questions), on_progress, ROLLS_WEIGHED)
    answers = run(together(searches, STEPS_AT_ONCE))
    return [(step, choice) for (step, _), choice in zip(questions, answers, strict=True) if choice]


def _questions(
    steps: Sequence[Step], made_for: Collection[int]
) -> Iterator[tuple[Step, Search[Choice | None]]]:
    away: set[Colour] = set()
    for step in steps:
        if isinstance(step.action, Stop):
            continue
        if step.index_in_record in made_for:
            away.add(step.action.player)
        else:
            away.discard(step.action.player)
            yield step, judge_move(step.game, step.action)
        for claim in lapsed_claims(step.game, step.action, step.following):
            if claim.player not in away:
                yield step, judge_lapse(step.game, claim)


def costliest(judged: Sequence[tuple[Step, Choice]], least_cost: float = MISTAKE) -> tuple[CostlyChoice, ...]:
    """One player's real mistakes. Of several bids for one lot, only the worst is kept."""
    mistakes: dict[object, CostlyChoice] = {}
    for step, choice in sorted(judged, key=lambda pair: -pair[1].cost):
        if choice.cost < least_cost or len(mistakes) == MOST_MISTAKES:
            break
        game, index = step.game, step.index_in_record
        occasion = game.auctions_opened if isinstance(game.bill, Auction) else (index, choice.made)
        if occasion not in mistakes:
            moves = choice.player, choice.made, choice.better, choice.chance, choice.better_chance
            turn = max(1, game.turns_played)
            mistakes[occasion] = CostlyChoice(game, index, turn, *moves, compare(game, choice))
    return tuple(mistakes.values())
