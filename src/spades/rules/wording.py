"""The presets and the house rules in players' words."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from spades.rules.house_rules import CLASSIC, OPTIONS, Rules
from spades.rules.rules_text import preset_name


@dataclass(frozen=True)
class PresetWording:
    """What a preset is called, and a line on what it is."""

    title: str
    description: str


@dataclass(frozen=True)
class OptionWording:
    """What an option is called, what it does, and a label for each of its values.

    An option in `RANGES` takes any number in its range, and `choices` holds the usual ones.
    """

    label: str
    help: str
    choices: Mapping[object, str] = field(default_factory=dict)


PRESET_WORDING = {
    "classic": PresetWording("Classic", "Partners to 500, with nil, blind nil and bags."),
    "kitchen-table": PresetWording(
        "Kitchen table",
        "Jokers and deuces on top, a board of 4, 10-for-200, no nil; the first hand bids itself.",
    ),
    "tournament": PresetWording(
        "Tournament", "Blind nil only when 100 behind, with a card pass. The game ends at −200."
    ),
    "whiz": PresetWording("Whiz", "Bid the number of spades you hold, or go nil."),
    "mirror": PresetWording("Mirror", "Your bid is the number of spades you hold. No choice."),
    "suicide": PresetWording("Suicide", "One partner must go nil, and the other bids 4 or more."),
    "solo": PresetWording("Solo", "Four players and no partners: your own bid, score and bags."),
    "three-player": PresetWording("Three players", "No partners, and 17 cards each."),
    "1v1": PresetWording("1v1", "Two players build their hands by keeping or discarding."),
}

OPTION_WORDING = {
    "target": OptionWording(
        "Play to",
        "When a hand ends with a score at or past this, the highest score wins.",
        {200: "200", 350: "350", 500: "500"},
    ),
    "floor": OptionWording(
        "Losing floor",
        "A score at or below this ends the game, and the highest score wins.",
        {None: "None", -200: "−200", -500: "−500"},
    ),
    "hand_limit": OptionWording(
        "Hand limit",
        "After this many hands, the leader wins. A tie plays on.",
        {4: "4", 8: "8", 100: "100"},
    ),
    "bags": OptionWording(
        "Bags",
        "Each trick over your bid is a bag.",
        {
            "ten-carry": "Ten cost 100, and the rest carry over",
            "ten-reset": "Ten cost 100, and the count restarts at 0",
            "five-carry": "Five cost 50, and the rest carry over",
            "no-penalty": "No penalty",
            "minus-one": "Each costs 1 point",
        },
    ),
    "nil": OptionWording(
        "Nil",
        "A bid to take no tricks, won or lost by itself. Blind nil is worth double.",
        {100: "100 points", 50: "50 points", 0: "Not allowed"},
    ),
    "failed_nil": OptionWording(
        "A failed nil’s tricks",
        "What becomes of the tricks that a nil bidder takes.",
        {
            "bags": "Count as bags",
            "partner": "Count toward the partner’s bid",
            "nothing": "Count for nothing",
        },
    ),
    "blind_nil": OptionWording(
        "Blind nil",
        "Nil bid before seeing your cards. Never in Whiz, Mirror, Suicide or 1v1.",
        {"any-time": "Any time", "behind": "Only when 100 or more behind", "never": "Never"},
    ),
    "card_pass": OptionWording(
        "Card pass",
        "After the bidding, the nil bidder passes two cards and the partner returns two.",
        {"none": "None", "blind-nil": "Two cards on blind nil", "any-nil": "Two cards on any nil"},
    ),
    "board": OptionWording(
        "Board",
        "The least that two partners may bid between them.",
        {0: "No minimum", 4: "At least 4 a side"},
    ),
    "ten_for_200": OptionWording(
        "10-for-200",
        "A contract of 10 or more scores 200 if made, and loses 200 if set.",
        {False: "Off", True: "On"},
    ),
    "first_hand_bids_itself": OptionWording(
        "First hand bids itself",
        "The first hand has no bids and no bags: every trick scores 10.",
        {False: "Off", True: "On"},
    ),
    "spade_leads": OptionWording(
        "Leading spades",
        "Spades are broken when one is played on another suit. "
        "A hand of only spades may always lead one.",
        {
            "broken": "Once broken",
            "forced-breaks": "Once broken, and a forced lead breaks them",
            "any-time": "Any time",
        },
    ),
    "bidding": OptionWording(
        "Bidding",
        "Which bids you may make.",
        {
            "free": "Any bid",
            "whiz": "Whiz: your spade count, or nil",
            "mirror": "Mirror: your spade count",
            "suicide": "Suicide: one nil a side, and the other bids 4 or more",
        },
    ),
    "deck": OptionWording(
        "Deck",
        "Jokers and promoted deuces are spades, and rank above the ace in this order.",
        {
            "standard": "Standard, ace of spades high",
            "jokers": "Big joker, little joker",
            "joker-joker-deuce-ace": "Big joker, little joker, 2♠",
            "joker-joker-deuce-deuce": "Big joker, little joker, 2♦, 2♠",
        },
    ),
    "table": OptionWording(
        "Table",
        "How many play, and whether they have partners.",
        {
            "partners": "Four players, in partnerships",
            "solo": "Four players, each alone",
            "three-player": "Three players, 17 cards each",
            "two-player": "Two players, who draw their hands",
        },
    ),
}


def title_of(rules: Rules) -> str:
    """The title of the preset that these rules are, to any target, or "House rules"."""
    name = preset_name(replace(rules, target=CLASSIC.target))
    return PRESET_WORDING[name].title if name else "House rules"


def describe(rules: Rules) -> tuple[str, ...]:
    """The rules in force, one "Label: value" line each. Options with no effect are left out."""
    values = {name: getattr(rules, name) for name in OPTIONS}
    if not rules.has_blind_nil:
        values["blind_nil"] = "never"
    can_pass = rules.has_blind_nil if rules.card_pass == "blind-nil" else bool(rules.nil)
    idle = {name for name, value in values.items() if not value or value == "none"} - {"nil"}
    idle |= set() if rules.nil else {"failed_nil", "blind_nil"}
    idle |= set() if can_pass else {"card_pass"}
    return tuple(
        f"{OPTION_WORDING[name].label}: {OPTION_WORDING[name].choices.get(value, value)}"
        for name, value in values.items()
        if name not in idle
    )
