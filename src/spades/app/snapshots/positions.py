"""Positions that are only looked at, in the form in which the page draws a table."""

from dataclasses import replace

from spades.app.messages.coach import Replay, Step
from spades.app.messages.snapshot import Snapshot
from spades.app.snapshots.hands import show_faces, show_seat
from spades.app.snapshots.tables import Snapshots
from spades.app.tables.kinds import REVIEW, Kind
from spades.app.tables.table import Match, Person, Setup, Table
from spades.coach.played_hands import states_of
from spades.rules.actions import Choice
from spades.rules.hand import Hand
from spades.rules.seats import Seat


def show_position(match: Match, seat: Seat, kind: Kind, *, face_up: bool = True) -> Snapshot:
    """A game's newest hand, as a seat sees it."""
    game, seated = match.game, {sitter.seat for sitter in match.sitters}
    people = {
        one: Person(number, "", match.name_at(one), one)
        for number, one in enumerate(game.rules.seats, 1)
        if one in seated
    }
    table = Table("", Setup(game.rules), tuple(people.values()), None, kind=kind)
    table = replace(table, match=replace(match, ended_at=None), state=len(game.hand.actions))
    public = Snapshots(None).public(table, {person.player for person in table.people}, set(), None)
    assert public.game
    you = show_seat(game.hand.view(seat, waives_blind=face_up))
    return public.model_copy(
        update={
            "me": people[seat].id if seat in people else None,
            "game": public.game.model_copy(update={"you": you}),
        }
    )


def replay_hand(match: Match, hand: Hand, seat: Seat) -> Replay:
    """Every step of a finished hand."""
    rules, number = match.game.rules, hand.progress.number
    face_up = hand.progress.bids.get(seat) not in (Choice.BLIND, Choice.BLIND_BID)
    steps = []
    for state, action in zip(states_of(hand), (*hand.actions, None), strict=True):
        game = replace(match.game, hands=(*match.game.hands[: number - 1], state))
        steps.append(
            Step(
                table=show_position(replace(match, game=game), seat, REVIEW, face_up=face_up),
                cards={one: show_faces(rules.pack, state.cards_of(one)) for one in rules.seats},
                seat=state.progress.turn,
                action=action,
            )
        )
    return Replay(number=number, steps=steps)
