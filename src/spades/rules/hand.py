"""One hand, from the deal to the last trick, with every card known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from spades.rules import legality
from spades.rules.actions import Action, Choice, Phase, as_action
from spades.rules.cards import Card
from spades.rules.dealing import check_deck
from spades.rules.errors import IllegalActionError, SpadesError
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.seats import Seat
from spades.rules.standing import Standing
from spades.rules.view import View


@dataclass(frozen=True)
class Holding:
    """One seat's secrets. `View` explains the fields."""

    cards: tuple[Card, ...] = ()
    passed: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Hand:
    """The whole truth about a hand. Give a player or a bot only `view(seat)`."""

    progress: Progress
    deck: tuple[Card, ...]
    """The shuffled deck, top card first."""
    holdings: tuple[Holding, ...]
    """In the order of `Rules.seats`."""
    actions: tuple[Action, ...] = ()

    @classmethod
    def deal(
        cls,
        rules: Rules,
        deck: Sequence[Card],
        standing: Standing | None = None,
        dealer: Seat | None = None,
    ) -> "Hand":
        """Deal a shuffled deck one card at a time, from the dealer's left."""
        check_deck(rules, deck)
        progress = Progress.opening(rules, standing or Standing.opening(rules))
        progress = replace(progress, dealer=dealer) if dealer else progress
        dealt = () if progress.phase is Phase.DRAW else deck
        holdings = tuple(
            Holding(rules.pack.sort(dealt[progress.order.index(seat) :: len(rules.seats)]))
            for seat in rules.seats
        )
        return cls(progress, tuple(deck), holdings)._with_opener()

    def cards_of(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that a seat holds, whether or not it has looked at them."""
        return self._holding(seat).cards

    def view(self, seat: Seat, *, waives_blind: bool = False) -> View:
        """What a seat may know.

        `waives_blind` shows the cards before the seat's turn to bid. The caller must then
        answer `Choice.LOOK` for it, and keep its partner from calling a blind bid.
        """
        progress, holding = self.progress, self._holding(seat)
        face_down = progress.is_face_down(seat) and not waives_blind
        drawing = progress.phase is Phase.DRAW and progress.turn == seat
        return View(
            Seat(seat),
            progress,
            cards=() if face_down else holding.cards,
            passed=holding.passed,
            received=holding.received,
            discards=holding.discards,
            offered=self.deck[2 * progress.draws] if drawing else None,
        )

    def act(self, action: Action | str) -> "Hand":
        """The hand after the seat on turn takes an action, which may be given as text."""
        progress, seat = self.progress, self.progress.turn
        action = progress.meant(as_action(action))
        if seat is None:
            raise IllegalActionError("The hand is over")
        if refusal := legality.refusal(progress, seat, self.cards_of(seat), action):
            raise IllegalActionError(refusal)
        after = self._after(seat, action)._with_opener()
        return Hand(after.progress, self.deck, after.holdings, (*self.actions, action))

    def rewound(self, actions: int) -> "Hand":
        """The hand as it stood after its first so many actions."""
        progress = self.progress
        hand = Hand.deal(progress.rules, self.deck, progress.standing, progress.dealer)
        for action in self.actions[:actions]:
            hand = hand.act(action)
        return hand

    def _after(self, seat: Seat, action: Action) -> "Hand":
        progress = self.progress
        match action:
            case Choice.KEEP | Choice.DISCARD:
                return self._draw(seat, keep=action is Choice.KEEP)
            case Choice.LOOK:
                return replace(self, progress=replace(progress, looked=True))
            case Choice.THROW_IN:
                thrown = replace(progress, thrown_in=seat, shown=self.cards_of(seat))
                return replace(self, progress=thrown)
            case Card() if progress.phase is Phase.PASS:
                return self._pass(seat, action)
            case Card():
                holding = self._without(seat, action)
                return self._with(seat, holding, progress.after_play(action))
            case _:
                return replace(self, progress=progress.after_bid(action))

    def _with_opener(self) -> "Hand":
        """The hand with the lowest club's holder on lead, where play is to start that way."""
        progress, rules = self.progress, self.progress.rules
        if rules.first_trick != "low-club-leads" or progress.opener or progress.phase != Phase.PLAY:
            return self
        opener = next(seat for seat in rules.seats if rules.pack.lowest_club in self.cards_of(seat))
        return replace(self, progress=replace(progress, opener=opener))

    def _draw(self, seat: Seat, *, keep: bool) -> "Hand":
        progress, holding = self.progress, self._holding(seat)
        top, second = self.deck[2 * progress.draws : 2 * progress.draws + 2]
        kept, discarded = (top, second) if keep else (second, top)
        holding = replace(
            holding, cards=self._plus(seat, [kept]), discards=(*holding.discards, discarded)
        )
        return self._with(seat, holding, replace(progress, draws=progress.draws + 1))

    def _pass(self, seat: Seat, card: Card) -> "Hand":
        progress = replace(self.progress, passes=self.progress.passes + 1)
        passed = (*self._holding(seat).passed, card)
        hand = self._with(seat, replace(self._without(seat, card), passed=passed), progress)
        if len(passed) < progress.rules.pass_size:
            return hand
        partner = progress.rules.seat_after(seat, 2)
        holding = replace(
            self._holding(partner), cards=self._plus(partner, passed), received=passed
        )
        return hand._with(partner, holding, progress)

    def _holding(self, seat: Seat) -> Holding:
        seats = self.progress.rules.seats
        if seat not in seats:
            raise SpadesError(f"This table has no seat {seat}: choose from {', '.join(seats)}")
        return self.holdings[seats.index(seat)]

    def _plus(self, seat: Seat, cards: Iterable[Card]) -> tuple[Card, ...]:
        return self.progress.rules.pack.sort((*self.cards_of(seat), *cards))

    def _without(self, seat: Seat, card: Card) -> Holding:
        holding = self._holding(seat)
        return replace(holding, cards=tuple([held for held in holding.cards if held is not card]))

    def _with(self, seat: Seat, holding: Holding, progress: Progress) -> "Hand":
        place = progress.rules.seats.index(seat)
        holdings = (*self.holdings[:place], holding, *self.holdings[place + 1 :])
        return Hand(progress, self.deck, holdings, self.actions)
