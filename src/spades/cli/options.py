"""Options and file reading that several commands share."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from spades.bots.levels import Level
from spades.rules.errors import RulesError, SpadesError
from spades.rules.house_rules import Rules
from spades.rules.presets import PRESETS, preset
from spades.rules.records import MAX_RECORD_BYTES, Record, read_record
from spades.rules.rules_text import parse_rules

Parsed = TypeVar("Parsed")

RulesOption = Annotated[
    str,
    typer.Option(
        "--rules", metavar="PRESET|FILE", help=f"A rules file, or one of {', '.join(PRESETS)}."
    ),
]
"""Declare it as `rules: RulesOption = "classic"`, and pass the value to `load_rules`."""
TargetOption = Annotated[
    int | None, typer.Option("--target", help="The score that wins, in place of the rules' own.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
RecordArgument = Annotated[Path, typer.Argument(metavar="FILE", help="A game record.")]
LEVELS = ", ".join(Level)
"""For help texts. Declare a level as text, and read it with `Level.parse`."""


def load_rules(source: str, target: int | None = None) -> Rules:
    """The preset with this name, or else the rules in this file."""
    try:
        rules = preset(source)
    except RulesError as error:
        if not Path(source).exists():
            raise RulesError(f"{error}, or name a rules file that exists") from None
        rules = _parse_file(Path(source), parse_rules)
    return rules if target is None else replace(rules, target=target)


def load_record(path: Path) -> Record:
    """The game record in a file."""
    return _parse_file(path, read_record)


def _parse_file(path: Path, parse: Callable[[str], Parsed]) -> Parsed:
    try:
        with path.open(encoding="utf-8-sig") as file:
            # One character past the limit is enough for the parser to refuse the file.
            return parse(file.read(MAX_RECORD_BYTES + 1))
    except UnicodeDecodeError:
        raise SpadesError(f"{path}: this is not UTF-8 text; save it as UTF-8") from None
    except SpadesError as error:
        raise type(error)(f"{path}: {error}") from None
