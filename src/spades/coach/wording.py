"""Reasons in a player's words. The pieces are templates, which `in_words` gives `with_terms`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from spades.coach import bid_wording, cause_wording
from spades.coach.consequences import Consequence
from spades.coach.reasons import Reason
from spades.coach.rules_of_thumb import RuleOfThumb
from spades.coach.voices import COACH, UNNAMED, Named, Voice, name_of, named, side_name, verb_ending
from spades.rules.actions import NIL, Action, Phase
from spades.rules.cards import Card
from spades.rules.scoring import count_of
from spades.rules.terms import with_terms
from spades.rules.view import View

_LARGEST_FIGURE = 1e6

_RULES = {
    "bid-for-game": "with {card}, the contract is worth enough to reach {target}",
    "for-200": "{card} makes a contract of ten or more, which is played for 200",
    "lead-low": "{card} is a low lead: most of the unseen {suit} can beat it",
    "duck": "{card} is sure to leave this $trick to someone else",
    "duck-high": "{card} is {your} highest card that still loses, which keeps the lower ones",
    "discard-high": (
        "with no {led}, {you} can throw {card}, which is above most of the unseen {suit}"
    ),
    "win-high": "{you} must win this $trick anyway, so it may as well cost {your} top {one}",
    "cover": "{your} partner's {best} is winning, and {card} covers it",
    "cover-later": "{your} partner is safe on this $trick, so a low loser like {card} will do",
    "cover-trump": (
        "{your} partner has yet to play, and any of their {led} is safe under a $trump_card"
    ),
    "cover-void": "{your} partner has no {suit}, so is free to throw any card on {card}",
    "cover-high": "{your} partner has yet to play, and {card} is high enough to play under",
    "attack-under": "{seat}'s {best} is winning, and {card} does not beat it",
    "attack-lead": "a low card in a suit that {seat} may still hold is hard to $duck",
    "attack-low": "{seat} has yet to play, and {card} leaves only the {best} to play under",
    "set": "{winners} need{s} every $trick that is left, and {card} takes this one",
    "trump": "{you} have no {led}, and {card} $trumps the {best}",
    "take-over": "{card} beats the {best}",
    "cheapest": "{card} is {your} cheapest winner",
    "partner-winning": "{your} partner is winning with the {best}, and {card} does not overtake",
    "top-card": "{card} is above all the unseen {suit}",
    "keep-high": "on a $trick that {you} do not win, {your} lowest {one} will do",
    "keep-trumps": "throwing {card} saves {your} spades for later $tricks",
    "partner-void": "{your} partner has no {suit}, and may be able to $trump",
    "make-void": "with {card} gone {you} have no {suit}, and can $trump if they are led again",
}


def in_words(
    view: View, reason: Reason, voice: Voice = COACH, *, hides_better: bool = False
) -> str:
    """A reason, in a few sentences. `hides_better` keeps a puzzle's answer out of them."""
    better = named(view, reason.better, voice)
    if hides_better:
        cause = reason.cause
        is_safe = cause and view.phase is Phase.PLAY and cause.card is not reason.better
        reason = replace(reason, rule=None, basis=None, cause=cause if is_safe else None)
        better = UNNAMED
    return _as_text(_sentences(view, reason, better, voice))


def basis_in_words(view: View, reason: Reason) -> str:
    """The part of a bid's reason that leads from the count to the bid, or to nil."""
    if reason.basis:
        return _as_text(bid_wording.from_the_count(view, reason, COACH))
    return _as_text(bid_wording.of_a_nil(view, reason, COACH))


def _as_text(sentences: Iterable[str]) -> str:
    return with_terms(" ".join(f"{text[0].upper()}{text[1:]}." for text in sentences))


def can_word(view: View, reason: Reason) -> bool:
    """Whether a reason fits a view. One from a backup may hold anything."""
    facts = filter(None, (*reason.consequences, reason.drawback, reason.either_way))
    return (reason.rule is None or reason.rule.name in _RULES) and all(
        fact.who in (view.rules.seats if fact.kind == "nil" else view.rules.sides)
        and all(abs(figure or 0) < _LARGEST_FIGURE for figure in (fact.better, fact.worse))
        for fact in facts
    )


def _sentences(view: View, reason: Reason, better: Named, voice: Voice) -> Iterator[str]:
    if reason.worse is None:
        if len(view.legal_actions) == 1:
            yield f"the rules allow only {better.name}"
        else:
            yield f"{voice.your} choices all do the same work: no unseen card ranks between them"
        return
    worse = named(view, reason.worse, voice)
    is_bid = view.phase is Phase.BID and better is not UNNAMED
    if is_bid and reason.worse != NIL:
        yield from bid_wording.from_the_count(view, reason, voice)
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
                f"but is made {stake.made:.0%} of the time, against {safer:.0%} {worse.clause}"
            ]
        case _, Consequence("stake") as stake:
            facts.append(f"but {_higher_stake(view, stake)} {worse.clause}")
        case _, Consequence() as drawback:
            facts.append(f"but {_consequence(view, drawback, (worse, better), voice)}")
        case [_, *_], None if reason.is_close:
            facts[0] = f"still, {facts[0]}"
    yield from facts[:1]
    if reason.cause and view.phase is Phase.PLAY:
        yield from cause_wording.sentences(view, reason, reason.cause, (better, worse), voice)
    yield from facts[1:]
    if reason.either_way:
        yield f"either way, {_consequence(view, reason.either_way, None, voice)}"
    if is_bid:
        yield from bid_wording.of_a_nil(view, reason, voice)
        if reason.worse == NIL:  # What is wrong with it comes before the count.
            yield from bid_wording.from_the_count(view, reason, voice, gives_risk=False)
    if reason.rule:
        yield _rule(view, reason.rule, reason.better, voice)


def _consequence(
    view: View, fact: Consequence, names: tuple[Named, Named] | None, voice: Voice
) -> str:
    """A consequence after each of two named actions, or with one figure for both."""
    rules, (better, worse) = view.rules, names or (Named("", ""), Named("", ""))
    ours, who = fact.who in rules.side_of(view.seat), side_name(view, fact.who, voice)
    s = verb_ending(who, voice)
    if fact.better is None or fact.worse is None:
        (name, _), rate = (worse, fact.worse) if fact.better is None else (better, fact.better)
        if not rate:
            return f"{name} fails on every deal that was tried"
        only = "only " if fact.better is None and rate < 0.6 else ""
        verb = "succeeds" if name == UNNAMED.name else "survives"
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
                f"and is made {fact.made:.0%} of the time {better.clause}"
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


def _rule(view: View, rule: RuleOfThumb, action: Action, voice: Voice) -> str:
    rules, trick, led = view.rules, view.progress.trick, view.progress.led_suit
    suit = rules.pack.suit_of(action).plural if isinstance(action, Card) else ""
    winners = side_name(view, rules.side_of(trick.winner), voice) if trick else ""
    return _RULES[rule.name].format(
        you=voice.you,
        your=voice.your,
        card=name_of(view, action),
        suit=suit,
        one=suit[:-1],
        winners=winners,
        s=verb_ending(winners, voice),
        led=led.plural if led else "",
        best=trick.cards[trick.seats.index(trick.winner)].label if trick else "",
        seat=f"${rule.seat}" if rule.seat else "",
        target=rules.target,
    )
