"""The quick ways to a snapshot give what the plain ways give."""

import json
import random
from dataclasses import replace

from spades import PRESETS
from spades.app.tables import play
from spades.app.tables.blind import open_by_rule
from spades.app.tables.snapshots.encoding import SnapshotEncoder
from spades.app.tables.snapshots.hands import show_hand, show_seat
from spades.app.tables.snapshots.recent import RecentParts
from spades.app.tables.snapshots.tables import Snapshots
from spades.app.tables.table import Setup, new_table
from tests.support import random_rules, random_states
from tests.updates import in_full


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
    rng, encoder, offers = random.Random(4), SnapshotEncoder(None), {"zoe": "always"}
    last, shown, kinds = {}, {}, []

    def check(table):
        here, seconds = ({"zoe"}, None) if rng.random() < 0.9 else (set(), 1.5)
        texts = encoder.encode(table, {"zoe", "a spectator"}, here, set(), seconds)
        plain = Snapshots(None)
        for player, text in texts.items():
            snapshot = plain.personal(plain.public(table, here, set(), seconds), table, player)
            assert json.loads(text.whole()) == snapshot.model_dump(mode="json")
            message = json.loads(text.after(last.get(player)))
            kinds.append(message["type"])
            shown[player], last[player] = in_full(message, shown.get(player)), text
            assert shown[player] == snapshot.model_dump(mode="json")
        return table

    rules = replace(PRESETS["classic"], hand_limit=2, blind_nil="any-time")
    table = check(check(new_table("zoe", 'Zoë "}"', Setup(rules), 0)))
    table = check(play.start(table, offers, "parts"))
    while table.in_game:
        if table.pausing:
            table = check(play.deal(check(play.mark_ready(table, table.people[0])), offers))
        table = check(play.act(table, table.turn, rng.choice(table.match.game.legal_actions)))
    assert len(table.match.game.hands) == 2
    assert kinds.count("update") > kinds.count("snapshot")
