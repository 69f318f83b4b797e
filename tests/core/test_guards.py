"""Nothing that a caller can hand the core crashes it: it gets a clear error."""

import random
import struct
from contextlib import suppress
from dataclasses import replace

import pytest

from spades import Card, IllegalActionError, Seat, SpadesError, Standing
from spades.bots import make_bot
from spades.core import SHIPPED_WEIGHTS, Network, Position, load_network
from tests.support import random_rules, random_states, view_of

WEIGHTS = SHIPPED_WEIGHTS.read_bytes()
VIEW = view_of("A94.K8.A73.QT652", "3 3 3 3")


def patched(place, content):
    return WEIGHTS[:place] + content + WEIGHTS[place + len(content) :]


@pytest.mark.parametrize(
    ("weights", "cause"),
    [
        (b"", "not a weights file"),
        (b"PK" + WEIGHTS, "not a weights file"),
        (patched(8, struct.pack("<i", 9)), "another version"),
        (WEIGHTS[:-1], "cut short"),
        (patched(16, struct.pack("<i", 2**30)), "damaged"),
        (patched(16, struct.pack("<i", -16)), "damaged"),
        (patched(64, struct.pack("<i", -(2**31))), "overflow"),
        (patched(20_000, b"\xff\x7f" * 5000), "overflow"),
        (patched(len(WEIGHTS) - 4, struct.pack("<f", float("nan"))), "overflow"),
    ],
    ids=range(9),
)
def test_a_bad_weights_file_is_refused_with_its_fault(weights, cause):
    with pytest.raises(SpadesError, match=cause):
        Network(weights)


@pytest.mark.parametrize(
    "standing",
    [
        Standing((10**30, 0), (0, 0)),
        Standing((0, 0), (-1, 0)),
        Standing((0,), (0,)),
        Standing((0, 0), (0, 0), 2**40),
    ],
)
def test_a_standing_out_of_range_is_refused(standing):
    with pytest.raises(SpadesError, match="score"):
        make_bot("expert").choose(
            replace(VIEW, progress=replace(VIEW.progress, standing=standing)), 0
        )


def test_the_largest_scores_are_played():
    view = view_of(
        "A94.K8.A73.QT652", "3 3 3 3", standing=Standing((10**6, -(10**6)), (10**6, 0), 8)
    )
    assert make_bot("expert", deals=16).choose(view, -(10**40)) in view.legal_actions


def test_an_action_or_a_sample_out_of_range_is_refused():
    position = Position(load_network(), VIEW)
    deals = position.sample(2, 0)
    for action in (Card.SA, Card.BJ, 3, 99):
        with pytest.raises(IllegalActionError):
            position.roll_out(action, deals)
    with pytest.raises(IllegalActionError):
        position.solve(Card.HK, deals, 0)
    for count in (0, -1, 10**9):
        with pytest.raises(SpadesError, match="deals"):
            position.sample(count, 0)
    with pytest.raises(SpadesError, match="budget"):
        make_bot("expert", deals=10**12)


def tampered(view, other, rng):
    """A view with one of its parts, or of what the table knows, taken from elsewhere."""
    cards = tuple(rng.sample(view.rules.pack.cards, rng.choice([0, 1, len(view.cards), 20])))
    name = rng.choice(["cards", "passed", "received", "discards", "seat", "progress", "progress"])
    if name != "progress":
        return replace(view, **{name: rng.choice(view.rules.seats) if name == "seat" else cards})
    name = rng.choice(["draws", "looked", "calls", "passes", "tricks", "trick", "dealer"])
    return replace(view, progress=replace(view.progress, **{name: getattr(other.progress, name)}))


def test_a_view_that_was_tampered_with_is_refused_or_played_out():
    rng, played, tried = random.Random(4), 0, 0
    for _ in range(25):
        *games, _ = random_states(random_rules(rng, hand_limit=1), rng)
        views = [game.view(game.turn) for game in games]
        for view in views[::2]:
            tried += 1
            with suppress(SpadesError):
                position = Position(load_network(), tampered(view, rng.choice(views), rng))
                rollouts = position.roll_out(next(iter(position.policy())), position.sample(1, 0))
                assert 0 <= rollouts.chances[0] <= 1
                played += 1
    assert 0.1 * tried < played < 0.7 * tried


def test_a_seat_that_is_not_on_turn_is_refused():
    with pytest.raises(SpadesError, match="not your turn"):
        Position(load_network(), replace(VIEW, seat=Seat.NORTH))


def test_a_position_refuses_what_is_not_its_own():
    position = Position(load_network(), VIEW)
    others = Position(load_network(), view_of("A94.K8.A73.QT652", "3 3 3 4")).sample(2, 0)
    with pytest.raises(SpadesError, match="another position"):
        position.roll_out(Card.DA, others)
    with pytest.raises(SpadesError, match="from 0 to 1"):
        position.example(Card.DA, position.sample(2, 0), 2)
