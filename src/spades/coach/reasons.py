"""Why an action makes sense, in a player's words.

A reason states only what the seat can see to be so. It never judges: whether the action is best
is for `weighing` to say.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spades.bots.counting import count_tricks
from spades.coach.counting_cards import legal_cards
from spades.rules.actions import NIL, Action, Choice, Phase, is_nil, tricks_bid
from spades.rules.cards import Card, Suit
from spades.rules.scoring import count_of
from spades.rules.seats import Seat
from spades.rules.view import View

_NEAR_SET = 2
"""The most tricks that a side may have to spare, for setting it to be worth a mention."""
_FIRST_PERSON = {"You": "I", "you": "I", "Your": "My", "your": "my"}


class Reason(NamedTuple):
    """A kind of reason, and its sentence. "You" is only ever a subject, so "I" can replace it."""

    kind: str
    text: str


def reason_for(view: View, action: Action) -> Reason | None:
    """The weightiest rule of thumb that speaks for a legal action, if any does."""
    if len(view.legal_actions) == 1:
        return Reason("forced", f"The rules allow only {name_of(view, action)}.")
    if isinstance(action, int):
        return next(_for_bid(view, action), None)
    if isinstance(action, Card) and view.phase is Phase.PLAY:
        return next(_Play(view, action).reasons(), None)
    return None


def in_first_person(text: str) -> str:
    """A reason as the one who chose would say it."""
    return re.sub(r"\b[Yy]our?\b", lambda word: _FIRST_PERSON[word[0]], text)


def name_of(view: View, action: Action) -> str:
    """An action in a sentence."""
    match action:
        case Card():
            return f"{'passing ' if view.phase is Phase.PASS else ''}the {action.label}"
        case Choice.KEEP | Choice.DISCARD:
            return f"{action}ing the card"
        case Choice.LOOK:
            return "looking at the cards"
        case Choice.BLIND:
            return "blind nil"
        case _:
            return "nil" if action == NIL else f"a bid of {action}"


def _for_bid(view: View, bid: int) -> Iterator[Reason]:
    progress, rules = view.progress, view.rules
    count, side = count_tricks(rules, view.cards), rules.side_of(view.seat)
    if bid == NIL:
        if count.nil:
            yield Reason(
                "nil-hand", f"Your hand counts {count.total:g}, and is safe enough for nil."
            )
        return
    if bid == count.tricks:
        parts = [f"{one.title.lower()} {one.worth:g}" for one in count.passes if one.worth]
        yield Reason("count", f"Your hand counts {count.total:g}: {', '.join(parts)}.")
    contract = bid + tricks_bid(progress.partner_bid(view.seat))
    if 0 <= progress.scores[side] + 10 * contract - rules.target < 10:
        yield Reason("bid-for-game", f"Making {contract} takes your side to {rules.target}.")


class _Play:
    """The facts about one card in one trick."""

    def __init__(self, view: View, card: Card) -> None:
        progress, rules, trick = view.progress, view.rules, view.progress.trick
        self.view, self.card, self.pack = view, card, rules.pack
        self.the, self.suit = f"the {card.label}", rules.pack.suit_of(card)
        self.partner = rules.partner_of(view.seat)
        self.opponents = [seat for seat in rules.seats if seat not in (view.seat, self.partner)]
        self.nils = progress.live_nils
        self.winner = trick.winner if trick else None
        self.best = self.pack.best(trick.cards) if trick else None
        self.led = progress.led_suit or self.suit
        self.waiting = set(rules.seats) - {view.seat, *(trick.seats if trick else ())}
        self.needs = progress.needs(rules.side_of(view.seat))
        self.holding = self.pack.in_suit(view.cards, self.suit)
        self.is_lowest = card is self.holding[-1]
        out = self.pack.in_suit(view.unseen, self.suit)
        self.higher_out = sum(self.pack.beats(other, card) for other in out)
        self.lower_out = len(out) - self.higher_out
        self.winners = [
            one for one in legal_cards(view) if self.best and self.pack.beats(one, self.best)
        ]
        self.overtakes = card in self.winners
        self.loses = self.best is not None and not self.overtakes

    def reasons(self) -> Iterator[Reason]:
        """Every reason that applies, the weightiest first."""
        if self.view.seat in self.nils:
            yield from self._own_nil()
            return
        if self.partner and self.partner in self.nils:
            yield from self._covering(self.partner)
        for seat in self.opponents:
            if seat in self.nils:
                yield from self._attacking(seat)
        yield from self._setting()
        if is_nil(self.view.progress.bids.get(self.view.seat)):
            return
        if not self.view.progress.calls:
            yield from self._winning("Every trick scores in this hand")
        elif 0 < self.needs <= len(self.view.cards):
            yield from self._winning(f"Your side needs {count_of(self.needs, 'more trick')}")
        elif self.needs <= 0 and self.view.rules.bags != "no-penalty" and not self.nils:
            # Beside a live nil, bags are too small a matter to be the reason.
            yield from self._shedding("Your side has made its bid, so more tricks are bags")

    def _lacks(self, seat: Seat, suit: Suit) -> bool:
        return suit in self.view.progress.voids[seat]

    def _own_nil(self) -> Iterator[Reason]:
        if self.best is None:
            if self.higher_out > self.lower_out:
                yield Reason("nil-lead", f"You bid nil, so lead low. {self._height()}.")
        elif self.loses and self.suit is not self.led:
            text = f"You bid nil and have no {self.led.plural}: a safe moment to lose {self.the}."
            yield Reason("nil-discard", text)
        elif self.loses:
            text = f"You bid nil, and {self.the} stays under the {self.best.label}."
            if not self.is_lowest:
                text += f" That keeps the {self.holding[-1].label} for a later duck."
            yield Reason("nil-duck", text)

    def _covering(self, partner: Seat) -> Iterator[Reason]:
        start = "Your partner bid nil"
        if self.best and self.winner is partner:
            if self.overtakes:
                text = f"{start} and is winning with the {self.best.label}: {self.the} covers it."
                yield Reason("cover", text)
        elif partner not in self.waiting:
            if self.is_lowest and self.loses:
                text = f"{start} and is safe on this trick, so your higher cards can wait."
                yield Reason("cover-later", text)
        elif self.best is None and self._lacks(partner, self.suit):
            text = f"{start} and has no {self.suit.plural}: this lead lets them discard."
            yield Reason("cover-void", text)
        elif self.overtakes and self.suit is not self.led:
            text = f"{start} and has yet to play: a trump beats any {self.led.plural} they hold."
            yield Reason("cover-trump", text)
        elif not self.loses and self.lower_out > self.higher_out:
            text = f"{start} and has yet to play: {self.the} is high, and gives them room to duck."
            yield Reason("cover-high", text)

    def _attacking(self, seat: Seat) -> Iterator[Reason]:
        start = f"{seat.label} bid nil"
        if self.best and self.winner is seat:
            if self.loses:
                text = f"{start} and is winning with the {self.best.label}: {self.the} stays under."
                yield Reason("attack-under", text)
        elif seat in self.waiting and not self._lacks(seat, self.led):
            if self.best is None and self.higher_out > self.lower_out:
                text = f"{start}, and a low lead is hard to duck. {self._height()}."
                yield Reason("attack-lead", text)
            elif self.best and self.loses and self.winners:
                text = f"{start} and has yet to play: {self.the} leaves only the {self.best.label}"
                yield Reason("attack-low", f"{text} to duck under.")

    def _setting(self) -> Iterator[Reason]:
        progress, rules = self.view.progress, self.view.rules
        takes_from_them = self.overtakes and self.winner in self.opponents
        if not (takes_from_them or (self.best is None and not self.higher_out)):
            return
        left = len(self.view.cards)
        for seat in [self.winner] if self.winner else self.opponents:
            needs = progress.needs(rules.side_of(seat))
            who = "The opponents need" if self.partner else f"{seat.label} needs"
            start = f"{who} {needs} of the last {left} tricks"
            if needs == left and not self.waiting:
                yield Reason("set", f"{start}: {self.the} takes this one, and sets them.")
            elif needs > 0 and 0 <= left - needs <= _NEAR_SET:
                does = f"beats the {self.best.label}" if self.best else self._is_top()
                yield Reason("try-to-set", f"{start}, so try to set them: {self.the} {does}.")

    def _winning(self, start: str) -> Iterator[Reason]:
        if self.best is None:
            yield from self._leading(start)
        elif self.loses:
            yield from self._saving(self.best)
        elif self.winner is self.partner and not self.waiting:
            return
        elif not self.waiting and self.card is self.winners[-1]:
            yield Reason("cheapest", f"{start}, and {self.the} is your cheapest winner.")
        elif self.suit is not self.led:
            if self.winner is not self.partner:
                yield Reason("trump", f"{start}, and you have no {self.led.plural}: trump it.")
        elif not self.higher_out:
            yield Reason("top-card", f"{start}, and {self.the} {self._is_top()}.")
        elif self.winner is not self.partner:
            yield Reason("take-over", f"{start}, and {self.the} beats the {self.best.label}.")

    def _leading(self, start: str) -> Iterator[Reason]:
        partner, side_suit = self.partner, self.suit is not Suit.SPADES
        if not self.higher_out:
            if not (side_suit and any(self._may_trump(seat) for seat in self.opponents)):
                yield Reason("top-card", f"{start}, and {self.the} {self._is_top()}.")
        elif partner and self._may_trump(partner) and partner not in self.nils:
            text = f"{start}. Your partner has no {self.suit.plural}, and may be able to trump."
            yield Reason("partner-void", text)
        elif (
            side_suit and len(self.holding) == 1 and self.pack.in_suit(self.view.cards, Suit.SPADES)
        ):
            text = (
                f"{start}. With {self.the} gone you have no {self.suit.plural}, and can trump them."
            )
            yield Reason("make-void", text)

    def _may_trump(self, seat: Seat) -> bool:
        trumps_out = self.pack.in_suit(self.view.unseen, Suit.SPADES)
        return (
            self._lacks(seat, self.suit) and bool(trumps_out) and not self._lacks(seat, Suit.SPADES)
        )

    def _saving(self, best: Card) -> Iterator[Reason]:
        if not self.is_lowest:
            return
        if self.winner is self.partner:
            text = f"Your partner is winning with the {best.label}, so your higher cards can wait."
            yield Reason("partner-winning", text)
        elif not self.winners:
            text = f"You cannot beat the {best.label}, and {self.the} is the lowest of your"
            yield Reason("cannot-win", f"{text} {self.suit.plural}.")
        elif self.partner in self.waiting:
            text = (
                f"Your partner has yet to play, and playing low keeps the {self.winners[0].label}."
            )
            yield Reason("second-low", text)

    def _shedding(self, start: str) -> Iterator[Reason]:
        if self.best is None:
            if self.higher_out > self.lower_out:
                yield Reason("shed-lead", f"{start}: lead low. {self._height()}.")
        elif self.loses:
            text = f"{start}: {self.the} cannot beat the {self.best.label}, so it goes safely."
            yield Reason("shed", text)
        elif not (self.waiting or self.is_lowest) and self.winners == list(legal_cards(self.view)):
            text = f"{start}. You must win this one, so spend {self.the} and keep a lower card."
            yield Reason("shed-winning", text)

    def _is_top(self) -> str:
        return f"is above all the {self.suit.plural} still out"

    def _height(self) -> str:
        if not self.lower_out:
            return f"No unseen card of the suit is below {self.the}"
        out = self.higher_out + self.lower_out
        return f"Of the {out} unseen {self.suit.plural}, {self.higher_out} can beat {self.the}"
