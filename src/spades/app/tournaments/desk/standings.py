"""The standings: most wins, and how each tie was split."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from spades.app.tournaments.messages import PairStanding, TieBreak
from spades.app.tournaments.tournament import Result, Tournament


def rank(
    tournament: Tournament, results: Iterable[Result], byes: Iterable[int], last: Iterable[int]
) -> list[PairStanding]:
    """Every pair of the draw, best first. Those in `last` come below all the others."""
    records, below = _Records(tournament, results, byes), set(last)
    levels = {pair: (pair not in below, records.wins[pair]) for pair in tournament.order}
    return [
        records.line(pair, split_by)
        for level in _groups(levels)
        for pair, split_by in records.split(level)
    ]


class _Records:
    def __init__(
        self, tournament: Tournament, results: Iterable[Result], byes: Iterable[int]
    ) -> None:
        size = len(tournament.pairs)
        self._order, self._byes = tournament.order, Counter(byes)
        self._scored, self._conceded = [0] * size, [0] * size
        self._beat = [[0] * size for _ in range(size)]
        for winner, loser, winner_score, loser_score, _ in results:
            self._beat[winner][loser] += 1
            self._scored[winner] += winner_score
            self._conceded[winner] += loser_score
            self._scored[loser] += loser_score
            self._conceded[loser] += winner_score
        self.wins = [sum(row) + self._byes[pair] for pair, row in enumerate(self._beat)]

    def line(self, pair: int, split_by: Sequence[TieBreak]) -> PairStanding:
        losses = sum(row[pair] for row in self._beat)
        return PairStanding(
            pair=pair,
            played=sum(self._beat[pair]) + losses,
            wins=self.wins[pair],
            losses=losses,
            byes=self._byes[pair],
            scored=self._scored[pair],
            conceded=self._conceded[pair],
            split_by=list(dict.fromkeys(split_by)),
        )

    def split(self, level: Sequence[int]) -> Iterator[tuple[int, tuple[TieBreak, ...]]]:
        """Pairs that are level, in order. Those that a measure leaves level start again."""
        if len(level) == 1:
            yield level[0], ()
            return
        name, groups = next(
            (name, groups)
            for name, values in self._measures(level)
            if len(groups := _groups({pair: (value,) for pair, value in values.items()})) > 1
        )
        for group in groups:
            yield from ((pair, (name, *rest)) for pair, rest in self.split(group))

    def _measures(self, level: Sequence[int]) -> Iterator[tuple[TieBreak, dict[int, int]]]:
        beat = self._beat
        # The games between them compare only if each has met each other as often.
        if len({beat[p][q] + beat[q][p] for p, q in combinations(level, 2)}) == 1:
            yield "between", {pair: sum(beat[pair][other] for other in level) for pair in level}
        yield "difference", {pair: self._scored[pair] - self._conceded[pair] for pair in level}
        yield "scored", {pair: self._scored[pair] for pair in level}
        yield "draw", {pair: -self._order.index(pair) for pair in level}


def _groups(values: Mapping[int, tuple[int, ...]]) -> list[list[int]]:
    """The pairs that share each value, highest first."""
    sharing = defaultdict(list)
    for pair, value in values.items():
        sharing[value].append(pair)
    return [sharing[value] for value in sorted(sharing, reverse=True)]
