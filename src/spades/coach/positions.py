"""A position that somebody has entered: one seat's cards or all of them, and the play so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import chain

from spades.bots.protocol_reading import played_by_seat, unseen_cards_fit
from spades.rules import legality
from spades.rules.actions import Action, Choice, Phase
from spades.rules.cards import Card, Suit
from spades.rules.errors import SpadesError
from spades.rules.progress import Progress
from spades.rules.seats import Seat
from spades.rules.terms import Term, joined
from spades.rules.view import View

Hands = Mapping[Seat, tuple[Card, ...]]
_ALLOW_IT = joined(
    "To allow that lead from any hand, set the house rule “",
    Term("option", "spade_leads"),
    "” to any time",
)


@dataclass(frozen=True)
class KnownPosition:
    """A hand under way, with the cards still held by the seats whose cards were given."""

    progress: Progress
    hands: Hands
    discards: Hands = field(default_factory=dict)
    """What each of two players saw and threw away in the draw."""
    small: Hands = field(default_factory=dict)
    """The cards that stand for those written as x."""

    def assumptions(self) -> list[str]:
        """What the entry leaves open, and how it has been read."""
        said = [
            f"{seat.label}'s small cards are taken to be {' '.join(card.label for card in cards)}."
            for seat, cards in self.small.items()
        ]
        for seat in dict.fromkeys(_unbroken_leaders(self.progress)):
            if seat not in self.hands:
                lead = f"{seat.label} led a spade before spades were broken, "
                said.append(joined(lead, "so is taken to hold only spades. ", _ALLOW_IT, "."))
        return said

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
            refusal = self._card_refusal(seat, action) or self.after(action)._misfit()
            return refusal and (self._unbroken_lead(action) or refusal)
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

    def _unbroken_lead(self, card: Card) -> str | None:
        """The fault of a card that could be played if spades might be led at any time."""
        progress, rules = self.progress, self.progress.rules
        if rules.spade_leads == "any-time":
            return None
        relaxed = replace(progress, rules=replace(rules, spade_leads="any-time"))
        if replace(self, progress=relaxed).refusal(card):
            return None
        *_, leader = leaders = _unbroken_leaders(progress.after_play(card))
        if leaders == _unbroken_leaders(progress):
            fault = f"{leader.label} led a spade before spades were broken, and"
        else:
            fault = f"Spades are not broken, and {leader.label}"
        return joined(f"{fault} cannot hold only spades. ", _ALLOW_IT)

    def _misfit(self) -> str | None:
        played = played_by_seat(self.progress)
        views = (View(seat, self.progress, cards) for seat, cards in self.hands.items())
        if all(unseen_cards_fit(view, played) for view in views):
            return None
        return "No deal of the other cards fits the suits that the players have shown they lack"


def _unbroken_leaders(progress: Progress) -> list[Seat]:
    """Who led each spade that the rules allow only from a hand of nothing else."""
    rules, leaders = progress.rules, []
    state = replace(progress, tricks=(), trick=None, spades_broken=rules.spade_leads == "any-time")
    for card in progress.plays:
        if state.spades_broken:
            break
        is_lead = state.trick is None and not state.is_club_trick
        if is_lead and state.turn and rules.pack.suit_of(card) is Suit.SPADES:
            leaders.append(state.turn)
        state = state.after_play(card)
    return leaders
