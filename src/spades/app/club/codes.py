"""Codes that people pass on, and what is stored in place of a secret one."""

from hashlib import sha256

LINK_LENGTH = 12
RECOVERY_LENGTH = 20
"""99 bits, so that even its hash cannot be searched."""
INVITATION_LENGTH = 8


def in_fours(code: str) -> str:
    """A code as it is shown, to be copied by hand."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def hash_of(secret: str) -> str:
    """SHA-256, in hex."""
    return sha256(secret.encode()).hexdigest()
