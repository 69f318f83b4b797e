"""What a finished game reveals, so that its deals can be checked."""

from spades.app.tables.messages.snapshot import Deal, Proof
from spades.rules.actions import Phase
from spades.rules.game import Game


def show_proof(game: Game) -> Proof:
    """The seed and every hand that was played. The game must be over."""
    deals = []
    for hand in game.hands:
        if hand.progress.score is None:
            break
        dealt = hand.rewound(0)
        order, drawn = dealt.progress.order, dealt.progress.phase is Phase.DRAW
        deals.append(
            Deal(
                number=dealt.progress.number,
                order=list(order),
                hands=[] if drawn else [list(dealt.cards_of(seat)) for seat in order],
                stock=list(hand.deck) if drawn else [],
            )
        )
    return Proof(seed=game.seed, deck=list(game.rules.pack.cards), deals=deals)
