"""Reasons in a player's words. The pieces are templates, which `in_words` gives `with_terms`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from spades.bots.counting import count_tricks
from spades.coach.consequences import Consequence
from spades.coach.reasons import Reason
from spades.coach.rules_of_thumb import RuleOfThumb, counted_tricks
from spades.rules.actions import NIL, Action, Choice, Estimate, Phase
from spades.rules.cards import Card, Suit
from spades.rules.scoring import count_of
from spades.rules.terms import with_terms
from spades.rules.view import View
from spades.rules.wording import bid_words


class Voice(NamedTuple):
    """How the seat that chose is spoken of."""

    you: str
    your: str


class _Named(NamedTuple):
    """An action as a sentence's subject, and as its condition: "a bid of 4", "if you bid 4"."""

    name: str
    clause: str


COACH, PLAYER = Voice("you", "your"), Voice("I", "my")
_UNNAMED = _Named("the best choice", "after the best choice")
_LARGEST_FIGURE = 1e6

_RULES = {
    "bid-for-game": "making that bid takes {your} side to {target}",
    "for-200": "a contract of ten or more is played for 200",
    "count": "{count}",
    "near-count": "{count}",
    "lead-low": "most of the unseen {suit} can beat {card}, so it should lose this $trick",
    "duck": "{card} is sure to leave this $trick to someone else",
    "duck-high": "{card} is {your} highest card that still loses, which keeps the lower ones",
    "discard-high": "with no {led}, {you} can be rid of a high card safely",
    "win-high": "{you} must win this $trick anyway, so it may as well cost {your} highest card",
    "cover": "{your} partner's {best} is winning, and {card} covers it",
    "cover-later": "{your} partner is safe on this $trick, so a low card will do for now",
    "cover-trump": (
        "{your} partner has yet to play, and any of their {led} is safe under a $trump_card"
    ),
    "cover-void": "{your} partner has no {suit}, and can throw a dangerous card",
    "cover-high": "{your} partner has yet to play, and a high card gives them room to duck",
    "attack-under": "{seat}'s {best} is winning, and {card} stays under it",
    "attack-lead": "a low card in a suit that {seat} may still hold is hard to duck",
    "attack-low": "{seat} has yet to play, and {card} leaves only the {best} to duck under",
    "set": "they need every $trick that is left, and {card} takes this one",
    "trump": "{you} have no {led}, and {card} $trumps the {best}",
    "take-over": "{card} beats the {best}",
    "cheapest": "{card} is {your} cheapest winner",
    "partner-winning": "{your} partner is winning with the {best}, and {card} does not overtake",
    "top-card": "{card} is above all the {suit} still out",
    "keep-high": "on a $trick that {you} do not win, {your} lowest card will do",
    "keep-trumps": "throwing {card} saves {your} spades for later $tricks",
    "partner-void": "{your} partner has no {suit}, and may be able to $trump",
    "make-void": "with {card} gone {you} have no {suit}, and can $trump them",
}


def in_words(
    view: View, reason: Reason, voice: Voice = COACH, *, hides_better: bool = False
) -> str:
    """A reason, in a few sentences. `hides_better` keeps a puzzle's answer out of them."""
    better = _named(view, reason.better, voice)
    if hides_better:
        better, reason = _UNNAMED, replace(reason, rule=None)
    texts = _sentences(view, reason, better, voice)
    return with_terms(" ".join(f"{text[0].upper()}{text[1:]}." for text in texts))


def can_word(view: View, reason: Reason) -> bool:
    """Whether a reason fits a view. One from a backup may hold anything."""
    facts = filter(None, (*reason.consequences, reason.drawback, reason.either_way))
    return (reason.rule is None or reason.rule.name in _RULES) and all(
        fact.who in (view.rules.seats if fact.kind == "nil" else view.rules.sides)
        and all(abs(figure or 0) < _LARGEST_FIGURE for figure in (fact.better, fact.worse))
        for fact in facts
    )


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


def _named(view: View, action: Action, voice: Voice) -> _Named:
    name = name_of(view, action)
    match action:
        case Card() if view.phase is Phase.PLAY:
            return _Named(name, f"after {name}")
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
    return _Named(name, f"if {voice.you} {deed}")


def _sentences(view: View, reason: Reason, better: _Named, voice: Voice) -> Iterator[str]:
    if reason.worse is None:
        if len(view.legal_actions) == 1:
            yield f"the rules allow only {better.name}"
        else:
            yield f"{voice.your} choices all do the same work: no unseen card ranks between them"
        return
    worse = _named(view, reason.worse, voice)
    facts = [_consequence(view, one, (better, worse), voice) for one in reason.consequences]
    if reason.is_close:
        yield f"{better.name} and {worse.name} are about equal{' overall' * bool(facts)}"
    elif not facts:
        yield f"{better.name} wins the game more often than {worse.name}, by several small gains"
    match reason.consequences, reason.drawback:
        case [Consequence("stake", side) as stake], Consequence("contract", who, safer) if (
            who == side
        ):
            facts = [
                f"{_higher_stake(view, stake)} {better.clause}, "
                f"but is made {stake.made:.0%} of the time instead of {safer:.0%}"
            ]
        case _, Consequence("stake") as stake:
            facts.append(f"but {_higher_stake(view, stake)} {worse.clause}")
        case _, Consequence() as drawback:
            facts.append(f"but {_consequence(view, drawback, (worse, better), voice)}")
        case [_, *_], None if reason.is_close:
            facts[0] = f"still, {facts[0]}"
    yield from facts
    if reason.either_way:
        yield f"either way, {_consequence(view, reason.either_way, None, voice)}"
    if reason.rule:
        yield _rule(view, reason.rule, reason.better, voice)


def _consequence(
    view: View, fact: Consequence, names: tuple[_Named, _Named] | None, voice: Voice
) -> str:
    """A consequence after each of two named actions, or with one figure for both."""
    rules, (better, worse) = view.rules, names or (_Named("", ""), _Named("", ""))
    ours, who = fact.who in rules.side_of(view.seat), _subject(view, fact.who, voice)
    s = "" if who in (voice.you, "the opponents") else "s"
    if fact.better is None or fact.worse is None:
        (name, _), rate = (worse, fact.worse) if fact.better is None else (better, fact.better)
        if not rate:
            return f"{name} fails on every deal that was tried"
        only = "only " if fact.better is None and rate < 0.6 else ""
        verb = "succeeds" if name == _UNNAMED.name else "survives"
        return f"{name} {verb} {only}{rate:.0%} of the time"

    def often(event: str, first: float = fact.better, second: float = fact.worse) -> str:
        if names is None:
            return f"{event} {'about ' * (0 < first < 1)}{first:.0%} of the time"
        return f"{event} {first:.0%} of the time {better.clause}, and {second:.0%} {worse.clause}"

    match fact.kind:
        case "contract" if ours:
            return often(f"{who} make{s} {'its' if s else voice.your} bid")
        case "contract":
            return often(f"{who} {'is' if s else 'are'} set", 1 - fact.better, 1 - fact.worse)
        case "nil" if ours:
            whose = voice.your if fact.who == view.seat else f"{voice.your} partner's"
            return often(f"{whose} nil survives")
        case "nil":
            return often(f"${fact.who}'s nil fails", 1 - fact.better, 1 - fact.worse)
        case "stake":
            return (
                f"{_higher_stake(view, fact)} {better.clause} than {worse.clause}, "
                f"and is made {fact.made:.0%} of the time"
            )
        case "penalty":
            carried = view.progress.bags[fact.who]
            start = f"with {count_of(carried, 'bag')} already, " if carried else ""
            return often(f"{start}{who} pay{s} the bag penalty")
        case "boston":
            return often(f"{who} take{s} every $trick, for a Boston,")
        case "win" | "loss":
            verb = "win" if fact.kind == "win" else "lose"
            return often(f"{who} {verb}{s} the game in this hand")
        case "redeal":
            lead, played = (fact.better, better) if fact.better else (fact.worse, worse)
            return (
                f"a hand thrown in scores nothing, and {played.clause} {who} "
                f"{'gain' if lead > 0 else 'lose'}{s} {count_of(abs(round(lead)), 'point')} "
                "against the others on average"
            )
    average = f"{who} average{s} {fact.better:.1f} {'bags' if fact.kind == 'bags' else '$tricks'}"
    if fact.kind == "bags" and not ours and rules.bag_rule.hurts:
        # A learner does not know that bags are something to wish on the others.
        average = f"{who} {'is' if s else 'are'} stuck with {fact.better:.1f} bags on average"
    return f"{average} {better.clause}, and {fact.worse:.1f} {worse.clause}" if names else average


def _higher_stake(view: View, stake: Consequence) -> str:
    points = count_of(round((stake.better or 0) - (stake.worse or 0)), "point")
    # A partner who has yet to bid may add less to a higher bid.
    return (
        f"the contract is worth {'about ' * view.progress.opens_for_side(view.seat)}{points} more"
    )


def _subject(view: View, side: str, voice: Voice) -> str:
    if view.rules.table == "partners":
        return f"{voice.your} side" if view.seat in side else "the opponents"
    return voice.you if view.seat in side else f"${side}"


def _rule(view: View, rule: RuleOfThumb, action: Action, voice: Voice) -> str:
    rules, trick, led = view.rules, view.progress.trick, view.progress.led_suit
    return _RULES[rule.name].format(
        you=voice.you,
        your=voice.your,
        card=name_of(view, action),
        suit=rules.pack.suit_of(action).plural if isinstance(action, Card) else "",
        led=led.plural if led else "",
        best=trick.cards[trick.seats.index(trick.winner)].label if trick else "",
        seat=f"${rule.seat}" if rule.seat else "",
        target=rules.target,
        count=_count(view, voice) if rule.aim == "bidding" else "",
    )


def _count(view: View, voice: Voice) -> str:
    held = len(view.rules.pack.in_suit(view.cards, Suit.SPADES))
    spades = count_of(held, "spade") if held else "no spades"
    own, joint = count_tricks(view.rules, view.cards).total, counted_tricks(view)
    text = f"with {spades}, {voice.your} hand counts {own:g} $trick{'s' * (own != 1)}"
    return text if joint == own else f"{text}, or {joint:g} with {voice.your} partner's"
