"""The one check behind both "may I?" and "do it". Each function gives the broken rule, or None."""

from collections.abc import Sequence

from spades.rules.actions import NIL, Action, Choice, Phase, is_nil
from spades.rules.cards import Card, Suit
from spades.rules.progress import Progress
from spades.rules.scoring import count_of
from spades.rules.seats import Seat

SUICIDE_MINIMUM = 4


def candidates(progress: Progress, cards: Sequence[Card]) -> Sequence[Action]:
    """The actions of the kind now asked for, legal or not."""
    match progress.phase:
        case Phase.DRAW:
            return (Choice.KEEP, Choice.DISCARD)
        case Phase.BLIND:
            return (Choice.LOOK, Choice.BLIND)
        case Phase.BID:
            return range(progress.rules.hand_size + 1)
        case Phase.PASS | Phase.PLAY:
            return cards
        case Phase.OVER:
            return ()


def refusal(progress: Progress, seat: Seat, cards: Sequence[Card], action: Action) -> str | None:
    """Why a seat that holds these cards may not take an action."""
    if progress.turn is None:
        return "The game is over"
    if seat is not progress.turn:
        return "It is not your turn"
    if isinstance(action, bool) or action not in candidates(progress, cards):
        return _what_is_asked(progress, action)
    if isinstance(action, int):
        spades = len(progress.rules.pack.in_suit(cards, Suit.SPADES))
        return bid_refusal(progress, seat, action, spades)
    if isinstance(action, Card) and progress.phase is Phase.PLAY:
        return _play_refusal(progress, cards, action)
    return None


def bid_refusal(progress: Progress, seat: Seat, bid: int, spades: int) -> str | None:
    """Why a seat that holds so many spades may not make a bid."""
    rules = progress.rules
    if bid == NIL and not rules.nil:
        return "Nil is not allowed: the least bid is 1"
    if rules.bidding == "whiz" and bid not in (NIL, spades):
        return f"In Whiz you bid nil or your spade count, and you hold {count_of(spades, 'spade')}"
    if rules.bidding == "mirror" and bid != spades:
        return f"In Mirror you bid your spade count, and you hold {count_of(spades, 'spade')}"
    if rules.bidding == "suicide":
        partner_bid = progress.partner_bid(seat)
        if partner_bid is not None and not is_nil(partner_bid) and bid != NIL:
            return "In Suicide one partner bids nil, and yours did not"
        if is_nil(partner_bid) and bid < SUICIDE_MINIMUM:
            return f"In Suicide the partner of a nil bids {SUICIDE_MINIMUM} or more"
        if NIL < bid < SUICIDE_MINIMUM:
            return f"In Suicide you bid nil, or {SUICIDE_MINIMUM} or more"
    if bid < (least := progress.short_of_board(seat)):
        return f"The board is {rules.board}, so you must bid at least {least}"
    return None


def _play_refusal(progress: Progress, cards: Sequence[Card], card: Card) -> str | None:
    pack, led = progress.rules.pack, progress.led_suit
    suit = pack.suit_of(card)
    if led is not None:
        revokes = suit is not led and pack.in_suit(cards, led)
        return f"You must follow {led.plural}" if revokes else None
    barred = not progress.spades_broken and progress.rules.spade_leads != "any-time"
    if suit is Suit.SPADES and barred and len(pack.in_suit(cards, suit)) < len(cards):
        return "You cannot lead a spade until spades are broken"
    return None


def _what_is_asked(progress: Progress, action: Action) -> str:
    match progress.phase:
        case Phase.DRAW:
            return "You must keep the card or discard it"
        case Phase.BLIND:
            return "You must first look at your cards, or bid blind nil"
        case Phase.BID if action == Choice.BLIND and progress.looked:
            return "You cannot bid blind nil after looking at your cards"
        case Phase.BID if action == Choice.BLIND:
            return "The rules do not allow blind nil now"
        case Phase.BID:
            return f"You must bid a number from 0 to {progress.rules.hand_size}"
        case _ if isinstance(action, Card):
            return f"You do not hold the {action.label}"
        case _:
            return f"You must {progress.phase} a card"
