"""Trains the model of winning chances by self-play: `python -m training`. It is not shipped."""

import engine.chances  # noqa: F401  It loads NumPy with one thread, so that a seed gives one result.
