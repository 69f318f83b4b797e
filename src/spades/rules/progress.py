"""What the whole table knows about a hand: everything but the cards still hidden."""

from dataclasses import dataclass, replace
from functools import cached_property

from spades.rules.actions import Bid, Choice, Phase, is_nil, tricks_bid
from spades.rules.cards import Card, Suit
from spades.rules.house_rules import Rules
from spades.rules.scoring import (
    HandScore,
    Standing,
    contract_of,
    score_hand,
    tricks_toward_contract,
)
from spades.rules.seats import Seat, Side

PASS_SIZE = 2
BLIND_NIL_DEFICIT = 100


@dataclass(frozen=True)
class Trick:
    """The cards of a trick in order, who played each, and who is winning it."""

    seats: tuple[Seat, ...]
    cards: tuple[Card, ...]
    winner: Seat


@dataclass(frozen=True)
class Progress:
    """The public course of one hand. Its steps are unchecked: `Hand.act` checks and takes them."""

    rules: Rules
    standing: Standing
    """The score before this hand."""
    dealer: Seat
    draws: int = 0
    """Turns taken at the stock, in a two-player game."""
    looked: bool = False
    """Whether the next bidder has turned down blind nil."""
    calls: tuple[Bid, ...] = ()
    """The bids in the order made."""
    passes: int = 0
    """Cards passed so far."""
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick | None = None
    """The trick under way, once it is led."""
    spades_broken: bool = False

    @property
    def number(self) -> int:
        """The hand's number, from 1."""
        return self.standing.hands_played + 1

    @property
    def order(self) -> tuple[Seat, ...]:
        """The seats from the dealer's left."""
        seats = self.rules.seats
        first = seats.index(self.dealer) + 1
        return seats[first:] + seats[:first]

    @property
    def scores(self) -> dict[Side, int]:
        """Each side's score before this hand."""
        return self.rules.by_side(self.standing.scores)

    @property
    def bags(self) -> dict[Side, int]:
        """Each side's bags before this hand."""
        return self.rules.by_side(self.standing.bags)

    @property
    def bids(self) -> dict[Seat, Bid]:
        """The bid of each seat that has bid."""
        return dict(zip(self.order, self.calls, strict=False))

    @property
    def taken(self) -> dict[Seat, int]:
        """The tricks that each seat has won."""
        winners = [trick.winner for trick in self.tricks]
        return {seat: winners.count(seat) for seat in self.rules.seats}

    @property
    def live_nils(self) -> tuple[Seat, ...]:
        """The seats that bid nil and have taken no trick."""
        taken = self.taken
        return tuple(seat for seat, bid in self.bids.items() if is_nil(bid) and not taken[seat])

    @property
    def plays(self) -> tuple[Card, ...]:
        """Every card played, in order."""
        return tuple(card for trick in self._led_tricks for card in trick.cards)

    @property
    def _led_tricks(self) -> tuple[Trick, ...]:
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @property
    def led_suit(self) -> Suit | None:
        """The suit to follow, once the trick is led."""
        return self.rules.pack.suit_of(self.trick.cards[0]) if self.trick else None

    @property
    def voids(self) -> dict[Seat, set[Suit]]:
        """The suits that each seat has shown it lacks, by not following or by a forced lead."""
        suit_of = self.rules.pack.suit_of
        voids: dict[Seat, set[Suit]] = {seat: set() for seat in self.rules.seats}
        spades_barred = self.rules.spade_leads != "any-time"
        for trick in self._led_tricks:
            suits = [suit_of(card) for card in trick.cards]
            if spades_barred and suits[0] is Suit.SPADES:
                voids[trick.seats[0]] |= set(Suit) - {Suit.SPADES}
            for seat, suit in zip(trick.seats, suits, strict=True):
                if suit is not suits[0]:
                    voids[seat].add(suits[0])
                spades_barred &= not self._breaks_spades(suit, suits[0])
        return voids

    @cached_property
    def passers(self) -> tuple[Seat, ...]:
        """Who gives each passed card, in order, once the bids are in."""
        if self.rules.card_pass == "none" or len(self.calls) < len(self.order):
            return ()
        bids = self.bids
        passers: list[Seat] = []
        for seat, bid in bids.items():
            partner = self.rules.seat_after(seat, 2)
            earns_pass = is_nil(bid) if self.rules.card_pass == "any-nil" else bid == Choice.BLIND
            if earns_pass and not is_nil(bids[partner]):
                passers += [seat] * PASS_SIZE + [partner] * PASS_SIZE
        return tuple(passers)

    @cached_property
    def phase(self) -> Phase:
        """What the hand is waiting for."""
        rules = self.rules
        if rules.table == "two-player" and self.draws < 2 * rules.hand_size:
            return Phase.DRAW
        if rules.has_bidding(self.number) and len(self.calls) < len(rules.seats):
            on_offer = not self.looked and self.may_bid_blind(self.order[len(self.calls)])
            return Phase.BLIND if on_offer else Phase.BID
        if self.passes < len(self.passers):
            return Phase.PASS
        return Phase.PLAY if len(self.tricks) < rules.hand_size else Phase.OVER

    @cached_property
    def turn(self) -> Seat | None:
        """The seat to act, or None once the hand is over."""
        match self.phase:
            case Phase.DRAW:
                return self.order[self.draws % 2]
            case Phase.BLIND | Phase.BID:
                return self.order[len(self.calls)]
            case Phase.PASS:
                return self.passers[self.passes]
            case Phase.PLAY:
                return self._player
            case Phase.OVER:
                return None

    @property
    def _player(self) -> Seat:
        if self.trick:
            return self.rules.seat_after(self.trick.seats[-1])
        return self.tricks[-1].winner if self.tricks else self.order[0]

    @cached_property
    def score(self) -> HandScore | None:
        """The hand's score, once it is over."""
        if self.phase is not Phase.OVER:
            return None
        return score_hand(self.rules, self.bids, self.taken, self.standing)

    def contract(self, side: Side) -> int:
        """A side's bids so far, added."""
        return contract_of(self.rules, side, self.bids)

    def needs(self, side: Side) -> int:
        """The tricks that a side still needs; negative once it is over its contract."""
        return self.contract(side) - tricks_toward_contract(self.rules, side, self.bids, self.taken)

    def deficit(self, seat: Seat) -> int:
        """How far a seat's side trails the best other side; negative when it leads."""
        scores = self.scores
        own = scores.pop(self.rules.side_of(seat))
        return max(scores.values()) - own

    def partner_bid(self, seat: Seat) -> Bid | None:
        """The bid of a seat's partner, if there is one yet."""
        partner = self.rules.partner_of(seat)
        return self.bids.get(partner) if partner else None

    def short_of_board(self, seat: Seat) -> int:
        """The least that a seat must bid to bring its side up to the board."""
        partner_bid = self.partner_bid(seat)
        return 0 if partner_bid is None else max(self.rules.board - tricks_bid(partner_bid), 0)

    def may_bid_blind(self, seat: Seat) -> bool:
        """Whether blind nil is still open to a seat, which therefore has not seen its cards."""
        rules, place = self.rules, self.order.index(seat)
        return (
            rules.has_blind_nil
            and rules.has_bidding(self.number)
            and place >= len(self.calls) + self.looked
            and (rules.blind_nil == "any-time" or self.deficit(seat) >= BLIND_NIL_DEFICIT)
            and not self.short_of_board(seat)
        )

    def after_bid(self, bid: Bid) -> "Progress":
        """The hand once the next bidder has bid."""
        return replace(self, calls=(*self.calls, bid), looked=False)

    def after_play(self, card: Card) -> "Progress":
        """The hand once the next player has played."""
        pack = self.rules.pack
        seats = (*(self.trick.seats if self.trick else ()), self._player)
        cards = (*(self.trick.cards if self.trick else ()), card)
        trick = Trick(seats, cards, seats[cards.index(pack.best(cards))])
        breaks = self._breaks_spades(pack.suit_of(card), pack.suit_of(cards[0]))
        finished = len(cards) == len(self.rules.seats)
        return replace(
            self,
            tricks=(*self.tricks, trick) if finished else self.tricks,
            trick=None if finished else trick,
            spades_broken=self.spades_broken or breaks,
        )

    def _breaks_spades(self, played: Suit, led: Suit) -> bool:
        return played is Suit.SPADES and (led is not played or self.rules.spade_leads != "broken")
