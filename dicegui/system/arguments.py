"""Lets a public call say what it wanted, when it is given something else."""

import reprlib
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")

WRONG_KIND = AttributeError, LookupError, TypeError  # how Python trips over the wrong thing


def wrong_kind(call: str, wanted: str, *given: object) -> TypeError:
    shown = " and ".join(map(reprlib.repr, given)) or "nothing"
    return TypeError(f"{call} wants {wanted}, but was given {shown}.")


def wants(wanted: str) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """Explain a call's failure. Checking a whole match beforehand would cost more than the call."""

    def decorate(call: Callable[_P, _T]) -> Callable[_P, _T]:
        @wraps(call)
        def explained(*given: _P.args, **named: _P.kwargs) -> _T:
            try:
                return call(*given, **named)
            except WRONG_KIND as error:
                if error.__traceback__ and not error.__traceback__.tb_next:
                    raise  # the call never began, and Python says which argument is wrong
                raise wrong_kind(call.__name__, wanted, *given, *named.values()) from error

        return explained

    return decorate
