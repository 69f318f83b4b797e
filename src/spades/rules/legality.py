"""The one check behind both "may I?" and "do it". Each function gives the broken rule, or None."""

from collections.abc import Sequence

from spades.rules.actions import MOST_POSSIBLES, NIL, Action, Choice, Estimate, Phase, is_nil
from spades.rules.cards import Card, Suit
from spades.rules.progress import Progress
from spades.rules.scoring import count_of
from spades.rules.seats import Seat
from spades.rules.terms import with_terms

SUICIDE_MINIMUM = 4
ESTIMATES = tuple(
    Estimate(sure, possibles)
    for sure in range(14)
    for possibles in range(min(MOST_POSSIBLES, 13 - sure) + 1)
)


def candidates(progress: Progress, cards: Sequence[Card]) -> Sequence[Action]:
    """The actions of the kind now asked for, legal or not."""
    match progress.phase:
        case Phase.DRAW:
            return (Choice.KEEP, Choice.DISCARD)
        case Phase.BLIND:
            return (Choice.LOOK, Choice.BLIND, Choice.BLIND_BID)
        case Phase.BID:
            assert progress.turn is not None
            bids = range(progress.rules.hand_size + 1)
            return (
                *((NIL, *ESTIMATES) if progress.gives_estimate(progress.turn) else bids),
                Choice.THROW_IN,
            )
        case Phase.PASS | Phase.PLAY:
            return cards
        case Phase.OVER:
            return ()


def legal_actions(progress: Progress, seat: Seat, cards: Sequence[Card]) -> tuple[Action, ...]:
    """The actions that `refusal` allows."""
    if progress.turn is not seat:
        return ()
    if progress.phase is Phase.PLAY and progress.tricks:
        # After the first trick only a card's suit matters, so one card answers for each.
        suit_of = progress.rules.pack.suit_of
        samples = {suit_of(card): card for card in cards}
        allowed = [
            suit for suit, card in samples.items() if not _play_refusal(progress, cards, card)
        ]
        return tuple([card for card in cards if suit_of(card) in allowed])
    return tuple(a for a in candidates(progress, cards) if not refusal(progress, seat, cards, a))


def refusal(progress: Progress, seat: Seat, cards: Sequence[Card], action: Action) -> str | None:
    """Why a seat that holds these cards may not take an action."""
    if progress.turn is None:
        return "The game is over"
    if seat is not progress.turn:
        return "It is not your turn"
    if isinstance(action, bool) or action not in candidates(progress, cards):
        return _what_is_asked(progress, action)
    if progress.phase is Phase.BLIND and action is not Choice.LOOK:
        return blind_refusal(progress, seat, action)
    if progress.phase is Phase.BID:
        spades = len(progress.rules.pack.in_suit(cards, Suit.SPADES))
        if action is Choice.THROW_IN:
            return _throw_in_refusal(progress, spades)
        return bid_refusal(progress, seat, action, spades) if isinstance(action, int) else None
    if isinstance(action, Card) and progress.phase is Phase.PLAY:
        return _play_refusal(progress, cards, action)
    return None


def blind_refusal(progress: Progress, seat: Seat, action: Action) -> str | None:
    """Why a seat that has not looked may not bid blind nil, or call the blind bid."""
    rules = progress.rules
    if action is Choice.BLIND_BID:
        if progress.blind_bid_open(seat):
            return None
        if not rules.blind_bid:
            return "These rules have no blind bid"
        if not progress.opens_for_side(seat):
            return "Only a side's first bidder can call a blind bid"
        return f"A blind bid is allowed only when you are {rules.blind_behind} or more behind"
    if progress.may_bid_blind(seat):
        return None
    if not rules.has_blind_nil:
        return "These rules do not allow blind nil"
    return _board_refusal(progress, seat, NIL) or (
        f"Blind nil is allowed only when you are {rules.blind_behind} or more behind"
    )


def bid_refusal(progress: Progress, seat: Seat, bid: int, spades: int) -> str | None:
    """Why a seat that holds so many spades may not make a bid."""
    rules = progress.rules
    if bid == NIL and not rules.nil:
        if progress.gives_estimate(seat):
            return with_terms("Nil is not allowed: with no sure $tricks, say 0+0")
        return "Nil is not allowed: the least bid is 1"
    if rules.bidding == "whiz" and bid not in (NIL, spades):
        return f"In Whiz you bid nil or your spade count, and you hold {count_of(spades, 'spade')}"
    if rules.bidding == "mirror" and bid != spades:
        return f"In Mirror you bid your spade count, and you hold {count_of(spades, 'spade')}"
    if rules.bidding == "suicide":
        partner_bid, least = progress.partner_bid(seat), max(SUICIDE_MINIMUM, rules.board)
        if partner_bid is not None and not is_nil(partner_bid) and bid != NIL:
            return "In Suicide one partner bids nil, and yours did not"
        if is_nil(partner_bid) and bid < least:
            return f"In Suicide the partner of a nil bids {least} or more"
        if NIL < bid < least:
            return f"In Suicide you bid nil, or {least} or more"
    return _board_refusal(progress, seat, bid)


def _board_refusal(progress: Progress, seat: Seat, bid: int) -> str | None:
    rules = progress.rules
    if progress.partner_bid(seat) is None or progress.contract_with(seat, bid) >= rules.board:
        return None
    least = rules.board if rules.team_bidding else progress.short_of_board(seat)
    return f"The board is {rules.board}, so you must bid at least {least}"


def _throw_in_refusal(progress: Progress, spades: int) -> str | None:
    if not progress.rules.throw_in:
        return "These rules have no throw-in"
    return with_terms("Only a hand with no $trump_cards can be thrown in") if spades else None


def _club_trick_refusal(progress: Progress, cards: Sequence[Card], card: Card) -> str | None:
    pack = progress.rules.pack
    if clubs := pack.sort(pack.in_suit(cards, Suit.CLUBS)):
        return (
            None
            if card is clubs[-1]
            else with_terms("You must play your lowest club to the first $trick")
        )
    trumps = pack.in_suit(cards, Suit.SPADES)
    if card in trumps and len(trumps) < len(cards):
        return with_terms("You cannot $trump the first $trick")
    return None


def _play_refusal(progress: Progress, cards: Sequence[Card], card: Card) -> str | None:
    pack, led = progress.rules.pack, progress.led_suit
    suit = pack.suit_of(card)
    if progress.is_club_trick:
        return _club_trick_refusal(progress, cards, card)
    if progress.rules.first_trick == "low-club-leads" and not progress.tricks and led is None:
        return None if card is pack.lowest_club else f"You must lead the {pack.lowest_club.label}"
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
            return "You must first look at your cards, or bid blind"
        case Phase.BID if action == Choice.BLIND and progress.looked:
            return "You cannot bid blind nil after looking at your cards"
        case Phase.BID if action == Choice.BLIND:
            return "The rules do not allow blind nil now"
        case Phase.BID if action == Choice.BLIND_BID:
            return "The rules do not allow a blind bid now"
        case Phase.BID if progress.turn and progress.gives_estimate(progress.turn):
            return with_terms(
                f"Say your sure $tricks and up to {MOST_POSSIBLES} possibles, 13 at most in all"
            )
        case Phase.BID:
            return f"You must bid a number from 0 to {progress.rules.hand_size}"
        case _ if isinstance(action, Card):
            return f"You do not hold the {action.label}"
        case _:
            return f"You must {progress.phase} a card"
