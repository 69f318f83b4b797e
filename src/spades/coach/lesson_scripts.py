"""The tutorial's six lessons. Each is one real deal, written out to its last card."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from spades.rules.terms import with_terms


@dataclass(frozen=True)
class Lesson:
    """The first hand of a Classic game, joined as South after some actions."""

    id: str
    title: str
    summary: str
    intro: str
    seed: str
    actions: str
    """What happens before the learner sits down."""
    script: str
    """The rest of the hand. The bots keep to it for as long as the learner does."""
    notes: Mapping[str, str]
    """Why South takes each action of the script."""
    tricks: int
    """The lesson is done once the bids are in and so many tricks are finished."""
    teaches_rules: bool = False
    """Its learner knows no terms yet, so off the script they are told only what is allowed."""


_FOLLOWING = Lesson(
    "following",
    "Taking a $trick",
    "Follow suit, and the highest card wins.",
    "You and North, across the table, are $partners. Each player in turn plays one card, and those "
    "four cards are a $trick. The first card is the $lead. Everyone must $follow_suit, which means "
    "playing the $suit that was $led, if they can. The highest card of that suit wins, with aces "
    "high, and its player $leads next. Your partner has just won the first $trick with the A♦.",
    "lesson/488",
    "look 3 look 1 look 3 look 4 DQ D7 DA D2 HA H2",
    "H9 H4 C4 CA C3 C2 D4 DK DT D3 HK H7 H6 H3 D5 S5 D6 C9 HQ H8 H5 S4 C7 CK C5 HJ C6 S3 S6 CT "
    "S2 SA S9 SK CQ CJ D8 S7 SJ S8 SQ DJ C8 HT ST D9",
    {
        "H9": "Your $partner $led a heart, so you must play one too. Their A♥ is winning, so play "
        "your low heart and keep the king.",
        "C3": "Clubs were $led, so you must $follow_suit. None of yours beats the A♣: play the "
        "lowest.",
        "DK": "You must $follow_suit with a diamond. The A♦ has been played, so your king is "
        "now the highest.",
        "HK": "You won that $trick, so you $lead. The A♥ is gone, and no heart can beat your king.",
    },
    tricks=5,
    teaches_rules=True,
)
_TRUMPS = Lesson(
    "trumps",
    "Spades are $trump_cards",
    "When you run out of a suit, a small spade beats an ace.",
    "If you have none of the $suit that was $led, you may play any card. Spades are "
    "$trump_cards: the smallest one beats every card of another suit, and playing one this way is "
    "called $trumping. Nobody may $lead a spade until someone has done so. After that, spades are "
    "said to be $broken. You have no hearts left.",
    "lesson/95",
    "look 4 look 1 look 1 look 5 HJ H2 H3 HK DA D3 D4 D2 DK D5 D7 D8 HA",
    "S2 H6 H5 D9 DT DQ D6 H7 H8 S3 H9 C6 CA C3 C2 C4 C8 CK C9 C5 CT CQ CJ HQ HT H4 S7 "
    "S9 S8 S5 SJ S6 ST C7 S4 SK DJ SA SQ",
    {
        "S2": "You have no hearts, so you may $trump. Your smallest spade beats the A♥.",
        "D9": "Spades are now $broken, so you could $lead one. Keep them for $trumping instead, "
        "and lead your last diamond: then you can $trump diamonds too.",
        "S3": "Hearts again, and East is winning. $Trump with your lowest spade, and keep the high "
        "ones for later.",
    },
    tricks=6,
    teaches_rules=True,
)
_BIDDING = Lesson(
    "bidding",
    "Counting a bid",
    "Say how many $tricks you will take.",
    "Before the play, everyone $bids: they say how many $tricks they expect to take. Your bid and "
    "your $partner's are added. Take that many together and you score 10 for each. Fall short and "
    "you are $set: you lose 10 for each. The rule is to count your likely $tricks, and bid the "
    "nearest whole number. Count 1 for an ace, and less for a king, a queen or a high spade, which "
    "win only sometimes. Add nearly 1 for each spade past your third. Add most of 1 for a spare "
    "spade if you have one card or none in another $suit, because you can soon $trump it.",
    "lesson/1366",
    "look",
    "4 look 1 look 1 look 5 CA C2 C3 C6 CJ C8 CK C7 C5 CT CQ S4 DA D3 D6 D2 H6 H4 HA H2 DK S2 "
    "D5 D4 H5 H7 HK H3 D7 DT S8 D9 H9 H8 HT HQ S3 SA S5 S7 C4 S6 ST SQ SK SJ DQ D8 S9 C9 HJ "
    "DJ",
    {
        "4": "High cards: A♠ 1, A♣ 1, J♠ 0.6 and Q♣ 0.1 make 2.7. A fourth spade adds 0.9. With "
        "one diamond, the 8♠ can soon $trump, for 0.7. So 2.7 + 0.9 + 0.7 = 4.3, and the nearest "
        "whole number is 4.",
    },
    tricks=0,
)
_BAGS = Lesson(
    "bags",
    "Bags",
    "Once your bid is made, stop winning.",
    "Each $trick beyond your $side's $bid is a $bag. It scores 1 point, but bags add up from hand "
    "to hand, and every ten cost 100. Your side has just made its bid of 6, so try to lose the "
    "last six $tricks. When you $lead, lead low. Otherwise play a card that loses on purpose, "
    "which is called $ducking, and use the chance to get rid of your high cards.",
    "lesson/509",
    "look 3 look 2 look 3 look 2 CA C3 C4 C2 DA D7 D3 D2 C9 C5 C6 CT CK CQ C7 S2 HA H6 H2 H4 "
    "DK D4 D6 D9 D5 DT DQ DJ",
    "H5 HQ HT H8 SA SQ S4 S8 CJ H7 C8 HK S7 S3 SK S6 HJ D8 ST H3 SJ S9 H9 S5",
    {
        "H5": "The K♥ would probably win, and be a $bag. Lead the low heart instead.",
        "S8": "The A♠ wins whatever you play, so this is the moment to lose your highest spade.",
        "HK": "You could $trump, but that would be a $bag. Throw away the K♥ before it wins a "
        "$trick.",
        "S6": "Both of your spades lose to the king. Play the higher, and keep the lower.",
        "D8": "Do not $trump: throw the diamond, and let someone else take the $trick.",
    },
    tricks=13,
)
_NIL = Lesson(
    "nil",
    "Bidding nil",
    "Score 100 by taking no $trick at all.",
    "With cards this weak, $bid $nil: a promise that you yourself will take no $trick. It scores "
    "100 if you keep it, and costs 100 if you do not. Always $duck: play the highest card that "
    "still loses. When you cannot $follow_suit, throw away the card most likely to win later.",
    "lesson/77",
    "look",
    "0 look 6 look 2 look 4 D2 DA D3 D7 H3 HK HA HQ CA CQ C3 C4 H5 H4 HJ H2 CK C5 C6 C7 "
    "C9 CJ C8 C2 DK D9 D8 S4 H6 ST SA HT DQ D4 H9 D5 S6 S2 S8 SK D6 S3 H8 S9 SJ DT S5 S7 "
    "SQ DJ CT H7",
    {
        "0": "You have only two low spades, and both queens have low cards to play first.",
        "D2": "Lead a card that everyone can beat.",
        "HQ": "The A♥ is winning, so your most dangerous heart can go safely under it.",
        "CQ": "Another ace, and another chance to lose a queen.",
        "H4": "This is your only heart below the 5♥.",
        "C7": "Both of your clubs lose to the king. Play the higher, and keep the 2♣.",
        "D8": "Play the highest diamond that still loses.",
        "HT": "The $trick has been $trumped, so no heart can win it: lose your highest.",
        "S2": "The 7♠ would beat the 6♠. Stay under it.",
        "H8": "You have no diamonds, so you may play anything. Your 7♠ would beat the 3♠: throw "
        "your higher heart.",
    },
    tricks=13,
)
_COVERING = Lesson(
    "covering",
    "Covering a nil",
    "Protect a partner who must not win.",
    "Your $partner has bid $nil, and is about to win this $trick. To $cover them is to play a "
    "higher card, so that they lose. When you $lead, lead high, so that they can play under. Keep "
    "it up to the last card: their nil is worth 100 points, which is far more than a few $bags "
    "cost.",
    "lesson/21",
    "look 5 look 3 look 0 look 2 CK C8 CQ C5 CA S3 CJ C9 H3 H8 H7",
    "HT SA S7 S8 S5 SQ S9 S4 SK D2 S2 D4 DA SJ ST CT S6 HQ HA C7 H5 D6 D3 D9 H2 HK H4 H9 C4 "
    "H6 C2 HJ DT D5 D7 DJ C3 DQ C6 DK D8",
    {
        "HT": "Your partner's 8♥ is winning. The 10♥ is enough to $cover it, and keeps the queen.",
        "SA": "Lead the A♠: your partner can drop their highest spade under it.",
        "SQ": "Lead high again. Only the K♠ is above your queen.",
        "S2": "No diamond is below the 2♦, and your partner has yet to play. You have no "
        "diamonds: $trump it, and any diamond of theirs is safe.",
        "SJ": "No spade left is above your jack, so your partner is safe under it.",
        "HQ": "Lead the highest card that you have left.",
        "H2": "Your partner is safely under the 9♦. You cannot win, so throw a low card.",
        "C2": "You have no heart and no spade, so you cannot $cover. Any club will do.",
        "C3": "Your partner is safely under the J♦. Any club will do.",
        "C6": "Your high cards have kept your partner safe so far. If they lose this last $trick "
        "too, their $nil scores 100.",
    },
    tricks=13,
)


def _with_terms(lesson: Lesson) -> Lesson:
    title, summary, intro = map(with_terms, (lesson.title, lesson.summary, lesson.intro))
    notes = {action: with_terms(note) for action, note in lesson.notes.items()}
    return replace(lesson, title=title, summary=summary, intro=intro, notes=notes)


LESSONS = {
    one.id: _with_terms(one) for one in (_FOLLOWING, _TRUMPS, _BIDDING, _BAGS, _NIL, _COVERING)
}
