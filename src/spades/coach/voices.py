"""How the coach speaks of seats and actions. The pieces are templates for `with_terms`."""

from typing import NamedTuple

from spades.rules.actions import NIL, Action, Choice, Estimate, Phase
from spades.rules.cards import Card
from spades.rules.seats import Seat
from spades.rules.view import View
from spades.rules.wording import bid_words


class Voice(NamedTuple):
    """How the seat that chose is spoken of."""

    you: str
    your: str


class Named(NamedTuple):
    """An action as a sentence's subject, and as its condition: "a bid of 4", "if you bid 4"."""

    name: str
    clause: str


COACH, PLAYER = Voice("you", "your"), Voice("I", "my")
UNNAMED = Named("the best choice", "after the best choice")


def name_of(view: View, action: Action) -> str:
    """An action in a sentence."""
    match action:
        case Card():
            return f"{'passing ' if view.phase is Phase.PASS else ''}the {action.label}"
        case Choice.KEEP | Choice.DISCARD:
            return f"{action}ing the {view.offered.label if view.offered else 'card'}"
        case Choice.LOOK:
            return "looking at the cards"
        case Choice.THROW_IN:
            return "throwing the hand in"
        case Estimate():
            return f"saying {bid_words(view.rules, action)}"
        case Choice.BLIND | Choice.BLIND_BID:
            return bid_words(view.rules, action)
        case _:
            return "nil" if action == NIL else f"a bid of {action}"


def named(view: View, action: Action, voice: Voice) -> Named:
    """An action, ready for a sentence."""
    name = name_of(view, action)
    match action:
        case Card() if view.phase is Phase.PLAY:
            return Named(name, f"after {name}")
        case Card():
            deed = f"pass the {action.label}"
        case Choice.KEEP | Choice.DISCARD:
            deed = f"{action} it"
        case Choice.LOOK:
            deed = "look first"
        case Choice.THROW_IN:
            deed = "throw the hand in"
        case _:
            deed = f"{'say' if isinstance(action, Estimate) else 'bid'} "
            deed += bid_words(view.rules, action)
    return Named(name, f"if {voice.you} {deed}")


def side_name(view: View, side: str, voice: Voice) -> str:
    """A side as a sentence's subject."""
    if view.rules.table == "partners":
        return f"{voice.your} side" if view.seat in side else "the opponents"
    return voice.you if view.seat in side else f"${side}"


def seat_name(view: View, seat: Seat, voice: Voice) -> str:
    """A seat as a sentence's subject."""
    if seat is view.rules.partner_of(view.seat):
        return f"{voice.your} partner"
    return voice.you if seat is view.seat else f"${seat}"


def verb_ending(subject: str, voice: Voice) -> str:
    """The ending of a verb after one of these subjects."""
    return "" if subject in (voice.you, "the opponents") else "s"
