"""Keeps the garbage collector's pauses short, or rare."""

import gc


def tune_collector() -> None:
    """Call once, when the server has been built.

    A full collection visits every socket's objects, which stops a full server for half a second.
    Tables are immutable and freed without it, yet by default their turnover would set one off
    several times a minute.
    """
    gc.freeze()
    gc.set_threshold(700, 2, 1000)
