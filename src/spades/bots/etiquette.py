"""The cards that a good human partner would not expect.

A strong bot often has several cards of equal worth. These rules of thumb only decide between
those: search still plays such a card when it is measurably better.
"""

from spades.rules.actions import Action, is_nil
from spades.rules.cards import Card, Suit
from spades.rules.progress import Trick
from spades.rules.seats import Seat
from spades.rules.view import View

_HONOURS = 2
"""A card with fewer unseen cards above it is a likely winner. The others are spot cards."""
_TRICKS_TO_DODGE = 3
"""With this many tricks that no side needs, low cards are worth keeping to duck with."""


def unexpected_cards(view: View) -> set[Card]:
    """The legal cards that go against what a partner expects in the trick under way."""
    trick = view.progress.trick
    if not trick or view.progress.is_club_trick:
        return set()
    return _misjudged_cards(view, trick) | _wasted_honours(view, trick)


def _misjudged_cards(view: View, trick: Trick) -> set[Card]:
    """The cards that win a trick best left, leave one best won, or win it too dearly."""
    progress, pack = view.progress, view.rules.pack
    legal = {card for card in view.legal_actions if isinstance(card, Card)}
    best = _best_card(trick)
    winners = {card for card in legal if pack.beats(card, best)}
    losers = legal - winners
    partner = view.rules.partner_of(view.seat)
    is_last = len(trick.cards) == len(view.rules.seats) - 1

    if view.seat in progress.live_nils:
        return winners
    if trick.winner in progress.live_nils:
        return losers if trick.winner is partner else winners
    wants_tricks = _wants_tricks(view)
    if trick.winner is partner:
        if not is_last and not _is_sure_winner(view, trick):
            return set()
        if is_nil(progress.bids.get(partner)):
            return set()
        # With the bid made, dropping a high card of the suit on partner's trick sheds a bag.
        return {
            card for card in winners if wants_tricks or pack.suit_of(card) is not progress.led_suit
        }
    if not is_last or not winners:
        return set()
    dearer = winners - {pack.sort(winners)[-1]}
    if progress.trick_sets(view.rules.side_of(trick.winner)):
        return losers | (dearer if wants_tricks else set())
    return losers | dearer if wants_tricks else set()


def _wants_tricks(view: View) -> bool:
    """Whether the side has a bid to make or, once set, a rival to set."""
    progress, ours = view.progress, view.rules.side_of(view.seat)
    if progress.is_set(ours):
        return any(progress.needs(side) > 0 for side in view.rules.sides if side != ours)
    return progress.needs(ours) > 0 or not progress.calls


def _wasted_honours(view: View, trick: Trick) -> set[Card]:
    """Likely winners that would fall under a higher card, while the side is short of tricks."""
    if not _is_short_of_tricks(view):
        return set()
    pack, best = view.rules.pack, _best_card(trick)
    suit = pack.in_suit(view.cards, pack.suit_of(trick.cards[0]))
    return {
        card
        for card in suit
        if not pack.beats(card, best)
        and _unseen_above(view, card) < min(_HONOURS, _unseen_above(view, suit[-1]))
    }


def best_duck(view: View, action: Action, *, sheds_winners: bool = False) -> Action:
    """The card of a losing card's suit that is best lost. Any other action stays.

    On nil, or to shed winners, that is the highest that loses. In a fight for tricks the lowest
    replaces a spot card. The others gain nothing, so these are rules, and search has no say.
    """
    progress, pack, trick = view.progress, view.rules.pack, view.progress.trick
    if not (trick and isinstance(action, Card)) or progress.is_club_trick:
        return action
    best, suit = _best_card(trick), pack.in_suit(view.cards, pack.suit_of(action))
    losers = [card for card in suit if not pack.beats(card, best)]
    if action not in losers:
        return action
    if view.seat in progress.live_nils or sheds_winners:
        return losers[0]
    spare = len(view.cards) - sum(max(0, progress.needs(side)) for side in view.rules.sides)
    is_fight = spare < _TRICKS_TO_DODGE and _is_short_of_tricks(view)
    return losers[-1] if is_fight and _unseen_above(view, action) >= _HONOURS else action


def trumps_over_partner(view: View) -> set[Card]:
    """The held trumps that would take a side suit's trick from the partner."""
    trick, pack = view.progress.trick, view.rules.pack
    if not trick or trick.winner is not view.rules.partner_of(view.seat):
        return set()
    trumps = () if view.progress.led_suit is Suit.SPADES else pack.in_suit(view.cards, Suit.SPADES)
    return {card for card in trumps if pack.beats(card, _best_card(trick))}


def decides_a_contract(view: View) -> bool:
    """Whether some side is set if it loses this trick. A slip then is the least forgiven."""
    return any(map(view.progress.trick_sets, view.rules.sides))


def winner_if_ducked(view: View) -> Seat | None:
    """The rival who holds the trick under way, if the partner cannot still take it."""
    trick, partner = view.progress.trick, view.rules.partner_of(view.seat)
    if trick and trick.winner is not partner and partner in (None, *trick.seats):
        return trick.winner
    return None


def _is_short_of_tricks(view: View) -> bool:
    """Whether, with no nil at stake, a duck leaves the bid to make, and not by top trumps alone."""
    trumps = view.rules.pack.in_suit(view.cards, Suit.SPADES)
    sure_trumps = sum(not _unseen_above(view, card) for card in trumps)
    needs = view.progress.needs(view.rules.side_of(view.seat))
    left = len(view.cards) - bool(winner_if_ducked(view))
    return not view.progress.live_nils and sure_trumps < needs <= left


def _is_sure_winner(view: View, trick: Trick) -> bool:
    """Whether no unseen card outranks the best, and the last player has shown no way to trump."""
    pack, progress = view.rules.pack, view.progress
    best = _best_card(trick)
    threats = {pack.suit_of(card) for card in view.unseen if pack.beats(card, best)}
    last_voids = progress.voids[view.rules.seat_after(view.seat)]
    if progress.led_suit in last_voids:
        return not threats - last_voids
    return (
        pack.suit_of(best) is Suit.SPADES is not progress.led_suit
        or progress.led_suit not in threats
    )


def _unseen_above(view: View, card: Card) -> int:
    pack = view.rules.pack
    return sum(pack.beats(other, card) for other in pack.in_suit(view.unseen, pack.suit_of(card)))


def _best_card(trick: Trick) -> Card:
    return trick.cards[trick.seats.index(trick.winner)]
