"""The private answers to Odds and Hint."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from bot.views.labels import move_label
from bot.views.names import Names
from bot.views.pages.mistakes import comparison_lines, points, way_label
from data.catalogue import Catalogue
from engine.actions import Build, ClaimRent, ClaimSalary, Move, Roll, RollNights
from engine.dice import PIPS
from engine.game import Colour, Game, RentClaim, SalaryClaim, Stay
from engine.hints import hint_for
from engine.legal import legal_actions
from engine.odds import Landing, build_odds, roll_odds
from engine.rules.debts import rent_for


def odds(game: Game, player: Colour, names: Names, say: Catalogue) -> str:
    if isinstance(stay := game.bill, Stay) and stay.debtor == player:
        return "\n".join(_nights(stay, game.cash(player), say))
    builds = [move for move in legal_actions(game, player) if isinstance(move, Build)]
    blocks = [_builds(game, builds, say)] if builds else []
    return "\n".join(line for block in (*blocks, _next_roll(game, player, names, say)) for line in block)


def advice(game: Game, player: Colour, say: Catalogue) -> str:
    if game.rules.sharp_eyes:
        # Noticing a rent is the owner's own job, so neither the move nor the chances may count one.
        game = replace(game, claims=tuple(claim for claim in game.claims if not isinstance(claim, RentClaim)))
    if not (hint := hint_for(game, player)):
        return say("hint-nothing")
    lines = [say("hint", move=move_label(game, hint.move, say)), *_routine(game, hint.move, say)]
    lines.append(say("hint-chance", chance=points(hint.chance)))
    if comparison := hint.comparison:
        other = comparison.other
        label = way_label(game, other.move, say)
        lines.append(say(f"hint-next-{comparison.sureness}", move=label, chance=points(other.chance)))
        lines += comparison_lines(game, comparison, say)
    return "\n".join(lines)


def _routine(game: Game, move: Move, say: Catalogue) -> Iterator[str]:
    """Why to make a move that needs no comparing."""
    if isinstance(move, Roll):
        yield say("hint-roll")
    if isinstance(move, RollNights) and isinstance(game.bill, Stay):
        yield say("hint-roll-nights", rate=game.bill.claim.rate)
    for claim in game.claims:
        match claim, move:
            case SalaryClaim(), ClaimSalary() if claim.turn == move.turn:
                yield say("hint-claim-salary", amount=claim.amount)
            case RentClaim(), ClaimRent() if claim.turn == move.turn:
                yield say("hint-claim-rent", rate=claim.rate)


def _nights(stay: Stay, cash: int, say: Catalogue) -> Iterator[str]:
    bills = {nights: rent_for(nights, stay.claim.rate) for nights in PIPS}
    yield say("nights-title", hotel=say.hotel(stay.claim.hotel), cash=cash)
    for nights, bill in bills.items():
        yield say(
            "nights-short" if bill > cash else "nights-bill", nights=nights, amount=bill, short=bill - cash
        )
    beyond = Fraction(sum(bill > cash for bill in bills.values()), len(bills))
    yield say("nights-debt", chance=_chance(beyond, say)) if beyond else say("odds-no-debt")


def _next_roll(game: Game, player: Colour, names: Names, say: Catalogue) -> Iterator[str]:
    chances = roll_odds(game, player)
    yield say("odds-roll-title")
    yield from (_landing(game, landing, names, say) for landing in chances.landings)
    if not chances.bill_chance:
        yield say("odds-no-bill")
        return
    yield say(
        "odds-bill",
        chance=_chance(chances.bill_chance, say),
        smallest=chances.smallest_bill,
        largest=chances.largest_bill,
        average=round(chances.average_bill),
    )
    if chances.debt_chance:
        yield say("odds-debt", debt=_chance(chances.debt_chance, say), ruin=_chance(chances.ruin_chance, say))
    else:
        yield say("odds-no-debt")


def _landing(game: Game, landing: Landing, names: Names, say: Catalogue) -> str:
    kind = say(f"space-{game.board.space(landing.space).kind}")
    parts = [say("odds-landing", roll=landing.roll, space=landing.space, kind=kind, bumps=landing.bumps)]
    if landing.salary:
        parts.append(say("odds-salary", amount=landing.salary))
    if landing.crosses_town_hall:
        parts.append(say("board-town-hall"))
    if charge := landing.charge:
        parts.append(names.phrase("odds-charge", player=charge.owner, hotel=charge.hotel, rate=charge.rate))
    return " · ".join(parts)


def _builds(game: Game, builds: list[Build], say: Catalogue) -> Iterator[str]:
    chances = {str(face.face): _chance(face.chance, say) for face in build_odds(game, builds[0])}
    yield say("odds-build-title", cash=game.cash(builds[0].player), **chances)
    for build in builds:
        left = {
            str(face.face): say("odds-in-debt" if face.cash_left < 0 else "money", amount=abs(face.cash_left))
            for face in build_odds(game, build)
        }
        yield say("odds-build", hotel=say.hotel(build.hotel), count=build.buildings, **left)


def _chance(chance: Fraction, say: Catalogue) -> str:
    return say("odds-chance", times=chance.numerator, of=chance.denominator, percent=round(100 * chance))
