"""What a match measures."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal

from spades.rules.actions import is_nil
from spades.rules.progress import Progress
from spades.rules.scoring import SideScore
from spades.rules.seats import Seat

Verdict = Literal["low", "high"]


@dataclass(frozen=True)
class PlayerStats:
    """How one player did. A rate is None when there was nothing to count."""

    points: float | None
    """Points a hand, for one side."""
    mean_bid: float | None
    """Where a side bids as one, each partner has a share of the contract."""
    nil_rate: float | None
    """The share of its bids that were nil, blind or not."""
    nils_made: float | None
    set_rate: float | None
    """The share of its contracts that were set."""
    bag_rate: float | None
    """Bags a hand, for one side."""
    ms_mean: float | None
    """Milliseconds for a choice among two or more bids or cards."""
    ms_p99: float | None


@dataclass(frozen=True)
class MatchResult:
    """The share of games that the first player won, give or take `ci95`."""

    a_wins: float
    ci95: float
    games: int
    a: PlayerStats
    b: PlayerStats
    verdict: Verdict | None = None
    """Which of a sequential test's two shares the games point to, if it has decided."""
    llr: float | None = None
    """A sequential test's log-likelihood ratio."""


@dataclass
class Tally:
    """One player's running counts."""

    counts: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)

    def add_hand(self, progress: Progress, score: SideScore, seats: Sequence[Seat]) -> None:
        """Count what one of the player's sides did in a hand played out, and its seats' bids."""
        if progress.thrown_in:
            return
        self.counts.update(hands=1, points=score.points, bags=score.new_bags)
        if progress.contract(score.side):
            self.counts.update(contracts=1, sets=score.was_set)
        for seat, share in progress.shares.items():
            if seat in seats:
                nil, made = is_nil(progress.bids[seat]), seat in progress.live_nils
                self.counts.update(bids=1, bid=share, nils=nil, nils_made=made)

    def add(self, other: "Tally") -> None:
        """Take in another tally of the same player."""
        self.counts.update(other.counts)
        self.seconds += other.seconds

    def stats(self) -> PlayerStats:
        """The counts as rates."""

        def rate(part: str, whole: str) -> float | None:
            return round(self.counts[part] / self.counts[whole], 4) if self.counts[whole] else None

        times = sorted(1000 * seconds for seconds in self.seconds)
        return PlayerStats(
            points=rate("points", "hands"),
            mean_bid=rate("bid", "bids"),
            nil_rate=rate("nils", "bids"),
            nils_made=rate("nils_made", "nils"),
            set_rate=rate("sets", "contracts"),
            bag_rate=rate("bags", "hands"),
            ms_mean=round(fmean(times), 3) if times else None,
            ms_p99=round(times[len(times) * 99 // 100], 3) if times else None,
        )


def share_and_interval(rounds: Sequence[Sequence[bool]]) -> tuple[float, float]:
    """The share of games won, and half its 95% interval.

    The games of a round share their deals, so the round is the independent sample.
    """
    games = sum(map(len, rounds))
    share = sum(map(sum, rounds)) / games
    spread = sum((sum(wins) - share * len(wins)) ** 2 for wins in rounds)
    if len(rounds) < 2 or math.isclose(spread, 0, abs_tol=1e-9):
        # With no spread to measure, the rule of three bounds how often a round could differ.
        return share, min(3 / len(rounds), 1) * max(share, 1 - share)
    return share, 1.96 * math.sqrt(spread * len(rounds) / (len(rounds) - 1)) / games
