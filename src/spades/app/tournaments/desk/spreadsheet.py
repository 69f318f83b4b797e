"""Results and standings as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence

from spades.app.tournaments.desk.draw import Draw
from spades.app.tournaments.desk.showing import opening_rounds, show
from spades.app.tournaments.tournament import Tournament

_TIE_BREAKS = {
    "between": "the games between them",
    "difference": "points difference",
    "scored": "points scored",
    "draw": "the draw",
}


def as_csv(tournament: Tournament, part: str) -> str:
    """The `results` or the `standings`. A spreadsheet needs the BOM to read names as UTF-8."""
    text, draw = io.StringIO(), Draw(tournament)
    names = [_as_text(pair.name) for pair in tournament.pairs]
    csv.writer(text).writerows((_results if part == "results" else _standings)(draw, names))
    return "\ufeff" + text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{name}" if name[0] in "=+-@＝＋－＠" else name  # noqa: RUF001


def _results(draw: Draw, names: Sequence[str]) -> Iterator[Sequence[object]]:
    yield "Round", "Pair", "Score", "Opponents", "Their score", "Winner", "Ended", "Counts"
    shown = show(draw)
    games = [game for one in (*opening_rounds(draw), *shown.bracket) for game in one.games]
    for counts, listed in (("yes", games), ("no", shown.set_aside)):
        for game in listed:
            if game.winner is not None:
                one, other = (names[pair] for pair in game.pairs if pair is not None)
                ours, theirs = game.scores or ("", "")
                yield game.round, one, ours, other, theirs, names[game.winner], game.how, counts


def _standings(draw: Draw, names: Sequence[str]) -> Iterator[Sequence[object]]:
    yield "Place", "Pair", "Played", "Won", "Lost", "Byes", "For", "Against", "Tie split by"
    for place, line in enumerate(draw.standings, 1):
        figures = line.played, line.wins, line.losses, line.byes, line.scored, line.conceded
        split_by = ", then ".join(_TIE_BREAKS[name] for name in line.split_by)
        yield place, names[line.pair], *figures, split_by
