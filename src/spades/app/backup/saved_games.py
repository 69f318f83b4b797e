"""A game as a backup holds it: read from the store, and replayed before it enters another."""

import uuid
from collections import defaultdict
from dataclasses import replace
from datetime import date
from typing import Annotated, Any, TypeAlias

from pydantic import Field, TypeAdapter, ValidationError
from sqlalchemy import Connection, Row, Select, select

from spades.app.backup.section import Moment, Owner, Word
from spades.app.errors import RefusedError
from spades.app.messages.common import Message, Name, Options
from spades.app.messages.names import salvage_name
from spades.app.squeezing import squeeze, unsqueeze
from spades.app.store.damage import skipping
from spades.app.store.schema import games, history, members, mistakes, reviews, sitters, tables
from spades.app.store.tables import read_document
from spades.app.tables import play
from spades.app.tables.challenge import SEAT, challenge_table, read_link
from spades.app.tables.kinds import IMPORT, KINDS, PLAY, Kind
from spades.app.tables.table import Match, Setup, Sitter, Table, new_table
from spades.bots.levels import Level
from spades.coach.daily import daily_game
from spades.coach.findings import HandReview
from spades.coach.habits import Habit
from spades.coach.played_hands import finished_hands
from spades.rules.cards import Card
from spades.rules.game import Game
from spades.rules.records import MAX_RECORD_BYTES
from spades.rules.rules_text import rules_from_mapping
from spades.rules.seats import Seat

_Count: TypeAlias = Annotated[int, Field(ge=0, le=10_000)]
_REVIEWS = TypeAdapter(list[HandReview])
_MOST_SQUEEZED = 30
"""Reviews shrink about eight times. Any that claim to grow by more than this are dropped."""


class SavedSitter(Message):
    """Someone who played. Only their name leaves the store."""

    name: Name
    seat: Seat
    you: bool


class SavedTable(Message):
    """What a game under way needs, besides its actions."""

    subject: str | None
    looked: bool
    """Whether the player has seen this hand's cards."""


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
    kind: Word
    rules: Options
    seed: str = Field(max_length=MAX_RECORD_BYTES, pattern=r"^[^\x00]*$")
    deals: str | None = Field(max_length=MAX_RECORD_BYTES)
    actions: str = Field(max_length=MAX_RECORD_BYTES)
    levels: dict[Seat, Level]
    bots: Word | None = None
    """The version of the bots that it began with, if that is known."""
    sitters: list[SavedSitter] = Field(max_length=1000)
    started_at: Moment
    ended_at: Moment | None
    helped: bool
    against_people: bool
    table: SavedTable | None
    reviews: str
    """The coach's reviews, squeezed, since they are many times the size of the rest."""
    mistakes: list[SavedMistake] = Field(max_length=5000)


_COPIED = SavedGame.model_fields.keys() & games.c.keys()


def saved_games(connection: Connection, owner: Owner) -> list[SavedGame]:
    """A player's games, oldest first, but for any whose cards are still a secret from them."""
    own = history.c.player == owner.player

    def by_game(query: Select[*tuple[Any, ...]]) -> dict[str, list[Row[*tuple[Any, ...]]]]:
        found = defaultdict(list)
        for row in connection.execute(query.where(own)):
            found[row.game_id].append(row)
        return found

    def of_games(table: Any) -> Select[*tuple[Any, ...]]:  # noqa: ANN401
        return select(table).join(history, history.c.game_id == table.c.game_id)

    people = by_game(of_games(sitters).order_by(sitters.c.place))
    errors = by_game(
        of_games(mistakes).where(mistakes.c.player == owner.player).order_by("hand", "step")
    )
    seated = select(members.c.table_code).where(members.c.player == owner.player)
    under_way = by_game(of_games(tables).add_columns(tables.c.code.in_(seated).label("seated")))
    rows = connection.execute(
        select(games, *history.c["seat", "helped", "opponents"])
        .join_from(history, games)
        .where(own)
        .order_by(games.c.started_at, games.c.id)
    ).all()
    saved = []
    for row in rows:
        # One game that cannot be read must not keep the rest from being saved.
        with skipping("game", row.id):
            kind, table = KINDS[row.kind], None
            if row.ended_at is None:
                shown = under_way[row.id]
                seed_is_known = owner.is_personal or kind.dated or kind.challenged
                if kind.fixed_seats or (shown and not seed_is_known):
                    continue
                if shown and shown[0].seated:
                    stored = read_document(shown[0].document)
                    table = SavedTable(subject=stored.subject, looked=bool(stored.waivers))
            # A player whose devices were merged may have sat down twice.
            own_places = [
                one.place
                for one in people[row.id]
                if (one.player, one.seat) == (owner.player, row.seat)
            ]
            game = SavedGame(
                **{name: getattr(row, name) for name in _COPIED},
                sitters=[
                    SavedSitter(
                        name=salvage_name(one.name), seat=one.seat, you=one.place == own_places[0]
                    )
                    for one in people[row.id]
                ],
                helped=row.helped,
                against_people=row.opponents == "people",
                table=table,
                reviews=_squeezed_reviews(connection, row.id, row.seat),
                mistakes=[
                    SavedMistake.model_validate(one, from_attributes=True) for one in errors[row.id]
                ],
            )
            saved.append(game)
    return saved


def kind_of(saved: SavedGame, owner: Owner) -> Kind:
    """The kind that a game has here. Its event and its rating stay where they were played."""
    kind = KINDS.get(saved.kind)
    if kind is None or not kind.in_history:
        raise RefusedError("invalid", f"a game is of a kind that is unknown here, {saved.kind}")
    return IMPORT if kind.duplicate else PLAY if kind.rated and not owner.is_personal else kind


def match_of(saved: SavedGame, owner: Owner) -> Match:
    """Replay a game, under an id that nothing else has."""
    rules, actions = rules_from_mapping(saved.rules), saved.actions.split()
    if saved.deals:
        decks = [[Card.parse(card) for card in line.split()] for line in saved.deals.splitlines()]
        game = Game.from_deals(rules, decks, actions)
    else:
        game = Game.replay(rules, saved.seed, actions)
    seats, played = set(game.rules.seats), finished_hands(game)
    if (
        set(saved.levels) != seats
        or any(sitter.seat not in seats for sitter in saved.sitters)
        or sum(sitter.you for sitter in saved.sitters) != 1
        or (game.turn is None if saved.ended_at is None else not played)
        or not all(
            0 < one.hand <= len(played) and one.step < len(played[one.hand - 1].actions)
            for one in saved.mistakes
        )
    ):
        raise RefusedError("invalid", "a game does not agree with its own moves")
    people = (Sitter(owner.player if one.you else "", one.name, one.seat) for one in saved.sitters)
    return Match(
        uuid.uuid4().hex, 1, game, saved.levels, tuple(people), saved.started_at, saved.ended_at
    )


def table_of(saved: SavedGame, match: Match, kind: Kind, owner: Owner) -> Table | None:
    """A new table at which a game under way goes on."""
    if saved.table is None or match.ended_at is not None:
        return None
    game, subject, name = match.game, saved.table.subject or "", match.sitters[0].name
    if (
        [sitter.seat for sitter in match.sitters] != [SEAT]
        or not (kind.repeatable or (kind.dated and _is_deal_of(subject, game.seed)))
        or game.deals
        or len(game.hands) > (kind.hands or len(game.hands))
    ):
        raise RefusedError("invalid", "a game under way does not agree with its table")
    levels = match.levels[SEAT], match.levels[game.rules.seat_after(SEAT)]
    setup = Setup(game.rules, *levels, fixed_bots=kind.dated)
    table = new_table(owner.player, name, setup, owner.now, kind=kind, subject=subject or None)
    if kind.challenged:
        table = challenge_table(read_link(subject), owner.player, name, owner.now)
        table = replace(table, setup=replace(table.setup, rules=game.rules))
    table = replace(table, match=match, last_hand=kind.hands)
    return play.deal(table, {owner.player: "never" if saved.table.looked else "always"})


def reviews_of(saved: SavedGame, match: Match) -> list[HandReview]:
    """A game's reviews. Any that cannot be read are worked out again when they are asked for."""
    try:
        found = _REVIEWS.validate_json(
            unsqueeze(saved.reviews, _MOST_SQUEEZED * len(saved.reviews) + 1) or b"[]"
        )
    except ValidationError:
        return []
    return [review for review in found if 0 < review.number <= len(finished_hands(match.game))]


def day_in(seed: str) -> str:
    """The date in a daily deal's seed."""
    return seed.rpartition("/")[2]


def _is_deal_of(subject: str, seed: str) -> bool:
    try:
        return daily_game(date.fromisoformat(subject)).seed == seed
    except ValueError:
        return False


def _squeezed_reviews(connection: Connection, game_id: str, seat: str) -> str:
    own = select(reviews.c.document).where(reviews.c.game_id == game_id, reviews.c.seat == seat)
    documents = connection.scalars(own.order_by(reviews.c.hand)).all()
    return squeeze(f"[{','.join(documents)}]".encode()) if documents else ""
