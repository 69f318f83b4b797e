"""Codes that people pass on, and what is stored in place of a secret one."""

import re
import secrets
from hashlib import sha256

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 6
INVITATION_LENGTH = 8


def new_code(length: int = CODE_LENGTH) -> str:
    """A short code with no letter that reads like a digit."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def read_code(text: str) -> str:
    """A code as people type or paste it: in any case, spaced, after "Code:" or before a query."""
    # No code holds the word CODE, as none has an O.
    typed = text.partition("?")[0].upper().rpartition("CODE")[2]
    return re.sub(r"[\W_]", "", typed)


def in_fours(code: str) -> str:
    """A code as it is shown, to be copied by hand."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def hash_of(secret: str) -> str:
    """SHA-256, in hex."""
    return sha256(secret.encode()).hexdigest()
