"""Scores a pad's entries. It refuses what cannot be scored, and only warns of a broken rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from spades.app.pads.messages import NextPadHand, Pad, PadEntries, PadHand, PadWarning
from spades.app.rules.catalogue import rules_in_force
from spades.app.rules.messages import ScoredHand
from spades.app.rules.sheets import scored_hand
from spades.rules.actions import Bid, parse_bid
from spades.rules.errors import IllegalActionError, SpadesError
from spades.rules.game import pause_point
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.reported_hands import after_bids, check_contracts, check_scorable
from spades.rules.rules_text import rules_from_mapping
from spades.rules.scoring import Adjustment, HandScore, by_seat, score_hand, score_throw_in
from spades.rules.seats import Seat, Side
from spades.rules.standing import Standing
from spades.rules.terms import joined, with_terms

Key = TypeVar("Key")
Value = TypeVar("Value")


def score_pad(entries: PadEntries, pad_id: int = 0, revision: int = 0) -> Pad:
    """Score a pad's entries, or refuse them with the hand at fault.

    A correction may move the end of the game earlier. The later hands stay on the sheet, so that
    none is lost, but they do not change who won.
    """
    table = _Table.of(entries)
    rules, standing = table.rules, Standing.opening(table.rules)
    table, ended_on_time = table.until(entries.last_hand), False
    sheet: list[ScoredHand] = []
    warnings: list[PadWarning] = []
    winner, final_hand = None, None
    for number, hand in enumerate(entries.hands, 1):
        pause_point.get()()
        progress = table.start_of_hand(standing)
        try:
            score, row = table.score(hand, progress)
            if score is None and number < len(entries.hands):
                raise IllegalActionError(with_terms("Only the last hand may wait for its $tricks"))
        except SpadesError as error:
            raise IllegalActionError(joined(f"Hand {number}: ", error.text)) from None
        if winner:
            text = f"The game ended with hand {final_hand}, so this hand does not count"
            warnings.append(PadWarning(hand=number, text=text))
        elif broken := table.broken_rule(hand, progress):
            warnings.append(PadWarning(hand=number, text=broken))
        if score and row:
            standing = score.standing
            if score.winner and not standing.winner(rules):
                row = row.model_copy(update={"ending": "Time was called, and the leader wins."})
            sheet.append(row)
            if score.winner and not winner:
                winner, final_hand, ended_on_time = score.winner, number, not standing.winner(rules)
    return Pad(
        id=pad_id,
        revision=revision,
        names=entries.names,
        rules=rules_in_force(rules),
        first_dealer=table.first_dealer,
        hands=entries.hands,
        sheet=sheet,
        warnings=warnings,
        winner=winner,
        final_hand=final_hand,
        next_hand=None if winner else _next_hand(table.start_of_hand(standing)),
        minutes=entries.minutes,
        ends_at=entries.ends_at,
        last_hand=entries.last_hand,
        ended_on_time=ended_on_time,
        fixture=entries.fixture,
    )


@dataclass(frozen=True)
class _Table:
    """Who sits at a pad's table, and what they play."""

    rules: Rules
    names: Mapping[Seat, str]
    first_dealer: Seat

    @classmethod
    def of(cls, entries: PadEntries) -> "_Table":
        rules = rules_from_mapping(entries.rules)
        first_dealer = entries.first_dealer or rules.dealer_of(1)
        if first_dealer not in rules.seats:
            raise IllegalActionError("The first dealer must be one of the players")
        return cls(rules, _one_each(rules.seats, "players", entries.names, "name"), first_dealer)

    def until(self, last_hand: int | None) -> "_Table":
        """Time ends a game as a hand limit does."""
        limit = min(self.rules.hand_limit, last_hand or self.rules.hand_limit)
        return replace(self, rules=replace(self.rules, hand_limit=limit))

    @property
    def side_names(self) -> dict[Side, str]:
        seats_of = self.rules.seats_of
        return {s: " & ".join(self.names[seat] for seat in seats_of(s)) for s in self.rules.sides}

    def start_of_hand(self, standing: Standing) -> Progress:
        dealer = self.rules.seat_after(self.first_dealer, standing.hands_played)
        return Progress(self.rules, standing, dealer)

    def score(
        self, hand: PadHand, start: Progress
    ) -> tuple[HandScore, ScoredHand] | tuple[None, None]:
        """A hand's score and its row, unless it waits for its tricks."""
        rules = self.rules
        if hand.thrown_in:
            if hand.bids or hand.tricks or hand.adjustments:
                raise IllegalActionError(
                    with_terms("A hand that is thrown in has no bids, $tricks or changes")
                )
            score = score_throw_in(rules, start.standing)
            return score, scored_hand(rules, {}, {}, score, start.dealer)
        if hand.by_side and rules.table != "partners":
            raise IllegalActionError("It was entered by side, but this table has no partners")
        names = self.side_names if hand.by_side else {str(s): n for s, n in self.names.items()}
        bids = self._bids(hand, start)
        for bidder, bid in bids.items():
            check_scorable(rules, bid, names[bidder], by_side=hand.by_side)
        if hand.tricks is None:
            return None, None
        tricks = self._each(hand, hand.tricks, with_terms("count of $tricks"))
        if hand.by_side:
            called, taken = by_seat(rules, bids, tricks)
        else:
            called, taken = _seated(bids), _seated(tricks)
        changes = [Adjustment(**change.model_dump()) for change in hand.adjustments]
        score = score_hand(rules, called, taken, start.standing, changes)
        return score, scored_hand(rules, called, {} if hand.by_side else taken, score, start.dealer)

    def broken_rule(self, hand: PadHand, start: Progress) -> str | None:
        """A rule that the bids broke, such as a blind bid by a side that was not behind."""
        if hand.thrown_in:
            return None if self.rules.throw_in else "These rules have no throw-in"
        bids = self._bids(hand, start)
        try:
            if hand.by_side:
                check_contracts(start, bids, self.side_names)
            else:
                # On a pad two partners' numbers are always added, even where they bid as a team.
                alone = replace(start, rules=replace(self.rules, team_bidding=False))
                after_bids(alone, _seated(bids), self.names)
        except IllegalActionError as error:
            return error.text
        return None

    def _bids(self, hand: PadHand, start: Progress) -> dict[str, Bid]:
        if self.rules.has_bidding(start.number):
            return self._each(
                hand, [b if isinstance(b, int) else parse_bid(b) for b in hand.bids], "bid"
            )
        if hand.bids:
            raise IllegalActionError("The first hand bids itself: it has no bids")
        return {}

    def _each(self, hand: PadHand, values: Sequence[Value], noun: str) -> dict[str, Value]:
        if hand.by_side:
            return _one_each(self.rules.sides, "sides", values, noun)
        return _one_each(tuple(map(str, self.rules.seats)), "players", values, noun)


def _one_each(
    keys: Sequence[Key], who: str, values: Sequence[Value], noun: str
) -> dict[Key, Value]:
    if len(values) != len(keys):
        raise IllegalActionError(joined(f"Each of the {len(keys)} {who} needs one ", noun))
    return dict(zip(keys, values, strict=True))


def _seated(values: Mapping[str, Value]) -> dict[Seat, Value]:
    return {Seat(seat): value for seat, value in values.items()}


def _next_hand(start: Progress) -> NextPadHand:
    has_bidding = start.rules.has_bidding(start.number)
    return NextPadHand(number=start.number, dealer=start.dealer, has_bidding=has_bidding)
