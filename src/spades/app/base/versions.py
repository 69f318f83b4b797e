"""A random word for each save of a thing, so that a merge can tell which copy came from which.

A thing's versions are its first word and its latest ones, with spaces between.
"""

import secrets

VERSION_LENGTH = 12
_KEPT = 500


def new_version() -> str:
    """A name for one save."""
    return secrets.token_hex(VERSION_LENGTH // 2)


def origin_of(versions: str) -> str:
    """What all copies share."""
    return versions.partition(" ")[0]


def after_a_save(versions: str) -> str:
    """The versions, with one more."""
    origin, *later = versions.split()
    return " ".join([origin, *later[-_KEPT:], new_version()])


def came_from(versions: str, earlier: str) -> bool:
    """Whether one copy is the same as another, or a later save of it."""
    return earlier.rpartition(" ")[2] in versions
