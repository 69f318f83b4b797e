"""Bytes as short text that fits in a link, and that shows any damage."""

import base64
import zlib


def squeeze(content: bytes) -> str:
    """Compressed, with a checksum, in the characters of a URL."""
    return base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def unsqueeze(text: str, most_bytes: int) -> bytes | None:
    """What was squeezed, or None if it is damaged, cut short or too large."""
    reader = zlib.decompressobj()
    try:
        content = reader.decompress(base64.urlsafe_b64decode(text + "=="), most_bytes)
    except (ValueError, zlib.error):
        return None
    return content if reader.eof else None
