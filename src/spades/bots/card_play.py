"""The network's cards: ranked, marked down for bad manners, and searched."""

from operator import sub

from spades.bots.budget import is_worth_searching
from spades.bots.etiquette import (
    best_duck,
    decides_a_contract,
    trumps_over_partner,
    unexpected_cards,
)
from spades.bots.search import WORTH_OF_POINT, Candidate, search
from spades.bots.shedding import sheds_winners
from spades.core import SOLVED_TRICKS, Position
from spades.rules.actions import Action
from spades.rules.cards import Card

_CANDIDATES = 8
"""Nearly every card, since much of search's gain is from those that the network ruled out."""
_UNEXPECTED_LOGITS = 2
_LOSS_PER_LOGIT = 0.001
_PRIOR_ERROR = 0.03
# What a card must gain beyond the noise. The margins add up.
_SECOND_CHOICE_MARGIN = 0.0003
_UNEXPECTED_MARGIN, _UNEXPECTED_AT_A_SET_MARGIN = 0.01, 0.03
_TRUMPING_PARTNER_MARGIN = 0.2
_SOLVED_DEALS = 128
_MORE_THAN_BAGS = 20


def choose_card(position: Position, deals: int, seed: int) -> Candidate:
    """The network's card, unless rollouts on up to so many deals show a better."""
    view = position.view
    unexpected, sheds = unexpected_cards(view), sheds_winners(position.network, view)
    logits: dict[Action, float] = {}
    for option, logit in position.policy().items():
        card = best_duck(view, option, sheds_winners=sheds)
        logits.setdefault(card, logit - _UNEXPECTED_LOGITS * (card in unexpected))
    cards = sorted(logits, key=lambda card: -logits[card])
    if not deals or len(cards) == 1:
        return Candidate(cards[0])
    cuts = unexpected & trumps_over_partner(view)
    if not is_worth_searching(view, deals):
        # With a nil about, the network's odd cards are worth too much to overrule unsearched.
        barred = cuts if view.progress.live_nils else unexpected
        return Candidate(min(cards, key=lambda card: (card in cuts, card in barred)))
    if view.progress.tricks_left <= SOLVED_TRICKS:
        cards = _without_dominated(position, cards, unexpected, seed)
    if_unexpected = _UNEXPECTED_AT_A_SET_MARGIN if decides_a_contract(view) else _UNEXPECTED_MARGIN
    candidates = [
        Candidate(
            card,
            prior=_LOSS_PER_LOGIT * (logits[card] - logits[cards[0]]),
            margin=_SECOND_CHOICE_MARGIN * (card != cards[0])
            + if_unexpected * (card in unexpected)
            + _TRUMPING_PARTNER_MARGIN * (card in cuts),
        )
        for card in cards[:_CANDIDATES]
    ]
    return search(position, candidates, _PRIOR_ERROR, deals, seed)


def _without_dominated(
    position: Position, cards: list[Action], unexpected: set[Card], seed: int
) -> list[Action]:
    """Drop each card that another equals on every sampled deal and beats on some.

    A solver foresees what a seat cannot, so it only rules cards out. To rule out the card that a
    partner expects, an unexpected one must beat it on every deal, and by more than bags.
    """
    deals = position.sample(_SOLVED_DEALS, seed, likely=False)
    worths = {
        card: position.solve(card, deals, WORTH_OF_POINT)
        for card in cards
        if isinstance(card, Card)
    }

    def rules_out(better: Card, worse: Card) -> bool:
        gains = list(map(sub, worths[better], worths[worse]))
        if min(gains) < 0 or max(gains) == 0:
            return False
        if worse in unexpected or better not in unexpected:
            return True
        points = (position.solve(card, deals, worth_of_point=1) for card in (better, worse))
        return bool(min(map(sub, *points)) >= _MORE_THAN_BAGS)

    return [card for card in worths if not any(rules_out(other, card) for other in worths)]
