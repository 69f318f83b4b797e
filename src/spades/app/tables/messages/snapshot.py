"""What the server sends over a table's socket."""

from typing import Literal, TypeAlias

from pydantic import Field

from spades.app.base.messages import Message, Problem
from spades.app.rules.messages import BidValue, RulesInForce, ScoredHand
from spades.app.tables.messages.coach import TableCoach
from spades.app.tables.table import Emblem, Status
from spades.bots.levels import Level
from spades.rules.actions import Phase
from spades.rules.cards import Card, Suit
from spades.rules.seats import Seat
from spades.rules.terms import Text


class Face(Message):
    """A card as it plays under these rules."""

    card: Card
    suit: Suit
    """The suit in play: spades for a promoted card."""
    promoted: bool
    """Whether it is a trump above the ace of spades."""


class HeldCard(Face):
    """A card in your hand."""

    refusal: Text | None
    """Why it cannot be played or passed now; null when it can."""


class BidOption(Message):
    """A bid on the bidding panel. 0 is nil."""

    bid: int
    refusal: Text | None
    note: str | None = None
    """What the side's contract would be called, if anything: "Board", "For 200"."""


class BlindCall(Message):
    """A bid that is made without looking."""

    action: Literal["blind", "blind-bid"]
    name: str
    """As players say it: "blind nil", "blind six"."""
    stakes: Text


class Asking(Message):
    """A blind call that a seat has put to its partner, whose `turn` it is.

    The partner acts the call's action to agree, or "look" to say no.
    """

    seat: Seat
    call: BlindCall
    keen: bool
    """False from a bot that would rather look, and leaves it to the partner."""


class ThrownIn(Message):
    """A hand with no trumps, shown to the table."""

    seat: Seat
    cards: list[Face]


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
    said: str | None = None
    """Its bid as talk, where a side bids as one: "3 and a possible", "We’ll go 7"."""
    share: int | None = None
    """The part of the side's contract that it answers for, once that is settled."""


class SideInHand(Message):
    """Where a side stands. Score and bags include this hand once it is over."""

    side: str
    score: int
    bags: int
    contract: int | None
    """Its bids so far, added; null before it has any, or has only an estimate."""
    tricks: int
    needs: int | None
    """The tricks that it still needs; negative once over the contract."""
    is_set: bool = False
    """Whether it needs more tricks than are left."""
    new_bags: int = 0
    """The bags that it has taken in this hand, a failed nil's among them."""
    blind: bool = False
    """Whether the contract is a blind bid."""
    sets: int = 0
    """As in `SideSum`. Like the score, it includes a finished hand."""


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
    asking: Asking | None = None
    thrown_in: ThrownIn | None = None


class You(Message):
    """What only your seat knows."""

    seat: Seat
    cards: list[HeldCard]
    """Sorted, trumps first. Empty while `blind_offer` holds."""
    blind_offer: bool
    """Your cards are face down: `Look` at any time, or act one of `blind_calls` on your turn."""
    legal: list[int | str]
    """Empty off your turn.

    Cards, bids, estimates like "3+1", or "look", "blind", "blind-bid", "throw-in", "keep" and
    "discard".
    """
    bids: list[BidOption]
    """Every bid, on your turn to bid."""
    offered: Face | None
    """The top of the stock, on your turn to draw."""
    discards: list[Face]
    passed: list[Face]
    received: list[Face]
    to_pass: int
    """The cards that you must still pass, on your turn to pass."""
    blind_calls: list[BlindCall]
    """What is open to you or your side, while `blind_offer` holds."""
    team_role: Literal["estimate", "contract"] | None = None
    """What you are to say, on your turn in team bidding."""
    duty: str | None = None
    """What the rules of the first trick ask of you, on your turn."""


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


class Played(Message):
    """Who had a seat in a finished game: a person, or else a bot."""

    seat: Seat
    name: str | None
    bot: Level | None


class ClaimShown(Message):
    """The cards with which a seat claimed the rest of a hand."""

    seat: Seat
    cards: list[Face]


class GameShown(Message):
    """A game, from where you sit."""

    number: int
    """1 for a table's first game, and one more for each rematch."""
    seed_hash: str
    """The SHA-256 of the seed's UTF-8 text, in hex."""
    rules: RulesInForce
    hand: HandShown
    you: You | None
    """Null for a spectator, and for anyone who did not play in a finished game."""
    sheet: list[ScoredHand]
    winner: str | None
    proof: Proof | None
    """Null until the game is over."""
    played_by: list[Played]
    """Empty until the game is over, when `Snapshot.chairs` are those of the next one."""
    claim: ClaimShown | None = None


class PersonShown(Message):
    """Someone who has joined the table."""

    id: int
    name: str
    seat: Seat | None
    host: bool
    away: bool
    bot_playing: bool
    """A bot takes their turns: until they return, or to finish this hand."""
    ready: bool
    lent_host: bool = False
    """The table is theirs, and `host` only stands in until they return."""
    emblem: Emblem | None = None


class SeatRequestShown(Message):
    """Somebody says that they are a person who is away. The other seated people must all agree."""

    person: int
    awaited: list[int]
    """Those who have yet to."""
    yours: bool = False


class Chair(Message):
    """Who has a seat: a person, or else a bot."""

    seat: Seat
    person: int | None
    bot: Level | None


class EventShown(Message):
    """The duplicate event whose boards a table plays. `GameShown.number` is the board's."""

    code: str
    boards: int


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
    """What the table is for: "play" for an ordinary game, or the name that a feature gives it."""
    status: Status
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

    It starts above `turn_seconds`, to allow for animation, until the player sends `Seen`.
    """
    bots_hurried: bool = False
    """In this hand Expert has searched less than usual, because the server was busy."""
    coach: TableCoach | None = None
    """Null in the lobby, and for a spectator."""
    paused: str | None = None
    """Why a game under way is standing still."""
    free_seat: Seat | None = None
    """The seat that you gave up in this game, which a `Join` takes back."""
    event: EventShown | None = None
    locked: bool = False
    """Its seats are settled for good: nobody joins, moves or watches."""
    seat_levels: dict[Seat, Level]
    waits: bool = False
    """A turn waits for someone who is away, until a `StandIn`."""
    seat_request: SeatRequestShown | None = None
    one_device: bool = False
    """Its people pass one device round. `game.you` is null until the one on turn sends `Reveal`."""
    own_bots: dict[Seat, str] = Field(default_factory=dict)
    """The names of the host's own bots. Their chairs show the level that would stand in."""


class Said(Message):
    """A quick phrase. It is never sent again."""

    type: Literal["said"] = "said"
    person: int
    text: str


class Pong(Message):
    """The answer to a `Ping`."""

    type: Literal["pong"] = "pong"


ServerMessage: TypeAlias = Snapshot | Said | Pong | Problem
