"""Rules from a mapping or a rules file, and back."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from reprlib import repr as short_repr
from typing import Any

from spades.rules.errors import RulesError
from spades.rules.house_rules import CHOICES, CLASSIC, OPTIONS, Rules, allows
from spades.rules.presets import PRESETS, preset

MAX_RULES_LENGTH = 64_000
_YES = ("true", "yes", "on")
_NO = ("false", "no", "off", "none", "null", "never", "notallowed")
_OFF_VALUES = (None, 0, False, "never", "none", "nothing")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven")


def rules_from_mapping(options: Mapping[str, object]) -> Rules:
    """Rules from option names and values, on top of the optional `preset` or else Classic."""
    return _from_pairs(options.items())


def rules_to_mapping(rules: Rules) -> dict[str, object]:
    """Every option and its value, ready for JSON."""
    return {name: getattr(rules, name) for name in OPTIONS}


def parse_rules(text: str) -> Rules:
    """Read a preset's name, a JSON object, or `option = value` lines with `#` comments."""
    if len(text) > MAX_RULES_LENGTH:
        raise RulesError(f"Rules can be at most {MAX_RULES_LENGTH:,} characters long")
    text = text.removeprefix("\N{BYTE ORDER MARK}")
    if text.lstrip().startswith("{"):
        try:
            return _from_pairs(json.loads(text, object_pairs_hook=list))
        except RulesError:
            raise
        except (ValueError, RecursionError) as error:
            raise RulesError(f"The rules are not valid JSON: {error}") from None
    if not (pairs := list(_settings(text))):
        raise RulesError("No rules are given: write a line like target = 300")
    return _from_pairs(pairs)


def format_rules(rules: Rules) -> str:
    """One line that `parse_rules` reads: a preset's name, or the changes from Classic."""
    changes = (f"{name} = {str(value).lower()}" for name, value in rules.changes().items())
    return preset_name(rules) or "; ".join(changes)


def preset_name(rules: Rules) -> str | None:
    """The name of the preset that equals these rules, if there is one."""
    return next((name for name, named in PRESETS.items() if named == rules), None)


def _settings(text: str) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        for setting in filter(str.strip, line.partition("#")[0].split(";")):
            match [part.strip().strip("\"'“”‘’") for part in re.split("[=:]", setting, maxsplit=1)]:  # noqa: RUF001
                case [name, value]:
                    yield name, value
                case [name] if _normalised(name).removesuffix("s") in map(_normalised, PRESETS):
                    yield "preset", name
                case _:
                    raise RulesError(
                        f"line {number}: {short_repr(setting.strip())} is not a preset or "
                        "option = value; start a title or a comment with #"
                    )


def _from_pairs(pairs: Iterable[tuple[str, object]]) -> Rules:
    names = {_normalised(name): name for name in ("preset", *OPTIONS)} | {"10for200": "ten_for_200"}
    given: dict[str, Any] = {}
    for written, value in pairs:
        name = names.get(_normalised(written))
        if name is None:
            raise RulesError(
                f"{short_repr(written)} is not an option: choose from preset, {', '.join(OPTIONS)}"
            )
        if name in given:
            raise RulesError(f"{name}: the option is given twice")
        given[name] = value if name == "preset" else _value_of(name, value)
    base = preset(str(given.pop("preset"))) if "preset" in given else CLASSIC
    return replace(base, **given)


def _value_of(name: str, value: object) -> object:
    """The value that some text spells. What it cannot read is left for `Rules` to refuse."""
    if not isinstance(value, str):
        return value
    if not value.strip():
        return value if allows(name, None) else None
    number = re.sub(r"[,_ ](?=\d{3}$)", "", value.strip().replace("\N{MINUS SIGN}", "-"))
    if re.fullmatch(r"[-+]?\d{1,9}", number):
        return int(number)
    spellings: dict[str, object] = {_normalised(str(one)): one for one in CHOICES.get(name, ())}
    spellings |= {word: count for count, word in enumerate(_NUMBERS) if allows(name, count)}
    spellings |= {word: off for off in _OFF_VALUES if allows(name, off) for word in _NO}
    if allows(name, True):
        spellings |= dict.fromkeys(_YES, True)
    return spellings.get(_normalised(value), value)


def _normalised(text: str) -> str:
    return re.sub(r"[\s_-]", "", text.lower())
