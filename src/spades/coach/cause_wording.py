"""A cause in the cards, in a player's words. The pieces are templates for `with_terms`."""

from collections.abc import Iterator

from spades.coach.causes import Cause, Event
from spades.coach.reasons import Reason
from spades.coach.voices import Named, Voice, seat_name, side_name, verb_ending
from spades.rules.view import View

_WINS = "{your} {card} wins {trick} {here}"
_FATES: dict[Event, str] = {
    "wins": "loses",
    "trumped": "is $trumped{by}",
    "beaten": "falls to a higher {own_suit}",
    "stranded": "is thrown away on another suit",
}
_EVENTS: dict[Event, str] = {
    **{event: f"{_WINS}, but {fate} {{there}}" for event, fate in _FATES.items()},
    "ruffs": "{your} {card} wins by $trumping a {one} {here}, but falls to a higher spade {there}",
    "promoted": _WINS + ", once the higher {own_suit}s are gone, but falls to one {there}",
    "spare": "{side} take{side_s} this $trick without the {card}, which then wins {another}",
    "takes-this": "{who} win{s} this $trick {here}, but not {there}",
    "trumps": "{who} win{s} an extra $trick by $trumping a {one} {here}",
    "suit": "{who} win{s} an extra $trick in {suit} {here}",
    "caught-now": "{who} win{s} this very $trick {here}, but not {there}",
    "caught-with": "{your} {card} wins a later $trick {here}, but goes safely {there}",
    "no-exit": (
        "with the {card} gone {who} {is} caught with a higher {own_suit}, "
        "but if it is kept it goes under a later one"
    ),
    "sheds": "the {one} that catches {who} {here} goes safely on this $trick {there}",
    "slips-under": "the card that catches {who} {here} goes safely under {your} {card} {there}",
    "discards": "the card that catches {who} {here} is thrown away on a {one} {there}",
    "stays-under": "the {card}, if it is kept, later stays under the card that catches {who}",
    "caught-in": "{who} {is} caught with a {one} {here}, but not {there}",
}
_IF_PLAYED_HERE: dict[Event, str] = {
    event: f"the {{card}} wins {{this}}, but if it is kept it {fate} later"
    for event, fate in _FATES.items()
}
_FALLS_NOW = "the {card} falls to a higher {own_suit} now, but if it is kept it wins "
_IF_PLAYED_THERE: dict[Event, str] = {
    **{
        event: f"the {{card}} {fate} now, but if it is kept it wins {{trick}}"
        for event, fate in _FATES.items()
    },
    "ruffs": _FALLS_NOW + "by $trumping a {one}",
    "promoted": _FALLS_NOW + "once the higher {own_suit}s are gone",
    "caught-with": "the {card} goes safely now, but if it is kept it wins a later $trick",
}
"""The event's card is often one of the two compared: played now in one line, kept in the other."""
_TOO_LOW = "the {card}, if it is kept, is too low to cover {who} on a later $trick"


def sentences(
    view: View, reason: Reason, cause: Cause, names: tuple[Named, Named], voice: Voice
) -> Iterator[str]:
    """What happens, and how often; then what the seat has seen that foretells it."""
    way = 1 if cause.after_better else -1
    (here, there), actions = names[::way], (reason.better, reason.worse)[::way]
    special = {actions[0]: _IF_PLAYED_HERE, actions[1]: _IF_PLAYED_THERE}.get(cause.card, {})
    text = (_EVENTS | special).get(cause.event)
    if text is None:
        return
    if cause.event == "stays-under" and cause.seat is view.rules.partner_of(view.seat):
        text = _TOO_LOW
    who = seat_name(view, cause.seat, voice) if cause.seat else ""
    if cause.event == "takes-this" and cause.seat in view.rules.seats:
        who = side_name(view, view.rules.side_of(cause.seat), voice)
    side = side_name(view, view.rules.side_of(view.seat), voice)
    own_suit = view.rules.pack.suit_of(cause.card) if cause.card else None
    is_bag = reason.main and reason.main.kind in ("bags", "penalty") and not cause.after_better
    said = text.format_map(
        {
            "your": voice.your,
            "card": cause.card.label if cause.card else "",
            "own_suit": own_suit.plural[:-1] if own_suit else "",
            "suit": cause.suit.plural if cause.suit else "",
            "one": cause.suit.plural[:-1] if cause.suit else "",
            "trick": "an unwanted $trick" if is_bag else "a $trick",
            "this": "an unwanted $trick now" if is_bag else "this $trick",
            "another": "an unwanted one" if is_bag else "another",
            "who": who,
            "side": side,
            "side_s": verb_ending(side, voice),
            "by": f" by {who}" if who else "",
            "s": verb_ending(who, voice),
            "is": {"I": "am", "you": "are"}.get(who, "is"),
            "here": here.clause,
            "there": there.clause,
        }
    )
    yield f"{how_often(cause)} where it matters, {said}"
    suit = {"trumped": own_suit, "trumps": cause.suit, "discards": cause.suit}.get(cause.event)
    voids = view.progress.voids.get(cause.seat, set()) if cause.seat else set()
    if suit and suit in voids and cause.seat is not view.seat:
        yield f"{who} has already run out of {suit.plural}"


def how_often(cause: Cause) -> str:
    """The deals behind a cause: "in 7 of 12 deals"."""
    if cause.replayed == 1:
        return "in the one deal"
    return f"in {cause.deals} of {cause.replayed} deals"
