"""What is stored of rules."""

from typing import Annotated, TypeAlias

from pydantic import PlainValidator, TypeAdapter
from sqlalchemy import JSON, Column, Integer, Table, Text

from spades.app.base.store.schema import metadata
from spades.rules.house_rules import Rules
from spades.rules.rules_text import rules_from_mapping

family_rules = Table(
    "family_rules",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    sqlite_autoincrement=True,
)

_OPTIONS = TypeAdapter(dict[str, object])
StoredRules: TypeAlias = Annotated[
    Rules, PlainValidator(lambda stored: rules_from_mapping(_OPTIONS.validate_python(stored)))
]
"""Rules in a JSON column, which holds their changes from Classic."""
