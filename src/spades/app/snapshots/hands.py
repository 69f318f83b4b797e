"""A hand as messages. These take a `Progress` or a `View`, so no hidden card can reach them."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from spades.app.messages.snapshot import (
    BidOption,
    Face,
    HandShown,
    HeldCard,
    Play,
    SeatInHand,
    SideInHand,
    TrickShown,
    You,
)
from spades.app.sheets import bid_value
from spades.rules.actions import Phase, is_nil
from spades.rules.cards import Card
from spades.rules.decks import Deck
from spades.rules.progress import PASS_SIZE, Progress, Trick
from spades.rules.seats import Seat
from spades.rules.view import View

# Most of a snapshot is as it was one action ago, and these small immutable parts are shared.
_held_card = lru_cache(8192)(HeldCard)
_play = lru_cache(1024)(Play)
_seat_in_hand = lru_cache(8192)(SeatInHand)


def show_hand(progress: Progress) -> HandShown:
    """What the whole table knows."""
    rules, bids, taken = progress.rules, progress.bids, progress.taken
    standing = progress.score.standing if progress.score else progress.standing
    counts, finished = _card_counts(progress), len(progress.tricks)
    sides = []
    for side, score, bags in zip(rules.sides, standing.scores, standing.bags, strict=True):
        seats = rules.seats_of(side)
        has_bid = any(seat in bids for seat in seats)
        sides.append(
            SideInHand(
                side=side,
                score=score,
                bags=bags,
                contract=progress.contract(side) if has_bid else None,
                tricks=sum(taken[seat] for seat in seats),
                needs=progress.needs(side) if has_bid else None,
            )
        )
    return HandShown(
        number=progress.number,
        phase=progress.phase,
        dealer=progress.dealer,
        turn=progress.turn,
        has_bidding=rules.has_bidding(progress.number),
        seats=[
            _seat_in_hand(
                seat=seat,
                side=rules.side_of(seat),
                cards=counts[seat],
                bid=bid_value(bids.get(seat)),
                tricks=taken[seat],
                nil_alive=not taken[seat] if is_nil(bids.get(seat)) else None,
            )
            for seat in rules.seats
        ],
        sides=sides,
        trick=show_trick(rules.pack, progress.trick, finished + 1) if progress.trick else None,
        last_trick=show_trick(rules.pack, progress.tricks[-1], finished) if finished else None,
        spades_broken=progress.spades_broken,
        stock=len(rules.pack.cards) - 2 * progress.draws if progress.phase is Phase.DRAW else 0,
    )


def show_seat(view: View) -> You:
    """What one seat knows besides."""
    progress, pack = view.progress, view.rules.pack
    asked = progress.phase if progress.turn is view.seat else None
    bids = range(view.rules.hand_size + 1) if asked is Phase.BID else ()
    return You(
        seat=view.seat,
        cards=[_held_card(**_face(pack, card), refusal=view.refusal(card)) for card in view.cards],
        blind_offer=progress.may_bid_blind(view.seat) and not view.cards,
        legal=[a if isinstance(a, int) else str(a) for a in view.legal_actions] if asked else [],
        bids=[BidOption(bid=bid, refusal=view.refusal(bid)) for bid in bids],
        offered=Face(**_face(pack, view.offered)) if view.offered else None,
        discards=show_faces(pack, view.discards),
        passed=show_faces(pack, view.passed),
        received=show_faces(pack, view.received),
        to_pass=PASS_SIZE - len(view.passed) if asked is Phase.PASS else 0,
    )


def _card_counts(progress: Progress) -> Counter[Seat]:
    rules = progress.rules
    if progress.phase is Phase.DRAW:
        return Counter(progress.order[turn % 2] for turn in range(progress.draws))
    counts = Counter(dict.fromkeys(rules.seats, rules.hand_size - len(progress.tricks)))
    counts.subtract(progress.trick.seats if progress.trick else ())
    passers = progress.passers[: progress.passes]
    counts.subtract(passers)
    # The partner gets the cards only once both have been chosen.
    delivered = passers[: len(passers) - len(passers) % PASS_SIZE]
    counts.update(rules.seat_after(seat, 2) for seat in delivered)
    return counts


def show_trick(pack: Deck, trick: Trick, number: int) -> TrickShown:
    """A trick, finished or not."""
    plays = [
        _play(**_face(pack, card), seat=seat)
        for seat, card in zip(trick.seats, trick.cards, strict=True)
    ]
    return TrickShown(number=number, plays=plays, winner=trick.winner)


def show_faces(pack: Deck, cards: Iterable[Card]) -> list[Face]:
    """Cards as they play."""
    return [Face(**_face(pack, card)) for card in cards]


def _face(pack: Deck, card: Card) -> dict[str, Any]:
    return {"card": card, "suit": pack.suit_of(card), "promoted": card in pack.promoted}
