"""The quick ways to a snapshot give what the plain ways give."""

import json
import random
from dataclasses import replace

from spades import PRESETS
from spades.app.snapshots.encoding import SnapshotEncoder
from spades.app.snapshots.hands import show_hand, show_seat
from spades.app.snapshots.recent import RecentParts
from spades.app.snapshots.tables import Snapshots
from spades.app.tables import play
from spades.app.tables.blind import open_by_rule
from spades.app.tables.table import Setup, new_table
from tests.support import random_rules, random_states


def test_parts_built_on_the_last_ones_are_the_same_as_new_ones():
    rng, recent = random.Random(3), RecentParts()
    cookout = replace(PRESETS["cookout"], hand_limit=2)
    for rules in [cookout, *(random_rules(rng, hand_limit=2) for _ in range(5))]:
        states = list(random_states(rules, rng))
        # Going back, as undo does, and skipping ahead, as Claim does.
        for game in [*states, *rng.choices(states, k=20)]:
            progress = game.hand.progress
            assert recent.hand(progress) == show_hand(progress)
            assert recent.sheet(game) == RecentParts().sheet(game)
            for view in map(game.view, rules.seats):
                assert recent.seat(view, open_by_rule(progress, view.seat)) == show_seat(view)


def test_a_snapshot_encoded_in_parts_is_the_same_json():
    rng, snapshots, encoder = random.Random(4), Snapshots(None), SnapshotEncoder()

    def check(table):
        public = snapshots.public(table, {"zoe"}, set(), None)
        for player in ("zoe", "a spectator"):
            snapshot = snapshots.personal(public, table, player)
            assert json.loads(encoder.encode(snapshot)) == snapshot.model_dump(mode="json")

    table = new_table("zoe", 'Zoë "}"', Setup(replace(PRESETS["classic"], hand_limit=1)), 0)
    check(table)
    table = play.start(table, {"zoe": "never"}, "parts")
    while table.turn:
        table = play.act(table, table.turn, rng.choice(table.match.game.legal_actions))
        check(table)
    assert table.is_over
