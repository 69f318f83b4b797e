"""Score sheets, for games on the server and for pads of games with real cards."""

from collections.abc import Mapping

from spades.app.rules.messages import BidValue, ScoredHand, SeatResult, SideSum, SumLine
from spades.rules.actions import Bid, Choice
from spades.rules.house_rules import Rules
from spades.rules.scoring import HandScore, is_blind_bid
from spades.rules.seats import Seat, Side
from spades.rules.standing import Ending, Standing
from spades.rules.wording import ending_words


def bid_value(bid: Bid | None) -> BidValue | None:
    """A bid as messages write it."""
    if bid is Choice.BLIND:
        return "blind"
    return "blind-bid" if bid is Choice.BLIND_BID else bid


def sets_that_matter(rules: Rules, standing: Standing) -> dict[Side, int]:
    """For each side, 1 if one more set would lose the game, or how many sets have lost it."""
    runs, totals = standing.sets_running(rules), standing.sets_in_game(rules)

    def shown(side: Side) -> int:
        left = standing.sets_to_lose(rules, side)
        return max(runs[side], totals[side]) if left == 0 else int(left == 1 and not is_over)

    is_over = standing.winner(rules) is not None
    return {side: shown(side) for side in rules.sides}


def scored_hand(
    rules: Rules,
    bids: Mapping[Seat, Bid],
    tricks: Mapping[Seat, int],
    score: HandScore,
    dealer: Seat | None = None,
) -> ScoredHand:
    """A finished hand's row of the sheet. It lists the seats whose tricks are known."""
    number, ending = score.standing.hands_played, score.standing.ending(rules)
    sets = sets_that_matter(rules, score.standing)
    return ScoredHand(
        number=number,
        dealer=dealer or rules.dealer_of(number),
        seats=[
            SeatResult(seat=seat, bid=bid_value(bids.get(seat)), tricks=tricks[seat])
            for seat in rules.seats
            if any(tricks.values())
        ],
        ending=ending_words(rules, ending) if ending and ending is not Ending.TARGET else None,
        sides=[
            SideSum(
                side=side.side,
                lines=[SumLine(**vars(line)) for line in side.lines],
                points=side.points,
                new_bags=side.new_bags,
                total=side.total,
                bags=side.bags,
                sets=sets[side.side],
                blind=is_blind_bid(rules, side.side, bids),
            )
            for side in score.sides
        ],
    )
