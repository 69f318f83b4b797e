"""A socket that asks for updates is told all that one with whole snapshots is."""

from itertools import accumulate

from tests.tabs import in_phase, play_until
from tests.updates import in_full


def test_updates_add_up_to_the_same_snapshots(ann):
    code = ann.new_table()
    whole = ann.open(code)
    brief = ann.open(code, query="?updates")
    play_until([whole], in_phase("over"))
    brief.catch_up()
    messages = brief.frames[:-1]
    assert [message["type"] for message in messages].count("update") > 50
    filled_in = list(accumulate(messages, lambda last, message: in_full(message, last)))
    assert filled_in == whole.snapshots[1:]
