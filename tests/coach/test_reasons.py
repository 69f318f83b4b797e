"""Each kind of reason is held against the whole truth of many positions."""

import inspect
import re
from collections import Counter
from random import Random

import pytest

from spades import CLASSIC, Card, Choice, Standing, Suit
from spades.bots.counting import count_tricks
from spades.coach import reasons
from spades.coach.reasons import in_first_person, reason_for
from tests.coach.positions import played_states
from tests.support import random_rules, view_of


class Truth:
    """An action and its result, read from the hand with every card known."""

    def __init__(self, hand, action, text):
        self.hand, self.action, self.text = hand, action, text
        self.progress, self.me = hand.progress, hand.progress.turn
        self.rules, self.pack = self.progress.rules, self.progress.rules.pack
        self.partner, self.side = self.rules.partner_of(self.me), self.rules.side_of(self.me)
        self.legal, self.trick = hand.view(self.me).legal_actions, self.progress.trick
        self.needs = self.progress.needs(self.side)
        self.was_winning = self.trick and self.trick.winner
        self.last = bool(self.trick) and len(self.trick.cards) == len(self.rules.seats) - 1

    @property
    def suit(self):
        return self.pack.suit_of(self.action)

    @property
    def named(self):
        return next(seat for seat in self.rules.seats if seat.label in self.text)

    @property
    def count(self):
        return count_tricks(self.rules, self.hand.cards_of(self.me))

    def wins(self, card=None):
        after = self.hand.act(card or self.action).progress
        return (after.trick or after.tricks[-1]).winner is self.me

    def nil(self, seat):
        return self.progress.bids[seat] in (0, Choice.BLIND) and self.progress.taken[seat] == 0

    def enemy_nil(self):
        return self.nil(self.named) and self.named not in self.side

    def to_play(self, seat):
        return not self.trick or seat not in self.trick.seats

    def holds(self, seat, suit):
        return self.pack.in_suit(self.hand.cards_of(seat), suit)

    def lowest(self):
        return not any(self.pack.beats(self.action, c) for c in self.holds(self.me, self.suit))

    def out(self):
        """How many unseen cards of the suit are above the card, and below it."""
        cards = self.pack.in_suit(self.hand.view(self.me).unseen, self.suit)
        above = sum(self.pack.beats(card, self.action) for card in cards)
        return above, len(cards) - above

    def low_lead(self):
        above, below = self.out()
        said = f"Of the {above + below} unseen {self.suit.plural}, {above} can" if below else "No "
        return not self.trick and above > below and said in self.text

    def top(self):
        others = [c for s in self.rules.seats if s is not self.me for c in self.holds(s, self.suit)]
        return self.wins() and not any(self.pack.beats(card, self.action) for card in others)

    def void(self):
        return not self.holds(self.me, self.progress.led_suit)

    def wants(self):
        said = f"needs {self.needs} more" in self.text and self.needs > 0
        return said or not self.rules.has_bidding(self.progress.number)

    def made(self):
        matters = self.progress.calls and self.rules.bags != "no-penalty"
        return self.needs <= 0 and matters and not any(map(self.nil, self.rules.seats))

    def their_side(self):
        return self.rules.side_of(self.rules.seat_after(self.me) if self.partner else self.named)

    def their_spare_tricks(self):
        needs = self.progress.needs(self.their_side())
        left = self.rules.hand_size - len(self.progress.tricks)
        assert f" {needs} of the last {left} " in self.text
        return left - needs

    def sets_them(self):
        after = self.hand.act(self.action).progress
        return after.needs(self.their_side()) > self.rules.hand_size - len(after.tricks)

    def reaches_target(self):
        contract = self.hand.act(self.action).progress.contract(self.side)
        enough = self.progress.scores[self.side] + 10 * contract >= self.rules.target
        return enough and f"Making {contract} " in self.text

    def cheapest(self):
        return not any(self.wins(c) and self.pack.beats(self.action, c) for c in self.legal)

    def could_win(self):
        return any(map(self.wins, self.legal))


CHECKS = {
    "forced": lambda t: t.legal == (t.action,),
    "nil-hand": lambda t: t.action == 0 and t.count.nil,
    "count": lambda t: abs(t.count.total - t.action) < 0.6 and f"{t.count.total:g}:" in t.text,
    "bid-for-game": Truth.reaches_target,
    "nil-lead": lambda t: t.nil(t.me) and t.low_lead(),
    "nil-duck": lambda t: t.nil(t.me) and not t.wins() and not t.void(),
    "nil-discard": lambda t: t.nil(t.me) and not t.wins() and t.void(),
    "cover": lambda t: t.nil(t.partner) and t.was_winning is t.partner and t.wins(),
    "cover-later": lambda t: (
        t.nil(t.partner) and not t.to_play(t.partner) and t.was_winning is not t.partner
    ),
    "cover-void": lambda t: t.nil(t.partner) and not t.trick and not t.holds(t.partner, t.suit),
    "cover-trump": lambda t: (
        t.nil(t.partner) and t.to_play(t.partner) and t.void() and t.suit is Suit.SPADES
    ),
    "cover-high": lambda t: (
        t.nil(t.partner) and t.to_play(t.partner) and t.wins() and t.out()[0] < t.out()[1]
    ),
    "attack-under": lambda t: t.enemy_nil() and t.was_winning is t.named and not t.wins(),
    "attack-lead": lambda t: t.enemy_nil() and t.low_lead(),
    "attack-low": lambda t: t.enemy_nil() and t.to_play(t.named) and not t.wins() and t.could_win(),
    "set": lambda t: t.last and t.their_spare_tricks() == 0 and t.sets_them(),
    "try-to-set": lambda t: 0 <= t.their_spare_tricks() <= 2 and (t.wins() if t.trick else t.top()),
    "cheapest": lambda t: t.wants() and t.last and t.wins() and t.cheapest(),
    "trump": lambda t: t.wants() and t.void() and t.wins() and t.was_winning not in t.side,
    "top-card": lambda t: t.wants() and t.top(),
    "take-over": lambda t: t.wants() and t.wins() and t.was_winning not in t.side,
    "partner-void": lambda t: t.wants() and not t.trick and not t.holds(t.partner, t.suit),
    "make-void": lambda t: (
        t.wants() and t.holds(t.me, t.suit) == (t.action,) and t.holds(t.me, Suit.SPADES)
    ),
    "partner-winning": lambda t: t.was_winning is t.partner and not t.wins() and t.lowest(),
    "cannot-win": lambda t: not t.could_win() and t.lowest(),
    "second-low": lambda t: t.to_play(t.partner) and t.could_win() and not t.wins() and t.lowest(),
    "shed-lead": lambda t: t.made() and t.low_lead(),
    "shed": lambda t: t.made() and not t.wins(),
    "shed-winning": lambda t: t.made() and t.last and all(map(t.wins, t.legal)) and not t.lowest(),
}


@pytest.fixture(scope="module")
def given():
    """Each reason given for any legal action in many hands, by kind."""
    rng, found = Random(6), {kind: [] for kind in CHECKS}
    for number in range(80):
        rules = random_rules(rng) if number % 2 else CLASSIC
        standing = Standing((460, 430), (0, 0), 7) if number % 10 == 0 else None
        for hand in played_states(rules, rng, standing):
            view = hand.view(hand.progress.turn or rules.seats[0])
            for action in view.legal_actions:
                if reason := reason_for(view, action):
                    found[reason.kind].append((hand, action, reason.text))
    return found


@pytest.mark.parametrize("kind", CHECKS)
def test_a_reason_is_true_of_its_position(given, kind):
    assert len(given[kind]) >= 3
    for hand, action, text in given[kind][:: len(given[kind]) // 150 + 1]:
        assert CHECKS[kind](Truth(hand, action, text)), (text, hand)


def test_every_kind_of_reason_has_a_check():
    assert set(re.findall(r'Reason\(\s*"([a-z-]+)"', inspect.getsource(reasons))) == set(CHECKS)


def test_a_reason_names_only_cards_in_the_hand_or_the_trick(given):
    labels, named = {card.label: card for card in Card}, Counter()
    for hand, _, text in (one for kind in given.values() for one in kind[:100]):
        trick = hand.progress.trick
        visible = {*hand.cards_of(hand.progress.turn), *(trick.cards if trick else ())}
        for label in re.findall(r"\w+[♠♥♦♣]|\w+ joker", text):
            named[labels[label] in visible] += 1
    assert named[True] > 1000
    assert named[False] == 0


def test_a_covering_card_is_explained_in_a_players_words_and_in_a_bots():
    view = view_of(
        "5.K3.65432.65432", "2 3 0 3 D2 DA D7 D8 H5 H9 H4", W=".5.A.", N=".9.7.", E=".4.8."
    )
    text = reason_for(view, Card.HK).text
    assert text == "Your partner bid nil and is winning with the 9♥: the K♥ covers it."
    assert in_first_person(text).startswith("My partner bid nil")
    assert in_first_person("You bid nil, and you have none") == "I bid nil, and I have none"
    assert reason_for(view, Card.H3).kind != "cover"
