"""Where a search for a card pays. Early in a hand the deals differ too much to tell cards apart."""

from spades.bots.arithmetic import is_near_the_end
from spades.rules.view import View

EXPERT_DEALS = 768
"""The most deals that Expert samples for one choice."""
_FEWEST_DEALS = {7: 64, 8: 128, 9: EXPERT_DEALS}
"""By the tricks left. Later any search pays, and earlier it seldom does."""
_ROOM_TO_SPARE = 2
_FEW_BAGS = 2


def is_worth_searching(view: View, deals: int) -> bool:
    """Whether so many deals can better the network's card. A smaller budget starts later."""
    left = view.progress.tricks_left
    if left > max(_FEWEST_DEALS):
        return deals >= EXPERT_DEALS and _may_bag_out_of_a_win(view)
    return deals >= _FEWEST_DEALS.get(left, 1)


def _may_bag_out_of_a_win(view: View) -> bool:
    """Whether the side's bid would end the game, but for a penalty that is a few bags away."""
    progress, rules, ours = view.progress, view.rules, view.rules.side_of(view.seat)
    goes_out = progress.scores[ours] + progress.stakes(ours).won >= rules.target
    return goes_out and 0 < rules.bag_rule.limit - progress.bags[ours] <= _FEW_BAGS


def is_much_at_stake(view: View) -> bool:
    """Whether one trick may break a nil, set a contract or decide the game."""
    progress = view.progress
    needed = sum(max(progress.needs(side), 0) for side in view.rules.sides)
    is_in_doubt = needed > 0 and progress.tricks_left - needed < _ROOM_TO_SPARE
    return is_in_doubt or bool(progress.live_nils) or is_near_the_end(view)
