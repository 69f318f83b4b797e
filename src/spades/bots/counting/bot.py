"""The bot itself: it hands each phase to the module that knows it."""

from dataclasses import dataclass
from random import Random

from spades.bots.counting import bidding, exchanging, following, leading, team_bidding
from spades.bots.counting.advice import Advice
from spades.bots.counting.lapses import FLAWLESS, Lapses
from spades.bots.counting.situation import Situation
from spades.rules.actions import Action, Phase
from spades.rules.errors import IllegalActionError
from spades.rules.view import View


@dataclass(frozen=True)
class CountingBot:
    """Plays by rules of thumb, under any house rules. With no lapses it ignores the seed."""

    lapses: Lapses = FLAWLESS

    def choose(self, view: View, seed: int) -> Action:
        """One of `view.legal_actions`."""
        # The cards join the seed so that a caller who never varies it still gets varied lapses.
        return _advise(view, self.lapses, Random(f"{seed}/{''.join(view.cards)}")).action


def advise(view: View) -> Advice:
    """The flawless counting bot's choice, with a reason that is true of the position."""
    return _advise(view, FLAWLESS, Random(0))


def _advise(view: View, lapses: Lapses, chance: Random) -> Advice:
    if not view.legal_actions:
        raise IllegalActionError("It is not your turn")
    if len(view.legal_actions) == 1:
        kind = "bid" if view.phase is Phase.BID else "card"
        return Advice(view.legal_actions[0], f"It is the only {kind} that the rules allow.")
    match view.phase:
        case Phase.DRAW:
            return exchanging.draw(view)
        case Phase.BLIND:
            return team_bidding.consider_blind_bid(view) or bidding.consider_blind_nil(view)
        case Phase.BID:
            return bidding.bid(view, lapses, chance)
        case Phase.PASS:
            return exchanging.pass_card(view)
        case _:
            situation = Situation(view, lapses, chance)
            if view.progress.is_club_trick:
                return following.discard_on_clubs(situation)
            trick = view.progress.trick
            return following.follow(situation, trick) if trick else leading.lead(situation)
