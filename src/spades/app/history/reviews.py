"""Reviews of hands, kept so that each is worked out once."""

from math import fsum

from sqlalchemy import Connection, exists, select

from spades.app.base.store.damage import Decoder
from spades.app.base.store.dialect import insert_if_new
from spades.app.history.mistakes import note_mistakes
from spades.app.history.schema import reviews
from spades.app.tables.schema import games
from spades.coach.findings import HandReview
from spades.coach.review import without_words
from spades.rules.seats import Seat

_DOCUMENT = Decoder(HandReview, "review")
"""A review is stored as its fields in JSON: a new one needs a default, and a rename a migration."""


def save_review(connection: Connection, game_id: str, review: HandReview) -> None:
    """Store a review, unless its game was deleted meanwhile."""
    if connection.scalar(select(exists().where(games.c.id == game_id))):
        row = {
            "game_id": game_id,
            "seat": review.seat,
            "hand": review.number,
            "choices": len(review.prices),
            "loss": fsum(choice.loss for choice in review.prices),
            "bots": review.bots,
            "document": _DOCUMENT.adapter.dump_json(without_words(review)).decode(),
        }
        if insert_if_new(connection, reviews, row):
            note_mistakes(connection, game_id, review)


def load_reviews(connection: Connection, game_id: str, seat: Seat) -> dict[int, HandReview]:
    """A seat's reviewed hands, by number."""
    rows = connection.execute(
        select(reviews).where(reviews.c.game_id == game_id, reviews.c.seat == seat)
    )
    return {row.hand: _DOCUMENT.text(row.document, game_id) for row in rows}


def load_review(connection: Connection, game_id: str, seat: Seat, hand: int) -> HandReview:
    """One hand's review, which is known to be stored."""
    document = select(reviews.c.document).filter_by(game_id=game_id, seat=seat, hand=hand)
    return _DOCUMENT.text(connection.scalar(document) or "", game_id)
