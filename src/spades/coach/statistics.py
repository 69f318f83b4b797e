"""A player's record. Each game is tallied once, so that thousands add up quickly."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import comb, fsum

from spades.rules.actions import Choice, is_nil, tricks_bid
from spades.rules.cards import Card, Suit
from spades.rules.game import Game
from spades.rules.hand import Hand
from spades.rules.progress import Progress
from spades.rules.scoring import HandScore
from spades.rules.seats import Seat

_ACES = {Card.SA, Card.HA, Card.DA, Card.CA}
_WIDEST_MISS = 3


@dataclass(frozen=True)
class Result:
    """One game, as statistics need it."""

    opponents: str
    rules: str
    won: bool | None
    """None for a game that stops without a winner, as the daily deal does."""
    helped: bool
    tally: Mapping[str, int]


@dataclass(frozen=True)
class Wins:
    """Games that had a winner. `helped` ones had hints or undo, and are among `games` too."""

    label: str
    games: int
    wins: int
    helped: int
    helped_wins: int


@dataclass(frozen=True)
class Share:
    """How many of so many."""

    count: int
    out_of: int


@dataclass(frozen=True)
class BidMiss:
    """The hands in which you took so many tricks more than you bid. The ends include the rest.

    Where a side bids as one, in team bidding or blind, they are the side's tricks and contract.
    """

    by: int
    hands: int


@dataclass(frozen=True)
class Dealt:
    """How many hands held 0, 1, 2... of some cards, and how many chance predicts."""

    hands: tuple[int, ...]
    expected: tuple[float, ...]
    mean: float
    expected_mean: float


@dataclass(frozen=True)
class Totals:
    """All of a player's finished games."""

    overall: Wins
    undecided: int
    """The games that stopped with no winner, as most daily deals do. They count only as hands."""
    by_level: tuple[Wins, ...]
    """By the opponents' level, or "people"."""
    by_rules: tuple[Wins, ...]
    hands: int
    """Those played out. One that was thrown in counts only among the cards dealt."""
    bid_misses: tuple[BidMiss, ...]
    times_set: Share
    """Of your side's contracts."""
    opponents_set: Share
    bags: int
    bag_penalties: int
    nils_made: Share
    blind_nils_made: Share
    aces: Dealt
    spades: Dealt


def tally_game(game: Game, seat: Seat) -> dict[str, int]:
    """A seat's counts over a game's finished hands.

    They are stored, so a key never changes, and a change to a count needs a migration.
    """
    return dict(Counter(key for hand in game.hands for key in _events(hand, seat)))


def _events(hand: Hand, seat: Seat) -> Iterator[str]:
    progress, pack = hand.progress, hand.progress.rules.pack
    if progress.score is None:
        return
    if not progress.thrown_in:
        yield "hands"
        yield from _bid_events(progress, seat)
        yield from _score_events(progress, progress.score, seat)
    # At a table for two the cards are chosen, not dealt.
    if dealt := hand.rewound(0).cards_of(seat):
        for name, wanted in (("aces", _ACES), ("spades", pack.in_suit(pack.cards, Suit.SPADES))):
            held = sum(card in wanted for card in dealt)
            yield f"{name} {len(pack.cards)} {len(wanted)} {len(dealt)} {held}"


def _bid_events(progress: Progress, seat: Seat) -> Iterator[str]:
    rules, bid, taken = progress.rules, progress.bids.get(seat), progress.taken[seat]
    if is_nil(bid):
        yield f"{'blind' if bid is Choice.BLIND else 'nil'} {'failed' if taken else 'made'}"
    elif bid is not None:
        bid_as_one = rules.team_bidding or bid is Choice.BLIND_BID
        miss = -progress.needs(rules.side_of(seat)) if bid_as_one else taken - tricks_bid(bid)
        yield f"miss {max(-_WIDEST_MISS, min(miss, _WIDEST_MISS))}"


def _score_events(progress: Progress, score: HandScore, seat: Seat) -> Iterator[str]:
    for side in score.sides:
        ours = seat in side.side
        if progress.contract(side.side):
            yield f"{'own' if ours else 'other'} {'set' if side.was_set else 'made'}"
        if ours:
            yield from ["bags"] * side.new_bags
            yield from ("penalties" for line in side.lines if line.kind == "penalty")


def add_up(results: Iterable[Result]) -> Totals:
    """The statistics of these games."""
    counts: Counter[str] = Counter()
    decided, undecided = [], 0
    for result in results:
        counts.update(result.tally)
        if result.won is None:
            undecided += 1
        else:
            decided.append(result)

    def share(counted: str, other: str) -> Share:
        return Share(counts[counted], counts[counted] + counts[other])

    misses = range(-_WIDEST_MISS, _WIDEST_MISS + 1)
    return Totals(
        overall=_wins("All games", decided),
        undecided=undecided,
        by_level=_wins_by((result.opponents, result) for result in decided),
        by_rules=_wins_by((result.rules, result) for result in decided),
        hands=counts["hands"],
        bid_misses=tuple(BidMiss(by, counts[f"miss {by}"]) for by in misses),
        times_set=share("own set", "own made"),
        opponents_set=share("other set", "other made"),
        bags=counts["bags"],
        bag_penalties=counts["penalties"],
        nils_made=share("nil made", "nil failed"),
        blind_nils_made=share("blind made", "blind failed"),
        aces=_dealt("aces", counts),
        spades=_dealt("spades", counts),
    )


def _wins(label: str, results: list[Result]) -> Wins:
    helped = [result for result in results if result.helped]
    wins, helped_wins = (sum(bool(result.won) for result in some) for some in (results, helped))
    return Wins(label, len(results), wins, len(helped), helped_wins)


def _wins_by(labelled: Iterable[tuple[str, Result]]) -> tuple[Wins, ...]:
    groups = defaultdict(list)
    for label, result in labelled:
        groups[label].append(result)
    return tuple(_wins(label, groups[label]) for label in sorted(groups))


def _dealt(name: str, counts: Counter[str]) -> Dealt:
    seen: Counter[int] = Counter()
    expected: dict[int, float] = defaultdict(float)
    for key, hands in sorted(counts.items()):
        if key.startswith(f"{name} "):
            deck, wanted, size, held = map(int, key.split()[1:])
            seen[held] += hands
            for n in range(min(wanted, size) + 1):
                ways = comb(wanted, n) * comb(deck - wanted, size - n)
                expected[n] += hands * ways / comb(deck, size)
    span, total = range(len(expected)), max(seen.total(), 1)
    return Dealt(
        hands=tuple(seen[n] for n in span),
        expected=tuple(round(expected[n], 2) for n in span),
        mean=round(sum(n * seen[n] for n in span) / total, 3),
        expected_mean=round(fsum(n * expected[n] for n in span) / total, 3),
    )
