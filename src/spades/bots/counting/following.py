"""Choosing a card for a trick that is already led."""

from spades.bots.counting.advice import Advice
from spades.bots.counting.situation import Situation
from spades.rules.cards import Card
from spades.rules.progress import Trick
from spades.rules.seats import Seat


def follow(table: Situation, trick: Trick) -> Advice:
    """Nils come first: one's own, the partner's, then an opponent's. Then the contract."""
    turn = _Turn(table, trick)
    if table.own_nil:
        return turn.duck("You bid nil")
    if table.partner and table.partner_nil and (advice := turn.cover(table.partner)):
        return advice
    if advice := turn.attack():
        return advice
    if table.ambition:
        return turn.compete(table.ambition)
    if table.partner_nil and turn.losers:
        card = table.least_useful(turn.losers)
        return Advice(card, f"Play the {card.label}: it is of least use to your partner's nil.")
    return turn.duck(table.caution)


def discard_on_clubs(table: Situation) -> Advice:
    """A seat has a choice on a trick of lowest clubs only when it has none."""
    card = (table.most_dangerous if table.own_nil else table.least_useful)(table.legal)
    return Advice(card, f"With no club to play, let go of the {card.label}.")


class _Turn:
    """The trick as this seat finds it. All of `winners` are of one suit."""

    def __init__(self, table: Situation, trick: Trick) -> None:
        self.table, self.leader = table, trick.winner
        self.led = table.pack.suit_of(trick.cards[0])
        self.best = table.pack.best(trick.cards)
        self.winners = [card for card in table.legal if table.pack.beats(card, self.best)]
        self.losers = [card for card in table.legal if card not in self.winners]
        played = (*trick.seats, table.view.seat)
        self.later = [seat for seat in table.view.rules.seats if seat not in played]
        self.later_opponents = [seat for seat in self.later if seat in table.opponents]

    def duck(self, why: str) -> Advice:
        table = self.table
        if self.losers:
            card = table.most_dangerous(self.losers)
            return Advice(card, f"{why}: shed the {card.label}, which cannot win this $trick.")
        if self.later and table.above(card := table.lowest(self.winners)):
            return Advice(card, f"{why}: play the {card.label}, and hope that it is overtaken.")
        card = table.highest(self.winners)
        return Advice(card, f"{why}, but you cannot play under: be rid of the {card.label}.")

    def cover(self, partner: Seat) -> Advice | None:
        table = self.table
        if not self.winners:
            return None
        if self.leader is partner:
            card = self._winning_card() if table.ambition else None
            card = card or table.lowest(self.winners)
            return Advice(card, f"Your partner bid nil and played the {self.best.label}: cover it.")
        if partner not in self.later or table.lacks(partner, self.led):
            return None
        if not self._follows(self.best) or not table.above(self.best):
            return None
        if not self._follows(self.winners[0]):
            card = table.lowest(self.winners)
            return Advice(card, "Your partner bid nil and has yet to play: $trump to cover them.")
        card = table.highest(self.winners)
        if table.above(card) == table.above(self.best):
            return None
        return Advice(card, f"Your partner bid nil and plays later: go up with the {card.label}.")

    def attack(self) -> Advice | None:
        table = self.table
        if self.leader in table.opposing_nils and self.losers:
            card = self._under()
            return Advice(
                card, f"{self.leader.label} bid nil and is winning with the {self.best.label}: "
                "stay under it.",
            )  # fmt: skip
        low = self._follows(self.best) and table.height(self.best) < 0.4
        for bidder in table.opposing_nils:
            exposed = bidder in self.later and not table.lacks(bidder, self.led)
            if exposed and low and not table.is_pressed:
                card = self._under() if self.losers else table.lowest(self.winners)
                return Advice(card, f"{bidder.label} bid nil and has yet to play: keep it low.")
        return None

    def compete(self, why: str) -> Advice:
        table = self.table
        leave_it = self.leader is table.partner and table.needs <= 0 and not table.partner_nil
        if (leave_it or self.leader is table.helper) and not self._should_overtake():
            card = table.least_useful(self.losers or self.winners)
            if not self.losers:
                return Advice(card, "Every card you may play beats your partner's: use the lowest.")
            return Advice(card, f"Your partner is winning with the {self.best.label}: leave it.")
        if not self.winners:
            card = table.least_useful(self.losers)
            return Advice(card, f"You cannot beat the {self.best.label}: spare the {card.label}.")
        if (chosen := self._winning_card()) is None:
            card = table.least_useful(table.legal)
            return Advice(card, f"Others have yet to play: play the {card.label}, and wait.")
        if not self.later:
            plan = f"the {chosen.label} is your cheapest winner"
        elif not self._follows(chosen):
            plan = f"$trump with the {chosen.label}"
        elif not table.above(chosen):
            plan = f"no {self.led.plural[:-1]} still out beats the {chosen.label}"
        else:
            plan = f"the {chosen.label} beats the {self.best.label}, and may hold"
        return Advice(chosen, f"{why}: {plan}.")

    def _follows(self, card: Card) -> bool:
        return self.table.pack.suit_of(card) is self.led

    def _under(self) -> Card:
        """A loser that keeps low cards back, to go on attacking a nil."""
        table = self.table
        if self._follows(self.losers[0]) and table.above(self.losers[0]):
            return self.losers[0]
        return (table.least_useful if table.ambition else table.most_dangerous)(self.losers)

    def _rivals(self) -> list[Seat]:
        """The later opponents who may follow suit, and would like to win."""
        table = self.table
        return [
            seat
            for seat in self.later_opponents
            if not table.lacks(seat, self.led) and seat not in table.opposing_nils
        ]

    def _should_overtake(self) -> bool:
        table = self.table
        if not self.winners or not self._follows(self.best) or not self._rivals():
            return False
        threats = table.above(self.best)
        if not self._follows(self.winners[0]):
            return threats > 0
        remaining = table.above(self.winners[0])
        return threats > remaining == 0 or threats - remaining >= 2

    def _winning_card(self) -> Card | None:
        """The card to try for the trick with, or None when it is better to wait."""
        table = self.table
        if not self._rivals() or not self._follows(self.winners[0]):
            return table.lowest(self.winners)
        top = table.highest(self.winners)
        if any(table.may_trump(seat, self.led) for seat in self.later_opponents):
            return table.lowest(self.winners)
        if not table.above(top):
            return top
        backed = sum(table.above(card) == table.above(top) for card in self.winners) > 1
        partner_to_come = table.helper in self.later
        if partner_to_come or len(self._rivals()) > 1:
            return top if backed and table.above(top) == 1 else None
        return top
