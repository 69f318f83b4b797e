"""No list, map or text that a client sends is unbounded."""

import pytest
from pydantic import TypeAdapter, create_model

from spades.app.api import OPERATIONS
from spades.app.base.messages import Message
from spades.app.tables.messages.commands import ClientMessage

BOUNDS = {
    "string": {"maxLength", "enum", "const", "format"},
    "array": {"maxItems"},
    "object": {"maxProperties"},
}


def unbounded(schema, definitions, path):
    """The places in a JSON schema that take a value of any size."""
    if "$ref" in schema:
        yield from unbounded(definitions[schema["$ref"].rpartition("/")[2]], definitions, path)
        return
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        for choice in choices:
            yield from unbounded(choice, definitions, path)
        return
    kind = schema.get("type")
    is_model = schema.get("additionalProperties") is False
    if (not kind and "enum" not in schema) or (
        kind in BOUNDS and not is_model and not BOUNDS[kind] & set(schema)
    ):
        yield path
    for name, field in schema.get("properties", {}).items():
        yield from unbounded(field, definitions, f"{path}.{name}")
    for item in schema.get("prefixItems", [schema["items"]] if "items" in schema else []):
        yield from unbounded(item, definitions, f"{path}[]")
    if kind == "object" and not is_model:
        keys = {"type": "string"} | schema.get("propertyNames", {})
        yield from unbounded(keys, definitions, f"{path}{{key}}")
        values = schema.get("additionalProperties")
        yield from unbounded(values if isinstance(values, dict) else {}, definitions, f"{path}{{}}")


def unbounded_in(annotation, name):
    schema = TypeAdapter(annotation).json_schema()
    return list(unbounded(schema, schema.get("$defs", {}), name))


def test_every_operation_and_socket_message_is_bounded():
    found = unbounded_in(ClientMessage, "socket")
    for name, operation in OPERATIONS.items():
        if operation.body:
            found += unbounded_in(operation.body.annotation, name)
        found += unbounded_in(create_model(name, __base__=Message, **operation.url_fields), name)
    assert found == [], "Give each a Field(max_length=...), or use ShortText"


@pytest.mark.parametrize("annotation", [str, list[int], dict[int, int], tuple[str, int], object])
def test_the_search_finds_what_is_unbounded(annotation):
    assert unbounded_in(annotation | None, "field")


@pytest.mark.parametrize(
    ("operation", "arguments"),
    [
        ("add_pad", {"names": [""] * 20_000, "rules": {}}),
        ("check_rules", {"rules": dict.fromkeys(map(str, range(20_000)), 1)}),
        ("change_profile", dict.fromkeys(map(str, range(20_000)), 1)),
        ("add_pad", {"names": [], "rules": {}, "hands": [{"bids": [0] * 100}] * 200}),
    ],
)
def test_a_huge_request_is_refused(ann, operation, arguments):
    assert ann.refusal(operation, **arguments)["kind"] == "invalid"


@pytest.mark.parametrize("game_id", ["x" * 201, "a\0b"])
def test_an_unfit_id_is_refused_on_either_database(ann, game_id):
    assert ann.refusal("get_game", game_id=game_id)["kind"] in ("invalid", "missing")
    assert ann.refusal("get_pad", pad_id=2**62)["kind"] in ("invalid", "missing")


@pytest.mark.parametrize(
    ("operation", "arguments", "words"),
    [
        ("add_pad", {"rules": {}}, "“names” is missing"),
        ("change_profile", {"name": "x" * 201}, "“name” can have at most 200 characters"),
        ("create_table", {"turn_seconds": 2}, "“turn seconds” must be at least 5"),
        ("add_pad", {"names": 7, "rules": {}}, "“names” has a value that Spades cannot use"),
    ],
)
def test_a_request_that_does_not_fit_is_refused_in_our_words(ann, operation, arguments, words):
    assert ann.refusal(operation, **arguments)["message"] == words
