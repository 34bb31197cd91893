"""Each player's chance of winning: a learned model, and the search over dice and choices around it."""

import os
from importlib import import_module

_THREAD_SETTINGS = ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS")


def _load_numpy_without_threads() -> None:
    """NumPy starts a thread for each core as it loads, and our matrices are too small to gain from any."""
    unset = [name for name in _THREAD_SETTINGS if name not in os.environ]
    os.environ.update(dict.fromkeys(unset, "1"))
    try:
        import_module("numpy")
    finally:
        for name in unset:
            del os.environ[name]


_load_numpy_without_threads()
