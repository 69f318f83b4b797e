"""Spades: the rules as a library. These names are the public API; see docs/compatibility.md."""

from spades.rules.actions import NIL, Action, Bid, Choice, Estimate, Phase, parse_action
from spades.rules.cards import Card, Suit, format_hand, parse_hand
from spades.rules.errors import (
    IllegalActionError,
    NotationError,
    RecordError,
    RulesError,
    SpadesError,
)
from spades.rules.game import Game
from spades.rules.hand import Hand
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.presets import PRESETS, preset
from spades.rules.progress import Progress, Trick
from spades.rules.records import Record, read_record, write_record
from spades.rules.rules_text import parse_rules
from spades.rules.scoring import HandScore, score_hand
from spades.rules.seats import Seat
from spades.rules.standing import Ending, Standing
from spades.rules.view import View

__all__ = [
    "CLASSIC",
    "NIL",
    "PRESETS",
    "Action",
    "Bid",
    "Card",
    "Choice",
    "Ending",
    "Estimate",
    "Game",
    "Hand",
    "HandScore",
    "IllegalActionError",
    "NotationError",
    "Phase",
    "Progress",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "Seat",
    "SpadesError",
    "Standing",
    "Suit",
    "Trick",
    "View",
    "format_hand",
    "parse_action",
    "parse_hand",
    "parse_rules",
    "preset",
    "read_record",
    "score_hand",
    "write_record",
]
