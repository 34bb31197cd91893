"""Pictures of a game. Only the names exported here are promised to outside code."""

from typing import TYPE_CHECKING

__all__ = ["draw_board"]

if TYPE_CHECKING:
    from render.board.frame import draw_board
else:

    def __getattr__(name: str) -> object:
        """`draw_board` needs Pillow and the fonts, which the bot leaves to the process that draws."""
        if name != "draw_board":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from render.board.frame import draw_board

        return draw_board
