"""Every section, in the order of restoring, and the tables that a backup leaves out."""

from spades.app.backup.sections import dailies, games, pads, profile, puzzles, ratings, rules
from spades.app.store import schema

SECTIONS = (
    profile.SECTION,
    games.SECTION,
    dailies.SECTION,
    ratings.SECTION,
    rules.SECTION,
    pads.SECTION,
    puzzles.SECTION,
)

LEFT_OUT = (
    # How one server knows a player's browsers.
    *(schema.devices, schema.device_codes, schema.wrong_guesses),
    # One server's people, and what its host has decided.
    *(schema.seekers, schema.listings, schema.blocks, schema.sanctions, schema.switches),
    # An event belongs to all who entered it. Each board that was played is among the games.
    *(schema.events, schema.entries, schema.board_results),
    # Counts that follow from everyone's daily results.
    schema.daily_scores,
)
