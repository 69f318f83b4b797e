"""Quick match: who sits with whom."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from itertools import combinations, product

from spades.app.base.caller import PlayerId
from spades.rules.seats import Seat

BOTS_OFFERED_SECONDS = 15
FIRST_REACH = 150
REACH_PER_SECOND = 20


@dataclass(frozen=True)
class Party:
    """One player, or two who will be partners."""

    players: tuple[PlayerId, ...]
    rating: float
    waited: float

    @property
    def reach(self) -> float:
        """How far from its own a rating may be. It grows with the wait."""
        return FIRST_REACH + REACH_PER_SECOND * self.waited

    @property
    def is_offered_bots(self) -> bool:
        """Whether it has waited long enough to be offered bots in the empty seats."""
        return self.waited >= BOTS_OFFERED_SECONDS


def gather(
    own: Party, others: Iterable[Party], blocks: Set[tuple[PlayerId, PlayerId]], *, bots: bool
) -> list[Party] | None:
    """The closest parties that fill a table with this one or, with bots, the most that fit."""

    def fit(one: Party, other: Party) -> bool:
        pairs = product(one.players, other.players)
        is_blocked = any(pair in blocks or pair[::-1] in blocks for pair in pairs)
        return not is_blocked and abs(one.rating - other.rating) <= min(one.reach, other.reach)

    def people(parties: Iterable[Party]) -> int:
        return sum(len(party.players) for party in parties)

    near = sorted(
        (other for other in others if fit(own, other)),
        key=lambda other: abs(other.rating - own.rating),
    )
    best = [own] if bots else None
    for count in (1, 2, 3):
        for chosen in combinations(near, count):
            group = [own, *chosen]
            if people(group) > len(Seat) or not all(fit(*two) for two in combinations(chosen, 2)):
                continue
            if people(group) == len(Seat):
                return group
            if best and people(group) > people(best) and all(p.is_offered_bots for p in chosen):
                best = group
    return best


def seat(parties: Sequence[Party]) -> dict[PlayerId, Seat]:
    """Pairs sit together. Of four alone, the strongest and the weakest are partners."""
    pairs = [party for party in parties if len(party.players) == 2]
    alone = sorted((party for party in parties if party not in pairs), key=lambda p: -p.rating)
    players = [player for party in (*pairs, *alone) for player in party.players]
    if pairs:
        order = (Seat.SOUTH, Seat.NORTH, Seat.WEST, Seat.EAST)
    else:
        order = (Seat.SOUTH, Seat.WEST, Seat.EAST, Seat.NORTH)
    return dict(zip(players, order, strict=False))
