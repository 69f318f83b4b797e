"""Most of a snapshot is as it was one card ago, so those parts are not built again."""

from collections.abc import Sequence

from spades.app.rules.messages import ScoredHand
from spades.app.rules.sheets import scored_hand
from spades.app.tables.messages.snapshot import HandShown, You
from spades.app.tables.snapshots.hands import show_hand, show_next_card, show_seat
from spades.rules.actions import Choice, Phase
from spades.rules.cards import Card
from spades.rules.game import Game
from spades.rules.progress import Progress
from spades.rules.seats import Seat
from spades.rules.view import View


class RecentParts:
    """One table's latest parts. An immutable value that is the same object has not changed."""

    def __init__(self) -> None:
        self._hand: tuple[Progress, HandShown] | None = None
        self._waiting: dict[Seat, tuple[tuple[Card, ...], You]] = {}
        self._last_scored: Progress | None = None
        self._sheet: list[ScoredHand] = []

    def hand(self, progress: Progress) -> HandShown:
        """As `show_hand`."""
        if self._hand and self._hand[0] is progress:
            return self._hand[1]
        if self._hand and _is_one_card_on(self._hand[0], progress):
            shown = show_next_card(self._hand[1], progress)
        else:
            shown = show_hand(progress)
        self._hand = progress, shown
        return shown

    def seat(self, view: View, blind_calls: Sequence[Choice]) -> You:
        """As `show_seat`. Nothing changes for a seat while it waits with the same cards."""
        if view.progress.turn in (view.seat, None) or not view.cards:
            return show_seat(view, blind_calls)
        known = self._waiting.get(view.seat)
        if known is None or known[0] is not view.cards:
            known = self._waiting[view.seat] = view.cards, show_seat(view, blind_calls)
        return known[1]

    def sheet(self, game: Game) -> list[ScoredHand]:
        """A row for each finished hand."""
        finished = game.hands if game.hand.progress.score else game.hands[:-1]
        last = finished[-1].progress if finished else None
        if last is not self._last_scored:
            follows_on = len(finished) > 1 and finished[-2].progress is self._last_scored
            kept = self._sheet if follows_on else []
            self._sheet = kept + [_row(hand.progress) for hand in finished[len(kept) :]]
            self._last_scored = last
        return self._sheet


def _is_one_card_on(before: Progress, after: Progress) -> bool:
    """Whether a card has been added to the same unfinished trick, and nothing else has happened."""
    played = before.trick.cards if before.trick else ()
    return (
        before.phase is Phase.PLAY
        and after.trick is not None
        and after.trick.cards[:-1] == played
        and after.tricks is before.tricks
        and after.calls is before.calls
        and after.standing is before.standing
    )


def _row(progress: Progress) -> ScoredHand:
    assert progress.score
    rules, dealer = progress.rules, progress.dealer
    return scored_hand(rules, progress.bids, progress.taken, progress.score, dealer)
