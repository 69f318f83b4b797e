"""Names that people type, which everyone at a table must be able to read and tell apart."""

import re
import unicodedata

NAME_LENGTH = 24

_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
"""Unicode calls these letters and symbols, but they draw nothing."""
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
"""The invisible characters that Persian, Indic scripts, flags and other emoji need."""


def tidy_name(text: str, noun: str = "name") -> str:
    """A name without the spaces and invisible marks that come with pasting, or a `ValueError`."""
    if _REORDERING.search(text):
        raise ValueError(f"A {noun} cannot hold characters that change the direction of text")
    shown = "".join(c for c in text if unicodedata.category(c) != "Cf" or _JOINERS.match(c))
    name = " ".join(unicodedata.normalize("NFC", _BLANKS.sub(" ", shown)).split())
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise ValueError(f"A {noun} cannot hold control characters")
    if not 1 <= len(name) <= NAME_LENGTH:
        raise ValueError(f"A {noun} needs 1 to {NAME_LENGTH} characters")
    if not outline(name):
        raise ValueError(f"A {noun} needs a character that can be seen")
    return name


def tidy_line(text: str) -> str:
    """A note or a title on one line, or a `ValueError`."""
    line = " ".join(text.split())
    if not _JOINERS.sub("", line).isprintable():
        raise ValueError("A note or a title cannot hold control characters")
    return line


def salvage_name(text: str) -> str:
    """A name that was stored before it had to be readable, as one that is."""
    try:
        return tidy_name(_REORDERING.sub("", text))
    except ValueError:
        return "Player"


def is_same_name(one: str, other: str) -> bool:
    """Whether two names differ only in letter case, spaces or what cannot be seen."""
    return outline(one) == outline(other)


def outline(name: str) -> str:
    """What is left of a name without its letter case, spaces and unseen characters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    visible = "".join(c for c in folded if not _is_unseen(c))
    return visible if any(unicodedata.category(c)[0] != "M" for c in visible) else ""


def _is_unseen(character: str) -> bool:
    modifier = unicodedata.name(character, "").startswith(("VARIATION", "COMBINING GRAPHEME"))
    return modifier or character.isspace() or unicodedata.category(character) == "Cf"
