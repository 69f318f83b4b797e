"""A game as a backup holds it: read from the store, and replayed before it enters another."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from operator import not_
from typing import Annotated, Any, TypeAlias

from pydantic import Field, TypeAdapter, ValidationError
from sqlalchemy import Connection, Row, Select, select

from spades.app.base.belongings import LeftOut, Moment, Owner, Word
from spades.app.base.compression import compress, decompress
from spades.app.base.errors import RefusedError
from spades.app.base.messages import Message, StoredName
from spades.app.base.store.damage import DamagedError, Decoder
from spades.app.history.schema import MOST_COMPARED, TOKEN_LENGTH, history, mistakes, reviews
from spades.app.rules.messages import Options
from spades.app.tables import play
from spades.app.tables.games import replay
from spades.app.tables.kinds import KINDS, Kind, KindName
from spades.app.tables.own_bots import WithOwnBots
from spades.app.tables.queries import DOCUMENT, tables_of
from spades.app.tables.schema import games, participants, tables
from spades.app.tables.table import Match, Participant, Table, new_table
from spades.bots.levels import Level
from spades.coach.findings import HandReview
from spades.coach.habits import Habit
from spades.coach.played_hands import finished_by_number
from spades.rules.records import MAX_RECORD_BYTES
from spades.rules.rules_text import rules_from_mapping
from spades.rules.seats import Seat

_Count: TypeAlias = Annotated[int, Field(ge=0, le=10_000)]
_Token: TypeAlias = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$", max_length=TOKEN_LENGTH)]
_REVIEWS = TypeAdapter(list[HandReview])
_MOST_GROWTH = 30
"""Reviews shrink about eight times. Any that claim to grow by more than this are dropped."""
_MOST_REVIEW_BYTES = 40_000
"""For each hand."""


class SavedParticipant(Message):
    """Someone who played. Only their name leaves the store."""

    name: StoredName
    seat: Seat
    you: bool


class SavedTable(Message):
    """What a game under way needs, besides its actions."""

    subject: str | None
    looked: bool
    """Whether the player has seen this hand's cards."""
    looked_seats: list[Seat] = Field(default_factory=list, max_length=len(Seat))
    """The same for each of the people who share a device."""


class SavedMistake(Message):
    """A row of `mistakes`."""

    hand: _Count
    step: _Count
    habit: Habit | None
    loss: float = Field(ge=0, le=1)
    streak: _Count
    due_at: Moment | None


class SavedGame(Message):
    """A game in the player's history. All that follows from its actions is left out."""

    id: str = Field(pattern=r"^[0-9a-f]{32}$")
    kind: KindName
    rules: Options
    seed: str = Field(max_length=MAX_RECORD_BYTES, pattern=r"^[^\x00]*$")
    deals: str | None = Field(max_length=MAX_RECORD_BYTES)
    actions: str = Field(max_length=MAX_RECORD_BYTES)
    levels: dict[Seat, Level]
    bots: Word | None = None
    """The version of the bots that it began with, if that is known."""
    sitters: list[SavedParticipant] = Field(max_length=1000)
    started_at: Moment
    ended_at: Moment | None
    helped: bool
    against_people: bool
    compared: list[_Token] = Field(default=[], max_length=MOST_COMPARED, exclude_if=not_)
    table: SavedTable | None
    reviews: str
    """The coach's reviews, compressed, since they are many times the size of the rest."""
    mistakes: list[SavedMistake] = Field(max_length=5000)


_SAVED = Decoder(SavedGame, "game")
_COPIED = SavedGame.model_fields.keys() & games.c.keys()


def saved_games(connection: Connection, owner: Owner) -> Iterator[SavedGame | LeftOut]:
    """A player's games, oldest first."""
    own = history.c.player == owner.player

    def by_game(query: Select[*tuple[Any, ...]]) -> dict[str, list[Row[*tuple[Any, ...]]]]:
        found = defaultdict(list)
        for row in connection.execute(query.where(own)):
            found[row.game_id].append(row)
        return found

    def of_games(table: Any) -> Select[*tuple[Any, ...]]:  # noqa: ANN401
        return select(table).join(history, history.c.game_id == table.c.game_id)

    people = by_game(of_games(participants).order_by(participants.c.place))
    errors = by_game(
        of_games(mistakes).where(mistakes.c.player == owner.player).order_by("hand", "step")
    )
    is_seated = tables.c.code.in_(tables_of(owner.player)).label("seated")
    at_table = by_game(of_games(tables).add_columns(is_seated))
    rows = connection.execute(
        select(games, *history.c["seat", "helped", "opponents", "compared"])
        .join_from(history, games)
        .where(own)
        .order_by(games.c.started_at, games.c.id)
    ).all()
    for row in rows:
        kind, shown = KINDS.get(row.kind, Kind), at_table[row.id]
        is_own = owner.is_personal and not kind.takes_guests
        is_secret = kind.fixed_seats or (shown and not (is_own or kind.public_seed))
        if row.ended_at is None and is_secret:
            yield LeftOut.UNDER_WAY
            continue
        # A player whose devices were merged may have sat down twice.
        you = [one for one in people[row.id] if (one.player, one.seat) == (owner.player, row.seat)]
        fields = {name: getattr(row, name) for name in (*_COPIED, "helped")} | {
            "sitters": [
                {"name": one.name, "seat": one.seat, "you": one in you[:1]}
                for one in people[row.id]
            ],
            "against_people": row.opponents == "people",
            "compared": row.compared or [],
            "table": None,
            "reviews": _compressed_reviews(connection, row.id, row.seat),
            "mistakes": [
                {name: getattr(one, name) for name in SavedMistake.model_fields}
                for one in errors[row.id]
            ],
        }
        try:
            if row.ended_at is None and shown and shown[0].seated:
                table = DOCUMENT.text(shown[0].document, shown[0].code)
                fields["table"] = {
                    "subject": table.kind.saved_subject(),
                    "looked": bool(table.looked) and not kind.one_device,
                    "looked_seats": sorted(table.looked) if kind.one_device else [],
                }
            yield _SAVED.row(fields, row.id)
        except DamagedError:
            yield LeftOut.DAMAGED


def match_of(saved: SavedGame, owner: Owner) -> Match:
    """Replay a game."""
    game = replay(rules_from_mapping(saved.rules), saved.seed, saved.deals, saved.actions)
    seats, played = set(game.rules.seats), finished_by_number(game)
    if (
        not KINDS[saved.kind].in_history
        or set(saved.levels) != seats
        or any(one.seat not in seats for one in saved.sitters)
        or sum(one.you for one in saved.sitters) != 1
        or (game.turn is None if saved.ended_at is None else not played)
        or not all(
            one.hand in played and one.step < len(played[one.hand].actions)
            for one in saved.mistakes
        )
    ):
        raise RefusedError("invalid", "a game does not agree with its own moves")
    people = (Participant(owner.player if x.you else "", x.name, x.seat) for x in saved.sitters)
    return Match(saved.id, 1, game, saved.levels, tuple(people), saved.started_at, saved.ended_at)


def resumed_table(saved: SavedGame, match: Match, owner: Owner) -> Table | None:
    """A new table at which a game under way goes on."""
    if saved.table is None or match.ended_at is not None:
        return None
    game, kind, (you, *others) = match.game, KINDS[saved.kind], match.participants
    plain = new_table(owner.player, you.name, match.setup_for(you.seat), owner.now)
    plain = replace(plain, match=match, last_hand=kind.hands)
    has_names = kind.one_device or kind is WithOwnBots
    is_alone = (has_names or not others) and you.seat is plain.people[0].seat
    is_dealt = not game.deals and len(game.hands) <= (kind.hands or len(game.hands))
    if not (is_alone and is_dealt and (table := kind.resume(plain, saved.table.subject or ""))):
        raise RefusedError("invalid", "a game under way does not agree with its table")
    table = play.deal(table, {owner.player: "never" if saved.table.looked else "always"})
    for seat in saved.table.looked_seats:
        table = play.look(table, seat, game.hand.progress.number)
    return table


def reviews_in(text: str, hands: Collection[int]) -> list[HandReview]:
    """A game's reviews. Any that cannot be read are worked out again when they are asked for."""
    most = min(_MOST_GROWTH * len(text), _MOST_REVIEW_BYTES * len(hands)) + 1
    try:
        found = _REVIEWS.validate_json(decompress(text, most) or b"[]")
    except ValidationError:
        return []
    return [review for review in found if review.number in hands]


def _compressed_reviews(connection: Connection, game_id: str, seat: str) -> str:
    own = select(reviews.c.document).where(reviews.c.game_id == game_id, reviews.c.seat == seat)
    documents = connection.scalars(own.order_by(reviews.c.hand)).all()
    return compress(f"[{','.join(map(str, documents))}]".encode()) if documents else ""
