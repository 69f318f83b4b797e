"""`spades replay`: a record, hand by hand."""

from collections.abc import Iterator

from spades.cli.options import RecordArgument, load_record
from spades.cli.texts import cards_text, score_lines, side_name, trick_text
from spades.rules.hand import Hand
from spades.rules.scoring import count_of
from spades.rules.wording import bid_words, describe, title_of


def replay(file: RecordArgument) -> None:
    """Print a game record hand by hand, with every card shown."""
    record = load_record(file)
    game = record.game
    for name, value in record.tags.items():
        # Control characters in a tag must not reach the terminal as commands.
        print(f"{name}: {value if value.isprintable() else repr(value)}")
    print(f"Rules: {title_of(game.rules)}", *describe(game.rules), sep="\n  ")
    if not game.is_checkable:
        print("The deals are given without a seed, so they are not checkable.")
    if game.start:
        first = game.hands[0].progress
        sides = (
            f"{side_name(side)} {score} with {count_of(first.bags[side], 'bag')}"
            for side, score in first.scores.items()
        )
        print(f"Before hand {first.number}: {', '.join(sides)}.")
    for hand in game.hands:
        if hand.actions:
            print("", *_hand_lines(hand), sep="\n")
    if game.turn:
        print(f"\nThe game is not finished: it is {game.turn.label}'s turn.")
    elif not game.winner:
        print("\nThe game is not finished: the record gives no more deals.")


def _hand_lines(hand: Hand) -> Iterator[str]:
    progress, rules = hand.progress, hand.progress.rules
    yield f"Hand {progress.number}, dealt by {progress.dealer.label}"
    dealt = hand.rewound(progress.draws)
    for seat in rules.seats:
        yield f"  {seat.label:<6} {cards_text(rules, dealt.cards_of(seat))}"
    if progress.calls:
        bids = (f"{seat.label} {bid_words(rules, bid)}" for seat, bid in progress.bids.items())
        yield "Bids: " + ", ".join(bids)
    if progress.thrown_in:
        yield f"{progress.thrown_in.label} throws the hand in."
    for seat in dict.fromkeys(progress.passers):
        if passed := hand.view(seat).passed:
            yield f"{seat.label} passes {cards_text(rules, passed)}"
    for number, trick in enumerate(progress.tricks, 1):
        yield f"  {number:>2}. {trick_text(trick)}  to {trick.winner.label}"
    if progress.trick:
        yield f"  {len(progress.tricks) + 1:>2}. {trick_text(progress.trick)}"
    if progress.score:
        yield from score_lines(rules, progress.score)
