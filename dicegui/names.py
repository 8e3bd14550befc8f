"""What a player's name may be, and when two names are the same."""

import unicodedata
from collections.abc import Iterable
from enum import Enum
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from dicegui.system.arguments import wrong_kind

if TYPE_CHECKING:
    from regex import Pattern

__all__ = ["MAX_LENGTH", "InvalidName", "clean", "key"]

MAX_LENGTH = 24


class Refusal(Enum):
    """Why a name was refused, for a window that says it in another language."""

    TOO_LONG = f"That name is too long: the most is {MAX_LENGTH} characters."
    LINE_BREAK = "A name cannot contain a line break."
    CONTROL = "A name cannot contain a tab or another control character."
    DIRECTION = "A name cannot contain a text-direction override."
    INVISIBLE = "A name needs at least one visible character."
    TAKEN = "{other} is already playing. Choose another name."


# One character may be many code points (a family emoji is seven), but not endlessly many.
_MAX_CODE_POINTS = 10 * MAX_LENGTH
_CHARACTER = r"\X"
_BLANK = "\u2800"  # braille with no dots, which Unicode does not count as a space
_UNSEEN = r"\p{Cf}\p{Default_Ignorable_Code_Point}"
_VISIBLE = rf"[^\s\p{{M}}{_UNSEEN}{_BLANK}]"
_PICTURE = r"[^\P{Emoji}\p{ASCII}]"  # Unicode counts the digits as emoji too
# In these two places, unseen marks do change the picture.
_EMOJI_JOINER = rf"(?<={_PICTURE}\ufe0f?)\u200d(?={_PICTURE})"
_REGIONAL_FLAG = r"\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f"
_KEPT_OR_UNSEEN = f"({_EMOJI_JOINER}|{_REGIONAL_FLAG})|[{_UNSEEN}]"
_REFUSED = {
    Refusal.LINE_BREAK: r"[\n\v\f\r\x85\u2028\u2029]",
    Refusal.CONTROL: r"[\p{Cc}\p{Cs}]",
    Refusal.DIRECTION: r"[\u202a-\u202e\u2066-\u2069]",
}


class InvalidName(ValueError):
    """A name was refused. The message says why, in words for the player."""

    kind: Refusal | None = None  # always set by `clean`
    other = ""  # the name that a `TAKEN` one repeats


def key(name: str) -> str:
    """Return a string that is equal for two names exactly when they are the same name."""
    if not isinstance(name, str):
        raise wrong_kind("a name as a str", name)
    if not name.isascii():
        name = _compiled(_KEPT_OR_UNSEEN).sub(r"\1", name).replace(_BLANK, " ")
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def clean(typed: str, taken: Iterable[str] = ()) -> str:
    """Return the name as it is shown, or raise `InvalidName` if it is invalid or `taken`."""
    if not isinstance(typed, str):
        raise wrong_kind("a name as a str", typed)
    if not isinstance(taken, Iterable):
        raise wrong_kind("a list of the names that are taken", taken)
    name = typed.strip()
    if len(name) > _MAX_CODE_POINTS:
        raise _refused(Refusal.TOO_LONG)
    if kind := _fault(name):
        raise _refused(kind)
    for other in taken:
        if key(other) == key(name):
            raise _refused(Refusal.TAKEN, other)
    return name


@lru_cache  # a history holds the same few names thousands of times
def _fault(name: str) -> Refusal | None:
    if name.isascii() and name.isprintable() and 1 <= len(name) <= MAX_LENGTH:
        return None
    if len(_compiled(_CHARACTER).findall(name)) > MAX_LENGTH:
        return Refusal.TOO_LONG
    for kind, pattern in _REFUSED.items():
        if _compiled(pattern).search(name):
            return kind
    return None if _compiled(_VISIBLE).search(name) else Refusal.INVISIBLE


def _refused(kind: Refusal, other: str = "") -> InvalidName:
    error = InvalidName(kind.value.format(other=other))
    error.kind, error.other = kind, other
    return error


@cache
def _compiled(pattern: str) -> "Pattern[str]":
    import regex  # slow to load, and plain ASCII names never need it

    return regex.compile(pattern)
