"""Lets a public call say what it wanted, when it is given something else."""

import reprlib


def wrong_kind(wanted: str, given: object) -> TypeError:
    return TypeError(f"Wanted {wanted}, but was given {reprlib.repr(given)}.")
