"""Text whose terms stay values, so that each reader gets them in their own words.

A term is what readers say differently: a trick may be a book, and a seat has a name at the table.
To Python such text is a `str` in the standard words. In a message it is `{"parts": [...]}`.
"""

import json
import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias, get_args

from spades.rules.seats import Seat

Word: TypeAlias = Literal[
    "trick", "tricks", "Trick", "Tricks", "trump", "trumps", "Trump", "trumped", "trumping"
]
"""Here "trump" is the verb. The noun is `trump_card`."""
JARGON = (
    "bag", "bags", "bid", "bids", "broken", "cover", "duck", "ducking", "follow_suit", "lead",
    "leads", "led", "nil", "partner", "partners", "set", "side", "suit",
)  # fmt: skip
"""Everyone says these alike, but a beginner may tap one to have it explained."""


@dataclass(frozen=True)
class Term:
    """A word, a seat, a house rule or a daily's squares. `text` is its standard form."""

    name: Word | Literal["trump_card", "trump_cards", "jargon", "option", "squares"] | Seat
    text: str


@dataclass(frozen=True)
class Parts:
    """Text with terms, as a message holds it."""

    parts: tuple[str | Term, ...]


class _WithTerms(str):
    parts: tuple[str | Term, ...]


_TERMS = {
    term.name: term
    for term in (
        *(Term(word, word) for word in get_args(Word)),
        Term("trump_card", "trump"),
        Term("trump_cards", "trumps"),
        *(Term(seat, seat.label) for seat in Seat),
    )
} | {word: Term("jargon", word.replace("_", " ")) for word in JARGON}


def with_terms(template: str) -> str:
    """Our own text, with a `$` before each term: "$E can $trump it". Players' text is `joined`."""
    pieces: list[Any] = re.split(r"\$(\w+)", template)
    pieces[1::2] = [_TERMS[name] for name in pieces[1::2]]
    return joined(*pieces)


def joined(*pieces: str | Term) -> str:
    """Texts end to end. This keeps their terms, where `+` or an f-string would lose them."""
    parts = tuple(part for piece in pieces if piece for part in getattr(piece, "parts", [piece]))
    text = "".join(part.text if isinstance(part, Term) else part for part in parts)
    if any(isinstance(part, Term) for part in parts):
        text = _WithTerms(text)
        text.parts = parts
    return text


def without_terms(message: str) -> str:
    """A message's JSON with each `Parts` as a plain string, for clients that want only English."""

    def flattened(value: dict[str, Any]) -> object:
        if value.keys() != {"parts"}:
            return value
        return "".join(part if isinstance(part, str) else part["text"] for part in value["parts"])

    if '{"parts":' not in message:
        return message
    return json.dumps(json.loads(message, object_hook=flattened), separators=(",", ":"))


class _InMessages:
    """How pydantic reads and writes `Text`. Its own `str` would drop the terms."""

    def __get_pydantic_core_schema__(self, _: object, handler: Any) -> object:  # noqa: ANN401
        def read(value: str | Parts) -> str:
            return value if isinstance(value, str) else joined(*value.parts)

        def write(text: str) -> str | Parts:
            return Parts(text.parts) if isinstance(text, _WithTerms) else text

        sent = handler.generate_schema(str | Parts)
        reader = {"type": "no-info", "function": read}
        received = {"type": "function-after", "function": reader, "schema": sent}
        kept = {"type": "is-instance", "cls": str}
        return {
            "type": "json-or-python",
            "json_schema": received,
            "python_schema": {"type": "union", "choices": [kept, received]},
            "serialization": {"type": "function-plain", "function": write, "return_schema": sent},
        }


Text: TypeAlias = Annotated[str, _InMessages()]
"""The type of a field that may hold terms."""
