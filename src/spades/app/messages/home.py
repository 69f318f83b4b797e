"""The HTTP messages of the first screen: the player, the rules on offer, and new tables."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from spades.app.messages.common import (
    BlindNilOffer,
    Message,
    Name,
    Options,
    OptionValue,
    RulesInForce,
)
from spades.bots.levels import Level

TurnSeconds: TypeAlias = Annotated[int, Field(ge=5, le=600)]

DamagedKind: TypeAlias = Literal["table", "pad", "rules"]


class Profile(Message):
    """What the server remembers of a player."""

    name: str | None
    blind_nil: BlindNilOffer
    """When to offer blind nil, or the blind bid. A change counts from the next deal."""
    partner_asks: bool = True
    """Whether a bot partner asks before it bids blind nil."""


class ProfileChange(Message):
    """The fields to change."""

    name: Name | None = None
    blind_nil: BlindNilOffer | None = None
    partner_asks: bool | None = None


class SideTotal(Message):
    """A side's score."""

    side: str
    score: int
    yours: bool


class OpenTable(Message):
    """A game to continue."""

    code: str
    shared: bool
    rules_name: str
    options: Options
    """The rules in full, by which a page finds the player's own name for them."""
    target: int
    hand_number: int
    """0 before the first deal."""
    scores: list[SideTotal]
    people: list[str]
    """The other people's names."""
    updated_at: float
    """Seconds since 1970."""
    finished: bool = False
    """Its game is over, and the others may be waiting for another."""
    kind: str = "play"


class FamilyRules(Message):
    """Rules that a player has named."""

    id: int
    name: str
    rules: RulesInForce


class PadSummary(Message):
    """A score pad to reopen."""

    id: int
    names: list[str]
    rules_name: str
    options: Options
    hands: int
    updated_at: float


class Damaged(Message):
    """Something of the player's that is stored but cannot be read. It can still be removed."""

    kind: DamagedKind
    id: str


class Home(Message):
    """All that is the player's own. Tables and pads come newest first."""

    profile: Profile
    tables: list[OpenTable]
    family_rules: list[FamilyRules]
    pads: list[PadSummary]
    damaged: list[Damaged]


class Preset(Message):
    """A named set of rules."""

    id: str
    title: str
    summary: str
    played_by: str
    """One line on who plays it."""
    rules: RulesInForce


class OptionChoice(Message):
    """One value of an option."""

    value: OptionValue
    label: str


class Option(Message):
    """A house rule, for the Customise panel."""

    id: str
    title: str
    group: str
    """One of `Catalogue.option_groups`."""
    help: str
    choices: list[OptionChoice]
    """For a number, the usual values."""
    minimum: int | None
    """Set, with `maximum`, when any whole number between them is allowed too."""
    maximum: int | None
    step: int | None
    """The gap between the numbers allowed."""


class Catalogue(Message):
    """What this server offers. It is the same for everybody."""

    presets: list[Preset]
    options: list[Option]
    option_groups: list[str]
    """In the order to show them."""
    levels: list[Level]
    """Weakest first."""
    phrases: list[str]
    name_length: int


class BotsState(Message):
    """Always ready. Clients of the first release ask."""

    ready: bool


class RulesQuery(Message):
    """Rules to check. A refusal's message starts with the option's id and a colon."""

    rules: Options


class NameRules(Message):
    """Rules to remember."""

    name: Name
    rules: Options


class NewTable(Message):
    """A table with the caller at South. Unless it is shared, the game starts at once."""

    rules: Options = Field(default_factory=dict)
    partner_level: Level = Level.EXPERT
    """The level of a bot whose partner is a person."""
    opponent_level: Level = Level.INTERMEDIATE
    """The level of every other bot."""
    shared: bool = False
    name: Name | None = None
    """The host's name, if not the profile's."""
    turn_seconds: TurnSeconds | None = None
    hints_allowed: bool = False
    """Whether a shared table allows hints."""


class TableAddress(Message):
    """Where a table is: the page shows it at `/t/CODE`."""

    code: str
