"""A game: its rules, its seed or its deals, and its actions."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import NamedTuple

from spades.rules.actions import Action, Phase
from spades.rules.cards import Card
from spades.rules.dealing import shuffle
from spades.rules.errors import IllegalActionError, SpadesError
from spades.rules.hand import Hand
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.seats import Seat, Side
from spades.rules.standing import Ending, Standing
from spades.rules.view import View

pause_point: ContextVar[Callable[[], None]] = ContextVar("pause_point", default=lambda: None)
"""Called all through long work, such as a replay, so that a server can put its tables first."""


class Start(NamedTuple):
    """Where a game of given deals is joined: the standing before a hand, and its dealer."""

    standing: Standing
    dealer: Seat


@dataclass(frozen=True, repr=False)
class Game:
    """An immutable game. Start one with `Game.new`; `act` returns the next state."""

    rules: Rules
    seed: str
    hands: tuple[Hand, ...]
    """Every hand dealt so far. When one ends and nobody has won, the next is dealt at once."""
    deals: tuple[tuple[Card, ...], ...] = ()
    """The decks of a game that was dealt by hand. Its seed is empty, and it stops with them."""

    @classmethod
    def new(cls, rules: Rules = CLASSIC, seed: str | None = None) -> "Game":
        """A game at its first deal. With no seed, one comes from the system's secure source."""
        seed = secrets.token_hex(16) if seed is None else seed
        return cls(rules, seed, (Hand.deal(rules, shuffle(rules, seed, 1)),))

    @classmethod
    def replay(cls, rules: Rules, seed: str, actions: Iterable[Action | str]) -> "Game":
        """The game that these actions lead to."""
        return cls.new(rules, seed).after(actions)

    @classmethod
    def from_deals(
        cls,
        rules: Rules,
        deals: Iterable[Sequence[Card]],
        actions: Iterable[Action | str] = (),
        start: Start | None = None,
    ) -> "Game":
        """The game that these actions lead to, on given decks, each with its top card first."""
        if not (decks := tuple(map(tuple, deals))):
            raise SpadesError("A game needs a seed or at least one deal")
        first = Hand.deal(rules, decks[0], *start) if start else Hand.deal(rules, decks[0])
        return cls(rules, "", (first,), decks).after(actions)

    def with_deal(self, deck: Sequence[Card]) -> "Game":
        """A game of given deals, with one more."""
        return replace(self, deals=(*self.deals, tuple(deck)))._dealt_on()

    @property
    def is_checkable(self) -> bool:
        """Whether the deals come from a seed, so that anyone can deal them again."""
        return not self.deals

    @property
    def start(self) -> Start | None:
        """Where the game begins, unless that is hand 1 at no score, with the usual dealer."""
        first, rules = self.hands[0].progress, self.rules
        start = Start(first.standing, first.dealer)
        return None if start == (Standing.opening(rules), rules.dealer_of(1)) else start

    def place_of(self, hand_number: int) -> int:
        """Where the hand with a number is in `hands`."""
        return hand_number - self.hands[0].progress.number

    @property
    def hand(self) -> Hand:
        """The hand being played, or the last one of a finished game."""
        return self.hands[-1]

    @property
    def actions(self) -> tuple[Action, ...]:
        """Every action so far, in order."""
        return tuple(action for hand in self.hands for action in hand.actions)

    @property
    def turn(self) -> Seat | None:
        """The seat to act, or None once the game is over or its given deals have run out."""
        return self.hand.progress.turn

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        return self.hand.progress.phase

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """What the seat on turn may do."""
        return self.view(self.turn).legal_actions if self.turn else ()

    @property
    def standing(self) -> Standing:
        """The scores and bags after the last finished hand."""
        progress = self.hand.progress
        return progress.score.standing if progress.score else progress.standing

    @property
    def scores(self) -> dict[Side, int]:
        """Each side's score."""
        return self.rules.by_side(self.standing.scores)

    @property
    def bags(self) -> dict[Side, int]:
        """Each side's bags."""
        return self.rules.by_side(self.standing.bags)

    @property
    def winner(self) -> Side | None:
        """The side that has won, or None while the game goes on."""
        return self.standing.winner(self.rules)

    @property
    def ending(self) -> Ending | None:
        """Why the game ended, or None while it goes on."""
        return self.standing.ending(self.rules)

    def view(self, seat: Seat) -> View:
        """What a seat may know of the current hand."""
        return self.hand.view(seat)

    def act(self, action: Action | str) -> "Game":
        """The game after the seat on turn takes an action, which may be given as text."""
        if self.turn is None:
            raise IllegalActionError("The game is over" if self.winner else "No deal is left")
        hands = (*self.hands[:-1], self.hand.act(action))
        return Game(self.rules, self.seed, hands, self.deals)._dealt_on()

    def after(self, actions: Iterable[Action | str]) -> "Game":
        """As `act` for each action, but the earlier hands are copied only once a hand."""
        game, hand, pause = self, self.hand, pause_point.get()
        for action in actions:
            pause()
            if hand.progress.turn is None:
                return game.act(action)  # It refuses, and says why.
            hand = hand.act(action)
            if hand.progress.turn is None:
                game = replace(game, hands=(*game.hands[:-1], hand))._dealt_on()
                hand = game.hand
        return replace(game, hands=(*game.hands[:-1], hand))

    def _dealt_on(self) -> "Game":
        """The game with its next hand dealt, if one is due."""
        score, dealt = self.hand.progress.score, len(self.hands)
        if score is None or score.winner or dealt == len(self.deals):
            return self
        deck = self.deals[dealt] if self.deals else shuffle(self.rules, self.seed, dealt + 1)
        dealer = self.rules.seat_after(self.hand.progress.dealer)
        hand = Hand.deal(self.rules, deck, score.standing, dealer)
        return replace(self, hands=(*self.hands, hand))

    def __repr__(self) -> str:
        state = f"won by {self.winner}" if self.winner else "out of deals"
        if self.turn:
            state = f"{self.turn.label} to {self.phase}"
        return f"<Game: hand {self.hand.progress.number}, {state}, {self.scores}>"
