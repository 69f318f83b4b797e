"""A hand as messages. These take a `Progress` or a `View`, so no hidden card can reach them."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import repeat
from typing import Any, Literal

from spades.app.rules.sheets import bid_value, sets_that_matter
from spades.app.tables.blind import open_by_rule
from spades.app.tables.messages.snapshot import (
    BidOption,
    Face,
    HandShown,
    HeldCard,
    Play,
    SeatInHand,
    SideInHand,
    ThrownIn,
    TrickShown,
    You,
)
from spades.app.tables.snapshots.bids import bid_note, blind_call, said_by, settled_shares
from spades.rules.actions import Choice, Estimate, Phase, is_nil
from spades.rules.cards import Card, Suit
from spades.rules.decks import Deck
from spades.rules.progress import Progress, Trick
from spades.rules.seats import Seat
from spades.rules.view import View

# Small immutable parts are cached, since every table shows the same ones.
_seat_in_hand = lru_cache(8192)(SeatInHand)


def show_hand(progress: Progress) -> HandShown:
    """What the whole table knows."""
    rules, bids, taken = progress.rules, progress.bids, progress.taken
    standing = progress.score.standing if progress.score else progress.standing
    counts, finished = _card_counts(progress), len(progress.tricks)
    sets = sets_that_matter(rules, standing)
    sides = []
    for side, score, bags in zip(rules.sides, standing.scores, standing.bags, strict=True):
        seats = rules.seats_of(side)
        said = [bids[seat] for seat in seats if seat in bids]
        has_bid = any(not isinstance(bid, Estimate) for bid in said)
        sides.append(
            SideInHand(
                side=side,
                score=score,
                bags=bags,
                contract=progress.contract(side) if has_bid else None,
                tricks=sum(taken[seat] for seat in seats),
                needs=progress.needs(side) if has_bid else None,
                is_set=progress.is_set(side),
                new_bags=progress.new_bags(side),
                blind=Choice.BLIND_BID in said,
                sets=sets[side],
            )
        )
    shares, thrower = settled_shares(progress), progress.thrown_in
    shown = show_faces(rules.pack, progress.shown)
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
                said=said_by(progress, seat, bids.get(seat)),
                share=shares.get(seat),
            )
            for seat in rules.seats
        ],
        sides=sides,
        trick=show_trick(rules.pack, progress.trick, finished + 1) if progress.trick else None,
        last_trick=show_trick(rules.pack, progress.tricks[-1], finished) if finished else None,
        spades_broken=progress.spades_broken,
        stock=len(rules.pack.cards) - 2 * progress.draws if progress.phase is Phase.DRAW else 0,
        thrown_in=ThrownIn(seat=thrower, cards=shown) if thrower else None,
    )


def show_next_card(before: HandShown, progress: Progress) -> HandShown:
    """A quick `show_hand`, one card after `before`, when that card did not finish its trick."""
    trick = progress.trick
    assert trick
    seats = [
        one.model_copy(update={"cards": one.cards - 1}) if one.seat is trick.seats[-1] else one
        for one in before.seats
    ]
    return before.model_copy(
        update={
            "turn": progress.turn,
            "seats": seats,
            "trick": show_trick(progress.rules.pack, trick, len(progress.tricks) + 1),
            "spades_broken": progress.spades_broken,
        }
    )


def show_seat(view: View, blind_calls: Iterable[Choice] | None = None) -> You:
    """What one seat knows besides. A table may leave it fewer `blind_calls` than the rules do."""
    progress, pack = view.progress, view.rules.pack
    asked = progress.phase if progress.turn is view.seat else None
    bids = range(view.rules.hand_size + 1) if asked is Phase.BID else ()
    calls = open_by_rule(progress, view.seat) if blind_calls is None else tuple(blind_calls)
    legal = view.legal_actions if asked else ()
    if asked is Phase.BLIND:
        legal = tuple(action for action in legal if action is Choice.LOOK or action in calls)
    in_team = asked is Phase.BID and view.rules.team_bidding
    role: Literal["estimate", "contract"] = (
        "estimate" if progress.gives_estimate(view.seat) else "contract"
    )
    return You(
        seat=view.seat,
        cards=[_held_card(pack, card, why) for card, why in _refusals(view)],
        blind_offer=bool(calls) and not view.cards,
        legal=[a if isinstance(a, int) else str(a) for a in legal],
        bids=[
            BidOption(bid=bid, refusal=view.refusal(bid), note=bid_note(view, bid)) for bid in bids
        ],
        offered=Face(**_face(pack, view.offered)) if view.offered else None,
        discards=show_faces(pack, view.discards),
        passed=show_faces(pack, view.passed),
        received=show_faces(pack, view.received),
        to_pass=view.rules.pass_size - len(view.passed) if asked is Phase.PASS else 0,
        blind_calls=[] if view.cards else [blind_call(view.rules, call) for call in calls],
        team_role=role if in_team else None,
        duty=_first_trick_duty(view) if asked is Phase.PLAY and not progress.tricks else None,
    )


def _first_trick_duty(view: View) -> str | None:
    pack, progress = view.rules.pack, view.progress
    if progress.is_club_trick:
        has_clubs = pack.in_suit(view.cards, Suit.CLUBS)
        return "Play your lowest club" if has_clubs else "You have no club: throw off a card"
    return "Lead the lowest club" if progress.opener and not progress.trick else None


def _card_counts(progress: Progress) -> Counter[Seat]:
    rules = progress.rules
    if progress.phase is Phase.DRAW:
        return Counter(progress.order[turn % 2] for turn in range(progress.draws))
    counts = Counter(dict.fromkeys(rules.seats, rules.hand_size - len(progress.tricks)))
    counts.subtract(progress.trick.seats if progress.trick else ())
    passers = progress.passers[: progress.passes]
    counts.subtract(passers)
    # The partner gets the cards only once all have been chosen.
    delivered = passers[: len(passers) - len(passers) % rules.pass_size]
    counts.update(rules.seat_after(seat, 2) for seat in delivered)
    return counts


def show_trick(pack: Deck, trick: Trick, number: int) -> TrickShown:
    """A trick, finished or not."""
    plays = [_play(pack, card, seat) for seat, card in zip(trick.seats, trick.cards, strict=True)]
    return TrickShown(number=number, plays=plays, winner=trick.winner)


def show_faces(pack: Deck, cards: Iterable[Card]) -> list[Face]:
    """Cards as they play."""
    return [Face(**_face(pack, card)) for card in cards]


def _refusals(view: View) -> Iterable[tuple[Card, str | None]]:
    if view.progress.turn is not view.seat and view.cards:
        return zip(view.cards, repeat(view.refusal(view.cards[0])))
    legal = view.legal_actions
    if view.phase is Phase.PLAY and view.progress.tricks:
        # After the first trick, every card that is refused breaks the same rule.
        why = next((view.refusal(card) for card in view.cards if card not in legal), None)
        return ((card, None if card in legal else why) for card in view.cards)
    return ((card, None if card in legal else view.refusal(card)) for card in view.cards)


@lru_cache(8192)
def _held_card(pack: Deck, card: Card, refusal: str | None) -> HeldCard:
    return HeldCard(**_face(pack, card), refusal=refusal)


@lru_cache(1024)
def _play(pack: Deck, card: Card, seat: Seat) -> Play:
    return Play(**_face(pack, card), seat=seat)


def _face(pack: Deck, card: Card) -> dict[str, Any]:
    return {"card": card, "suit": pack.suit_of(card), "promoted": card in pack.promoted}
