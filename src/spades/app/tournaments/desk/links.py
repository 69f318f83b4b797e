"""The links between a desk and a pad: a ticket opens a game's pad, and a slip brings its result.

Each holds all that it says, so neither needs a network. Anyone could write one, so a ticket only
offers a pad, and a slip only offers a result to the organiser. A new field needs a default.
"""

from typing import Literal, Self

from pydantic import Field, ValidationError

from spades.app.base.belongings import Moment
from spades.app.base.codes import hash_of
from spades.app.base.compression import compress, decompress
from spades.app.base.errors import RefusedError
from spades.app.base.messages import Message, Name
from spades.app.base.versions import VERSION_LENGTH
from spades.app.pads.messages import FixtureTitle, Pad, PadEntries, PadFixture
from spades.app.rules.catalogue import rules_in_force
from spades.app.rules.messages import Options
from spades.app.tournaments.desk.draw import Draw
from spades.app.tournaments.desk.games import Game, result_of
from spades.app.tournaments.desk.titles import round_title
from spades.app.tournaments.messages import TicketShown
from spades.app.tournaments.tournament import GameId, How, Result, Score, Tournament
from spades.rules.house_rules import Rules
from spades.rules.rules_text import rules_from_mapping

_MOST_BYTES = 4000


class _Link(Message):
    tournament: str = Field(pattern=r"^[0-9a-f]{12}$")
    game: GameId

    @property
    def token(self) -> str:
        """The text that goes in the address."""
        return compress(self.model_dump_json(exclude_defaults=True).encode())

    @classmethod
    def read(cls, token: str) -> Self:
        """The link that a token holds."""
        try:
            return cls.model_validate_json(decompress(token, _MOST_BYTES) or b"")
        except ValidationError:
            message = "This link is damaged or cut short: scan it again"
            raise RefusedError("invalid", message) from None


class Ticket(_Link):
    """A game to keep the score of. The pair that was entered first sits North and South."""

    title: FixtureTitle
    names: tuple[Name, Name, Name, Name]
    rules: Options
    minutes: int = Field(default=0, ge=0, le=240)
    ends_at: Moment | None = None

    @property
    def pad_origin(self) -> str:
        """What every pad of this game has for its first version."""
        return hash_of(f"{self.tournament}/{self.game}")[:VERSION_LENGTH]

    @property
    def entries(self) -> PadEntries:
        """Its pad, before the first hand."""
        if rules_from_mapping(self.rules).table != "partners":
            raise RefusedError("invalid", "This link is not for a game between two pairs")
        return PadEntries(
            names=list(self.names),
            rules=self.rules,
            minutes=self.minutes,
            ends_at=self.ends_at,
            fixture=PadFixture(tournament=self.tournament, game=self.game, title=self.title),
        )

    @property
    def shown(self) -> TicketShown:
        """What a player sees before taking it."""
        rules = rules_in_force(rules_from_mapping(self.entries.rules))
        return TicketShown(
            title=self.title, names=list(self.names), rules=rules, minutes=self.minutes
        )


class Slip(_Link):
    """A pad's result. The pair that was entered first comes first."""

    scores: tuple[Score, Score]
    winner: Literal[0, 1]
    on_time: bool = False
    rules: str = Field(max_length=8)

    @classmethod
    def of(cls, pad: Pad) -> "Slip":
        """The result of a finished pad that a ticket opened."""
        if not pad.fixture or not pad.final_hand or pad.winner not in ("NS", "EW"):
            raise RefusedError("illegal", "This pad has no result to give to a desk")
        ours, theirs = pad.sheet[pad.final_hand - 1].sides
        try:
            return cls(
                tournament=pad.fixture.tournament,
                game=pad.fixture.game,
                scores=(ours.total, theirs.total),
                winner=0 if pad.winner == "NS" else 1,
                on_time=pad.ended_on_time,
                rules=_digest(rules_from_mapping(pad.rules.options)),
            )
        except ValidationError:
            raise RefusedError("invalid", "A desk cannot take this pad's result") from None

    def result_of(self, game: Game) -> Result:
        """What it claims for its game."""
        first, second = sorted(game.sides)
        in_order = game._replace(sides=(first, second))
        how: How = "clock" if self.on_time else "played"
        return result_of(in_order, self.scores, how, in_order.sides[self.winner])

    def was_played_by(self, rules: Rules) -> bool:
        """Whether the pad had these rules."""
        return self.rules == _digest(rules)


def tickets(tournament: Tournament, origin: str, game_id: str) -> dict[str, str]:
    """The token for one game, or else for each that is at a table or is ready for one."""
    draw = Draw(tournament)
    keys = [game_id] if game_id else [*draw.calls, *(game.id for game in draw.ready)]
    return {key: _ticket(draw, origin, draw.find(key)).token for key in keys}


def _ticket(draw: Draw, origin: str, game: Game) -> Ticket:
    (north, south), (east, west) = (draw.tournament.pairs[p].players for p in sorted(game.sides))
    return Ticket.model_validate(
        {
            "tournament": origin,
            "game": game.id,
            "title": f"{draw.settings.name}: {round_title(draw, game.round)}",
            "names": (north, east, south, west),
            "rules": draw.rules_of(game).changes(),
            "minutes": draw.stage_of(game).minutes,
            "ends_at": (ends_at := draw.ends_at(game)) and round(ends_at),
        }
    )


def _digest(rules: Rules) -> str:
    return hash_of(repr(rules))[:8]
