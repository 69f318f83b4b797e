"""The rules of thumb that an action follows, from what its seat can see.

Each test that depends on the action is also part of the rule's sentence in `wording`. So a rule
that is missing from an action's list is false of that action.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from spades.bots.counting import count_tricks
from spades.bots.counting.team_bidding import expected_tricks
from spades.coach.counting_cards import legal_cards
from spades.rules.actions import NIL, Action, Estimate, Phase
from spades.rules.cards import Card, Suit
from spades.rules.scoring import contract_stakes, fixed_stake
from spades.rules.seats import Seat
from spades.rules.view import View

Aim: TypeAlias = Literal["bidding", "nil", "covering", "attacking", "tricks", "bags"]
"""What a rule is for. It is offered only beside a consequence of the same aim."""
FEW_BELOW = 3
"""A card with no more unseen cards than this beneath it is hard to play under."""


@dataclass(frozen=True)
class RuleOfThumb:
    """A rule by its name, and the seat that it is about, if any."""

    aim: Aim
    name: str
    seat: Seat | None = None


def rules_followed(view: View, action: Action) -> list[RuleOfThumb]:
    """Every rule of thumb that is true of a legal action, the most telling first."""
    if isinstance(action, int | Estimate):
        return [RuleOfThumb("bidding", name) for name in _of_bid(view, action)]
    if isinstance(action, Card) and view.phase is Phase.PLAY:
        return list(_Play(view, action).rules())
    return []


def counted_tricks(view: View) -> float:
    """What a bid should come to: the hand's count, and the partner's estimate if there is one."""
    said = view.progress.partner_bid(view.seat)
    partners = expected_tricks(said) if isinstance(said, Estimate) else 0
    return round(count_tricks(view.rules, view.cards).total + partners, 1)


def _of_bid(view: View, bid: int | Estimate) -> Iterator[str]:
    progress, rules = view.progress, view.rules
    if bid == NIL:
        return
    if not progress.opens_for_side(view.seat):
        contract, score = progress.contract_with(view.seat, bid), progress.scores
        if score[rules.side_of(view.seat)] + contract_stakes(rules, contract).won >= rules.target:
            yield "bid-for-game"
        if rules.ten_for_200 and fixed_stake(rules, contract) == 200:
            yield "for-200"


class _Play:
    """The facts about one card in one trick."""

    def __init__(self, view: View, card: Card) -> None:
        progress, rules, trick = view.progress, view.rules, view.progress.trick
        self.view, self.card, self.pack = view, card, rules.pack
        self.suit, self.unseen = rules.pack.suit_of(card), view.unseen
        self.partner = rules.partner_of(view.seat)
        self.opponents = [seat for seat in rules.seats if seat not in (view.seat, self.partner)]
        self.winner = trick.winner if trick else None
        self.leads = trick is None and not progress.is_club_trick
        self.led = progress.led_suit or self.suit
        self.waiting = set(rules.seats) - {view.seat, *(trick.seats if trick else ())}
        self.higher_out, self.lower_out = self._unseen_around(card)
        legal = legal_cards(view)
        self.winners = [one for one in legal if trick and self._takes_over(one)]
        self.losers = [one for one in legal if trick and one not in self.winners]
        self.overtakes, self.loses = card in self.winners, card in self.losers
        self.follows = bool(trick) and self.suit is self.led
        self.trumps = self.overtakes and self.suit is Suit.SPADES and not self.follows
        self.is_on_top = self.leads or (self.follows and self.overtakes)
        self.is_lowest = card is self.pack.in_suit(view.cards, self.suit)[-1]
        self.is_above_most = self.lower_out > self.higher_out
        is_honour = card[1] in "AKQJT" or card in self.pack.promoted
        self.is_low = self.higher_out > self.lower_out and not is_honour
        self.is_high = self.is_above_most and is_honour
        best = trick.cards[trick.seats.index(trick.winner)] if trick else None
        self.is_trumped = bool(best and self.pack.suit_of(best) is not self.led)
        self.best_may_fall = bool(best and not self.is_trumped and self._unseen_around(best)[0])

    def rules(self) -> Iterator[RuleOfThumb]:
        nils = self.view.progress.live_nils
        if self.view.seat in nils:
            yield from (RuleOfThumb("nil", name) for name in self._losing())
        if self.partner and self.partner in nils:
            yield from (RuleOfThumb("covering", name) for name in self._covering(self.partner))
        for seat in self.opponents:
            if seat in nils:
                yield from (RuleOfThumb("attacking", name, seat) for name in self._attacking(seat))
        yield from (RuleOfThumb("tricks", name) for name in self._winning())
        for name in self._losing():
            # A trick that is left to a partner is a bag all the same.
            if name != "duck" or self.winner is not self.partner:
                yield RuleOfThumb("bags", name)

    def _takes_over(self, card: Card) -> bool:
        trick = self.view.progress.after_play(card)
        return (trick.trick or trick.tricks[-1]).winner is self.view.seat

    def _unseen_around(self, card: Card) -> tuple[int, int]:
        """How many unseen cards of a card's suit are above it, and how many below."""
        out = self.pack.in_suit(self.unseen, self.pack.suit_of(card))
        higher = sum(self.pack.beats(other, card) for other in out)
        return higher, len(out) - higher

    def _lacks(self, seat: Seat, suit: Suit) -> bool:
        return suit in self.view.progress.voids[seat]

    def _losing(self) -> Iterator[str]:
        if self.leads and self.is_low and not all(self._lacks(s, self.suit) for s in self.waiting):
            yield "lead-low"
        if self.loses:
            yield "duck"
        if self.loses and self.follows and self.card is self.losers[0] and self.losers[1:]:
            yield "duck-high"
        if self.loses and not self.follows and self.is_above_most:
            yield "discard-high"
        if not (self.waiting or self.losers) and self.follows and self.card is self.winners[0]:
            yield "win-high"

    def _covering(self, partner: Seat) -> Iterator[str]:
        if self.winner is partner:
            if self.overtakes:
                yield "cover"
        elif partner not in self.waiting:
            if self.loses and self.is_low:
                yield "cover-later"
        elif self.trumps and not self.is_trumped and not self._lacks(partner, self.led):
            yield "cover-trump"
        if partner in self.waiting and self.leads and self._lacks(partner, self.suit):
            yield "cover-void"
        may_follow = partner in self.waiting and not self._lacks(partner, self.suit)
        if may_follow and self.is_on_top and self.is_high:
            yield "cover-high"

    def _attacking(self, seat: Seat) -> Iterator[str]:
        if self.winner is seat and self.loses:
            yield "attack-under"
        if seat in self.waiting and not self._lacks(seat, self.led):
            if self.leads and self.is_low and self.lower_out <= FEW_BELOW:
                yield "attack-lead"
            if self.loses and self.best_may_fall:
                yield "attack-low"

    def _winning(self) -> Iterator[str]:
        progress, rules = self.view.progress, self.view.rules
        if self.winner in self.opponents and self.overtakes:
            assert self.winner
            if not self.waiting and progress.trick_sets(rules.side_of(self.winner)):
                yield "set"
            yield "trump" if self.trumps and not self.is_trumped else "take-over"
        if self.overtakes and not self.waiting and self.card is self.winners[-1]:
            yield "cheapest"
        if self.partner and self.winner is self.partner and self.loses:
            yield "partner-winning"
        if self.is_on_top and self.lower_out and not self.higher_out:
            yield "top-card"
        if self.loses and self.follows and self.is_lowest:
            yield "keep-high"
        has_spades = self.pack.in_suit(self.view.cards, Suit.SPADES)
        if self.loses and not self.follows and self.suit is not Suit.SPADES and has_spades:
            yield "keep-trumps"
        if self.leads and self.suit is not Suit.SPADES:
            yield from self._leading_a_side_suit()

    def _leading_a_side_suit(self) -> Iterator[str]:
        partner, pack = self.partner, self.pack
        if partner and self._may_trump(partner) and partner not in self.view.progress.live_nils:
            yield "partner-void"
        is_last = len(pack.in_suit(self.view.cards, self.suit)) == 1
        may_come_again = self.higher_out + self.lower_out > 1
        if is_last and may_come_again and pack.in_suit(self.view.cards, Suit.SPADES):
            yield "make-void"

    def _may_trump(self, seat: Seat) -> bool:
        trumps_out = bool(self.pack.in_suit(self.unseen, Suit.SPADES))
        return trumps_out and self._lacks(seat, self.suit) and not self._lacks(seat, Suit.SPADES)
