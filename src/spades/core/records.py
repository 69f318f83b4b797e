"""The records that Python and C both read. Each mirrors the C struct of its name."""

from ctypes import Structure, c_bool, c_float, c_int8, c_int16, c_int32, c_uint8, c_uint64
from typing import Any

CHAIRS = 4
DECK_SIZE = 52
MOST_OPTIONS = 18
NOBODY = -1
NUMBERED_ACTIONS, OBSERVED = 128, 778


def _fields(kind: type, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class Rules(Structure):
    """c/hand/rules.h"""

    _fields_ = (
        ("deck", c_uint64),
        ("floor", c_int32),
        *_fields(c_int16, "target hand_limit nil bag_penalty ten_stake blind_behind"),
        *_fields(c_int8, "players sides hand_size bag_points bag_limit bags_carry"),
        *_fields(c_int8, "failed_nil blind_nil card_pass spade_leads bidding boston first_trick"),
        *_fields(c_int8, "board blind_bid pass_size"),
        *_fields(c_int8, "ten_for_200 first_hand_bids_itself team_bidding two_sets throw_in"),
        *_fields(c_int8, "set_score thirteen_for_200 set_limit"),
    )


class Standing(Structure):
    """c/search/position.h"""

    _fields_ = (
        ("rules", Rules),
        *_fields(c_int32 * CHAIRS, "scores bags"),
        ("hands_played", c_int32),
        *_fields(c_int8 * CHAIRS, "sets total_sets"),
    )


class View(Structure):
    """c/search/position.h"""

    _fields_ = (
        ("standing", Standing),
        *_fields(c_uint64, "cards passed received discards"),
        *_fields(c_int8, "chair phase offered draws looked passes first_leader"),
        *_fields(c_int8, "bid_count play_count"),
        ("actions", c_uint8 * (CHAIRS + DECK_SIZE)),
    )


class Outcome(Structure):
    """c/search/outcome.h"""

    _fields_ = (
        *_fields(c_float * CHAIRS, "chances points"),
        ("scored", c_int16 * CHAIRS),
        *_fields(c_int8 * CHAIRS, "contracts made new_bags penalties won on_nil"),
        ("winner", c_int32),
    )


class Example(Structure):
    """c/api.h"""

    _fields_ = (("held", c_uint64 * CHAIRS), ("count", c_int32), ("actions", c_uint8 * 96))


class Summary(Structure):
    """c/batch.h"""

    _fields_ = (
        ("held", c_uint64 * CHAIRS),
        *_fields(c_int32 * CHAIRS, "scores bags"),
        ("chances", c_float * CHAIRS),
        ("hands_played", c_int32),
        *_fields(c_int8, "phase turn players sides"),
        *_fields(c_int8 * CHAIRS, "bids won slot_chairs"),
    )


class GameSetup(Structure):
    """c/games.h"""

    _fields_ = (
        ("opening", Standing),
        ("first_player", c_int32),
        ("numbers", c_uint8 * 144),
        ("codes", c_uint8 * NUMBERED_ACTIONS),
    )


class GameStep(Structure):
    """c/games.h"""

    _fields_ = (
        ("scores", c_int32 * CHAIRS),
        ("winners", c_bool * CHAIRS),
        *_fields(c_bool, "hand_ended game_ended"),
    )
