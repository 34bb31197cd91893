"""Whom a new message pings."""

from bot.service.showing import Scene
from bot.table import facts
from bot.table.model import Lobby


def was_resumed(scene: Scene) -> bool:
    return any(isinstance(fact, facts.Resumed) for fact in scene.news)


def to_ping(scene: Scene) -> list[int]:
    """Whoever must act. A message that is posted for a vote or an offer pings those whom that concerns."""
    table = scene.table
    if isinstance(table.phase, Lobby):
        return [] if scene.delivery.posted else [kept.person.id for kept in table.phase.invited]
    if friends := [p.id for f in scene.news if isinstance(f, facts.SeatOffered) for p in f.people]:
        return [friend for friend in friends if not table.colour_of(friend)]
    if table.yet_to_agree and scene.keeps_its_message:
        colours = table.yet_to_agree
    else:
        colours = list(table.present) if was_resumed(scene) else table.awaited
    return [table.people[colour].id for colour in colours]
