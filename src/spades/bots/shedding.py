"""When a side that is set should lose every trick that it can."""

from itertools import pairwise

from spades.bots.etiquette import winner_if_ducked
from spades.core import Network
from spades.rules.actions import is_nil
from spades.rules.scoring import score_hand
from spades.rules.seats import Seat
from spades.rules.view import View

_WORTH_OF_A_BAG = 0.01
"""Just after a penalty a bag is a point to them and no threat, which is no cause to stop."""


def sheds_winners(network: Network, view: View) -> bool:
    """Whether a duck leaves the side set, its rivals home, and each trick more a harm to them.

    The scoring decides the last: a bag may be free, or the point that wins them the game.
    """
    progress, rules = view.progress, view.rules
    ours, taken = rules.side_of(view.seat), progress.taken
    if not progress.trick:
        return False
    lost_to = winner_if_ducked(view)
    left = progress.tricks_left - bool(lost_to)
    if progress.needs(ours) <= left or progress.live_nils:
        return False
    rivals = [side for side in rules.sides if side != ours]
    if any(progress.needs(side) > bool(lost_to and lost_to in side) for side in rivals):
        return False
    if lost_to:
        taken[lost_to] += 1

    def chance_after(seat: Seat, given: int) -> float:
        tricks = taken | {view.seat: taken[view.seat] + left - given, seat: taken[seat] + given}
        score = score_hand(rules, progress.bids, tricks, progress.standing)
        return network.chances(rules, score.standing)[ours]

    def is_hurt_by_tricks(seat: Seat) -> bool:
        chances = [chance_after(seat, given) for given in range(left + 1)]
        falls = (fewer - more for fewer, more in pairwise(chances))
        return chances[0] < chances[-1] and max(falls) < _WORTH_OF_A_BAG

    bidders = (min(rules.seats_of(side), key=lambda s: is_nil(progress.bids[s])) for side in rivals)
    return all(map(is_hurt_by_tricks, bidders))
