"""Bytes as short text that fits in a link, and that shows any damage."""

import base64
import zlib


def compress(content: bytes) -> str:
    """Compressed, with a checksum, in the characters of a URL."""
    # The zero makes it end in a letter. Chat apps leave a last "-" or "_" out of a link.
    return base64.urlsafe_b64encode(zlib.compress(content) + b"\0").decode().rstrip("=")


def decompress(text: str, most_bytes: int) -> bytes | None:
    """The bytes, or None if they are damaged, cut short or too many. Words may follow it."""
    reader, whole_groups = zlib.decompressobj(), text + "A" * (-len(text) % 4)
    try:
        content = reader.decompress(base64.urlsafe_b64decode(whole_groups), most_bytes)
    except (ValueError, zlib.error):
        return None
    return content if reader.eof else None
