"""The rules, levels and phrases on offer, as the page shows them."""

from functools import cache, lru_cache
from typing import cast

from spades.app.base.names import NAME_LENGTH
from spades.app.rules.messages import (
    Catalogue,
    Option,
    OptionChoice,
    Options,
    OptionValue,
    Preset,
    RulesInForce,
)
from spades.bots.levels import Level
from spades.rules.actions import Choice
from spades.rules.house_rules import RANGES, Rules
from spades.rules.presets import PRESETS
from spades.rules.rules_text import preset_name, rules_to_mapping
from spades.rules.wording import (
    OPTION_GROUPS,
    OPTION_WORDING,
    PRESET_WORDING,
    bid_words,
    describe,
    options_in_force,
    title_of,
)

PHRASES = (
    "Hello!",
    "Good luck!",
    "Nice play!",
    "Thanks, partner!",
    "Sorry!",
    "Ouch!",
    "One moment",
    "Good game!",
    "We got this",
    "Set!",
    "Boston!",
    "Who dealt this?",
    "Rise and fly",
    "Run it back!",
)
"""None of them names a card or a suit. A message holds an index, so new ones go last."""


@lru_cache(maxsize=1024)
def rules_in_force(rules: Rules) -> RulesInForce:
    """A set of rules, with all that the page needs to know of it."""
    return RulesInForce(
        name=title_of(rules),
        preset=preset_name(rules),
        options=cast(Options, rules_to_mapping(rules)),
        in_force=cast(Options, options_in_force(rules)),
        words=list(describe(rules)),
        target=rules.target,
        hand_size=rules.hand_size,
        seats=list(rules.seats),
        sides=list(rules.sides),
        blind_bid=bid_words(rules, Choice.BLIND_BID) if rules.blind_bid else None,
        counts_bags=bool(rules.bag_rule.limit),
    )


@cache
def catalogue() -> Catalogue:
    """Everything that New game offers."""
    presets = [
        Preset(
            id=name,
            title=wording.title,
            summary=wording.description,
            played_by=wording.played_by,
            rules=rules_in_force(PRESETS[name]),
        )
        for name, wording in PRESET_WORDING.items()
    ]
    options = [
        Option(
            id=name,
            title=wording.label,
            group=wording.group,
            help=wording.help,
            choices=[
                OptionChoice(value=cast(OptionValue, value), label=label)
                for value, label in wording.choices.items()
            ],
            minimum=RANGES[name][0] if name in RANGES else None,
            maximum=RANGES[name][-1] if name in RANGES else None,
            step=RANGES[name].step if name in RANGES else None,
        )
        for name, wording in OPTION_WORDING.items()
    ]
    return Catalogue(
        presets=presets,
        options=options,
        option_groups=list(OPTION_GROUPS),
        levels=list(Level),
        phrases=list(PHRASES),
        name_length=NAME_LENGTH,
    )
