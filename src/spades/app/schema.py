"""Print the JSON Schema of every operation and message, from which the page's types are made.

With the argument `routes`, print where each operation is over HTTP.
"""

import json
import sys
from typing import Any

from pydantic import TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from spades.app.api import OPERATIONS
from spades.app.base.messages import Message
from spades.app.base.operation import Operation
from spades.app.tables.messages.commands import ClientMessage
from spades.app.tables.messages.snapshot import ServerMessage


class _ForTypeScript(GenerateJsonSchema):
    """JSON Schema as the maker of the page's types reads it best."""

    def field_title_should_be_set(self, schema: object) -> bool:
        """A title on a field would become a needless type of its own."""
        return False

    def tuple_schema(self, schema: Any) -> dict[str, Any]:  # noqa: ANN401
        """It knows no `prefixItems`, so a tuple of one type is given as a list."""
        made = super().tuple_schema(schema)
        if (places := made.get("prefixItems")) and all(one == places[0] for one in places):
            made["items"] = made.pop("prefixItems")[0]
        return made


def protocol_schema() -> dict[str, Any]:
    """The table's messages, and each operation's arguments and reply under its name."""
    types: dict[tuple[str, JsonSchemaMode], Any] = {
        ("ClientMessage", "validation"): ClientMessage,
        ("ServerMessage", "serialization"): ServerMessage,
    }
    for name, operation in OPERATIONS.items():
        types[name, "validation"] = _arguments_type(operation)
        types[name, "serialization"] = operation.reply_type
    # Inside a message, the comments on a dataclass's fields reach the schema too.
    holders = [
        (name, mode, TypeAdapter(create_model("Holder", __base__=Message, value=(held, ...))))
        for (name, mode), held in types.items()
    ]
    references, shared = TypeAdapter.json_schemas(holders, schema_generator=_ForTypeScript)
    definitions = shared["$defs"]
    schemas = {
        key: definitions.pop(reference["$ref"].rpartition("/")[2])["properties"]["value"]
        for key, reference in references.items()
    }
    operations = {
        name: _object(arguments=schemas[name, "validation"], reply=schemas[name, "serialization"])
        for name in OPERATIONS
    }
    protocol = _object(
        ClientMessage={"title": "ClientMessage", **schemas["ClientMessage", "validation"]},
        ServerMessage={"title": "ServerMessage", **schemas["ServerMessage", "serialization"]},
        Operations={"title": "Operations", **_object(**operations)},
    )
    return {"title": "Protocol", **protocol, "$defs": definitions}


def routes() -> dict[str, str]:
    """Each operation's method and URL template, such as `GET /games?{offset}{limit}`."""
    templates = {}
    for name, operation in OPERATIONS.items():
        slots = (f"{{{field}}}" for field in operation.url_fields)
        query = "".join(slot for slot in slots if slot not in operation.path)
        templates[name] = f"{operation.method} {operation.path}?{query}".removesuffix("?")
    return templates


def _arguments_type(operation: Operation) -> type[Message]:
    body: type[Message] = operation.body.annotation if operation.body else Message
    if operation.body and not operation.url_fields:
        return body
    title = operation.name.title().replace("_", "") + "Arguments"
    return create_model(title, __base__=body, **operation.url_fields)


def _object(**properties: object) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}


if __name__ == "__main__":
    print(json.dumps(routes() if sys.argv[1:] == ["routes"] else protocol_schema(), indent=2))
