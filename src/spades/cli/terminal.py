"""A game at the terminal: one person, and a function that acts for every other seat."""

from collections.abc import Callable, Iterator

from rich.console import Console
from rich.highlighter import RegexHighlighter
from rich.theme import Theme

from spades.cli.texts import (
    action_text,
    cards_text,
    score_lines,
    side_name,
    trick_text,
)
from spades.coach.findings import Hint
from spades.rules.actions import Action, Bid, Choice, Estimate, Phase, is_nil, parse_action
from spades.rules.errors import SpadesError
from spades.rules.game import Game
from spades.rules.scoring import count_of
from spades.rules.seats import Seat
from spades.rules.view import View
from spades.rules.wording import bid_words, describe

_QUESTIONS = {
    Phase.DRAW: "keep or discard",
    Phase.BID: "Your bid",
    Phase.PASS: "A card to pass to your partner",
    Phase.PLAY: "Your card",
}


def _question(view: View) -> str:
    progress, rules = view.progress, view.rules
    if view.phase is Phase.BLIND:
        calls: tuple[Bid, ...] = (Choice.BLIND, Choice.BLIND_BID)
        return ", or ".join(
            ["look", *(bid_words(rules, call) for call in calls if call in view.legal_actions)]
        )
    if view.phase is Phase.BID and progress.gives_estimate(view.seat):
        return "Your sure tricks and possibles, like 3+1"
    if view.phase is Phase.BID and rules.team_bidding:
        return "Your side's whole contract"
    return _QUESTIONS[view.phase]


def _tallies(view: View) -> Iterator[str]:
    """Tricks taken over tricks bid: by side where partners bid as one, and else by seat."""
    progress, rules, taken = view.progress, view.rules, view.progress.taken
    if not progress.calls:
        yield from (f"{seat} {tricks}" for seat, tricks in taken.items())
    elif rules.team_bidding or Choice.BLIND_BID in progress.calls:
        for side in rules.sides:
            contract = progress.contract(side)
            yield f"{side} {contract - progress.needs(side)}/{contract}"
        yield from (
            f"{seat} {taken[seat]}/nil" for seat, bid in progress.bids.items() if is_nil(bid)
        )
    else:
        yield from (
            f"{seat} {taken[seat]}/{bid_words(rules, progress.bids[seat])}" for seat in taken
        )


class _RedSuits(RegexHighlighter):
    highlights = [r"(?P<red_card>(10|[2-9AKQJ])[♥♦])"]  # noqa: RUF012


def _coachs_hint(view: View) -> Hint:
    from spades.coach.hints import hint

    return hint(view)


def play_game(
    game: Game,
    seat: Seat,
    bot_action: Callable[[View], Action],
    *,
    hint: Callable[[View], Hint] | None = _coachs_hint,
    always_offer_blind: bool = False,
    on_action: Callable[[Game], None] = lambda game: None,
    last_hand: int | None = None,
    partner_asks: bool = True,
) -> Game:
    """Play until the game or `last_hand` ends or the person quits, and return it as it stands.

    `on_action` is given each new state before it is shown, so that the caller can store it.
    With `partner_asks`, the person decides on a partner's blind nil, as always on a blind bid.
    """
    screen = _Screen(seat, hint)
    screen.say(f"You are {seat.label}. Type help at any prompt.")
    screen.announce_hand(game)
    while turn := game.turn:
        view = game.view(turn)
        unprompted = not always_offer_blind and not view.progress.is_far_behind(seat)
        if turn is not seat:
            action: Action | None = bot_action(view)
            if turn is game.rules.partner_of(seat):
                if action is Choice.BLIND_BID or (action is Choice.BLIND and partner_asks):
                    action = screen.ask(view, "Your partner would like to go blind. You decide.")
                elif action is Choice.LOOK and Choice.BLIND_BID in view.legal_actions:
                    action = screen.ask(view, "Your partner would rather look. You decide.")
        elif view.phase is Phase.BLIND and unprompted:
            action = Choice.LOOK
        else:
            action = screen.ask(view)
        if action is None:
            break
        before, game = game, game.act(action)
        on_action(game)
        screen.narrate(before, turn, game)
        if len(game.hands) > len(before.hands):
            if len(before.hands) == last_hand:
                break
            screen.announce_hand(game)
    return game


class _Screen:
    """Prints what one seat may know, and reads that seat's choices."""

    def __init__(self, seat: Seat, hint: Callable[[View], Hint] | None) -> None:
        self.seat, self.hint = seat, hint
        self.console = Console(
            markup=False, soft_wrap=True, highlighter=_RedSuits(), theme=Theme({"red_card": "red"})
        )

    def say(self, *lines: str) -> None:
        self.console.print(*lines, sep="\n")

    def announce_hand(self, game: Game) -> None:
        progress = game.hand.progress
        self.console.rule(f"Hand {progress.number}, dealt by {progress.dealer.label}")
        standings = (
            f"{side_name(side)} {score} ({count_of(game.bags[side], 'bag')})"
            for side, score in game.scores.items()
        )
        self.say(f"{', '.join(standings)}. Playing to {game.rules.target}.")
        for side in game.rules.sides:
            if game.standing.sets_to_lose(game.rules, side) == 1:
                self.say(f"{side_name(side)} will lose the game if set again.")

    def narrate(self, before: Game, actor: Seat, after: Game) -> None:
        hand = after.hands[len(before.hands) - 1]
        progress, view = hand.progress, hand.view(self.seat)
        if before.phase is Phase.DRAW and actor is self.seat:
            drawn = next(card for card in view.cards if card not in before.view(actor).cards)
            self.say(f"You take the {drawn.label}, and discard the {view.discards[-1].label}.")
        elif len(progress.calls) > len(before.hand.progress.calls):
            verb = "says" if isinstance(bid := progress.bids[actor], Estimate) else "bids"
            self.say(f"{actor.label} {verb} {bid_words(after.rules, bid)}.")
        elif progress.thrown_in:
            self.say(f"{actor.label} throws in {cards_text(after.rules, progress.shown)}.")
        elif view.received != before.view(self.seat).received:
            self.say(f"Your partner passes you {cards_text(after.rules, view.received)}.")
        elif before.phase is Phase.PLAY and progress.trick is None:
            trick = progress.tricks[-1]
            self.say(f"Trick {len(progress.tricks)}: {trick_text(trick)}  to {trick.winner.label}")
        if progress.score:
            self.say("", *score_lines(after.rules, progress.score))

    def ask(self, view: View, *news: str) -> Action | None:
        """A legal action, or None when the person quits."""
        self._show(view)
        if news:
            self.say(*news)
        while True:
            try:
                typed = self.console.input(f"{_question(view)}> ", markup=False)
            except (EOFError, KeyboardInterrupt):
                self.say("")
                return None
            word = typed.strip().lower()
            if word in ("quit", "exit"):
                return None
            if not word and len(view.legal_actions) == 1:
                return view.legal_actions[0]
            if word in ("", "help", "?", "rules", "hint"):
                self._explain(view, word)
                continue
            try:
                action = parse_action(typed)
                if word == "blind" and Choice.BLIND_BID in view.legal_actions:
                    action = action if action in view.legal_actions else Choice.BLIND_BID
                refusal = view.refusal(action)
            except SpadesError as error:
                refusal = str(error)
            if refusal is None:
                return action
            self.say(f"{refusal}.")

    def _show(self, view: View) -> None:
        progress, rules = view.progress, view.rules
        self.say("")
        if view.phase is Phase.PLAY:
            needs = max(progress.needs(rules.side_of(view.seat)), 0)
            broken = "broken" if progress.spades_broken else "not broken"
            self.say(f"Tricks: {', '.join(_tallies(view))}. You need {needs}. Spades are {broken}.")
            self.say(f"Table:  {trick_text(progress.trick) if progress.trick else 'your lead'}")
        if view.cards:
            self.say(f"Hand:   {cards_text(rules, view.cards)}")
        if view.offered:
            self.say(f"The top card is the {view.offered.label}.")
        if view.phase is Phase.BID and progress.gives_estimate(view.seat):
            if others := [
                action for action in view.legal_actions if not isinstance(action, Estimate)
            ]:
                self.say(f"Or:     {' '.join(map(action_text, others))}")
        elif view.phase is Phase.BID or len(view.legal_actions) < len(view.cards):
            self.say(f"Legal:  {' '.join(map(action_text, view.legal_actions))}")

    def _explain(self, view: View, word: str) -> None:
        if word == "rules":
            self.say(*describe(view.rules))
        elif word == "hint" and self.hint:
            hint = self.hint(view)
            self.say(f"Hint: {action_text(hint.action)}. {hint.reason}")
        elif word == "hint":
            self.say("This game has no hints.")
        else:
            self.say(
                "Type a card like H10 or 10h, or a bid like 3 or nil. Enter makes a forced choice.",
                f"Other words: {'hint, ' if self.hint else ''}rules, quit.",
            )
