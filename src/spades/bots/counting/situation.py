"""What a careful player works out before playing a card."""

from collections.abc import Iterable
from random import Random

from spades.bots.counting.lapses import Lapses
from spades.rules.actions import is_nil
from spades.rules.cards import Card, Suit
from spades.rules.scoring import count_of, earns_bonus, is_blind_bid
from spades.rules.seats import Seat, Side
from spades.rules.view import View


class Situation:
    """One seat's reading of the play so far, as well as its lapses let it recall."""

    def __init__(self, view: View, lapses: Lapses, chance: Random) -> None:
        progress, rules = view.progress, view.rules
        self.view, self.pack = view, rules.pack
        self.legal = [action for action in view.legal_actions if isinstance(action, Card)]
        self.partner = rules.partner_of(view.seat)
        self.opponents = [seat for seat in rules.seats if seat not in (view.seat, self.partner)]
        self.tricks_left = progress.tricks_left
        self.needs = progress.needs(rules.side_of(view.seat))

        # The last trick and the aces stay in anyone's mind.
        fallen = [card for trick in progress.tricks[:-1] for card in trick.cards if card[1] != "A"]
        forgotten = [card for card in fallen if chance.random() < lapses.forgetting]
        unseen = self.pack.sort((*view.unseen, *forgotten))
        self.live = {suit: self.pack.in_suit(unseen, suit) for suit in Suit}
        """The cards of each suit that others may still hold."""
        self._voids = {
            seat: suits if chance.random() >= lapses.forgetting else set()
            for seat, suits in progress.voids.items()
        }

        bids, nils = progress.bids, progress.live_nils
        self.own_nil, self.partner_nil = view.seat in nils, self.partner in nils
        watchful = chance.random() >= lapses.ignoring_opponents
        winning = progress.trick.winner if progress.trick else None
        self.opposing_nils = [
            seat for seat in nils if seat in self.opponents and (watchful or seat is winning)
        ]
        self._boston_side = self._side_running_boston()
        if self._boston_side and rules.boston == "wins" and self.tricks_left <= 3:
            # The game is at stake, and no nil matters beside that.
            self.own_nil, self.partner_nil, self.opposing_nils = False, False, []
        scorers = [
            seat
            for seat in rules.seats
            if not is_nil(bids.get(seat)) or (rules.failed_nil == "partner" and seat not in nils)
        ]
        self._tricks_count = view.seat in scorers
        self.helper = self.partner if self.partner in scorers else None
        """The partner, if its tricks count toward the contract."""
        self.ambition = self._ambition()
        """Why this seat wants the trick, as a clause; None when it would rather lose it."""
        if chance.random() < lapses.ignoring_bags:
            self.ambition = self.ambition or "$Tricks are there to be won"

    @property
    def is_pressed(self) -> bool:
        """Whether the contract can still be made, but leaves no room for other plans."""
        return 0 < self.needs <= self.tricks_left < 2 * (self.needs - self._sure_trumps())

    @property
    def caution(self) -> str:
        """Why this seat does not want the trick, as a clause."""
        if not self._tricks_count:
            return "Your nil has failed, so your $tricks do not help a bid"
        if self.needs > 0:
            return "Your top spades will make the bid, and $tricks beyond it are bags"
        return "Your side needs no more $tricks, and extra ones are bags"

    def is_trump(self, card: Card) -> bool:
        """Whether a card plays as a spade."""
        return self.pack.suit_of(card) is Suit.SPADES

    def held(self, suit: Suit) -> tuple[Card, ...]:
        """This seat's cards of a suit."""
        return self.pack.in_suit(self.view.cards, suit)

    def lacks(self, seat: Seat, suit: Suit) -> bool:
        """Whether another seat is known to have none of a suit."""
        return suit in self._voids[seat] or not self.live[suit]

    def may_trump(self, seat: Seat, suit: Suit) -> bool:
        """Whether another seat is known to lack a side suit, and may still hold a trump."""
        return self.lacks(seat, suit) and not self.lacks(seat, Suit.SPADES)

    def above(self, card: Card) -> int:
        """How many live cards of its suit outrank a card."""
        return sum(self.pack.beats(other, card) for other in self.live[self.pack.suit_of(card)])

    def height(self, card: Card) -> float:
        """The share of its suit's live cards that a card outranks."""
        live = len(self.live[self.pack.suit_of(card)])
        return 1 - self.above(card) / live if live else 1.0

    def lowest(self, cards: Iterable[Card]) -> Card:
        """The lowest of some cards of one suit."""
        return self.pack.sort(cards)[-1]

    def highest(self, cards: Iterable[Card]) -> Card:
        """The lowest card that is as good as the best of some cards of one suit."""
        ranked = self.pack.sort(cards)
        return self.lowest(card for card in ranked if self.above(card) == self.above(ranked[0]))

    def least_useful(self, cards: Iterable[Card]) -> Card:
        """The card that a seat in want of tricks misses least."""

        def use(card: Card) -> tuple[float, int]:
            holding = self.held(self.pack.suit_of(card))
            guards_honour = len(holding) - 1 <= self.above(holding[0]) <= min(len(holding) - 1, 2)
            worth = 10 * self.is_trump(card) + 3 * (not self.above(card)) + guards_honour
            return worth + self.height(card) + 0.1 * len(holding), -self.pack.cards.index(card)

        return min(cards, key=use)

    def most_dangerous(self, cards: Iterable[Card]) -> Card:
        """The card likeliest to win a trick later, for a seat that wants none."""

        def danger(card: Card) -> tuple[float, int]:
            suit = self.pack.suit_of(card)
            holding = self.held(suit)
            exposure = self.height(holding[-1]) - 0.1 * len(holding)
            # A side suit that nobody else holds can never be led at this seat.
            risk = self.height(card) + exposure / 2 if self.live[suit] else 0
            return risk + 2 * self.is_trump(card), -self.pack.cards.index(card)

        return max(cards, key=danger)

    def _sure_trumps(self) -> int:
        trick = self.view.progress.trick
        on_table = trick.cards if trick else ()
        return sum(
            not self.above(card) and not any(self.pack.beats(other, card) for other in on_table)
            for card in self.held(Suit.SPADES)
        )

    def _side_running_boston(self) -> Side | None:
        """The side that has won every trick so far, once that is half of them, if it counts."""
        rules, tricks = self.view.rules, self.view.progress.tricks
        if rules.boston == "nothing" or len(tricks) < rules.hand_size // 2:
            return None
        sides = {rules.side_of(trick.winner) for trick in tricks}
        return sides.pop() if len(sides) == 1 else None

    def _ambition(self) -> str | None:
        progress, rules = self.view.progress, self.view.rules
        if not progress.calls:
            return "Every $trick scores in this hand"
        if self._boston_side:
            ours = self.view.seat in self._boston_side
            return "A Boston is in reach" if ours else "One $trick stops their Boston"
        if self._tricks_count and progress.is_set(rules.side_of(self.view.seat)):
            return "Your bid is lost, so $tricks cost you no bags"
        short = self._tricks_count and self.needs > 0
        need = f"Your side needs {count_of(self.needs, 'more $trick')}"
        if short and (self.needs > self._sure_trumps() or self.tricks_left <= self.needs + 1):
            return need
        if to_set := self._tricks_to_set():
            return need if short else f"{count_of(to_set, 'more $trick')} would set an opponent"
        if not rules.bag_rule.hurts and self._tricks_count:
            return "Bags carry no penalty in this game"
        return None

    def _tricks_to_set(self) -> int | None:
        """The tricks that an opponent must lose to be set, if that is worth the bags."""
        progress, rules = self.view.progress, self.view.rules
        sides = {rules.side_of(seat) for seat in self.opponents}
        to_set = {
            side: self.tricks_left - progress.needs(side) + 1
            for side in sides
            if progress.needs(side) > 0 and not progress.is_set(side)
        }
        return min(
            (n for side, n in to_set.items() if self._is_worth_setting(side, n)), default=None
        )

    def _is_worth_setting(self, side: Side, tricks: int) -> bool:
        progress, rules = self.view.progress, self.view.rules
        bags, limit = tricks - max(self.needs, 0), rules.bag_rule.limit
        carried = progress.bags[rules.side_of(self.view.seat)] + max(-self.needs, 0)
        affordable = 3 if len(rules.sides) == 2 and (not limit or carried + bags < limit) else 1
        ends_game = progress.standing.sets_to_lose(rules, side) == 1
        if (
            ends_game
            or earns_bonus(rules, progress.contract(side))
            or is_blind_bid(rules, side, progress.bids)
        ):
            affordable += 2
        return bags <= affordable or tricks <= self._sure_trumps()
