"""Bots' instant cards are stored with the card that they answer, and shown one by one."""

from sqlalchemy import event

from spades import CLASSIC
from tests.tabs import my_turn


def lead(ann):
    tab = ann.open(ann.prepared_table(CLASSIC, "replies", ["look", 3] * 4))
    return tab, tab.table["state"], tab.you["legal"][-1]


def test_one_commit_holds_a_trick_and_each_card_has_its_snapshot(host, ann):
    tab, state, card = lead(ann)
    commits = []
    event.listen(host.app.store._engine, "commit", commits.append)
    tab.step(action=card)
    tab.until(my_turn)
    assert len(commits) == 1
    states = [snapshot["state"] for snapshot in tab.snapshots]
    assert len(states) > 4
    assert states == list(range(state, state + len(states)))
    stored = host.stored_table(tab.code)
    assert (stored.state, stored.revision) == (states[-1], len(states) - 1)


def test_a_slow_host_shows_a_card_before_any_bot_answers(host, ann):
    host.app.scheduler.is_quick = False
    host.thinker.free.clear()
    tab, state, card = lead(ann)
    tab.step(action=card)
    assert host.stored_table(tab.code).state == state + 1
