"""All that follows from what is stored: the games, the standings, the tables and the champion."""

from dataclasses import replace
from functools import cached_property
from itertools import chain

from spades.app.base.errors import RefusedError
from spades.app.tournaments.desk.brackets import Bracket, play_out, seeded_lines
from spades.app.tournaments.desk.games import Game, game_between
from spades.app.tournaments.desk.standings import rank
from spades.app.tournaments.messages import PairStanding
from spades.app.tournaments.tournament import MOST_CALLS, MOST_PAIRS, Call, Stage, Tournament
from spades.rules.house_rules import Rules
from spades.rules.rules_text import rules_from_mapping


class Draw:
    """A tournament, worked out as far as it is asked."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament, self.settings = tournament, tournament.settings

    @cached_property
    def opening(self) -> list[list[Game]]:
        """The rounds before any knockout."""
        tournament = self.tournament
        return [
            [game_between(tournament, f"q{number}", "opening", sides) for sides in one.games]
            for number, one in enumerate(tournament.rounds, 1)
        ]

    @cached_property
    def current(self) -> int | None:
        """The place in `opening` of the first round that has a game to play."""
        unfinished = (n for n, games in enumerate(self.opening) if not all(g.result for g in games))
        return next(unfinished, None)

    @cached_property
    def last_played(self) -> int:
        """The number of the last round of `opening` with a result entered, or 0."""
        entered, numbers = self.tournament.results, range(len(self.opening), 0, -1)
        return next((n for n in numbers if any(g.id in entered for g in self.opening[n - 1])), 0)

    @property
    def begun(self) -> int:
        """How many rounds of `opening` can no longer be drawn again."""
        if self.current is None:
            return len(self.opening)
        return max(self.current + 1, self.last_played)

    @property
    def active(self) -> list[int]:
        """The pairs that have not withdrawn, as they were drawn."""
        return [pair for pair in self.tournament.order if not self.tournament.pairs[pair].withdrawn]

    @cached_property
    def standings(self) -> list[PairStanding]:
        """Of the opening rounds. A pair that withdrew before any playoff comes last."""
        tournament = self.tournament
        if not tournament.rounds:
            return []
        results = (game.result for games in self.opening for game in games if game.result)
        byes = (one.bye for one in tournament.rounds[: self.begun] if one.bye is not None)
        gone = set(tournament.order) - set(tournament.field or self.active)
        return rank(tournament, results, byes, gone)

    @cached_property
    def lines(self) -> list[int | None]:
        """Where the bracket starts from, once there is one."""
        if self.tournament.lines or not self.tournament.field:
            return self.tournament.lines
        size = min(self.settings.playoff, len(self.tournament.field))
        return seeded_lines([line.pair for line in self.standings[:size]])

    @cached_property
    def bracket(self) -> Bracket:
        """The knockout."""
        return play_out(self.tournament, self.lines)

    @cached_property
    def games(self) -> dict[str, Game]:
        """Each game whose two pairs are known, in the order of play."""
        return {game.id: game for game in chain(*self.opening, *self.bracket.rounds) if game.id}

    @property
    def champion(self) -> int | None:
        """The winner, once there is one."""
        if self.settings.format in ("round-robin", "league"):
            return self.standings[0].pair if self.opening and self.current is None else None
        return self.bracket.champion

    @cached_property
    def ready(self) -> list[Game]:
        """The games to play now. A round of `opening` waits for the one before it."""
        games = chain(*self.bracket.rounds) if self.current is None else self.opening[self.current]
        return [game for game in games if game.is_open]

    @cached_property
    def calls(self) -> dict[str, Call]:
        """The games at the tables. A stored call stands if it can, and free tables are filled."""
        if self.settings.format == "league":
            return {}
        free = list(range(1, (self.settings.tables or MOST_PAIRS) + 1))
        calls: dict[str, Call] = {}
        busy: set[int] = set()

        def seat(call: Call) -> None:
            game = self.games.get(call.game)
            if game and game.is_open and call.table in free and busy.isdisjoint(game.sides):
                calls[call.game] = call
                free.remove(call.table)
                busy.update(game.sides)

        for call in self.tournament.calls:
            seat(call)
        for game in self.ready:
            if free:
                seat(Call(game.id, free[0]))
        return calls

    def store_calls(self) -> None:
        """Keep the tables as they are now.

        The call of a game that has left the draw is kept in its place, so that taking back a
        correction gives the game its table and its clock again.
        """
        kept = [
            call
            for call in self.tournament.calls
            if call.game not in self.games or self.calls.get(call.game) == call
        ]
        kept += [call for call in self.calls.values() if call not in kept]
        while len(kept) > MOST_CALLS:
            kept.remove(next(call for call in kept if call.game not in self.calls))
        self.tournament = self.tournament.model_copy(update={"calls": kept})

    def find(self, game_id: str) -> Game:
        """A game that is in the draw."""
        if game_id not in self.games:
            raise RefusedError("missing", "That game is not in the draw, which may have changed")
        return self.games[game_id]

    def stage_of(self, game: Game) -> Stage:
        """A game's target and clock."""
        stage: Stage = getattr(self.settings, game.stage)
        return stage

    def rules_of(self, game: Game) -> Rules:
        """The rules, with the target of a game's stage."""
        return replace(rules_from_mapping(self.settings.rules), target=self.stage_of(game).target)

    def ends_at(self, game: Game) -> float | None:
        """When a game's clock runs out, if it is running."""
        call, minutes = self.calls.get(game.id), self.stage_of(game).minutes
        return call.started_at + 60 * minutes if call and call.started_at and minutes else None
