"""A test for each thing that the coach may say. It reads the sentence, and looks at the real cards.

No test uses the code that chooses a rule or a cause: only the rules of the game.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from types import SimpleNamespace

from spades import Action, Card, Hand, Phase, Seat, Suit, View
from spades.coach.reasons import Reason
from spades.coach.rules_of_thumb import rules_followed
from spades.coach.wording import in_words

CARDS = {card.label: card for card in Card}
SUITS = {name: suit for suit in Suit for name in (suit.plural, suit.plural[:-1])}
_CARD = r"(?:10|[2-9AKQJ])[♠♥♦♣]|(?:big|little) joker"
_SUIT = "(?:spade|heart|diamond|club)s?"
_SLOTS = {
    "card": _CARD,
    "best": _CARD,
    "suit": _SUIT,
    "led": _SUIT,
    "who": "you|your partner|your side|the opponents|north|east|south|west",
    "n": r"[\d.]+",
    "m": r"[\d.]+",
    "here": _CARD,
    "there": _CARD,
}


def read(pattern, sentence, view):
    """The values that a sentence gives a pattern's slots, or None if it says something else."""
    regex = re.sub(r"<(\w+)>", lambda slot: f"(?P<{slot[1]}>{_SLOTS[slot[1]]})", pattern)
    if not (match := re.fullmatch(regex, sentence.removesuffix("."), re.IGNORECASE)):
        return None
    rules = view.rules
    seats = {seat.label.lower(): seat for seat in Seat} | {
        "you": view.seat,
        "your side": view.seat,
        "your partner": rules.partner_of(view.seat),
        "the opponents": rules.seat_after(view.seat),
    }
    words = {name.lower(): value for name, value in (CARDS | SUITS | seats).items()}
    return SimpleNamespace(
        **{
            slot: text and (float(text) if slot in "nm" else words[text.lower()])
            for slot, text in match.groupdict().items()
        }
    )


class Table:
    """A real hand, and one action of the seat on turn."""

    def __init__(self, hand, action):
        self.hand, self.action, self.progress = hand, action, hand.progress
        self.rules, self.me = hand.progress.rules, hand.progress.turn
        self.view, self.pack = hand.view(self.me), self.rules.pack
        self.partner, self.side = self.rules.partner_of(self.me), self.rules.side_of(self.me)
        trick = self.progress.trick
        self.played = dict(zip(trick.seats, trick.cards, strict=True)) if trick else {}
        self.top = trick and trick.winner
        self.is_last = len(self.played) == len(self.rules.seats) - 1
        self.suit = self.pack.suit_of(action) if isinstance(action, Card) else None

    def wins(self, card=None):
        after = self.hand.act(card or self.action).progress
        return (after.trick or after.tricks[-1]).winner is self.me

    def held(self, seat, suit):
        return self.pack.in_suit(self.hand.cards_of(seat), suit)

    def unseen(self, card):
        """How many unseen cards of a card's suit are above it, and how many below."""
        order = self.pack.cards.index
        out = [order(one) for one in self.pack.in_suit(self.view.unseen, self.pack.suit_of(card))]
        return sum(one < order(card) for one in out), sum(one > order(card) for one in out)

    def is_small(self):
        above, below = self.unseen(self.action)
        return self.action[1].isdigit() and self.action not in self.pack.promoted and above > below

    def is_big(self):
        above, below = self.unseen(self.action)
        return below > above and (not self.action[1].isdigit() or self.action in self.pack.promoted)

    def legal(self, *, winning):
        return [card for card in self.view.legal_actions if self.wins(card) == winning]

    def is_on_top(self, seat, card):
        return self.top is seat and self.played[seat] is card

    def is_nil(self, seat):
        return self.progress.bids.get(seat) in (0, "blind") and not self.progress.taken[seat]

    def may_follow(self, seat, suit):
        return seat not in self.played and suit not in self.progress.voids[seat]

    def cannot_follow(self, led):
        return self.progress.led_suit is led and not self.held(self.me, led)

    def worth(self):
        after = self.hand.act(self.action).progress
        return after.scores[self.side] + after.stakes(self.side).won


def _sets(t, s):
    side, after = t.rules.side_of(s.who), t.hand.act(t.action).progress
    return t.is_last and t.wins() and after.is_set(side) and not t.progress.is_set(side)


def _must_win(t, s):
    return t.is_last and not t.legal(winning=False) and t.action is t.held(t.me, s.suit)[0]


RULES = {
    "with a bid of <n>, the contract is worth enough to reach <m>": lambda t, s: (
        s.n == t.action and t.worth() >= s.m == t.rules.target
    ),
    "a bid of <n> makes a contract of ten or more, which is played for 200": lambda t, s: (
        s.n == t.action and t.worth() == t.progress.scores[t.side] + 200
    ),
    "the <card> is a low lead: most of the unseen <suit> can beat it": lambda t, s: (
        not t.played and t.is_small() and s.suit is t.suit
    ),
    "the <card> is sure to leave this trick to someone else": lambda t, _: not t.wins(),
    "the <card> is your highest card that still loses, which keeps the lower ones": lambda t, _: (
        len(t.legal(winning=False)) > 1
        and t.legal(winning=False)[0] is t.action
        and t.suit is t.progress.led_suit
    ),
    "with no <led>, you can throw the <card>, which is above most of the unseen <suit>": (
        lambda t, s: (
            t.cannot_follow(s.led)
            and not t.wins()
            and s.suit is t.suit
            and t.unseen(t.action)[1] > t.unseen(t.action)[0]
        )
    ),
    "you must win this trick anyway, so it may as well cost your top <suit>": _must_win,
    "your partner's <best> is winning, and the <card> covers it": lambda t, s: (
        t.is_nil(t.partner) and t.is_on_top(t.partner, s.best) and t.wins()
    ),
    "your partner is safe on this trick, so a low loser like the <card> will do": lambda t, _: (
        t.partner in t.played and t.top is not t.partner and t.is_small() and not t.wins()
    ),
    "your partner has yet to play, and any of their <led> is safe under a trump": lambda t, s: (
        t.may_follow(t.partner, s.led)
        and t.cannot_follow(s.led)
        and t.suit is Suit.SPADES
        and not t.pack.in_suit(t.played.values(), Suit.SPADES)
    ),
    "your partner has no <suit>, so is free to throw any card on the <card>": lambda t, s: (
        not t.played and s.suit is t.suit and not t.held(t.partner, s.suit)
    ),
    "your partner has yet to play, and the <card> is high enough to play under": lambda t, _: (
        t.may_follow(t.partner, t.suit)
        and t.wins()
        and t.is_big()
        and t.progress.led_suit in (None, t.suit)
    ),
    "<who>'s <best> is winning, and the <card> does not beat it": lambda t, s: (
        t.is_on_top(s.who, s.best) and not t.wins()
    ),
    "a low card in a suit that <who> may still hold is hard to duck": lambda t, s: (
        not t.played and t.may_follow(s.who, t.suit) and t.is_small() and t.unseen(t.action)[1] < 4
    ),
    "<who> has yet to play, and the <card> leaves only the <best> to play under": lambda t, s: (
        t.may_follow(s.who, t.pack.suit_of(s.best))
        and t.is_on_top(t.top, s.best)
        and t.pack.suit_of(s.best) is t.progress.led_suit
        and t.unseen(s.best)[0] > 0
        and not t.wins()
    ),
    "<who> needs? every trick that is left, and the <card> takes this one": _sets,
    "you have no <led>, and the <card> trumps the <best>": lambda t, s: (
        t.cannot_follow(s.led)
        and t.is_on_top(t.top, s.best)
        and t.suit is Suit.SPADES is not t.pack.suit_of(s.best)
    ),
    "the <card> beats the <best>": lambda t, s: t.is_on_top(t.top, s.best) and t.wins(),
    "the <card> is your cheapest winner": lambda t, _: (
        t.is_last and t.legal(winning=True)[-1:] == [t.action]
    ),
    "your partner is winning with the <best>, and the <card> does not overtake": lambda t, s: (
        t.is_on_top(t.partner, s.best) and not t.wins()
    ),
    "the <card> is above all the unseen <suit>": lambda t, s: (
        s.suit is t.suit and t.wins() and t.unseen(t.action)[0] == 0 < t.unseen(t.action)[1]
    ),
    "on a trick that you do not win, your lowest <suit> will do": lambda t, s: (
        not t.wins() and t.action is t.held(t.me, s.suit)[-1]
    ),
    "throwing the <card> saves your spades for later tricks": lambda t, _: (
        t.cannot_follow(t.progress.led_suit)
        and t.suit is not Suit.SPADES
        and bool(t.held(t.me, Suit.SPADES))
    ),
    "your partner has no <suit>, and may be able to trump": lambda t, s: (
        not t.played
        and s.suit is t.suit is not Suit.SPADES
        and not t.held(t.partner, s.suit)
        and t.may_follow(t.partner, Suit.SPADES)
    ),
    "with the <card> gone you have no <suit>, and can trump if they are led again": lambda t, s: (
        t.held(t.me, s.suit) == (t.action,)
        and bool(t.held(t.me, Suit.SPADES))
        and sum(t.unseen(t.action)) > 1
    ),
}


def _bid_so_far(t, s):
    return s.n == sum(bid for bid in t.progress.calls if isinstance(bid, int))


def _lead(t):
    scores = t.progress.scores
    return scores.pop(t.side) - max(scores.values())


_SIDE = "(?:you|your side)"
STEPS = {
    "1 is the least bid": lambda t, _: t.action == 1 and 0 not in t.view.legal_actions,
    "1 is the least bid other than nil(?:, which survives <n>% of the time)?": lambda t, _: (
        t.action == 1 and 0 in t.view.legal_actions
    ),
    "(?:a bid of <n>|nil) would match the count, but the rules do not allow it here": lambda t, s: (
        int(s.n or 0) not in t.view.legal_actions
    ),
    "the bids so far come to only <n>, which leaves more for your hand": lambda t, s: (
        _bid_so_far(t, s) and s.n < len(t.progress.calls) * t.rules.hand_size / len(t.rules.seats)
    ),
    "only nil has been bid so far, which leaves more for your hand": lambda t, _: (
        bool(t.progress.calls) and all(map(t.is_nil, t.progress.bids))
    ),
    "the bids so far already come to <n>, which leaves less for your hand": lambda t, s: (
        _bid_so_far(t, s) and s.n > len(t.progress.calls) * t.rules.hand_size / len(t.rules.seats)
    ),
    "your partner bid nil, so you will win tricks to cover them": lambda t, _: t.is_nil(t.partner),
    f"{_SIDE} trails? by <n>, which calls for a bolder bid": lambda t, s: _lead(t) == -s.n,
    f"{_SIDE} leads? by <n>, which calls for a safer bid": lambda t, s: _lead(t) == s.n,
    f"{_SIDE} carr(?:y|ies) <n> bags?, and a higher bid takes fewer": lambda t, s: (
        t.progress.bags[t.side] == s.n
    ),
    "one more set loses the game, which calls for a safer bid": lambda t, _: (
        t.rules.two_sets and t.progress.standing.sets_running(t.rules)[t.side] == 1
    ),
    "<who> has already run out of <suit>": lambda t, s: not t.held(s.who, s.suit),
    "your choices all do the same work: no unseen card ranks between them": lambda t, _: (
        len({(t.pack.suit_of(card), t.unseen(card)) for card in t.view.legal_actions}) == 1
    ),
}
"""Other claims about the position, each a sentence of its own."""
SAFETIES = {
    "no <suit>(?=,| and|$)": lambda t, s: not t.held(t.me, s.suit),
    "no spade above the <card>": lambda t, s: t.held(t.me, Suit.SPADES)[0] is s.card,
    "<n> small <suit> to guard your <card>": lambda t, s: (
        s.card in t.held(t.me, s.suit)
        and s.n == sum(card[1].isdigit() for card in t.held(t.me, s.suit))
    ),
}


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)


def judge_claim(hand: Hand, action: Action, sentence: str) -> tuple[str, bool] | None:
    """The pattern of a claim for an action, and whether it holds. None for any other sentence."""
    table = Table(hand, action)
    for pattern, holds in (RULES | STEPS).items():
        if said := read(pattern, sentence, table.view):
            return pattern, getattr(said, "card", action) is action and holds(table, said)
    if sentence.startswith("For nil, you have"):
        return "for nil", action == 0 and _nil_is_safe(table, sentence)
    return None


def judge_rules(hand: Hand) -> Iterator[tuple[str, bool]]:
    """The name of each rule of thumb that any legal action follows, and whether its words hold."""
    view = hand.view(hand.progress.turn)
    for action in view.legal_actions:
        for rule in rules_followed(view, action):
            *_, sentence = sentences(in_words(view, Reason(action, action, rule=rule)))
            verdict = judge_claim(hand, action, sentence)
            yield rule.name, bool(verdict and verdict[1])


def _nil_is_safe(table, sentence):
    listed = sentence.removeprefix("For nil, you have ").removesuffix(".")
    rest, _, exits = listed.removesuffix(" to play under others").rpartition("the ")
    if not listed.endswith(" to play under others"):
        rest, exits = listed, ""
    low = [CARDS[label] for label in re.findall(_CARD, exits)]
    return all(card in table.view.cards and table.unseen(card)[1] < 4 for card in low) and all(
        any(
            (said := read(pattern, item, table.view)) and holds(table, said)
            for pattern, holds in SAFETIES.items()
        )
        for item in filter(None, re.split(r",? and |, ", rest))
    )


class Play:
    """The tricks of a hand that has been played out, from the one that was under way."""

    def __init__(self, view, tricks):
        self.me, self.pack, self.tricks = view.seat, view.rules.pack, tricks
        self.unseen, self.side_of = view.unseen, view.rules.side_of
        self.opens_with_clubs = view.progress.is_club_trick

    def led(self, trick):
        is_clubs = self.opens_with_clubs and trick is self.tricks[0]
        return Suit.CLUBS if is_clubs else self.pack.suit_of(trick.cards[0])

    def best(self, trick):
        return trick.cards[trick.seats.index(trick.winner)]

    def of(self, card):
        return next(trick for trick in self.tricks if card in trick.cards)

    def wins(self, card):
        return self.best(self.of(card)) is card

    def won_by(self, seat):
        return [trick for trick in self.tricks if trick.winner is seat]

    def count(self, seat, led, winning):
        suits = [(self.led(one), self.pack.suit_of(self.best(one))) for one in self.won_by(seat)]
        return suits.count((led, winning))

    def fate(self, card, s):
        """The words that are true of a card that does not win."""
        trick, suit = self.of(card), self.pack.suit_of(card)
        top = self.pack.suit_of(self.best(trick))
        is_trumped = self.led(trick) is suit is not top and s.who in (None, trick.winner)
        return {
            "loses": not self.wins(card),
            "trumped": is_trumped,
            "higher": top is suit and not self.wins(card),
            "thrown": suit not in (self.led(trick), Suit.SPADES),
        }

    def catch(self, seat):
        """The card with which a seat first wins."""
        return next(map(self.best, self.won_by(seat)), None)


def _meets(fate):
    return lambda a, b, s: a.wins(s.card) and b.fate(s.card, s)[fate]


def _promoted(a, b, s):
    later = [card for trick in a.tricks[a.tricks.index(a.of(s.card)) :] for card in trick.cards]
    higher = {card for card in a.pack.in_suit(a.unseen, s.suit) if a.pack.beats(card, s.card)}
    is_later = a.of(s.card) is not a.tricks[0]
    return _meets("higher")(a, b, s) and is_later and higher and higher.isdisjoint(later)


def _ruffs(a, b, s):
    return _meets("higher")(a, b, s) and a.led(a.of(s.card)) is s.led


def _is_under(a, b, s):
    trick = _is_saved(a, b, s) and a.of(a.catch(s.who))
    return trick and s.card in a.pack.in_suit(trick.cards, a.pack.suit_of(a.best(trick)))


def _catches_later(a, b, s):
    return a.catch(a.me) is s.card and a.tricks[0].winner is not a.me and not b.won_by(a.me)


def _is_saved(a, b, s):
    return a.catch(s.who) and not b.won_by(s.who)


_A_TRICK = "(?:a|an unwanted) trick"
_THIS_TRICK = "(?:this trick|an unwanted trick now)"
_WINS = f"your <card> wins {_A_TRICK} after the <here>"
_FALLS_NOW = f"the <there> falls to a higher {_SUIT} now, but if it is kept it wins"
_FATES = {
    "loses": "loses",
    "trumped": "is trumped(?: by <who>)?",
    "higher": "falls to a higher <suit>",
    "thrown": "is thrown away on another suit",
}
CAUSES = {
    **{f"{_WINS}, but {said} after the <there>": _meets(fate) for fate, said in _FATES.items()},
    **{
        f"the <here> wins {_THIS_TRICK}, but if it is kept it {said} later": _meets(fate)
        for fate, said in _FATES.items()
    },
    **{
        f"the <there> {said} now, but if it is kept it wins {_A_TRICK}": _meets(fate)
        for fate, said in _FATES.items()
    },
    f"{_WINS}, once the higher <suit> are gone, but falls to one after the <there>": _promoted,
    f"{_FALLS_NOW} once the higher <suit> are gone": _promoted,
    "your <card> wins by trumping a <led> after the <here>, "
    "but falls to a higher spade after the <there>": _ruffs,
    f"{_FALLS_NOW} by trumping a <led>": _ruffs,
    "(?:your side takes|you take) this trick without the <there>, "
    "which then wins (?:another|an unwanted one)": (
        lambda a, b, s: a.wins(s.card) and b.wins(s.card) and a.tricks[0].winner in s.side
    ),
    "<who> wins? this trick after the <here>, but not after the <there>": lambda a, b, s: (
        a.tricks[0].winner in a.side_of(s.who) and b.tricks[0].winner not in a.side_of(s.who)
    ),
    "<who> wins? this very trick after the <here>, but not after the <there>": (
        lambda a, b, s: a.tricks[0].winner is s.who is not b.tricks[0].winner
    ),
    "<who> wins? an extra trick by trumping a <led> after the <here>": lambda a, b, s: (
        a.count(s.who, s.led, Suit.SPADES) > b.count(s.who, s.led, Suit.SPADES)
        and len(a.won_by(s.who)) > len(b.won_by(s.who))
    ),
    "<who> wins? an extra trick in <led> after the <here>": lambda a, b, s: (
        a.count(s.who, s.led, s.led) > b.count(s.who, s.led, s.led)
        and len(a.won_by(s.who)) > len(b.won_by(s.who))
    ),
    "your <card> wins a later trick after the <here>, but goes safely after the <there>": (
        _catches_later
    ),
    "the <there> goes safely now, but if it is kept it wins a later trick": _catches_later,
    "with the <here> gone <who> are caught with a higher <suit>, "
    "but if it is kept it goes under a later one": lambda a, b, s: (
        _is_saved(a, b, s)
        and a.pack.suit_of(a.catch(s.who)) is s.suit is b.led(b.of(s.card))
        and a.pack.beats(a.catch(s.who), s.card)
    ),
    "the <suit> that catches <who> after the <here> goes safely on this trick after the <there>": (
        lambda a, b, s: (
            _is_saved(a, b, s) and a.catch(s.who) in a.pack.in_suit(b.tricks[0].cards, s.suit)
        )
    ),
    "the card that catches <who> after the <here> goes safely under your <card> "
    "after the <there>": lambda a, b, s: (
        _is_saved(a, b, s) and b.best(b.of(a.catch(s.who))) is s.card
    ),
    "the card that catches <who> after the <here> is thrown away on a <led> after the <there>": (
        lambda a, b, s: (
            _is_saved(a, b, s)
            and b.led(b.of(a.catch(s.who))) is s.led is not a.pack.suit_of(a.catch(s.who))
        )
    ),
    "the <there>, if it is kept, later stays under the card that catches <who>": _is_under,
    "the <there>, if it is kept, is too low to cover <who> on a later trick": _is_under,
    "<who> (?:is|are) caught with a <suit> after the <here>, but not after the <there>": (
        lambda a, b, s: _is_saved(a, b, s) and a.pack.suit_of(a.catch(s.who)) is s.suit
    ),
}
_CAUSE = r"In (?:(\d+) of (\d+) deals|the one deal) where it matters, (.*)"
_DANGER = rf"The danger is your ({_CARD}): it wins a trick in (?:(\d+) of (\d+) deals|the)"


def stated_cause(view: View, text: str) -> tuple[int, int, Callable[..., bool]] | None:
    """On how many deals of how many a text's cause is said to happen, and a test of one deal.

    The test takes the finished tricks after each of the two actions.
    """
    for sentence in sentences(text):
        if view.phase is Phase.BID and (said := re.match(_DANGER, sentence)):
            counts = int(said[2] or 1), int(said[3] or 1)
            return *counts, partial(_wins_on_nil, view, CARDS[said[1]])
        if said := re.fullmatch(_CAUSE, sentence):
            return int(said[1] or 1), int(said[2] or 1), _test_of(view, said[3])
    return None


def _wins_on_nil(view, card, lines):
    play = Play(view, lines[0])
    return card in map(play.best, play.won_by(view.seat))


def _test_of(view, words):
    pattern, said = next((one, s) for one in CAUSES if (s := read(one, words, view)))
    slots = {"here": None, "there": None, "who": None} | vars(said)
    slots = {"card": slots["here"] or slots["there"], "side": view.rules.side_of(view.seat)} | slots
    s = SimpleNamespace(**slots)

    def holds(lines):
        here = s.here or next(action for action in lines if action is not s.there)
        (there,) = set(lines) - {here}
        return CAUSES[pattern](Play(view, lines[here]), Play(view, lines[there]), s)

    return holds
