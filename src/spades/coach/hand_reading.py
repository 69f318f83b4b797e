"""Hands as people write them: in a line or a diagram, with voids named and small cards as x."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from spades.coach.positions import Hands
from spades.rules.cards import Card, Suit, parse_hand
from spades.rules.errors import SpadesError
from spades.rules.house_rules import Rules
from spades.rules.records import split_deal
from spades.rules.seats import Seat
from spades.rules.terms import joined

_SUIT_MARK = re.compile(r"(?:([SHDC])(?:PADES?|EARTS?|IAMONDS?|LUBS?)?|([♠♥♦♣]))\s*:?")
_RANKS = re.compile(r"[AKQJTBLX\d\s,;|/-]*")
_SEAT = "|".join(seat.name for seat in Seat)
_HEADING = re.compile(rf"((?:\b(?:{_SEAT})\b(?:[ \t:,]|\([^()\n]*\)|DEALER\b)*)+)")
_PLAIN = str.maketrans("♤♡♢♧\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}\xa0", "♠♥♦♣--- ", "\ufe0f\ufeff")
_PIPS = {suit.symbol: suit for suit in Suit}


class ReadHands(NamedTuple):
    """Some seats' cards, and those of them that were written as x."""

    cards: Hands
    small: Hands


class _Written(NamedTuple):
    named: tuple[Card, ...]
    small: tuple[Suit, ...] = ()
    """The suit of each x."""


def read_hands(
    rules: Rules, texts: Mapping[Seat, str], seen: Mapping[Seat, Sequence[Card]] | None = None
) -> ReadHands:
    """The hands that are not blank. Any text may be a diagram, which names its own seats.

    An x is the lowest card that is free, unless its seat was `seen` to hold an unnamed one.
    """
    hands: dict[Seat, _Written] = {}
    for seat, text in _by_seat(rules, texts):
        with naming(f"{seat.label}'s cards"):
            written = _hand_in(text)
            if any(written):
                _check(rules, seat, written.named, hands)
                hands[seat] = written
    small = _small_cards(rules, hands, seen or {})
    cards = {seat: rules.pack.sort((*one.named, *small[seat])) for seat, one in hands.items()}
    return ReadHands(cards, {seat: rules.pack.sort(low) for seat, low in small.items() if low})


def is_diagram(text: str) -> bool:
    """Whether a text says whose its cards are."""
    plain = _plain(text)
    return bool(_HEADING.search(plain)) or _is_deal_line(plain)


@contextmanager
def naming(part: str) -> Iterator[None]:
    """Say which part of an entry a fault is in."""
    try:
        yield
    except SpadesError as error:
        raise SpadesError(joined(part, ": ", error.text)) from None


def _plain(text: str) -> str:
    return re.sub(r"(?<![A-Z])(VOID|NONE)(?![A-Z])", "-", text.upper().translate(_PLAIN))


def _is_deal_line(text: str) -> bool:
    return bool(re.match(r"\s*[NESW]:\s*[^\s.]*\.", text))


def _by_seat(rules: Rules, texts: Mapping[Seat, str]) -> Iterator[tuple[Seat, str]]:
    for seat, text in texts.items():
        plain = _plain(text)
        if _is_deal_line(plain):
            yield from split_deal(rules, plain).items()
        elif _HEADING.search(plain):
            with naming("The diagram"):
                found = _diagram(plain)
            yield from found.items()
        else:
            yield seat, plain


def _diagram(text: str) -> dict[Seat, str]:
    """Each seat's hand. A line of names heads what follows it, and prose is passed over."""
    hands: dict[Seat, str] = {}
    _, *parts = _HEADING.split(re.sub(rf"DEALER: *({_SEAT})", "", text))
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        seats = [Seat[name] for name in re.findall(_SEAT, re.sub(r"\(.*?\)", "", heading))]
        lines = [line.strip() for line in body.splitlines() if line.strip()]
        if marked := [one for one in lines if one[0] in _PIPS or _is_marked(one)]:
            found = _in_columns(seats, " ".join(marked))
        elif len(seats) > 2 or hands.keys() >= set(seats):
            continue  # The bids are often set out under the same names.
        else:
            found = _in_bare_columns(seats, lines)
        if twice := next((seat for seat in found if seat in hands), None):
            raise SpadesError(f"{twice.label} has two hands")
        hands |= found
    if not hands:
        raise SpadesError("write each hand under its seat's name, like ♠K95 ♥void ♦Q108642 ♣A732")
    return hands


def _in_columns(seats: Sequence[Seat], text: str) -> dict[Seat, str]:
    """Hands side by side, each of which has its own mark for every suit."""
    if len(seats) == 1:
        return {seats[0]: text}
    holdings = _holdings(text)
    by_suit = [[ranks for marked, ranks in holdings if marked is suit] for suit in Suit]
    for suit, found in zip(Suit, by_suit, strict=True):
        if len(found) != len(seats):
            names = " and ".join(seat.label for seat in seats)
            raise SpadesError(f"{names} each need a {suit.symbol}, even for a void")
    return {seat: ".".join(ranks) for seat, *ranks in zip(seats, *by_suit, strict=True)}


def _in_bare_columns(seats: Sequence[Seat], lines: Sequence[str]) -> dict[Seat, str]:
    """Hands with no suit marks: a line for each hand, or a line for each suit."""
    rows = [line for line in lines if _RANKS.fullmatch(line.replace(".", ""))]
    if len(seats) == 1:
        return {seats[0]: ".".join(rows[: 1 if "." in rows[0] else len(Suit)])} if rows else {}
    cells = [re.split(r"\t+| {2,}", row) for row in rows[: len(Suit)]]
    if any(len(row) != len(seats) for row in cells):
        raise SpadesError("between hands side by side, leave two spaces or more")
    return dict(zip(seats, map(".".join, zip(*cells, strict=True)), strict=False))


def _is_marked(text: str) -> bool:
    before, *parts = _SUIT_MARK.split(text)
    return bool(parts) and not before.strip() and all(map(_RANKS.fullmatch, parts[2::3]))


def _holdings(text: str) -> list[tuple[Suit, str]]:
    _, *parts = _SUIT_MARK.split(text)
    return [
        (Suit(letter) if letter else _PIPS[pip], ranks)
        for letter, pip, ranks in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    ]


def _hand_in(text: str) -> _Written:
    """Read `A94.K8.A73.QT652`, `A94 K8 A73 QT652`, `♠A94 ♥K8 …`, or a list like `A♠ 9♠ …`."""
    words = re.findall(r"[^\s,;|/]+", text)
    if len(words) == len(Suit) and "." not in text and _RANKS.fullmatch(text):
        text = ".".join(words)
    if "." in text:
        named = parse_hand(text.replace("X", ""))
        holdings = list(zip(Suit, text.split("."), strict=True))
    elif _is_marked(text):
        with suppress(SpadesError):
            return _Written(tuple(map(Card.parse, words)))
        holdings = _holdings(text)
        named = tuple(
            Card.parse(rank + "J" if rank in "BL" else suit + rank)
            for suit, ranks in holdings
            for rank in re.findall(r"10|\w", ranks.replace("X", ""))
        )
    else:
        return _Written(tuple(map(Card.parse, words)))
    small = (suit for suit, ranks in holdings for _ in range(ranks.count("X")))
    return _Written(named, tuple(small))


def _check(rules: Rules, seat: Seat, cards: Sequence[Card], hands: Mapping[Seat, _Written]) -> None:
    if seat not in rules.seats:
        raise SpadesError("this table has no such seat")
    if seat in hands:
        raise SpadesError("they are given twice")
    for card in cards:
        if card not in rules.pack.cards:
            raise SpadesError(f"the {card.label} is not in this deck")
        if cards.count(card) > 1:
            raise SpadesError(f"the {card.label} is there twice")
        if holder := next((one for one in hands if card in hands[one].named), None):
            raise SpadesError(f"{holder.label} has the {card.label} too")


def _small_cards(
    rules: Rules, hands: Mapping[Seat, _Written], seen: Mapping[Seat, Sequence[Card]]
) -> dict[Seat, list[Card]]:
    pack, named = rules.pack, {card for hand in hands.values() for card in hand.named}
    taken: dict[Seat, list[Card]] = {seat: [] for seat in hands}
    for suit in Suit:
        low = [
            card
            for card in reversed(pack.in_suit(pack.cards, suit))
            if card[1] not in "AKQJ" and card not in (*named, *pack.promoted)
        ]
        free = [card for card in low if not any(card in cards for cards in seen.values())]
        wanted = []
        for seat, hand in hands.items():
            count, above = hand.small.count(suit), pack.sort(pack.in_suit(hand.named, suit))
            # A short hand has left out what it played, so its x's are still held.
            is_whole = len(hand.named) + len(hand.small) >= rules.hand_size
            own = [card for card in low if is_whole and card in seen.get(seat, ())][:count]
            taken[seat] += own
            room = sum(pack.beats(above[-1], card) for card in free) if above else len(free)
            wanted += [(room, turn, seat) for turn in range(count - len(own))]
        if len(wanted) > len(free):
            raise SpadesError(f"There are more x's in {suit.plural} than small cards left")
        # An x is written below its suit's named cards, so the tightest fit chooses first.
        for (*_, seat), card in zip(sorted(wanted), free, strict=False):
            taken[seat].append(card)
    return taken
