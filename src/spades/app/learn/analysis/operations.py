"""The analysis board, and the examples behind "Show me". Nothing here is stored."""

from spades.app.base.caller import Caller
from spades.app.base.operation import operation
from spades.app.learn.analysis.messages import (
    BoardState,
    ChoiceInPosition,
    EnteredPosition,
    ReadPosition,
)
from spades.app.rules.catalogue import rules_in_force
from spades.app.rules.sheets import bid_value, scored_hand
from spades.app.tables.application import App
from spades.app.tables.snapshots.hands import show_faces, show_trick
from spades.coach import Analysis, analyse
from spades.coach.analysis import example_for_option
from spades.coach.examples import WorkedExample
from spades.coach.hand_reading import is_diagram, read_hands
from spades.coach.position_reading import read_entry, standing_of
from spades.coach.positions import Hands, KnownPosition
from spades.rules.actions import Choice, as_action
from spades.rules.errors import IllegalActionError, SpadesError
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.rules_text import rules_from_mapping
from spades.rules.seats import Seat


@operation("POST", "/board")
async def read_board(app: App, caller: Caller, entered: EnteredPosition) -> ReadPosition:
    return await app.scheduler.hint(caller, _board, entered)


@operation("POST", "/board/analysis")
async def analyse_board(app: App, caller: Caller, entered: EnteredPosition) -> Analysis:
    return await app.scheduler.hint(caller, _analysis, entered)


@operation("POST", "/board/example")
async def show_board_example(app: App, caller: Caller, asked: ChoiceInPosition) -> WorkedExample:
    return await app.scheduler.hint(caller, _example, asked)


def _analysis(entered: EnteredPosition) -> Analysis:
    return analyse(_position(entered).view())


def _example(asked: ChoiceInPosition) -> WorkedExample:
    view = _position(asked.position).view()
    if refusal := view.refusal(asked.action):
        raise IllegalActionError(refusal)
    return example_for_option(view, view.progress.meant(as_action(asked.action)))


def _board(entered: EnteredPosition) -> ReadPosition:
    rules = rules_from_mapping(entered.rules)
    hands: Hands = {}
    try:
        hands, guessed = read_hands(rules, entered.hands)
        position = _position(entered)
        for seat, small in position.small.items():  # The play may show which cards the x's are.
            hands = {**hands, seat: rules.pack.sort({*hands[seat]} - {*guessed[seat]} | {*small})}
        state, fault = _state(position), None
    except SpadesError as error:
        state, fault = None, error.text
    return ReadPosition(
        rules=rules_in_force(rules),
        deck=show_faces(rules.pack, rules.pack.cards),
        dealer=_dealer(rules, entered),
        hands={seat: list(cards) for seat, cards in hands.items()},
        from_diagram=bool(hands) and any(map(is_diagram, entered.hands.values())),
        fault=fault,
        state=state,
    )


def _dealer(rules: Rules, entered: EnteredPosition) -> Seat:
    return entered.dealer or rules.seat_after(Seat.SOUTH, -1)


def _position(entered: EnteredPosition) -> KnownPosition:
    rules = rules_from_mapping(entered.rules)
    numbers = tuple(entered.scores), tuple(entered.bags), tuple(entered.sets)
    standing = standing_of(rules, *numbers, entered.hand_number)
    start = Progress(rules, standing, _dealer(rules, entered))
    position = read_entry(start, entered.hands, entered.bids, entered.plays, entered.leader)
    return position.with_discards(read_hands(rules, entered.discards).cards)


def _state(position: KnownPosition) -> BoardState:
    progress, rules = position.progress, position.progress.rules
    tricks, score = filter(None, (*progress.tricks, progress.trick)), progress.score
    # The partner of a blind bid says nothing.
    said = [bid for n, bid in enumerate(progress.calls) if n < 2 or bid is not Choice.BLIND_BID]
    return BoardState(
        phase=progress.phase,
        turn=progress.turn,
        bids={seat: bid_value(bid) or 0 for seat, bid in progress.bids.items()},
        tricks=[show_trick(rules.pack, trick, n) for n, trick in enumerate(tricks, 1)],
        taken=progress.taken,
        held={seat: list(cards) for seat, cards in position.hands.items()},
        possible=position.possible_actions(),
        bids_text=" ".join(map(str, said + [Choice.THROW_IN] * bool(progress.thrown_in))),
        plays_text=" ".join(progress.plays),
        score=scored_hand(rules, progress.bids, progress.taken, score, progress.dealer)
        if score
        else None,
        assumptions=position.assumptions(),
    )
