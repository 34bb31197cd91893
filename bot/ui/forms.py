"""Reading a submitted form."""

from bot.table.refusal import Refused
from bot.ui.reply import Reply


def answers(reply: Reply, field: str) -> list[str]:
    """All that was ticked, chosen or typed in the field with this id. It is empty if nothing was."""
    for part in reply.data.get("components", ()):
        # Discord puts a field in a label, or in a row for its older clients.
        for given in [part["component"]] if "component" in part else part.get("components", ()):
            if given.get("custom_id") == field:
                return [given["value"]] if given.get("value") else list(given.get("values") or ())
    return []


def answer_to(reply: Reply, field: str) -> str:
    """The one answer to a field that must have one."""
    match answers(reply, field):
        case [only]:
            return only
        case _:
            raise Refused("stale")
