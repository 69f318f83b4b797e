"""A bid's reasons in a player's words. The pieces are templates for `with_terms`."""

from collections.abc import Iterator, Sequence

from spades.bots.counting.count import SIDE_SUITS, count_tricks, whole_tricks
from spades.coach.bid_basis import Pull, bids_heard, is_moved
from spades.coach.cause_wording import how_often
from spades.coach.reasons import Reason
from spades.coach.rules_of_thumb import FEW_BELOW, counted_tricks
from spades.coach.voices import Voice, name_of, side_name, verb_ending
from spades.rules.actions import NIL
from spades.rules.cards import Card, Suit
from spades.rules.scoring import count_of
from spades.rules.view import View

_NOTABLE_TRICKS = 0.3
_GUARDS = 2

_PULLS: dict[Pull, str] = {
    "least": "1 is the least bid{nil}",
    "barred": "{rounded} would match the count, but the rules do not allow it here",
    "weak-bids": "{few}, which leaves more for {your} hand",
    "strong-bids": "the bids so far already come to {heard}, which leaves less for {your} hand",
    "partners-nil": "{your} partner bid nil, so {you} will win $tricks to cover them",
    "behind": "{side} trail{s} by {gap}, which calls for a bolder bid",
    "ahead": "{side} lead{s} by {gap}, which calls for a safer bid",
    "bags": "{side} carr{ies} {bags}, and a higher bid takes fewer",
    "one-set": "one more set loses the game, which calls for a safer bid",
    "margin": "{bid} leaves a margin against being set",
    "enough": "{bid} is enough to win the game, if it is made",
}


def from_the_count(
    view: View, reason: Reason, voice: Voice, *, gives_risk: bool = True
) -> Iterator[str]:
    """The count, how the hand really fares, and what moves the bid away from the count."""
    progress, rules, bid, basis = view.progress, view.rules, reason.better, reason.basis
    if basis is None:
        return
    held = len(rules.pack.in_suit(view.cards, Suit.SPADES))
    own, joint = count_tricks(rules, view.cards).total, counted_tricks(view)
    text = f"with {count_of(held, 'spade') if held else 'no spades'}, {voice.your} hand counts "
    text += f"{own:g} $trick{'s' * (own != 1)}"
    if joint != own:
        text += f" ({joint:g} with {voice.your} partner's)"
    if round(abs(basis.played - own), 1) >= _NOTABLE_TRICKS or is_moved(view, bid):
        text += f", and averages {basis.played:g} when it is played out"
    yield text
    side = side_name(view, rules.side_of(view.seat), voice)
    nil = " other than nil" + f", which survives {basis.nil or 0:.0%} of the time" * gives_risk
    heard = bids_heard(view)[1]
    few = f"the bids so far come to only {heard}" if heard else "only nil has been bid so far"
    for pull in basis.pulls:
        yield _PULLS[pull].format(
            bid=name_of(view, bid),
            you=voice.you,
            your=voice.your,
            side=side,
            s=verb_ending(side, voice),
            ies="ies" if verb_ending(side, voice) else "y",
            nil="" if basis.nil is None else nil,
            rounded=f"a bid of {whole_tricks(joint)}" if whole_tricks(joint) else "nil",
            heard=heard,
            few=few,
            gap=abs(progress.deficit(view.seat)),
            bags=count_of(progress.bags[rules.side_of(view.seat)], "bag"),
        )


def of_a_nil(view: View, reason: Reason, voice: Voice) -> Iterator[str]:
    """The cards that make an advised nil safe, and the one that endangers any nil."""
    cause = reason.cause
    danger = cause.card if cause else None
    if reason.better == NIL and (safe := list(_safeties(view, danger, voice))):
        yield f"for nil, {voice.you} have {_listed(safe)}"
    if cause and danger:
        yield (
            f"the danger is {voice.your} {danger.label}: "
            f"it wins a $trick {how_often(cause)} where nil fails"
        )


def _safeties(view: View, danger: Card | None, voice: Voice) -> Iterator[str]:
    pack = view.rules.pack
    spades = pack.in_suit(view.cards, Suit.SPADES)
    if not spades:
        yield "no spades"
    elif spades[0] not in (danger, *pack.promoted) and spades[0][1] not in "AKQJ":
        yield f"no spade above the {spades[0].label}"
    exits = []
    for suit in SIDE_SUITS:
        if not (held := pack.in_suit(view.cards, suit)):
            yield f"no {suit.plural}"
            continue
        below = sum(pack.beats(held[-1], card) for card in pack.in_suit(view.unseen, suit))
        if below <= FEW_BELOW:
            exits.append(held[-1].label)
        small = [card for card in held if card[1].isdigit()]
        if held[0][1] in "AKQ" and held[0] is not danger and len(small) > _GUARDS:
            yield f"{len(small)} small {suit.plural} to guard {voice.your} {held[0].label}"
    if exits:
        yield f"the {_listed(exits)} to play under others"


def _listed(items: Sequence[str]) -> str:
    *first, last = items
    comma = "," * any(" " in one for one in first)
    return f"{', '.join(first)}{comma} and {last}" if first else last
