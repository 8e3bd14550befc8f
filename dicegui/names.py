"""What a player's name may be, and when two names are the same."""

import unicodedata
from collections.abc import Iterable

__all__ = ["MAX_LENGTH", "InvalidName", "clean", "key"]

MAX_LENGTH = 24

# One character may be many code points (a family emoji is seven), but not endlessly many.
_MAX_CODE_POINTS = 10 * MAX_LENGTH
_CHARACTER = r"\X"
_VISIBLE = r"[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]"
# Copied text often carries these, which change nothing that can be seen in a name.
_UNSEEN = str.maketrans("", "", "\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff")
_REFUSED = {
    "a line break": r"[\n\v\f\r\x85\u2028\u2029]",
    "a tab or another control character": r"[\p{Cc}\p{Cs}]",
    "a text-direction override": r"[\u202a-\u202e\u2066-\u2069]",
}


class InvalidName(ValueError):
    """A name was refused. The message says why, in words for the player."""


def key(name: str) -> str:
    """Return a string that is equal for two names exactly when they are the same name."""
    folded = unicodedata.normalize("NFKC", name.translate(_UNSEEN)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def clean(typed: str, taken: Iterable[str] = ()) -> str:
    """Return the name as it is shown, or raise `InvalidName` if it is invalid or `taken`."""
    import regex  # on first use, to keep it out of start-up

    name = typed.strip()
    if len(name) > _MAX_CODE_POINTS or len(regex.findall(_CHARACTER, name)) > MAX_LENGTH:
        raise InvalidName(f"That name is too long: the most is {MAX_LENGTH} characters.")
    for description, pattern in _REFUSED.items():
        if regex.search(pattern, name):
            raise InvalidName(f"A name cannot contain {description}.")
    if not regex.search(_VISIBLE, name):
        raise InvalidName("A name needs at least one visible character.")
    for other in taken:
        if key(other) == key(name):
            raise InvalidName(f"{other} is already playing. Choose another name.")
    return name
