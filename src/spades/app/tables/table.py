"""All that is stored of a table. Who is connected is not: that belongs to its room."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, TypeAlias

from spades.app.base.caller import PlayerId
from spades.app.base.codes import new_code
from spades.app.tables.kinds import ORDINARY, Kind, StoredKind
from spades.bots.levels import Level
from spades.rules.actions import Choice
from spades.rules.game import Game
from spades.rules.hand import Hand
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.seats import Seat

Emblem: TypeAlias = Literal["spade", "heart", "club", "diamond", "crown", "bolt", "cat", "flower"]


class Status(StrEnum):
    """How far a table has got."""

    LOBBY = "lobby"
    PLAYING = "playing"
    BETWEEN_GAMES = "between-games"
    """It has a set number of games, and more to come."""
    REMATCH = "rematch"
    """Its game is over, and its people may play another."""
    FINISHED = "finished"
    """Nothing more can be played here."""


@dataclass(frozen=True)
class Setup:
    """The host's choices."""

    rules: Rules = CLASSIC
    partner_level: Level = Level.EXPERT
    opponent_level: Level = Level.INTERMEDIATE
    turn_seconds: int | None = None
    hints_allowed: bool = False
    fixed_bots: bool = False
    """Bots use their full budget and fixed seeds, so the same choices give the same game."""
    bot_seed: int | None = None
    """The `Match.bot_seed` of a game that this table repeats."""
    seat_levels: dict[Seat, Level] = field(default_factory=dict)
    """The bots that have a level of their own."""


@dataclass(frozen=True)
class Person:
    """A player who has joined a table. `id` is what the others know them by."""

    id: int
    player: PlayerId
    name: str
    seat: Seat | None
    emblem: Emblem | None = None


@dataclass(frozen=True)
class Participant:
    """A player who has held a seat in a game, and so has seen its cards."""

    player: PlayerId
    name: str
    seat: Seat


@dataclass(frozen=True)
class Match:
    """A game, with who played it and when. Times are seconds since 1970."""

    id: str
    number: int
    game: Game
    levels: dict[Seat, Level]
    """The bot for each seat, including the stand-in for a person's."""
    participants: tuple[Participant, ...]
    started_at: float
    ended_at: float | None = None

    @property
    def bot_seed(self) -> int:
        """What its bots' seeds follow from, where they must repeat. It owes nothing to the deal."""
        return int(self.started_at * 1000)

    def setup_for(self, seat: Seat) -> Setup:
        """A setup under which someone in a seat has this game's rules and bots."""
        rules, levels = self.game.rules, self.levels
        partner = levels[rules.partner_of(seat) or seat]
        return Setup(rules, partner, levels[rules.seat_after(seat)], seat_levels=levels)

    def name_at(self, seat: Seat) -> str:
        """The last person to hold a seat, or else its bot."""
        names = [participant.name for participant in self.participants if participant.seat is seat]
        return names[-1] if names else f"{self.levels[seat].title()} bot"

    def seat_of(self, player: PlayerId) -> Seat | None:
        """The one seat that a player has held in this game."""
        return next(
            (participant.seat for participant in self.participants if participant.player == player),
            None,
        )


@dataclass(frozen=True)
class Proposal:
    """A blind call that the seat on turn has put to its partner, who is a person."""

    asked: Seat
    call: Choice
    keen: bool = True
    """False from a bot that would rather look, and leaves it to the partner."""


@dataclass(frozen=True)
class Absence:
    """The turns that a bot has taken for a person."""

    turns: int = 0
    excused: bool = False
    """The person has not been back since the server failed."""


@dataclass(frozen=True)
class SeatRequest:
    """A player says that they are a person who is away, and has lost that person's cookie."""

    player: PlayerId
    person: int
    agreed: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Claim:
    """A seat took so many of a hand's last tricks without playing them out."""

    seat: Seat
    tricks: int


@dataclass(frozen=True)
class Table:
    """A table. Playing alone is one that is not `shared`."""

    code: str
    setup: Setup
    people: tuple[Person, ...]
    host: int | None
    shared: bool = False
    kind: StoredKind = ORDINARY
    last_hand: int | None = None
    """The hand after which the game stops, if its kind plays a set number."""
    joined: int = 1
    """How many have ever joined, so that no id is used twice."""
    removed: frozenset[PlayerId] = frozenset()
    match: Match | None = None
    state: int = 0
    """Counts actions and deals. It never falls, whatever becomes of the game's actions."""
    pausing: bool = False
    """The hand that just ended is still shown, although the game has dealt the next."""
    ready: frozenset[int] = frozenset()
    looked: frozenset[Seat] = frozenset()
    """The seats that have seen this hand's cards, and so given up going blind."""
    proposal: Proposal | None = None
    absent_host: int | None = None
    """The absent host, while `host` stands in for them."""
    seen: int = 0
    """The latest state that the person on turn has had on screen, where turns are timed."""
    absences: dict[Seat, Absence] = field(default_factory=dict)
    hurried: bool = False
    """In this hand a bot has searched less than usual, because the server was busy."""
    stand_ins: dict[int, bool] = field(default_factory=dict)
    """The people for whom a bot was asked to play, and whether each has been away since."""
    seat_request: SeatRequest | None = None
    finishing: frozenset[Seat] = frozenset()
    """The seats whose people have left the rest of this hand to Expert."""
    claim: Claim | None = None
    """How this hand ended, if by a claim."""
    revealed: Seat | None = None
    """On one device: the seat on turn, once its person has asked to see the cards."""
    revision: int = 0
    """Counts changes, so that a save made from an out-of-date table is refused."""
    changed_at: float = 0
    """The time of the latest change. To a step that is making one, it is the present."""

    def but(self, **changes: object) -> "Table":
        """As `dataclasses.replace`, which for so many fields costs more than playing a card."""
        table = object.__new__(Table)
        vars(table).update(vars(self), **changes)
        return table

    @property
    def hand(self) -> Hand | None:
        """The hand on show."""
        return self.match.game.hands[-2 if self.pausing else -1] if self.match else None

    @property
    def turn(self) -> Seat | None:
        """The seat that the hand on show is waiting for, to act or to answer a proposal."""
        if self.is_closed:
            return None
        if self.proposal:
            return self.proposal.asked
        hand = self.hand
        return hand.progress.turn if hand else None

    @property
    def is_over(self) -> bool:
        """Whether a game has been won or its `last_hand` played, and no other begun."""
        return self.match is not None and self.match.ended_at is not None

    @property
    def is_closed(self) -> bool:
        """Whether its kind's closing time has come."""
        closing_time = self.kind.closing_time()
        return closing_time is not None and self.changed_at >= closing_time

    @property
    def status(self) -> Status:
        """The one answer to whether it is waiting, playing or finished. It is stored too."""
        if self.is_closed:
            return Status.FINISHED
        if self.match is None:
            return Status.LOBBY
        if self.match.ended_at is None:
            return Status.PLAYING
        if (games := self.kind.game_count()) is None:
            return Status.REMATCH
        return Status.BETWEEN_GAMES if self.match.number < games else Status.FINISHED

    @property
    def in_game(self) -> bool:
        """Whether a game is under way."""
        return self.status is Status.PLAYING

    @property
    def is_locked(self) -> bool:
        """Whether its seats are settled for good."""
        return self.kind.fixed_seats and self.match is not None

    @property
    def waits(self) -> bool:
        """Whether a turn waits for a person however long they are away."""
        return not (self.setup.turn_seconds or self.kind.counts_absence)

    @property
    def seated(self) -> tuple[Person, ...]:
        """The people who have a seat."""
        return tuple(person for person in self.people if person.seat)

    @property
    def own_bots(self) -> dict[Seat, str]:
        """The names of its kind's own bots, where the rules and the people leave them a seat."""
        seats, bots = self.setup.rules.seats, self.kind.own_bots().items()
        return {seat: name for seat, name in bots if seat in seats and not self.person_at(seat)}

    def person_of(self, player: PlayerId) -> Person | None:
        """A player's place here, if they have joined."""
        return next((person for person in self.people if person.player == player), None)

    def person_at(self, seat: Seat | None) -> Person | None:
        """The person in a seat, or None where a bot sits."""
        return next((person for person in self.people if seat and person.seat is seat), None)

    def seat_shown_to(self, player: PlayerId) -> Seat | None:
        """Whose cards a player sees. A finished game stays as it was played, whoever moves."""
        person = self.person_of(player)
        if person and self.match and self.is_over:
            return self.match.seat_of(player)
        if person and self.kind.one_device:
            return self.revealed
        return person.seat if person else None

    def level_at(self, seat: Seat) -> Level:
        """The level of the bot that plays a seat, or would stand in for its person."""
        if self.match and self.in_game:
            return Level.EXPERT if seat in self.finishing else self.match.levels[seat]
        if seat in self.setup.seat_levels and not self.person_at(seat):
            return self.setup.seat_levels[seat]
        with_a_person = self.person_at(seat) or self.person_at(self.setup.rules.partner_of(seat))
        return self.setup.partner_level if with_a_person else self.setup.opponent_level

    def admits(self, player: PlayerId) -> bool:
        """Whether a player may see this table."""
        if self.shared and not self.is_locked:
            return player not in self.removed
        return self.person_of(player) is not None


def new_table(
    player: PlayerId,
    name: str | None,
    setup: Setup,
    now: float,
    *,
    shared: bool = False,
    kind: Kind = ORDINARY,
) -> Table:
    """A table with its host at South, and no game yet."""
    host = Person(1, player, name or "Player", Seat.SOUTH)
    return Table(new_code(), setup, (host,), host.id, shared, kind, changed_at=now)
