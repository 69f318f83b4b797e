"""Game records: a readable text in the manner of bridge's PBN. docs/formats.md has the format."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from reprlib import repr as short_repr

from spades.rules.actions import NIL, Action, Choice, Phase, parse_action
from spades.rules.cards import Card, format_hand, parse_hand
from spades.rules.dealing import seed_hash, stack
from spades.rules.errors import RecordError, SpadesError
from spades.rules.game import Game, Start, pause_point
from spades.rules.hand import Hand
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.reported_hands import check_bags
from spades.rules.rules_text import format_rules, parse_rules
from spades.rules.seats import Seat
from spades.rules.standing import Standing
from spades.rules.terms import joined

RECORD_FORMAT = "Spades 1"
MAX_RECORD_BYTES = 1_000_000
_START_TAGS = ("ScoreBefore", "BagsBefore")
_GAME_TAGS = ("Format", "Rules", "Seed", "SeedHash", "Result", *_START_TAGS)
_HAND_TAGS = ("Hand", "Dealer", "Deal", "Stock", "Score")
_USUAL_TAGS = ("Event", "Site", "Date", "North", "East", "South", "West")
_SPELLINGS = {name.lower(): name for name in _GAME_TAGS + _HAND_TAGS + _USUAL_TAGS}
_TAG_NAME = r"[A-Za-z][A-Za-z0-9_]*"
_BLIND_ANSWERS = (Choice.LOOK, Choice.BLIND, Choice.BLIND_BID)
_LABELS = {
    Phase.DRAW: "Draw",
    Phase.BLIND: "Bids",
    Phase.BID: "Bids",
    Phase.PASS: "Pass",
    Phase.PLAY: "Trick",
}


@dataclass(frozen=True)
class Record:
    """A game read from text, with its free tags: `Event`, `Date`, `North` and any others."""

    game: Game
    tags: Mapping[str, str] = field(default_factory=dict)
    seed_hash: str | None = None
    """The hash of the seed, if the record carries one. It has been checked."""
    deals_checked: int = 0
    """How many deals the record writes out and its seed confirms."""


def write_record(game: Game, tags: Mapping[str, str] | None = None) -> str:
    """A game as text. Its seed, if it has one, reveals every hand, even those still to come."""
    tags = tags or {}
    for name in tags:
        reserved = _SPELLINGS.get(name.lower()) in _GAME_TAGS + _HAND_TAGS
        if reserved or not re.fullmatch(_TAG_NAME, name):
            raise RecordError(f"{short_repr(name)} cannot be the name of a free tag")
    seed = {"Seed": game.seed, "SeedHash": seed_hash(game.seed)} if game.is_checkable else {}
    header = {
        "Format": RECORD_FORMAT,
        **tags,
        "Rules": format_rules(game.rules),
        **seed,
        **_start_tags(game),
        "Result": game.winner or "*",
    }
    blocks = [[_tag_line(name, value) for name, value in header.items()]]
    blocks += [list(_hand_lines(hand)) for hand in game.hands]
    return "\n\n".join("\n".join(lines) for lines in blocks) + "\n"


def read_record(text: str) -> Record:
    """Read a record and replay it. A fault raises `RecordError` with its line and cause."""
    if len(text.encode("utf-8", "surrogatepass")) > MAX_RECORD_BYTES:
        raise RecordError("A record can be at most 1 MB")
    reader = _Reader()
    try:
        for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
            reader.line = number
            reader.read(line.removeprefix("\N{BYTE ORDER MARK}").strip())
        return reader.finish()
    except SpadesError as error:
        raise RecordError(joined(f"line {reader.line}: ", error.text)) from None


def _start_tags(game: Game) -> dict[str, str]:
    before, by_side = game.hands[0].progress.standing, game.rules.by_side
    return {
        name: ", ".join(f"{side} {number}" for side, number in by_side(numbers).items())
        for name, numbers in zip(_START_TAGS, (before.scores, before.bags), strict=True)
        if any(numbers)
    }


def _tag_line(name: str, value: str) -> str:
    return f"[{name} {json.dumps(value, ensure_ascii=False)}]"


def _hand_lines(hand: Hand) -> Iterator[str]:
    state, seats = hand.rewound(0), hand.progress.rules.seats
    yield _tag_line("Hand", str(state.progress.number))
    yield _tag_line("Dealer", state.progress.dealer)
    if state.progress.phase is Phase.DRAW:
        yield _tag_line("Stock", " ".join(hand.deck))
    else:
        yield _tag_line("Deal", " ".join(f"{s}:{format_hand(state.cards_of(s))}" for s in seats))
    rows: dict[tuple[str, int], list[str]] = {}
    for count, action in enumerate(hand.actions, 1):
        pause_point.get()()
        progress = state.progress
        # A bid implies the look before it, so a look is written only when the record ends there.
        if action is not Choice.LOOK or count == len(hand.actions):
            row = progress.draws // 8 if progress.phase is Phase.DRAW else len(progress.tricks)
            move = f"{progress.turn} {'nil' if action == NIL else action}"
            rows.setdefault((_LABELS[progress.phase], row), []).append(move)
        state = state.act(action)
    yield from (f"{label}: {', '.join(moves)}" for (label, _), moves in rows.items())
    if hand.progress.score:
        yield _tag_line("Score", _score_text(hand))


def _score_text(hand: Hand) -> str:
    score = hand.progress.score
    return ", ".join(f"{side.side} {side.total}" for side in score.sides) if score else "unfinished"


class _Reader:
    """Folds a record's lines into a game. `line` is the one to blame for an error."""

    def __init__(self) -> None:
        self.line = 0
        self.header: dict[str, str] = {}
        self.header_lines: dict[str, int] = {}
        self.rules = CLASSIC
        self.game: Game | None = None
        self.hand_number = 0
        self.hands_begun = 0
        self.before = Standing.opening(CLASSIC)
        self.first_dealer: Seat | None = None
        self.first_deal = "", ""
        self.deals_checked: set[int] = set()

    def read(self, line: str) -> None:
        if line.startswith("["):
            self._read_tag(*_parse_tag(line))
        elif line and not line.startswith(("#", "%")) and self.header:
            self._read_moves(line)

    def finish(self) -> Record:
        if not self.hand_number:
            self._start()
        game = self._dealt_game()
        result = self._header_value("Result")
        if result is not None and result.strip().upper() != (game.winner or "*"):
            outcome = f"{game.winner} won" if game.winner else "the game is not finished"
            raise RecordError(f"The result is given as {short_repr(result)}, but {outcome}")
        tags = {name: value for name, value in self.header.items() if name not in _GAME_TAGS}
        known_hash = (
            seed_hash(game.seed) if "SeedHash" in self.header and game.is_checkable else None
        )
        return Record(game, tags, known_hash, len(self.deals_checked))

    def _header_value(self, name: str) -> str | None:
        self.line = self.header_lines.get(name, self.line)
        return self.header.get(name)

    def _start(self) -> None:
        """Read the header. Without a seed, the game begins at the first deal."""
        line, self.line = self.line, min(self.header_lines.values(), default=1)
        version = self._header_value("Format")
        if version is None:
            raise RecordError(f'This is not a game record: it has no [Format "{RECORD_FORMAT}"]')
        if version.lower().split() != RECORD_FORMAT.lower().split():
            raise RecordError(
                f"The format is {short_repr(version)}, but this version reads {RECORD_FORMAT!r}"
            )
        rules_text = self._header_value("Rules")
        self.rules = CLASSIC if rules_text is None else parse_rules(rules_text)
        if (seed := self.header.get("Seed")) is not None:
            given_hash = self._header_value("SeedHash")
            if given_hash is not None and given_hash.strip().lower() != seed_hash(seed):
                raise RecordError("The SeedHash is not the SHA-256 of the Seed")
            self.game = Game.new(self.rules, seed)
        scores, bags = map(self._numbers_before, _START_TAGS)
        self.before = Standing(scores, bags)
        check_bags(self.rules, self.before)
        self.line = line

    def _numbers_before(self, name: str) -> tuple[int, ...]:
        if name not in self.header:
            return (0,) * len(self.rules.sides)
        numbers = _parse_by_side(self.rules, name, self._header_value(name) or "")
        if self.game and any(numbers):
            raise RecordError(f"A game with a Seed starts at 0, so it cannot have a {name}")
        return numbers

    def _read_tag(self, name: str, value: str) -> None:
        if name == "Hand":
            self._begin_hand(value.strip())
        elif name in _HAND_TAGS:
            self._check_fact(name, value)
        elif name in self.header:
            raise RecordError(f"A second {name} tag: a record holds one game, and each tag once")
        elif self.hand_number:
            raise RecordError(f"The {name} tag belongs above the first hand")
        else:
            self.header[name], self.header_lines[name] = value, self.line

    def _begin_hand(self, number: str) -> None:
        if not self.hand_number:
            self._start()
            if not self.game:
                self._join_at(number)
        elif (game := self._dealt_game()).winner:
            raise RecordError("The game is over, so no new hand can begin")
        elif not game.hands[self.hands_begun - 1].progress.score:
            raise RecordError("The hand before is not finished, so no new hand can begin")
        self.hand_number += 1
        self.hands_begun += 1
        if number.lstrip("0") != str(self.hand_number):
            raise RecordError(f"Hand {self.hand_number} comes next, not {short_repr(number)}")

    def _join_at(self, number: str) -> None:
        """A record of real deals may begin with any hand."""
        if not re.fullmatch(r"0*[1-9]\d{0,2}", number, re.ASCII):
            raise RecordError(f"A hand's number is from 1 to 999, not {short_repr(number)}")
        self.hand_number = int(number.lstrip("0")) - 1
        self.before = replace(self.before, hands_played=self.hand_number)
        if self.before.winner(self.rules):
            raise RecordError(f"At this score the game is over before hand {self.hand_number + 1}")

    def _dealer(self) -> Seat:
        first = self.first_dealer or self.rules.dealer_of(self.before.hands_played + 1)
        return self.rules.seat_after(first, self.hands_begun - 1)

    def _take_dealer(self, seat: Seat) -> None:
        if seat not in self.rules.seats:
            raise RecordError(f"This table has no {seat.label} seat")
        is_open = self.hands_begun == 1 and not self.first_dealer and "Seed" not in self.header
        if is_open and not (self.game and self.game.actions):
            self.first_dealer, was_dealt, self.game = seat, self.game, None
            if was_dealt:
                self._take_deal(*self.first_deal)
        elif seat is not self._dealer():
            raise RecordError(f"{self._dealer().label} deals hand {self.hand_number}")

    def _check_begun(self) -> None:
        if not self.hand_number:
            self._start()  # A fault in the header comes first.
            raise RecordError('A [Hand "1"] tag is needed before the first hand')

    def _dealt_game(self) -> Game:
        if self.game is None or len(self.game.hands) < self.hands_begun:
            tag = "Stock" if self.rules.table == "two-player" else "Deal"
            raise RecordError(f"The record has no Seed tag, so each hand needs a {tag} tag first")
        return self.game

    def _take_deal(self, name: str, value: str) -> None:
        if (name == "Stock") != (self.rules.table == "two-player"):
            raise RecordError("Two players' cards are given as Stock, and any others' as Deal")
        deck = (
            _parse_stock(value)
            if name == "Stock"
            else stack(self.rules, _parse_deal(self.rules, value), self._dealer())
        )
        if self.game:
            self.game = self.game.with_deal(deck)
        else:
            start, self.first_deal = Start(self.before, self._dealer()), (name, value)
            self.game = Game.from_deals(self.rules, [deck], start=start)

    def _check_fact(self, name: str, value: str) -> None:
        self._check_begun()
        seeded, number, place = "Seed" in self.header, self.hand_number, self.hands_begun - 1
        if name == "Dealer":
            self._take_dealer(Seat.parse(value))
        elif name != "Score" and (self.game is None or len(self.game.hands) <= place):
            self._take_deal(name, value)
        elif name == "Score":
            score = _score_text(self._dealt_game().hands[place])
            if _words(value) != _words(score):
                raise RecordError(f"The score is {score}, not {short_repr(value)}")
        elif not seeded:
            raise RecordError(f"Hand {number} is dealt twice")
        elif _is_deal(self._dealt_game().hands[place].rewound(0), name, value):
            self.deals_checked.add(number)
        else:
            raise RecordError(f"The cards of hand {number} are not the seed's deal")

    def _read_moves(self, line: str) -> None:
        self._check_begun()
        game = self._dealt_game()
        start, colon, moves = line.partition(":")
        label = start.strip().rstrip("0123456789").strip().title()  # People number their tricks.
        if not colon or label not in _LABELS.values():
            raise RecordError(f"{short_repr(line)} is not a tag, Draw:, Bids:, Pass: or Trick:")
        for move in filter(str.strip, re.split("[,;]", moves)):
            pause_point.get()()
            seat, action = _parse_move(move)
            if game.turn is None or len(game.hands) > self.hands_begun:
                raise RecordError(f"Hand {self.hand_number} is over before {short_repr(move)}")
            if seat is not game.turn or label != _LABELS[game.phase]:
                doing = "bid" if game.phase is Phase.BLIND else game.phase
                raise RecordError(f"{short_repr(move.strip())}: {game.turn.label} is to {doing}")
            if game.phase is Phase.BLIND and action not in _BLIND_ANSWERS:
                game = game.act(Choice.LOOK)
            try:
                game = game.act(action)
            except SpadesError as error:
                raise RecordError(joined(f"{seat} {action}: ", error.text)) from None
        self.game = game


def _parse_tag(line: str) -> tuple[str, str]:
    if match := re.fullmatch(rf'\[\s*({_TAG_NAME})\s*(".*")\s*\]', line):
        try:
            value = json.loads(match[2], strict=False)
            value.encode()
        except ValueError:
            raise RecordError(f'In the {match[1]} tag, write " as \\" and \\ as \\\\') from None
        return _SPELLINGS.get(match[1].lower(), match[1]), value
    raise RecordError(f'{short_repr(line)} is not a tag: write [Name "value"] in straight quotes')


def _parse_move(move: str) -> tuple[Seat, Action]:
    match move.split(maxsplit=1):
        case [seat, action]:
            return Seat.parse(seat), parse_action(action)
        case _:
            raise RecordError(f"{short_repr(move.strip())} is not a seat and an action, like S H10")


def _parse_by_side(rules: Rules, name: str, text: str) -> tuple[int, ...]:
    """Read "NS 230, EW -40". A side that is left out has 0."""
    plain = re.sub("[\N{MINUS SIGN}\N{EN DASH}]", "-", text.upper())
    plain = re.sub(r"(?<=[NESW])[-/&](?=[NESW])", "", plain)
    entry = r"([NESW]{1,2})[\s:=]*([-+]?\d{1,4})(?!\d)"
    found = [(frozenset(side), int(number)) for side, number in re.findall(entry, plain)]
    numbers, sides = dict(found), list(map(frozenset, rules.sides))
    is_read = not re.sub(entry, "", plain).strip(" \t,;")
    if not is_read or len(numbers) < len(found) or not numbers.keys() <= set(sides):
        example = ", ".join(f"{side} 5" for side in rules.sides)
        raise RecordError(
            f"{name} gives each side a number, like {example}, not {short_repr(text)}"
        )
    return tuple(numbers.get(side, 0) for side in sides)


def _parse_stock(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


def _parse_deal(rules: Rules, text: str) -> dict[Seat, tuple[Card, ...]]:
    return {seat: parse_hand(cards) for seat, cards in split_deal(rules, text).items()}


def split_deal(rules: Rules, text: str) -> dict[Seat, str]:
    """Each seat's hand. As in PBN, a hand without a seat belongs to the next one clockwise."""
    hands: dict[Seat, str] = {}
    seat = None
    for word in ":".join(map(str.strip, text.split(":"))).replace(",", " ").split():
        named, _, cards = word.rpartition(":")
        if not (named or seat):
            raise RecordError("A deal starts with a seat, like N:A94.K8.A73.QT652")
        seat = rules.seat_after(seat) if seat and not named else Seat.parse(named)
        if seat not in rules.seats:
            raise RecordError(f"This table has no {seat.label} seat")
        if seat in hands:
            raise RecordError(f"The deal gives {seat.label} two hands")
        hands[seat] = cards
    return hands


def _is_deal(dealt: Hand, tag: str, text: str) -> bool:
    if tag == "Stock":
        return _parse_stock(text) == dealt.deck
    rules = dealt.progress.rules
    given = {seat: set(cards) for seat, cards in _parse_deal(rules, text).items()}
    return given == {seat: set(dealt.cards_of(seat)) for seat in rules.seats}


def _words(text: str) -> list[str]:
    return re.findall(r"[A-Z]+|-?\d+", text.upper().replace("\N{MINUS SIGN}", "-"))
