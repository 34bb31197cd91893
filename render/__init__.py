"""Pictures of a game. Only the names exported here are promised to outside code."""

from render.board.frame import draw_board

__all__ = ["draw_board"]
