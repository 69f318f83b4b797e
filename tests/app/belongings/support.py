"""What the tests of backups and merges share."""

import json

from sqlalchemy import select

from spades.app.base.store.schema import metadata
from spades.coach.puzzles import load_puzzles
from tests.tabs import play_until

SHORT = {"target": 100, "hand_limit": 1}
TODAY = "2027-01-15"
PAD = {"names": ["A", "B", "C", "D"], "rules": {}}
HAND = {"bids": [3, 3, 3, 3], "tricks": [4, 3, 3, 3]}


def backup(player):
    return player.call("export_backup")["text"]


def restore(player, text):
    sections = player.call("restore_backup", text=text)["sections"]
    return {section["title"]: section["added"] for section in sections if section["added"]}


def content(player):
    """All that a backup holds, but for the ids, which may differ."""
    sections = json.loads(backup(player))["content"]["sections"]
    return sections | {"games": [game | {"id": None} for game in sections["games"]]}


def every_row(host):
    with host.app.store.transaction("read") as connection:
        return [
            sorted(map(repr, connection.execute(select(one)))) for one in metadata.sorted_tables
        ]


def finish(player, **choices):
    player.host.advance(1)
    tab = player.play_alone(rules=SHORT, **choices)
    play_until([tab])
    return tab.table["coach"]["game_id"]


def fill(player):
    player.call("change_profile", name="Ann", blind_nil="never")
    player.call("name_rules", name="Sunday", rules={"target": 300})
    player.call("add_pad", **PAD, hands=[HAND])
    puzzle = next(iter(load_puzzles().values()))
    player.call("try_puzzle", puzzle_id=puzzle.id, action=puzzle.best)
    return finish(player)
