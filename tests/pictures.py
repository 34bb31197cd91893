"""Stand-ins for a picture's call. The process that draws imports this, so it imports little."""

import os

from render.drawings import Drawing


def not_drawn(*_, **__):
    return Drawing(b"", "A picture")


def naming_its_process(*_, **__):
    return Drawing(b"", str(os.getpid()))
