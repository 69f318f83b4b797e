"""What one seat may know."""

from dataclasses import dataclass
from functools import cached_property

from spades.rules import legality
from spades.rules.actions import Action, Phase, as_action
from spades.rules.cards import Card
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.seats import Seat


@dataclass(frozen=True)
class View:
    """A seat's knowledge. It has no field that could hold a hidden card or the seed."""

    seat: Seat
    progress: Progress
    cards: tuple[Card, ...]
    """The cards held, sorted; empty while this seat may still bid blind."""
    passed: tuple[Card, ...] = ()
    """The cards that this seat gave its partner."""
    received: tuple[Card, ...] = ()
    """The cards that its partner gave this seat."""
    discards: tuple[Card, ...] = ()
    """The cards that this seat saw and discarded in the two-player draw."""
    offered: Card | None = None
    """The top of the stock, on this seat's turn to draw."""

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.progress.rules

    @property
    def phase(self) -> Phase:
        """What the hand is waiting for."""
        return self.progress.phase

    @cached_property
    def legal_actions(self) -> tuple[Action, ...]:
        """What this seat may do now; nothing when it is not its turn."""
        return legality.legal_actions(self.progress, self.seat, self.cards)

    def refusal(self, action: Action | str) -> str | None:
        """The rule that an action would break, or None if it is legal."""
        return legality.refusal(
            self.progress, self.seat, self.cards, self.progress.meant(as_action(action))
        )

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that this seat neither holds nor has seen leave play, sorted."""
        seen = {*self.cards, *self.discards, *self.progress.plays, self.offered}
        return tuple([card for card in self.rules.pack.cards if card not in seen])
