"""Every frame and reply of whole games, checked against what each seat could know."""

import json
import random
import re

import pytest

from spades import Card, Choice, Game, Phase
from tests.tabs import is_over, play_until

RULES = {
    "classic": {},
    "kitchen-table": {"preset": "kitchen-table"},
    "passing": {"card_pass": "any-nil"},
    "three-player": {"preset": "three-player"},
    "1v1": {"preset": "1v1"},
}


def cards_in(text):
    return set(re.findall(r"\b[A-Z][A-Z2-9]\b", text)) & set(Card)


def hands_by_position(game):
    """Each state of each hand, under a key that a snapshot also gives."""
    positions = {}
    replay = Game.new(game.rules, game.seed)
    for hand in game.hands:
        state = replay.hand
        for action in (*hand.actions, None):
            progress = state.progress
            counts = tuple(len(state.cards_of(seat)) for seat in game.rules.seats)
            key = (progress.number, progress.phase, progress.turn, counts)
            positions[key] = state
            if action is not None:
                state, replay = state.act(action), replay.act(action)
    return positions


def position_of(shown):
    counts = tuple(seat["cards"] for seat in shown["seats"])
    return shown["number"], shown["phase"], shown["turn"], counts


def known_to(hand, seat, offered_blind):
    """Worked out from the whole deal, and not from `View`, which is what is under test."""
    progress = hand.progress
    known = set(progress.plays)
    if seat is None:
        return known
    holding = hand.holdings[progress.rules.seats.index(seat)]
    if not (offered_blind and progress.may_bid_blind(seat)):
        known |= {*holding.cards, *holding.passed, *holding.discards}
    if progress.phase is Phase.DRAW and progress.turn == seat:
        known.add(hand.deck[2 * progress.draws])
    return known


@pytest.mark.parametrize("name", RULES)
def test_nobody_is_sent_a_card_that_they_may_not_see(name, ann, ben, visit):
    rng, watcher = random.Random(name), visit()
    ann.offer_blind_nil("always")
    ben.offer_blind_nil("never")
    host = ann.open(ann.new_table(shared=True, rules=RULES[name] | {"hand_limit": 2}))
    other_seat = "N" if name == "1v1" else "W"
    guest, spectator = ben.join(host.code, "Ben", other_seat), watcher.join(host.code, "Cy", None)
    host.step("start")
    replies = []

    def choose(you):
        if rng.random() < 0.05 or not replies:
            for who in (ann, ben, watcher):
                replies.append(who.call("get_home"))
                replies.append(who.call("find_table", code=host.code))
                replies.append(who.refusal("export_table", code=host.code))
        wanted = [0, Choice.BLIND] if name == "passing" else [2, 3]
        return rng.choice([action for action in wanted if action in you["legal"]] or you["legal"])

    play_until([host, guest], choose=choose)
    spectator.until(is_over)

    game = ann.host.stored_table(host.code).match.game
    positions = hands_by_position(game)
    for tab, seat in ((host, "S"), (guest, other_seat), (spectator, None)):
        in_play = [frame for frame in tab.frames if not is_over(frame)]
        assert len(in_play) > 50
        for frame in in_play:
            text, known = json.dumps(frame), set()
            if frame["game"]:
                hand = positions[position_of(frame["game"]["hand"])]
                known = known_to(hand, seat, offered_blind=tab is host)
            assert cards_in(text) <= known
            assert game.seed not in text
    for reply in map(json.dumps, replies):
        assert not cards_in(reply)
        assert game.seed not in reply
    everything = json.dumps([host.frames, guest.frames, spectator.frames])
    assert not any(who.id in everything for who in (ann, ben, watcher))
    assert cards_in(everything) == set(game.rules.pack.cards)
