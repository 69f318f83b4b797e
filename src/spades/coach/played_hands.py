"""Walking through hands that have been played."""

from collections.abc import Iterator
from dataclasses import replace

from spades.rules.actions import Action, Choice, Phase
from spades.rules.game import Game
from spades.rules.hand import Hand
from spades.rules.seats import Seat
from spades.rules.view import View


def finished_hands(game: Game) -> tuple[Hand, ...]:
    """The hands that are over, and so hold no secret."""
    return game.hands[:-1] if game.turn else game.hands


def finished_by_number(game: Game) -> dict[int, Hand]:
    """`finished_hands`. A record that starts in mid-game does not number them from 1."""
    return {hand.progress.number: hand for hand in finished_hands(game)}


def states_of(hand: Hand) -> Iterator[Hand]:
    """A hand as dealt, and after each of its actions."""
    state = hand.rewound(0)
    yield state
    for action in hand.actions:
        state = state.act(action)
        yield state


def choices_of(hand: Hand, seat: Seat) -> Iterator[tuple[int, View, Action]]:
    """The step, view and action of each of a seat's choices.

    Looking at one's cards is left out: people mostly do it by a setting, with no question asked.
    """
    for step, (state, action) in enumerate(zip(states_of(hand), hand.actions, strict=False)):
        if state.progress.turn is seat and action is not Choice.LOOK:
            view = state.view(seat)
            if len(view.legal_actions) > 1:
                yield step, view, action


def trick_number(view: View) -> int | None:
    """The trick under way or about to be led, from 1."""
    return len(view.progress.tricks) + 1 if view.phase is Phase.PLAY else None


def rewind(game: Game, hand_number: int, step: int) -> Game:
    """The game as it stood after so many actions of one of its hands."""
    place = game.place_of(hand_number)
    return replace(game, hands=(*game.hands[:place], game.hands[place].rewound(step)))
