"""What the server sends over a table's socket."""

from typing import Literal, TypeAlias

from spades.app.messages.common import BidValue, Message, Problem, RulesInForce, ScoredHand
from spades.app.messages.table_coach import TableCoach
from spades.bots.levels import Level
from spades.rules.actions import Phase
from spades.rules.cards import Card, Suit
from spades.rules.seats import Seat


class Face(Message):
    """A card as it plays under these rules."""

    card: Card
    suit: Suit
    """The suit in play: spades for a promoted card."""
    promoted: bool
    """Whether it is a trump above the ace of spades."""


class HeldCard(Face):
    """A card in your hand."""

    refusal: str | None
    """Why it cannot be played or passed now; null when it can."""


class BidOption(Message):
    """A bid on the bidding panel. 0 is nil."""

    bid: int
    refusal: str | None


class Play(Face):
    """A card on the table."""

    seat: Seat


class TrickShown(Message):
    """A trick, in the order of play."""

    number: int
    plays: list[Play]
    winner: Seat
    """Who won it, or is winning it."""


class SeatInHand(Message):
    """What everyone knows of a seat in this hand."""

    seat: Seat
    side: str
    cards: int
    """How many it holds."""
    bid: BidValue | None
    tricks: int
    nil_alive: bool | None
    """Null unless it bid nil."""


class SideInHand(Message):
    """Where a side stands. Score and bags include this hand once it is over."""

    side: str
    score: int
    bags: int
    contract: int | None
    """Its bids so far, added; null before it has any."""
    tricks: int
    needs: int | None
    """The tricks that it still needs; negative once over the contract."""


class HandShown(Message):
    """The public side of a hand.

    A finished hand stays, in phase `over`, until people are `Ready`. Its last trick is then
    `last_trick`, and its sum is the last row of the sheet.
    """

    number: int
    phase: Phase
    dealer: Seat
    turn: Seat | None
    has_bidding: bool
    seats: list[SeatInHand]
    sides: list[SideInHand]
    trick: TrickShown | None
    """The trick under way. Its final card moves it straight to `last_trick`."""
    last_trick: TrickShown | None
    spades_broken: bool
    stock: int
    """The cards left to draw, at a table for two."""


class You(Message):
    """What only your seat knows."""

    seat: Seat
    cards: list[HeldCard]
    """Sorted, trumps first. Empty while `blind_offer` holds."""
    blind_offer: bool
    """Your cards are face down: `Look` at any time, or act "blind" on your turn."""
    legal: list[int | str]
    """Cards, bids, or "look", "blind", "keep" and "discard". Empty off your turn."""
    bids: list[BidOption]
    """Every bid, on your turn to bid."""
    offered: Face | None
    """The top of the stock, on your turn to draw."""
    discards: list[Face]
    passed: list[Face]
    received: list[Face]
    to_pass: int
    """The cards that you must still pass, on your turn to pass."""


class Deal(Message):
    """A hand as it was dealt."""

    number: int
    order: list[Seat]
    """The seats from the dealer's left."""
    hands: list[list[Card]]
    """The cards dealt to each seat of `order`, sorted. Empty at a table for two."""
    stock: list[Card]
    """The stock from the top, at a table for two."""


class Proof(Message):
    """What a finished game reveals, so that the page can deal it again.

    Sort `deck` by the SHA-256 of `seed/number/CARD` and deal one at a time round `order`.
    """

    seed: str
    deck: list[Card]
    deals: list[Deal]


class GameShown(Message):
    """A game, from where you sit."""

    number: int
    """1 for a table's first game, and one more for each rematch."""
    seed_hash: str
    """The SHA-256 of the seed's UTF-8 text, in hex."""
    rules: RulesInForce
    hand: HandShown
    you: You | None
    """Null for a spectator."""
    sheet: list[ScoredHand]
    winner: str | None
    proof: Proof | None
    """Null until the game is over."""


class PersonShown(Message):
    """Someone who has joined the table."""

    id: int
    name: str
    seat: Seat | None
    host: bool
    away: bool
    bot_playing: bool
    """They have been away so long that a bot plays for them until they return."""
    ready: bool


class Chair(Message):
    """Who has a seat: a person, or else a bot."""

    seat: Seat
    person: int | None
    bot: Level | None


class Snapshot(Message):
    """The whole table, as one viewer may see it."""

    type: Literal["snapshot"] = "snapshot"
    state: int
    """Grows with every action and deal, and never falls.

    Ignore a snapshot with a lower number than the last. One with the same number replaces it:
    someone came, went, moved, looked at their cards or is ready.
    """
    code: str
    kind: str
    """What the table is for: "play" for an ordinary game, or one of the coach's kinds.

    Those are "daily", "practice", "retry" and "lesson", and for a position that is only looked at,
    "review" and "puzzle".
    """
    shared: bool
    invite_url: str | None
    """A link that others can open, when the server knows a better one than the page's own."""
    rules: RulesInForce
    """The rules for the next game; those of a game under way are the same."""
    partner_level: Level
    opponent_level: Level
    turn_seconds: int | None
    hints_allowed: bool
    me: int | None
    """Your id in `people`; null until you `Join`."""
    people: list[PersonShown]
    chairs: list[Chair]
    game: GameShown | None
    """Null in the lobby."""
    seconds_left: float | None
    """Until the turn timer runs out, or the next hand is dealt without waiting.

    It starts a little above `turn_seconds`, to allow for animation.
    """
    coach: TableCoach | None = None
    """Null in the lobby, and for a spectator."""


class Said(Message):
    """A quick phrase. It is never sent again."""

    type: Literal["said"] = "said"
    person: int
    text: str


class Pong(Message):
    """The answer to a `Ping`."""

    type: Literal["pong"] = "pong"


ServerMessage: TypeAlias = Snapshot | Said | Pong | Problem
