"""The presets and the house rules in players' words."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from spades.rules.actions import NIL, Bid, Choice, Estimate
from spades.rules.house_rules import OPTIONS, Rules
from spades.rules.presets import PRESETS
from spades.rules.scoring import count_of
from spades.rules.standing import Ending
from spades.rules.terms import with_terms


@dataclass(frozen=True)
class PresetWording:
    """What a preset is called, a line on what it is, and one on who plays it."""

    title: str
    description: str
    played_by: str


@dataclass(frozen=True)
class OptionWording:
    """What an option is called, what it does, and a label for each of its values.

    An option in `RANGES` takes any number in its range, and `choices` holds the usual ones.
    """

    group: str
    """One of `OPTION_GROUPS`."""
    label: str
    help: str
    choices: Mapping[object, str] = field(default_factory=dict)


PRESET_WORDING = {
    "classic": PresetWording(
        "Classic",
        "Partners to 500, with nil, blind nil and bags.",
        "The game that most people learn first.",
    ),
    "cookout": PresetWording(
        "Cookout",
        "Jokers, bidding as a team, blind six and Bostons, to 350.",
        "For everyone who says “three and a possible”.",
    ),
    "kitchen-table": PresetWording(
        "Kitchen table",
        "Jokers and deuces on top, a board of 4, 10-for-200, no nil; the first hand bids itself.",
        "For families who play with jokers, and each bid their own hand.",
    ),
    "tournament": PresetWording(
        "Tournament",
        "Blind nil only when 100 behind, with a card pass. The game ends at −200.",
        "For club and league players.",
    ),
    "whiz": PresetWording(
        "Whiz",
        "Bid the number of spades you hold, or go nil.",
        "For players who like a quick bid and a lot of nils.",
    ),
    "mirror": PresetWording(
        "Mirror",
        "Your bid is the number of spades you hold. No choice.",
        "For those who would rather play the cards than bid them.",
    ),
    "suicide": PresetWording(
        "Suicide",
        "One partner must go nil, and the other bids 4 or more.",
        "For partners who enjoy covering a nil.",
    ),
    "solo": PresetWording(
        "Solo",
        "Four players and no partners: your own bid, score and bags.",
        "For four who each want the win to themselves.",
    ),
    "three-player": PresetWording(
        "Three players", "No partners, and 17 cards each.", "For a table that is one player short."
    ),
    "1v1": PresetWording(
        "1v1", "Two players build their hands by keeping or discarding.", "For two, head to head."
    ),
}

OPTION_GROUPS = ("Table and cards", "Bidding", "Nil", "Scoring", "Ending the game")
_TABLE, _BIDDING, _NIL, _SCORING, _ENDING = OPTION_GROUPS
_SWITCH: Mapping[object, str] = {False: "Off", True: "On"}

OPTION_WORDING = {
    "target": OptionWording(
        _ENDING,
        "Play to",
        "When a hand ends with a score at or past this, the highest score wins.",
        {200: "200", 350: "350", 500: "500"},
    ),
    "floor": OptionWording(
        _ENDING,
        "Losing floor",
        "A score at or below this ends the game, and the highest score wins.",
        {None: "None", -200: "−200", -500: "−500"},
    ),
    "hand_limit": OptionWording(
        _ENDING,
        "Hand limit",
        "After this many hands, the leader wins. A tie plays on.",
        {4: "4", 8: "8", 100: "100"},
    ),
    "bags": OptionWording(
        _SCORING,
        "Bags",
        with_terms("Each $trick over your bid is a bag."),
        {
            "ten-carry": "Ten cost 100, and the rest carry over",
            "ten-reset": "Ten cost 100, and the count restarts at 0",
            "five-carry": "Five cost 50, and the rest carry over",
            "no-penalty": "No penalty",
            "minus-one": "Each costs 1 point",
            "seven-carry": "Seven cost 100, and the rest carry over",
            "minus-ten": "Each costs 10 points",
            "ignored": "Ignored: they score nothing",
        },
    ),
    "nil": OptionWording(
        _NIL,
        "Nil",
        with_terms("A bid to take no $tricks, won or lost by itself. Blind nil is worth double."),
        {100: "100 points", 50: "50 points", 0: "Not allowed"},
    ),
    "failed_nil": OptionWording(
        _NIL,
        with_terms("A failed nil’s $tricks"),
        with_terms("What becomes of the $tricks that a nil bidder takes."),
        {
            "bags": "Count as bags",
            "partner": "Count toward the partner’s bid",
            "nothing": "Count for nothing",
        },
    ),
    "blind_nil": OptionWording(
        _NIL,
        "Blind nil",
        "Nil bid before seeing your cards. Never in Whiz, Mirror, Suicide or 1v1.",
        {"any-time": "Any time", "behind": "Only when far behind", "never": "Never"},
    ),
    "card_pass": OptionWording(
        _NIL,
        "Card pass",
        "After the bidding, the nil bidder passes cards and the partner returns as many.",
        {"none": "None", "blind-nil": "On blind nil", "any-nil": "On any nil"},
    ),
    "board": OptionWording(
        _BIDDING,
        "Board",
        "The least that two partners may bid between them.",
        {0: "No minimum", 4: "At least 4 a side"},
    ),
    "ten_for_200": OptionWording(
        _SCORING,
        "10-for-200",
        "A contract of 10 or more is played for a fixed stake, usually 200.",
        _SWITCH,
    ),
    "first_hand_bids_itself": OptionWording(
        _BIDDING,
        "First hand bids itself",
        with_terms("The first hand has no bids and no bags: every $trick scores 10."),
        _SWITCH,
    ),
    "spade_leads": OptionWording(
        _TABLE,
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
        _BIDDING,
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
        _TABLE,
        "Deck",
        "Jokers and promoted deuces are spades, and rank above the ace in this order.",
        {
            "standard": "Standard, ace of spades high",
            "jokers": "Big joker, little joker",
            "joker-joker-deuce-ace": "Big joker, little joker, 2♠",
            "joker-joker-deuce-deuce": "Big joker, little joker, 2♦, 2♠",
            "joker-joker-spade-deuce": "Big joker, little joker, 2♠, 2♦",
        },
    ),
    "table": OptionWording(
        _TABLE,
        "Table",
        "How many play, and whether they have partners.",
        {
            "partners": "Four players, in partnerships",
            "solo": "Four players, each alone",
            "three-player": "Three players, 17 cards each",
            "two-player": "Two players, who draw their hands",
        },
    ),
    "team_bidding": OptionWording(
        _BIDDING,
        "Team bidding",
        with_terms(
            "The first bidder says their sure $tricks and possibles. "
            "The partner names the contract."
        ),
        _SWITCH,
    ),
    "blind_bid": OptionWording(
        _BIDDING,
        "Blind bid",
        "A side that is far behind may bid before either partner looks. Made, it scores double.",
        {0: "None", 6: "Blind six", 7: "Blind seven"},
    ),
    "boston": OptionWording(
        _SCORING,
        "Boston",
        with_terms("What a side gets for taking every $trick, whatever it bid."),
        {"nothing": "Nothing extra", "bonus": "200 more", "wins": "Wins the game"},
    ),
    "two_sets": OptionWording(
        _ENDING, "Two sets", "A side that is set in two hands running loses the game.", _SWITCH
    ),
    "throw_in": OptionWording(
        _BIDDING,
        "Throw-in",
        with_terms(
            "A player with no $trump_cards may show the hand instead of bidding. Nobody scores."
        ),
        _SWITCH,
    ),
    "first_trick": OptionWording(
        _TABLE,
        with_terms("First $trick"),
        "How the play of each hand begins.",
        {
            "free": "The dealer’s left leads",
            "low-club-leads": "The lowest club leads",
            "low-clubs": "Everyone plays their lowest club",
        },
    ),
    "pass_size": OptionWording(
        _NIL,
        "Cards in a pass",
        "How many cards go each way, where there is a card pass.",
        {1: "1", 2: "2", 3: "3", 4: "4"},
    ),
    "set_score": OptionWording(
        _SCORING,
        "A set",
        "What a side scores when it falls short of its contract.",
        {
            "minus-bid": "Loses its bid",
            "zero": "Scores nothing",
            "minus-short": "Loses 10 for each one short",
        },
    ),
    "ten_stake": OptionWording(
        _SCORING,
        "Stake for ten",
        "What a contract of 10 or more is played for, where 10-for-200 is on.",
        {200: "200", 120: "120", 150: "150"},
    ),
    "thirteen_for_200": OptionWording(
        _SCORING,
        "13-for-200",
        "A contract of 13 is played for 200, whatever the stake for ten.",
        _SWITCH,
    ),
    "set_limit": OptionWording(
        _ENDING,
        "Limit on sets",
        "A side that is set this many times in the game loses it.",
        {0: "None", 2: "2", 3: "3"},
    ),
    "blind_behind": OptionWording(
        _BIDDING,
        "Far behind is",
        "How far a side must trail for a blind bid, and for blind nil where that is limited.",
        {100: "100 points", 150: "150 points", 200: "200 points"},
    ),
}


def title_of(rules: Rules) -> str:
    """The title of the preset that these rules are, to any target, or "House rules"."""
    for name, named in PRESETS.items():
        if replace(rules, target=named.target) == named:
            return PRESET_WORDING[name].title
    return "House rules"


def options_in_force(rules: Rules) -> dict[str, object]:
    """The options that have an effect, each with the value that it comes to."""
    values = {name: getattr(rules, name) for name in OPTIONS}
    if not rules.has_blind_nil:
        values["blind_nil"] = "never"
    can_pass = {"none": False, "blind-nil": rules.has_blind_nil, "any-nil": bool(rules.nil)}
    applies = {
        "nil": True,
        "failed_nil": rules.nil,
        "blind_nil": rules.nil,
        "card_pass": can_pass[rules.card_pass],
        "pass_size": can_pass[rules.card_pass],
        "boston": rules.boston != "nothing",
        "first_trick": rules.first_trick != "free",
        "bidding": not rules.team_bidding,
        "set_score": rules.set_score != "minus-bid",
        "ten_stake": rules.ten_for_200 and rules.ten_stake != 200,
        "blind_behind": rules.blind_bid or values["blind_nil"] == "behind",
    }
    return {name: value for name, value in values.items() if applies.get(name, value)}


def describe(rules: Rules) -> tuple[str, ...]:
    """The rules in force, one "Label: value" line each."""
    return tuple(
        f"{OPTION_WORDING[name].label}: {OPTION_WORDING[name].choices.get(value, value)}"
        for name, value in options_in_force(rules).items()
    )


def bid_words(rules: Rules, bid: Bid) -> str:
    """A bid as a player says it: "nil", "blind six", "3 and a possible"."""
    match bid:
        case Choice.BLIND:
            return "blind nil"
        case Choice.BLIND_BID:
            return OPTION_WORDING["blind_bid"].choices[rules.blind_bid].lower()
        case Estimate(sure, 0):
            return str(sure) if sure else "nothing sure"
        case Estimate(sure, possibles):
            maybe = "a possible" if possibles == 1 else f"{possibles} possibles"
            return f"{sure} and {maybe}" if sure else f"just {maybe}"
        case _:
            return "nil" if bid == NIL else str(bid)


def ending_words(rules: Rules, ending: Ending) -> str:
    """Why a game ended, as a sentence."""
    return {
        Ending.BOSTON: "A Boston wins the game.",
        Ending.TWO_SETS: "Two sets running end the game.",
        Ending.SET_LIMIT: f"The limit of {rules.set_limit} sets was reached.",
        Ending.TARGET: f"The game was to {rules.target}.",
        Ending.FLOOR: f"A score fell to the losing floor of −{-(rules.floor or 0)}.",
        Ending.HAND_LIMIT: f"The limit of {count_of(rules.hand_limit, 'hand')} was reached.",
    }[ending]
