"""The tutorial: six positions from real deals, each with one idea."""

from dataclasses import dataclass

from spades.bots.counting import Advice, advise, count_tricks
from spades.coach.counting_cards import legal_cards
from spades.rules.actions import NIL, Phase
from spades.rules.cards import Suit
from spades.rules.scoring import count_of
from spades.rules.view import View


@dataclass(frozen=True)
class Lesson:
    """The first hand of a Classic game, joined as South after some actions."""

    id: str
    title: str
    summary: str
    intro: str
    seed: str
    actions: str
    tricks: int
    """The lesson is done once the bids are in and so many tricks are finished."""
    teaches_rules: bool = False

    def is_done(self, view: View) -> bool:
        """Whether the point has been made."""
        bids_are_in = view.phase in (Phase.PLAY, Phase.OVER)
        return bids_are_in and len(view.progress.tricks) >= self.tricks

    def advice(self, view: View) -> Advice:
        """What to do on the learner's turn, and why."""
        action, reason = advise(view)
        if view.phase is Phase.BID and action != NIL:
            passes = count_tricks(view.rules, view.cards).passes
            return Advice(action, " ".join([*(one.text for one in passes), reason]))
        if view.phase is Phase.PLAY and self.teaches_rules:
            return Advice(action, f"{_rule_now(view)} {reason}")
        return Advice(action, reason)


_LESSONS = (
    Lesson(
        "following",
        "Taking a trick",
        "Follow suit, and the highest card wins.",
        "You and North, across the table, are partners. Each player in turn plays one card, and "
        "those four cards are a trick. Everyone must play the suit that was led if they can. The "
        "highest card of that suit wins, with aces high, and its player leads to the next trick.",
        "lesson/12",
        "look 2 look 2 look 3 look 3",
        tricks=4,
        teaches_rules=True,
    ),
    Lesson(
        "trumps",
        "Spades are trumps",
        "When you run out of a suit, a small spade beats an ace.",
        "If you have none of the suit that was led, you may play any card. Spades are trumps: the "
        "smallest one beats every card of another suit. Nobody may lead a spade until one has been "
        "played this way, which is called breaking spades. You have no diamonds left.",
        "lesson/10",
        "look 4 look 1 look 6 look 2 DT D2 DK DA DQ",
        tricks=5,
        teaches_rules=True,
    ),
    Lesson(
        "bidding",
        "Counting a bid",
        "Say how many tricks you will take.",
        "Before the play, everyone bids the tricks that they expect to take. Your bid and your "
        "partner's are added. Take that many together and you score 10 for each; fall short and "
        "you lose 10 for each. Count in three passes: high cards, long spades, then short suits.",
        "lesson/50",
        "look",
        tricks=0,
    ),
    Lesson(
        "bags",
        "Bags",
        "Once your bid is made, stop winning.",
        "Each trick beyond your side's bid is a bag. It scores 1 point, but every ten bags cost "
        "100. Your side has just made its bid, so try to lose the last four tricks: play under the "
        "winning card, and get rid of high cards when they cannot win.",
        "lesson/116",
        "look 2 look 4 look 1 look 3 DA D4 D9 D2 H7 H5 HA H4 HJ HK H8 H6 DK D6 D5 DT DQ DJ C4 S3 "
        "H3 HT CQ H9 CK C9 CT CJ D3 C8 CA C7 D7 C6 S2 C5 S4 S9 S8",
        tricks=13,
    ),
    Lesson(
        "nil",
        "Bidding nil",
        "Score 100 by taking no trick at all.",
        "With a hand this weak, bid nil: a promise to take no trick. It scores 100 if you keep it, "
        "and costs 100 if you do not. Play the highest card that still loses, and when you cannot "
        "follow suit, throw away your most dangerous card.",
        "lesson/77",
        "look",
        tricks=13,
    ),
    Lesson(
        "covering",
        "Covering a nil",
        "Protect a partner who must not win.",
        "Your partner has bid nil, and is about to win this trick. Cover them: play a higher card. "
        "Lead high cards too, so that they can play under. The 100 points are worth a few bags.",
        "lesson/21",
        "look 5 look 3 look 0 look 2 CK C8 CQ C5 CA S3 CJ C9 H3 H8 H7",
        tricks=7,
    ),
)
LESSONS = {lesson.id: lesson for lesson in _LESSONS}


def lesson_after(lesson: Lesson) -> Lesson | None:
    """The next lesson, if there is one."""
    return next(iter(_LESSONS[_LESSONS.index(lesson) + 1 :]), None)


def commentary(view: View) -> str:
    """What has just happened, for a learner who is not on turn."""
    progress, pack = view.progress, view.rules.pack
    if progress.score:
        ours = next(side for side in progress.score.sides if view.seat in side.side)
        return f"Your side scores {ours.points}. " + " ".join(f"{n.text}." for n in ours.lines)
    if not progress.tricks:
        contract = progress.contract(view.rules.side_of(view.seat))
        if view.phase is not Phase.PLAY:
            return "Each player bids once, in turn."
        return f"Your side has bid {count_of(contract, 'trick')}. Play goes clockwise."
    trick = progress.tricks[-1]
    best, led = pack.best(trick.cards), pack.suit_of(trick.cards[0])
    how = f"the highest of the {led.plural}" if pack.suit_of(best) is led else "a trump"
    who = "You" if trick.winner is view.seat else trick.winner.label
    return f"{who} took the last trick with the {best.label}, {how}."


def _rule_now(view: View) -> str:
    led, pack = view.progress.led_suit, view.rules.pack
    if led is None:
        if len(legal_cards(view)) < len(view.cards):
            return "Lead any card but a spade: spades are not broken yet."
        return "You may lead any card."
    if pack.in_suit(view.cards, led):
        return f"{led.plural.title()} were led and you have one, so you must follow suit."
    trump = " A spade would trump." if pack.in_suit(view.cards, Suit.SPADES) else ""
    return f"You have no {led.plural}, so you may play any card.{trump}"
