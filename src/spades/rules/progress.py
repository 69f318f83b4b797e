"""What the whole table knows about a hand: everything but the cards still hidden."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from spades.rules.actions import Action, Bid, Choice, Estimate, Phase, is_nil, tricks_bid
from spades.rules.cards import Card, Suit
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.scoring import (
    HandScore,
    Stakes,
    bags_taken,
    contract_of,
    contract_stakes,
    is_blind_bid,
    score_hand,
    score_throw_in,
    tricks_toward_contract,
)
from spades.rules.seats import Seat, Side
from spades.rules.standing import Standing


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
    """Whether the next bidder has turned down bidding blind."""
    calls: tuple[Bid, ...] = ()
    """The bids in the order made. A blind bid is repeated in the place of its caller's partner."""
    passes: int = 0
    """Cards passed so far."""
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick | None = None
    """The trick under way, once it is led."""
    spades_broken: bool = False
    opener: Seat | None = None
    """The holder of the lowest club, once it is their turn to lead it."""
    thrown_in: Seat | None = None
    """The seat that threw the hand in."""
    shown: tuple[Card, ...] = ()
    """The cards that it showed to do so."""

    @classmethod
    def opening(cls, rules: Rules, standing: Standing) -> "Progress":
        """The start of the hand that follows a standing."""
        return cls(rules, standing, rules.dealer_of(standing.hands_played + 1))

    @property
    def number(self) -> int:
        """The hand's number, from 1."""
        return self.standing.hands_played + 1

    @cached_property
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
    def shares(self) -> dict[Seat, int]:
        """The part of its side's contract that each bidder answers for.

        In team bidding the first has its sure tricks and the partner the rest. A blind bid is
        halved. A share of 0 is not a nil.
        """
        shares: dict[Seat, int] = {}
        for seat, bid in self.bids.items():
            side = self.rules.side_of(seat)
            left = self.contract(side) - sum(n for other, n in shares.items() if other in side)
            if self.opens_for_side(seat):
                left = left // 2 if bid is Choice.BLIND_BID else min(tricks_bid(bid), left)
            shares[seat] = left
        return shares

    @property
    def tricks_left(self) -> int:
        """The tricks still to be won, counting the one under way."""
        return self.rules.hand_size - len(self.tricks)

    @property
    def taken(self) -> dict[Seat, int]:
        """The tricks that each seat has won."""
        winners = [trick.winner for trick in self.tricks]
        return {seat: winners.count(seat) for seat in self.rules.seats}

    @cached_property
    def live_nils(self) -> tuple[Seat, ...]:
        """The seats that bid nil and have taken no trick."""
        return tuple(
            seat for seat, bid in self.bids.items() if is_nil(bid) and not self.taken[seat]
        )

    @cached_property
    def plays(self) -> tuple[Card, ...]:
        """Every card played, in order."""
        return tuple([card for trick in self._led_tricks for card in trick.cards])

    @property
    def _led_tricks(self) -> tuple[Trick, ...]:
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @cached_property
    def led_suit(self) -> Suit | None:
        """The suit to follow, once the trick is led."""
        if self.trick and self.is_club_trick:
            return Suit.CLUBS
        return self.rules.pack.suit_of(self.trick.cards[0]) if self.trick else None

    @cached_property
    def is_club_trick(self) -> bool:
        """Whether this is a first trick to which everyone plays their lowest club."""
        return self.rules.first_trick == "low-clubs" and not self.tricks

    @property
    def voids(self) -> dict[Seat, set[Suit]]:
        """The suits that each seat has shown it lacks, by not following or by a forced lead."""
        suit_of = self.rules.pack.suit_of
        voids: dict[Seat, set[Suit]] = {seat: set() for seat in self.rules.seats}
        spades_barred = self.rules.spade_leads != "any-time"
        for number, trick in enumerate(self._led_tricks):
            suits = [suit_of(card) for card in trick.cards]
            club_trick = self.rules.first_trick == "low-clubs" and not number
            led = Suit.CLUBS if club_trick else suits[0]
            for seat, suit in zip(trick.seats, suits, strict=True):
                barred = club_trick or (spades_barred and seat is trick.seats[0])
                if barred and suit is Suit.SPADES:
                    voids[seat] |= set(Suit) - {Suit.SPADES}
                if suit is not led:
                    voids[seat].add(led)
                spades_barred &= not self._breaks_spades(suit, led)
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
                passers += [seat] * self.rules.pass_size + [partner] * self.rules.pass_size
        return tuple(passers)

    @cached_property
    def phase(self) -> Phase:
        """What the hand is waiting for."""
        rules = self.rules
        if self.thrown_in:
            return Phase.OVER
        if self.tricks or self.trick:
            return Phase.PLAY if self.tricks_left else Phase.OVER
        if rules.table == "two-player" and self.draws < 2 * rules.hand_size:
            return Phase.DRAW
        if rules.has_bidding(self.number) and len(self.calls) < len(rules.seats):
            on_offer = self.is_face_down(self.order[len(self.calls)])
            return Phase.BLIND if on_offer else Phase.BID
        return Phase.PASS if self.passes < len(self.passers) else Phase.PLAY

    @cached_property
    def turn(self) -> Seat | None:
        """The seat to act, or None once the hand is over."""
        match self.phase:
            case Phase.PLAY:
                return self._player
            case Phase.DRAW:
                return self.order[self.draws % 2]
            case Phase.BLIND | Phase.BID:
                return self.order[len(self.calls)]
            case Phase.PASS:
                return self.passers[self.passes]
            case Phase.OVER:
                return None

    @property
    def _player(self) -> Seat:
        if self.trick:
            return self.rules.seat_after(self.trick.seats[-1])
        return self.tricks[-1].winner if self.tricks else self.opener or self.order[0]

    @cached_property
    def score(self) -> HandScore | None:
        """The hand's score, once it is over."""
        if self.phase is not Phase.OVER:
            return None
        if self.thrown_in:
            return score_throw_in(self.rules, self.standing, self.thrown_in)
        return score_hand(self.rules, self.bids, self.taken, self.standing)

    def contract(self, side: Side) -> int:
        """The tricks that a side has bid so far."""
        return _contract(self.rules, side, self.order, self.calls)

    def needs(self, side: Side) -> int:
        """The tricks that a side still needs; negative once it is over its contract."""
        return self._needs[side]

    @cached_property
    def _needs(self) -> dict[Side, int]:
        rules, bids, taken = self.rules, self.bids, self.taken
        return {
            side: self.contract(side) - tricks_toward_contract(rules, side, bids, taken)
            for side in rules.sides
        }

    def new_bags(self, side: Side) -> int:
        """The bags that a side has taken so far in this hand, a failed nil's among them."""
        if not self.bids:
            return 0
        return bags_taken(self.rules, side, self.bids, self.taken, over=-self.needs(side))

    def stakes(self, side: Side) -> Stakes:
        """What a side's contract wins and loses."""
        blind = is_blind_bid(self.rules, side, self.bids)
        return contract_stakes(self.rules, self.contract(side), blind=blind)

    def is_set(self, side: Side) -> bool:
        """Whether a side needs more tricks than are left."""
        return self.needs(side) > self.tricks_left

    def trick_sets(self, side: Side) -> bool:
        """Whether losing this trick sets a side, which needs every one that is left."""
        return self.needs(side) == self.tricks_left > 0

    def contract_with(self, seat: Seat, bid: Bid) -> int:
        """The contract of a seat's side, were the seat to make this bid."""
        return contract_of(self.rules, self.rules.side_of(seat), self.bids | {seat: bid})

    def deficit(self, seat: Seat) -> int:
        """How far a seat's side trails the best other side; negative when it leads."""
        scores = self.scores
        own = scores.pop(self.rules.side_of(seat))
        return max(scores.values()) - own

    def is_far_behind(self, seat: Seat) -> bool:
        """Whether a seat's side trails by enough to be offered a blind call unasked."""
        return self.deficit(seat) >= min(self.rules.blind_behind, CLASSIC.blind_behind)

    def partner_bid(self, seat: Seat) -> Bid | None:
        """The bid of a seat's partner, if there is one yet."""
        partner = self.rules.partner_of(seat)
        return self.bids.get(partner) if partner else None

    def opens_for_side(self, seat: Seat) -> bool:
        """Whether a seat bids before its partner."""
        return self.rules.table == "partners" and self.order.index(seat) < 2

    def gives_estimate(self, seat: Seat) -> bool:
        """Whether a seat states sure tricks and possibles, for its partner to name the contract."""
        return self.rules.team_bidding and self.opens_for_side(seat)

    def short_of_board(self, seat: Seat) -> int:
        """How far the bid of a seat's partner leaves its side below the board."""
        partner_bid = self.partner_bid(seat)
        if partner_bid is None:
            return 0
        return max(self.rules.board - self.contract_with(seat, 0), 0)

    def may_bid_blind(self, seat: Seat) -> bool:
        """Whether blind nil is still open to a seat."""
        rules = self.rules
        return (
            rules.has_blind_nil
            and self._yet_to_look(seat)
            and (rules.blind_nil == "any-time" or self.deficit(seat) >= rules.blind_behind)
            and not self.short_of_board(seat)
            and self.partner_bid(seat) is not Choice.BLIND_BID
        )

    def blind_bid_open(self, seat: Seat) -> bool:
        """Whether a seat's side may still call blind six or seven, through its first bidder."""
        return (
            bool(self.rules.blind_bid)
            and all(map(self._yet_to_look, self.rules.seats_of(self.rules.side_of(seat))))
            and self.deficit(seat) >= self.rules.blind_behind
        )

    def is_face_down(self, seat: Seat) -> bool:
        """Whether a seat has not seen its cards, because it may still bid blind."""
        if self.tricks or self.trick:
            return False
        return self.may_bid_blind(seat) or self.blind_bid_open(seat)

    def _yet_to_look(self, seat: Seat) -> bool:
        bidding = self.rules.has_bidding(self.number) and not self.thrown_in
        return bidding and self.order.index(seat) >= len(self.calls) + self.looked

    def meant(self, action: Action) -> Action:
        """An action in full: from a seat that gives an estimate, 3 means `3+0`."""
        if type(action) is int and action > 0 and self.phase is Phase.BID:
            return Estimate(action) if self.gives_estimate(self.order[len(self.calls)]) else action
        return action

    def after_bid(self, bid: Bid) -> "Progress":
        """The hand once the next bidder has bid. The partner of a blind bid is passed over."""
        calls = (*self.calls, bid)
        while 2 <= len(calls) < len(self.rules.seats) and calls[-2] is Choice.BLIND_BID:
            calls += (Choice.BLIND_BID,)
        return replace(self, calls=calls, looked=False)

    def after_play(self, card: Card) -> "Progress":
        """The hand once the next player has played."""
        pack = self.rules.pack
        seats = (*(self.trick.seats if self.trick else ()), self._player)
        cards = (*(self.trick.cards if self.trick else ()), card)
        led = Suit.CLUBS if self.is_club_trick else pack.suit_of(cards[0])
        # The led suit goes first, because a club trick may be opened by a seat with no clubs.
        best = pack.best((*pack.in_suit(cards, led), *cards))
        trick = Trick(seats, cards, seats[cards.index(best)])
        breaks = self._breaks_spades(pack.suit_of(card), led)
        finished = len(cards) == len(self.rules.seats)
        return replace(
            self,
            tricks=(*self.tricks, trick) if finished else self.tricks,
            trick=None if finished else trick,
            spades_broken=self.spades_broken or breaks,
        )

    def _breaks_spades(self, played: Suit, led: Suit) -> bool:
        return played is Suit.SPADES and (led is not played or self.rules.spade_leads != "broken")


@lru_cache(4096)
def _contract(rules: Rules, side: Side, order: tuple[Seat, ...], calls: tuple[Bid, ...]) -> int:
    # Bots and snapshots ask many times for every card, and the bids stand for the whole hand.
    return contract_of(rules, side, dict(zip(order, calls, strict=False)))
