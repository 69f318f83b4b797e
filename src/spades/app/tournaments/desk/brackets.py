"""Single and double elimination, played out from the first line as far as the results go."""

from collections.abc import Sequence
from typing import NamedTuple

from spades.app.tournaments.desk.games import NOBODY, UNKNOWN, Game, game_between
from spades.app.tournaments.tournament import StageName, Tournament


class Bracket(NamedTuple):
    """The rounds in the order of play, and the winner of the last."""

    rounds: list[list[Game]]
    champion: int | None


class _Place(NamedTuple):
    pair: int
    source: str = ""


_EMPTY = _Place(NOBODY, "Bye")


def seeded_lines(seeds: Sequence[int]) -> list[int | None]:
    """The best seeds get the byes, and meet as late as can be."""
    ranks = [0]
    while len(ranks) < len(seeds):
        ranks = [one for rank in ranks for one in (rank, 2 * len(ranks) - 1 - rank)]
    return [seeds[rank] if rank < len(seeds) else None for rank in ranks]


def play_out(tournament: Tournament, lines: Sequence[int | None]) -> Bracket:
    """The bracket that starts from these lines."""
    if not lines:
        return Bracket([], None)
    is_double, play = tournament.settings.format == "double", _Play(tournament)
    unbeaten = [_EMPTY if pair is None else _Place(pair) for pair in lines]
    beaten: list[_Place] = []
    while len(unbeaten) > 1:
        to_go = len(unbeaten).bit_length() - 1
        stage: StageName = "knockout" if is_double or to_go > 1 else "final"
        unbeaten, dropped = play.round(f"w{to_go}", stage, unbeaten)
        if not is_double:
            continue
        if beaten:
            # Those who drop cross over, so that two pairs meet again as late as can be.
            half = len(dropped) // 2
            is_reversed = (len(lines) // len(dropped)).bit_length() % 2
            dropped = dropped[::-1] if is_reversed else dropped[half:] + dropped[:half]
            mixed = [place for game in zip(beaten, dropped, strict=True) for place in game]
            dropped, _ = play.round(f"l{2 * to_go - 1}", stage, mixed)
        beaten = play.round(f"l{2 * to_go - 2}", stage, dropped)[0] if to_go > 1 else dropped
    champion = unbeaten[0]
    if is_double:
        (winner,), (loser,) = play.round("f1", "final", [champion, beaten[0]])
        if winner.pair not in (UNKNOWN, champion.pair):
            (winner,), _ = play.round("f2", "final", [loser, winner])
        champion = winner
    return Bracket(play.rounds, None if champion.pair < 0 else champion.pair)


class _Play:
    def __init__(self, tournament: Tournament) -> None:
        self._tournament, self._count = tournament, 0
        self.rounds: list[list[Game]] = []

    def round(
        self, key: str, stage: StageName, places: Sequence[_Place]
    ) -> tuple[list[_Place], list[_Place]]:
        """Play neighbours against each other, and return the winners and the losers."""
        games, winners, losers = [], [], []
        for one, other in zip(places[::2], places[1::2], strict=True):
            game = game_between(self._tournament, key, stage, (one.pair, other.pair))
            if NOBODY in game.sides:
                number = None
                winners.append(other if one.pair == NOBODY else one)
                losers.append(_EMPTY)
            else:
                number = self._count = self._count + 1
                winner, loser = game.result[:2] if game.result else (UNKNOWN, UNKNOWN)
                winners.append(_Place(winner, f"Winner of {number}"))
                losers.append(_Place(loser, f"Loser of {number}"))
            games.append(game._replace(number=number, sources=(one.source, other.source)))
        self.rounds.append(games)
        return winners, losers
