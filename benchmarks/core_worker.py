"""Times Expert and the review for core.py, with only what every release has.

Each line in is a record and the index of a hand. Each line out is that hand's processor times.
"""

import json
import sys
import time

from spades import Hand, Seat, read_record
from spades.bots import make_bot
from spades.coach.review import review_hand


def time_hand(hand: Hand) -> dict[str, list[float]]:
    """Expert chooses wherever a seat had a choice, and South's choices are reviewed."""
    expert, state = make_bot("expert"), hand.rewound(0)
    times: dict[str, list[float]] = {"bid": [], "play": []}
    for seed, action in enumerate(hand.actions):
        assert state.progress.turn
        view, state = state.view(state.progress.turn), state.act(action)
        if len(view.legal_actions) > 1 and view.phase in times:
            began = time.process_time()
            expert.choose(view, seed)
            times[view.phase].append(time.process_time() - began)
    began = time.process_time()
    review_hand(hand, Seat.SOUTH)
    return times | {"review": [time.process_time() - began]}


if __name__ == "__main__":
    for line in sys.stdin:
        record, index = json.loads(line)
        if index == 0:  # Loading is timed elsewhere.
            review_hand(read_record(record).game.hands[0], Seat.NORTH)
        print(json.dumps(time_hand(read_record(record).game.hands[index])), flush=True)
