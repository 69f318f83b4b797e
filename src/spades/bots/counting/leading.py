"""Choosing a lead."""

from spades.bots.counting.advice import Advice
from spades.bots.counting.situation import Situation
from spades.rules.cards import Card, Suit
from spades.rules.seats import Seat


def lead(table: Situation) -> Advice:
    """Nils come first: one's own, the partner's, then an opponent's. Then the contract."""
    if table.own_nil:
        card = _likeliest_loser(table, table.legal)
        return Advice(card, f"You bid nil: the {card.label} is your safest lead.")
    if table.partner and table.partner_nil:
        return _cover(table, table.partner)
    if not table.is_pressed:
        for bidder in table.opposing_nils:
            if advice := _attack(table, bidder):
                return advice
    if table.ambition:
        card, plan = _lead_to_win(table)
        return Advice(card, f"{table.ambition}: {plan}.")
    card = _likeliest_loser(table, table.legal)
    return Advice(card, f"{table.caution}: try to lose the lead with the {card.label}.")


def _likeliest_loser(table: Situation, cards: list[Card]) -> Card:
    return min(cards, key=lambda card: (table.height(card), -table.above(card)))


def _cover(table: Situation, partner: Seat) -> Advice:
    def safety(card: Card) -> tuple[float, bool, bool, int]:
        void = table.lacks(partner, table.pack.suit_of(card))
        wins = not table.above(card)
        place = table.pack.cards.index(card)
        return 1.0 if void else table.height(card), wins, not table.is_trump(card), place

    card = max(table.legal, key=safety)
    suit = table.pack.suit_of(card)
    if table.lacks(partner, suit):
        return Advice(card, f"Your partner bid nil and has no {suit.plural}: lead that suit.")
    return Advice(card, f"Your partner bid nil: lead the {card.label} for them to play under.")


def _attack(table: Situation, bidder: Seat) -> Advice | None:
    followed = [card for card in table.legal if not table.lacks(bidder, table.pack.suit_of(card))]
    if not (low := [card for card in followed if table.height(card) < 0.5]):
        return None
    card = _likeliest_loser(table, low)
    return Advice(card, f"{bidder.label} bid nil: lead the {card.label}, low, to catch them.")


def _lead_to_win(table: Situation) -> tuple[Card, str]:
    suit_of = table.pack.suit_of
    side = [card for card in table.legal if not table.is_trump(card)]
    trumps = [card for card in table.legal if table.is_trump(card)]
    safe = [
        card
        for card in side
        if not any(table.may_trump(seat, suit_of(card)) for seat in table.opponents)
    ]
    if winners := [card for card in safe if not table.above(card)]:
        card = max(winners, key=lambda card: len(table.live[suit_of(card)]))
        return card, f"cash the {card.label}, which no {suit_of(card).plural[:-1]} can beat now"
    long_trumps = len(trumps) * len(table.view.rules.seats) > len(table.live[Suit.SPADES]) + 4
    if trumps and not table.above(trumps[0]) and (long_trumps or not side):
        card = table.highest(trumps)
        return card, f"lead the {card.label}, which nobody can beat"
    partner = table.helper
    if partner and (ruffs := [card for card in safe if table.may_trump(partner, suit_of(card))]):
        card = table.least_useful(ruffs)
        return card, f"your partner has no {suit_of(card).plural}, and may $trump the {card.label}"
    if not side:
        card = table.lowest(trumps)
        return card, f"lead the {card.label}, and keep your higher spades for later"
    return _develop(table, safe or side)


def _develop(table: Situation, cards: list[Card]) -> tuple[Card, str]:
    """With nothing to cash, lead the side suit that builds a trick, or gives away least."""
    suits = [suit for suit in Suit if table.pack.in_suit(cards, suit)]
    for holding in map(table.held, suits):
        if len(holding) > 1 and table.above(holding[1]) == table.above(holding[0]) == 1:
            return holding[1], f"lead the {holding[1].label} to drive out the one card above it"
    can_trump = bool(table.held(Suit.SPADES))

    def cost(suit: Suit) -> int:
        holding = table.held(suit)
        exposes_honour = table.above(holding[0]) == 1
        return 3 * exposes_honour + (len(holding) if can_trump else -len(holding))

    suit = min(suits, key=cost)
    card = table.lowest(table.held(suit))
    if can_trump and len(table.held(suit)) <= 2:
        return (
            card,
            f"lead the {card.label} to run out of {suit.plural}, and $trump them later",
        )
    return card, f"lead the {card.label}, and keep your better cards for later"
