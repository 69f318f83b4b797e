"""The parts that every feature's messages are made of."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from spades.app.base.names import salvage_name, tidy_name
from spades.rules.terms import Text


class Message(BaseModel):
    """An immutable JSON object with no field but those declared."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )


class LazyMessage(Message):
    """A message whose checks are built at its first use, so that no start waits for them."""

    model_config = ConfigDict(defer_build=True)


SHORT_TEXT_LENGTH = 200
ShortText: TypeAlias = Annotated[str, Field(max_length=SHORT_TEXT_LENGTH)]
"""A word, a code or an id. Every text, list and map that a client sends has a bound."""
Name: TypeAlias = Annotated[ShortText, AfterValidator(tidy_name)]
StoredName: TypeAlias = Annotated[ShortText, AfterValidator(salvage_name)]

TypedCode: TypeAlias = Annotated[str, Field(max_length=64)]
RowId: TypeAlias = Annotated[int, Field(ge=0, lt=2**63)]
ProblemKind: TypeAlias = Literal[
    "invalid", "illegal", "stale", "forbidden", "missing", "limit", "storage"
]


class Problem(Message):
    """A refusal. Nothing was changed."""

    type: Literal["problem"] = "problem"
    kind: ProblemKind
    """`stale` answers a double tap or a second tab, and needs no showing at a table."""
    message: Text
    """A sentence for the player."""


class Download(Message):
    """A text file to save."""

    name: str
    text: str
