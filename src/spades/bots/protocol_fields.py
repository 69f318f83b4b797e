"""The fields of an engine request, and their types.

They are declared to pydantic's core, since the rest of pydantic would double the engine's start.
"""

from collections.abc import Callable
from reprlib import repr as short_repr
from typing import Any

from pydantic_core import SchemaValidator, ValidationError
from pydantic_core import core_schema as schema

from spades.core.encoding import LARGEST_NUMBER
from spades.rules.actions import parse_action, parse_bid
from spades.rules.cards import Card
from spades.rules.errors import SpadesError
from spades.rules.rules_text import parse_rules, rules_from_mapping
from spades.rules.seats import Seat

_FAULTS = {
    "missing": "the field is missing",
    "string_type": "{} is not text",
    "int_type": "{} is not a whole number",
    "list_type": "{} is not a list",
    "dict_type": "{} is not an object",
    "literal_error": "{} is not one of {expected}",
    "less_than_equal": "{} is out of range",
    "greater_than_equal": "{} is out of range",
    "value_error": "{error}",
}


def _text_or(parse: Callable[[str], object], other: schema.CoreSchema) -> schema.CoreSchema:
    return schema.no_info_wrap_validator_function(
        lambda value, otherwise: parse(value) if isinstance(value, str) else otherwise(value), other
    )


def _whole(other: schema.CoreSchema) -> schema.CoreSchema:
    """JSON has one kind of number, so 500.0 is 500."""
    return schema.no_info_before_validator_function(
        lambda value: int(value) if isinstance(value, float) and value.is_integer() else value,
        other,
    )


_TEXT = schema.str_schema(strip_whitespace=True)
_NUMBER = _whole(schema.int_schema(strict=True, ge=-LARGEST_NUMBER, le=LARGEST_NUMBER))
_SEAT, _CARD = _text_or(Seat.parse, _TEXT), _text_or(Card.parse, _TEXT)
_CARDS = schema.list_schema(_CARD)
_BY_SIDE = schema.dict_schema(schema.str_schema(strip_whitespace=True, to_upper=True), _NUMBER)
_ASKS = schema.literal_schema(["draw", "blind", "bid", "pass", "play"])
_OPTIONS = schema.no_info_after_validator_function(rules_from_mapping, schema.dict_schema())
_NEEDED = {
    "ask": schema.chain_schema([schema.str_schema(strip_whitespace=True, to_lower=True), _ASKS]),
    "seat": _SEAT,
    "dealer": _SEAT,
    "hand": _CARDS,
    "bids": schema.dict_schema(_SEAT, _text_or(parse_bid, _NUMBER)),
    "plays": _CARDS,
    "scores": _BY_SIDE,
    "bags": _BY_SIDE,
    "target": _NUMBER,
    "legal": schema.list_schema(_text_or(parse_action, _whole(schema.any_schema()))),
    "seed": _whole(schema.int_schema(strict=True)),
}
_OPTIONAL = {
    "rules": _text_or(parse_rules, _OPTIONS),
    "hand_number": _NUMBER,
    "sets": _BY_SIDE,
    "total_sets": _BY_SIDE,
    "passed": _CARDS,
    "received": _CARDS,
    "discards": _CARDS,
    "offered": _CARD,
}
_REQUEST = SchemaValidator(
    schema.typed_dict_schema(
        {
            name: schema.typed_dict_field(kind, required=name in _NEEDED)
            for name, kind in (_NEEDED | _OPTIONAL).items()
        }
    )
)


def parse_fields(request: object) -> dict[str, Any]:
    """A request's fields as cards, seats, bids and numbers. A null counts as left out."""
    if not isinstance(request, dict):
        raise SpadesError("A request must be a JSON object")
    try:
        return dict(_REQUEST.validate_python({k: v for k, v in request.items() if v is not None}))
    except ValidationError as error:
        fault = error.errors()[0]
        words = _FAULTS.get(fault["type"], "{} cannot be read")
        cause = words.format(short_repr(fault["input"]), **fault.get("ctx", {}))
        raise SpadesError(f"{''.join(map(str, fault['loc'][:1]))}: {cause}") from None
