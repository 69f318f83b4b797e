"""Who meets whom before any knockout.

The pairing libraries that fit a phone start from a fixed field. A desk must go on from the games
already played when pairs come and go, so that is done here.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from random import Random

from spades.app.tournaments.tournament import Round

_BYE = -1
_STEPS_A_TRY, _STEPS_IN_ALL = 200, 4000
"""The search is counted in steps, so that it ends alike on every machine."""


def circle(pairs: Sequence[int]) -> list[Round]:
    """A round robin. With an odd number, each pair has one bye."""
    *ring, fixed = [*pairs, _BYE] if len(pairs) % 2 else pairs
    rounds = []
    for turn in range(len(ring)):
        across = range(1, len(ring) // 2 + 1)
        games = [(ring[turn - step], ring[(turn + step) % len(ring)]) for step in across]
        rounds.append(_round([*games, (ring[turn], fixed)]))
    return rounds


def round_robin(pairs: Sequence[int], legs: int, begun: Sequence[Round]) -> list[Round]:
    """The rounds that have begun, and the rest. The last of those takes any games that fit in."""
    rounds, met = [list(one.games) for one in begun], _meetings(begun)
    busy = [{pair for game in games for pair in game} for games in rounds]
    plan = circle(pairs) * legs
    first, turn = max(len(begun) - 1, 0), len(begun) % len(plan)
    for planned in plan[turn:] + plan[:turn]:
        for game in planned.games:
            if met[frozenset(game)] >= legs:
                continue
            met[frozenset(game)] += 1
            free = (n for n in range(first, len(rounds)) if busy[n].isdisjoint(game))
            if (place := next(free, len(rounds))) == len(rounds):
                rounds.append([])
                busy.append(set())
            rounds[place].append(game)
            busy[place].update(game)
    return [Round(games=games) for games in rounds]


def qualifying(pairs: Sequence[int], count: int, begun: Sequence[Round]) -> list[Round]:
    """So many rounds in all, with the fairest byes and then the fewest second meetings."""
    if len(pairs) < 2 or count <= len(begun):
        return list(begun)
    best = [*begun, *islice(cycle(circle(pairs)), len(begun), count)]
    search = _Search(pairs)
    while begun and (faults := _faults(pairs, best, len(begun))) != (0, 0) and search.has_time:
        plan = list(begun)
        while len(plan) < count:
            plan.append(search.next_round(plan))
        if _faults(pairs, plan, len(begun)) < faults:
            best = plan
    return best


def with_latecomers(rounds: Sequence[Round], pairs: Iterable[int]) -> Round:
    """The last round, with a game for any two pairs that have none in it and have not met."""
    last, met = rounds[-1], _meetings(rounds)
    games = list(last.games)
    idle = [pair for pair in pairs if not any(pair in game for game in games)]
    while idle:
        pair = idle.pop(0)
        if (other := next((p for p in idle if not met[frozenset((pair, p))]), None)) is not None:
            idle.remove(other)
            games.append((pair, other))
    return Round(games=games, bye=None if any(last.bye in game for game in games) else last.bye)


class _Search:
    """Backtracking for one round at a time, from a different shuffle each time."""

    def __init__(self, pairs: Sequence[int]) -> None:
        self._pairs, self._rng = list(pairs), Random(0)
        self._steps = self._last_step = 0
        self._fresh: dict[int, set[int]] = {}

    @property
    def has_time(self) -> bool:
        return self._steps < _STEPS_IN_ALL

    def next_round(self, rounds: Sequence[Round]) -> Round:
        pairs, met = self._pairs, _meetings(rounds)
        self._rng.shuffle(pairs)
        counts = {p: {q: met[frozenset((p, q))] for q in pairs if q != p} for p in pairs}
        least = min(min(row.values()) for row in counts.values())
        self._fresh = {p: {q for q, n in row.items() if n == least} for p, row in counts.items()}
        self._fresh[_BYE] = _due_a_bye(pairs, rounds)
        waiting = [_BYE, *pairs] if len(pairs) % 2 else pairs
        repeats = 0
        while True:
            self._last_step = self._steps + _STEPS_A_TRY
            if (games := self._match(waiting, repeats)) is not None:
                return _round(games)
            repeats += 1

    def _match(self, waiting: list[int], repeats: int) -> list[tuple[int, int]] | None:
        """Games for all who are waiting, of which at most so many are second meetings."""
        if not waiting:
            return []
        self._steps += 1
        left = set(waiting)
        hardest = min(waiting, key=lambda p: (p != _BYE, len(self._fresh[p] & left)))
        fresh = self._fresh[hardest]
        for other in sorted(waiting, key=lambda pair: pair not in fresh):
            spare = repeats - (other not in fresh)
            if self._steps > self._last_step or spare < (repeats if hardest == _BYE else 0):
                break
            rest = [pair for pair in waiting if pair not in (hardest, other)]
            if other != hardest and (games := self._match(rest, spare)) is not None:
                return [(other, hardest), *games]
        return None


def _round(games: Sequence[tuple[int, int]]) -> Round:
    bye = next((pair for pair, other in games if other == _BYE), None)
    return Round(games=[game for game in games if _BYE not in game], bye=bye)


def _meetings(rounds: Iterable[Round]) -> Counter[frozenset[int]]:
    return Counter(frozenset(game) for one in rounds for game in one.games)


def _due_a_bye(pairs: Sequence[int], rounds: Iterable[Round]) -> set[int]:
    """Those who have had the most games."""
    games = Counter(pair for one in rounds for game in one.games for pair in game)
    most = max(games[pair] for pair in pairs)
    return {pair for pair in pairs if games[pair] == most}


def _faults(pairs: Sequence[int], rounds: Sequence[Round], start: int) -> tuple[int, int]:
    """The unfair byes and the second meetings, from one round on."""
    unfair = sum(
        rounds[place].bye not in (None, *_due_a_bye(pairs, rounds[:place]))
        for place in range(start, len(rounds))
    )
    new_meetings = len(_meetings(rounds)) - len(_meetings(rounds[:start]))
    return unfair, sum(len(one.games) for one in rounds[start:]) - new_meetings
