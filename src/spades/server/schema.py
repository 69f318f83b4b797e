"""Print one JSON Schema of every message, from which the page's types are generated."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from spades.server.messages import coach, commands, common, home, pads, snapshot

MESSAGES: dict[JsonSchemaMode, dict[str, Any]] = {
    "validation": {
        "ClientMessage": commands.ClientMessage,
        "Request": home.ProfileChange
        | home.RulesQuery
        | home.NameRules
        | home.NewTable
        | pads.PadEntries
        | pads.PadChange,
        "CoachRequest": coach.AtState | coach.Today | coach.Import | coach.Attempt,
    },
    "serialization": {
        "ServerMessage": snapshot.ServerMessage,
        "Reply": home.Home
        | home.Catalogue
        | home.BotsState
        | home.TableAddress
        | pads.Pad
        | common.Problem,
        "CoachReply": coach.CoachReply,
    },
}


class _WithoutFieldTitles(GenerateJsonSchema):
    """A title on a field would become a needless type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def protocol_schema() -> dict[str, Any]:
    """An object with a property for each group of messages."""
    groups, definitions = TypeAdapter.json_schemas(
        [
            (name, mode, TypeAdapter(union))
            for mode, unions in MESSAGES.items()
            for name, union in unions.items()
        ],
        schema_generator=_WithoutFieldTitles,
    )
    properties = {name: {"title": name, **schema} for (name, _), schema in groups.items()}
    return {
        "title": "Protocol",
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
        **definitions,
    }


if __name__ == "__main__":
    print(json.dumps(protocol_schema(), indent=2))
