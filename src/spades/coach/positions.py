"""A position that somebody has entered: one seat's cards or all of them, and the play so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import chain

from spades.bots.protocol_reading import played_by_seat, unseen_cards_fit
from spades.rules import legality
from spades.rules.actions import Action, Choice, Phase
from spades.rules.cards import Card
from spades.rules.errors import SpadesError
from spades.rules.progress import Progress
from spades.rules.seats import Seat
from spades.rules.view import View

Hands = Mapping[Seat, tuple[Card, ...]]


@dataclass(frozen=True)
class KnownPosition:
    """A hand under way, with the cards still held by the seats whose cards were given."""

    progress: Progress
    hands: Hands
    discards: Hands = field(default_factory=dict)
    """What each of two players saw and threw away in the draw."""

    def view(self) -> View:
        """What the seat on turn knows, which leaves out the other given hands."""
        seat = self.progress.turn
        if seat is None:
            raise SpadesError("The hand is over")
        if seat not in self.hands:
            raise SpadesError(f"It is {seat.label}'s turn, and their cards are not given")
        if self.progress.draws and seat not in self.discards:
            raise SpadesError(
                f"To advise {seat.label}, give the cards that they discarded in the draw"
            )
        return View(seat, self.progress, self.hands[seat], discards=self.discards.get(seat, ()))

    def with_discards(self, discards: Hands) -> "KnownPosition":
        """The position, knowing what was discarded in a two-player draw."""
        size, elsewhere = (
            self.progress.draws // 2,
            [*self.progress.plays, *chain(*self.hands.values())],
        )
        for seat, cards in discards.items():
            if len(cards) != size:
                raise SpadesError(f"{seat.label} discarded {size} cards, not {len(cards)}")
            if card := next((card for card in cards if card in elsewhere), None):
                raise SpadesError(f"The {card.label} is in play, so it was not discarded")
        return replace(self, discards=discards)

    def possible_actions(self) -> list[Action]:
        """What the seat on turn may do, as far as the given cards show."""
        actions = legality.candidates(self.progress, self.progress.rules.pack.cards)
        return [action for action in actions if self.refusal(action) is None]

    def refusal(self, action: Action) -> str | None:
        """Why the seat on turn cannot have taken an action."""
        progress, seat, pack = self.progress, self.progress.turn, self.progress.rules.pack
        if seat is None:
            return "The hand is over"
        if isinstance(action, Card) and progress.phase is Phase.PLAY:
            return self._card_refusal(seat, action) or self.after(action)._misfit()
        # Where a bid must be the count of spades, a hidden hand may hold any number.
        spades = pack.cards[:action] if isinstance(action, int) else ()
        return legality.refusal(progress, seat, self.hands.get(seat, spades), action)

    def after(self, action: Action) -> "KnownPosition":
        """The position after an action, unchecked. Any pass is taken as already made."""
        progress, hands = self.progress, self.hands
        if isinstance(action, Card):
            hands = {seat: tuple(c for c in cards if c != action) for seat, cards in hands.items()}
            return replace(self, progress=progress.after_play(action), hands=hands)
        if action is Choice.THROW_IN:
            return replace(self, progress=replace(progress, thrown_in=progress.turn))
        if action is Choice.LOOK or action is Choice.KEEP or action is Choice.DISCARD:
            return replace(self, progress=replace(progress, looked=True))
        progress = progress.after_bid(action)
        return replace(self, progress=replace(progress, passes=len(progress.passers)))

    def _card_refusal(self, seat: Seat, card: Card) -> str | None:
        progress, pack = self.progress, self.progress.rules.pack
        if card not in pack.cards:
            return "It is not in this deck"
        if card in chain(*self.discards.values()):
            return "It was discarded in the draw"
        if card in progress.plays:
            return "It has been played already"
        holder = next((one for one, cards in self.hands.items() if card in cards), None)
        if holder is not seat and (holder or seat in self.hands):
            return f"It is in {holder.label}'s hand" if holder else "It is not in that hand"
        if not holder and (suit := pack.suit_of(card)) in progress.voids[seat]:
            return f"The earlier play shows that {seat.label} has no {suit.plural}"
        return legality.refusal(progress, seat, self.hands.get(seat, (card,)), card)

    def _misfit(self) -> str | None:
        played = played_by_seat(self.progress)
        views = (View(seat, self.progress, cards) for seat, cards in self.hands.items())
        if all(unseen_cards_fit(view, played) for view in views):
            return None
        return "No deal of the other cards fits the suits that the players have shown they lack"
