"""Guiding a learner through a lesson, on its script or off it."""

from functools import cache

from spades.bots.counting import Advice, advise
from spades.coach.counting_cards import legal_cards
from spades.coach.lesson_scripts import LESSONS, Lesson
from spades.rules.actions import Action, Phase
from spades.rules.cards import Suit
from spades.rules.game import Game
from spades.rules.house_rules import CLASSIC
from spades.rules.scoring import count_of
from spades.rules.terms import joined, with_terms
from spades.rules.view import View


def scripted_action(lesson_id: str, view: View) -> Action | None:
    """What a lesson's script does next, unless the play has left it."""
    return _script(lesson_id).get(view) if lesson_id in LESSONS else None


@cache
def _script(lesson_id: str) -> dict[View, Action]:
    lesson = LESSONS[lesson_id]
    hand, turns = Game.replay(CLASSIC, lesson.seed, lesson.actions.split()).hand, {}
    for text in lesson.script.split():
        assert hand.progress.turn
        view, hand = hand.view(hand.progress.turn), hand.act(text)
        turns[view] = hand.actions[-1]
    return turns


def lesson_advice(lesson: Lesson, view: View) -> Advice:
    """What to do on the learner's turn, and why."""
    scripted = scripted_action(lesson.id, view)
    if scripted is not None and (note := lesson.notes.get(str(scripted))):
        return Advice(scripted, note)
    advice = advise(view)
    action = advice.action if scripted is None else scripted
    if view.phase is Phase.PLAY and (lesson.teaches_rules or action != advice.action):
        return Advice(action, with_terms(_rule_now(view)))
    return Advice(action, with_terms(advice.reason))


def is_done(lesson: Lesson, view: View) -> bool:
    """Whether the lesson's point has been made."""
    return view.phase in (Phase.PLAY, Phase.OVER) and len(view.progress.tricks) >= lesson.tricks


def lesson_after(lesson: Lesson) -> Lesson | None:
    """The next lesson, if there is one."""
    lessons = list(LESSONS.values())
    return next(iter(lessons[lessons.index(lesson) + 1 :]), None)


def commentary(view: View) -> str:
    """What has just happened, for a learner who is not on turn."""
    progress, pack = view.progress, view.rules.pack
    if progress.score:
        ours = next(side for side in progress.score.sides if view.seat in side.side)
        lines = (joined(" ", line.text, ".") for line in ours.lines)
        return joined(f"Your side scores {ours.points}.", *lines)
    if not progress.tricks:
        contract = progress.contract(view.rules.side_of(view.seat))
        if view.phase is not Phase.PLAY:
            return with_terms("Each player $bids once, in turn.")
        return with_terms(
            f"Your $side has $bid {count_of(contract, '$trick')}. Play goes clockwise."
        )
    trick = progress.tricks[-1]
    best, led = pack.best(trick.cards), pack.suit_of(trick.cards[0])
    how = (
        f"the highest {led.plural[:-1]} in it"
        if pack.suit_of(best) is led
        else "as spades are $trump_cards"
    )
    who = "You" if trick.winner is view.seat else trick.winner.label
    return with_terms(f"{who} took the last $trick with the {best.label}, {how}.")


def _rule_now(view: View) -> str:
    led, pack = view.progress.led_suit, view.rules.pack
    if led is None:
        if len(legal_cards(view)) < len(view.cards):
            return "Lead any card but a spade: those must wait until one has been played."
        return "You may $lead any card."
    if pack.in_suit(view.cards, led):
        return f"{led.plural.title()} were $led and you have one, so you must $follow_suit."
    spade = " A spade beats any other suit." if pack.in_suit(view.cards, Suit.SPADES) else ""
    return f"You have no {led.plural}, so you may play any card.{spade}"
