"""The one filter between a table and those who look at it."""

from collections.abc import Set
from functools import lru_cache

from spades.app.base.caller import PlayerId
from spades.app.rules.catalogue import rules_in_force
from spades.app.tables import seat_requests
from spades.app.tables.blind import open_calls
from spades.app.tables.messages.snapshot import (
    Asking,
    Chair,
    ClaimShown,
    GameShown,
    HandShown,
    PersonShown,
    Played,
    SeatRequestShown,
    Snapshot,
    You,
)
from spades.app.tables.play import CLOSED
from spades.app.tables.snapshots.bids import blind_call
from spades.app.tables.snapshots.coach import show_coach
from spades.app.tables.snapshots.hands import show_faces
from spades.app.tables.snapshots.proof import show_proof
from spades.app.tables.snapshots.recent import RecentParts
from spades.app.tables.stand_ins import bot_plays_for
from spades.app.tables.table import Match, Table
from spades.rules.actions import Choice
from spades.rules.dealing import seed_hash
from spades.rules.seats import Seat
from spades.rules.view import View

# These seldom change from one snapshot to the next.
_person_shown = lru_cache(8192)(PersonShown)
_chair = lru_cache(1024)(Chair)


class Snapshots:
    """Builds one table's snapshots."""

    def __init__(self, invite_url: str | None) -> None:
        self._invite_url = invite_url
        self._recent = RecentParts()

    def public(
        self, table: Table, here: Set[PlayerId], gone: Set[PlayerId], seconds_left: float | None
    ) -> Snapshot:
        """What anyone at the table may see. `here` and `gone` are as in `Presence`."""
        setup = table.setup
        participants = {seat: table.person_at(seat) for seat in setup.rules.seats}
        return Snapshot(
            state=table.state,
            code=table.code,
            kind=table.kind.name,
            status=table.status,
            shared=table.shared,
            invite_url=self._invite_url if table.shared else None,
            rules=rules_in_force(setup.rules),
            partner_level=setup.partner_level,
            opponent_level=setup.opponent_level,
            turn_seconds=setup.turn_seconds,
            hints_allowed=setup.hints_allowed,
            me=None,
            people=[
                _person_shown(
                    id=person.id,
                    name=person.name,
                    seat=person.seat,
                    host=person.id == table.host,
                    away=person.player not in here,
                    bot_playing=bool(table.in_game and person.seat)
                    and bot_plays_for(table, person, gone),
                    ready=person.id in table.ready,
                    lent_host=person.id == table.absent_host,
                    emblem=person.emblem,
                )
                for person in table.people
            ],
            chairs=[
                _chair(seat=seat, person=person.id, bot=None)
                if person
                else _chair(seat=seat, person=None, bot=table.level_at(seat))
                for seat, person in participants.items()
            ],
            game=self._game(table),
            seconds_left=seconds_left,
            bots_hurried=table.hurried,
            paused=_why_paused(table, here),
            locked=table.is_locked,
            seat_levels=setup.seat_levels,
            waits=table.waits,
            seat_request=_seat_request(table, None),
            one_device=table.kind.one_device,
            **table.kind.snapshot_fields(),
        )

    def personal(self, public: Snapshot, table: Table, player: PlayerId) -> Snapshot:
        """A public snapshot, with what only this player may see."""
        person, game, coach = table.person_of(player), public.game, None
        if game and (view := view_of(table, player)):
            game = game.model_copy(update={"you": self.seat(table, view)})
            coach = show_coach(table, view)
        return public.model_copy(
            update={
                "me": person.id if person else None,
                "game": game,
                "coach": coach,
                "free_seat": _free_seat(table, player),
                "seat_request": _seat_request(table, player),
            }
        )

    def hand(self, table: Table) -> HandShown | None:
        """What everyone knows of the hand on show."""
        hand = table.hand
        return _with_turn(self._recent.hand(hand.progress), table) if hand else None

    def seat(self, table: Table, view: View) -> You:
        """What one seat knows besides."""
        calls = () if view.cards else open_calls(table, view.seat)
        you, proposal = self._recent.seat(view, calls), table.proposal
        if table.is_closed:
            cards = [card.model_copy(update={"refusal": CLOSED}) for card in you.cards]
            return you.model_copy(update={"cards": cards, "legal": [], "bids": []})
        if view.seat in table.finishing:
            return you.model_copy(update={"legal": []})
        if proposal is None:
            return you
        answers = [str(Choice.LOOK), str(proposal.call)] if view.seat is proposal.asked else []
        return you.model_copy(update={"legal": answers})

    def _game(self, table: Table) -> GameShown | None:
        if table.match is None or (hand := self.hand(table)) is None:
            return None
        game = table.match.game
        return GameShown(
            number=table.match.number,
            seed_hash=seed_hash(game.seed),
            rules=rules_in_force(game.rules),
            hand=hand,
            you=None,
            sheet=self._recent.sheet(game),
            winner=game.winner,
            proof=show_proof(game) if game.winner and table.kind.shows_seed else None,
            played_by=_played_by(table.match) if table.is_over else [],
            claim=_claim(table),
        )


def view_of(table: Table, player: PlayerId) -> View | None:
    """What a player's seat may know of the hand on show; None for a spectator."""
    seat, hand = table.seat_shown_to(player), table.hand
    if hand is None or seat is None:
        return None
    return hand.view(seat, waives_blind=seat in table.looked)


def _with_turn(hand: HandShown, table: Table) -> HandShown:
    if table.is_closed:
        return hand.model_copy(update={"turn": None})
    proposal = table.proposal
    if proposal is None or hand.turn is None:
        return hand
    call = blind_call(table.setup.rules, proposal.call)
    asking = Asking(seat=hand.turn, call=call, keen=proposal.keen)
    return hand.model_copy(update={"turn": proposal.asked, "asking": asking})


def _claim(table: Table) -> ClaimShown | None:
    if not (table.claim and table.hand):
        return None
    seat, progress = table.claim.seat, table.hand.progress
    tricks, pack = progress.tricks[-table.claim.tricks :], progress.rules.pack
    cards = pack.sort(trick.cards[trick.seats.index(seat)] for trick in tricks)
    return ClaimShown(seat=seat, cards=show_faces(pack, cards))


def _seat_request(table: Table, player: PlayerId | None) -> SeatRequestShown | None:
    if (request := table.seat_request) is None:
        return None
    awaited = seat_requests.awaited(table, request)
    return SeatRequestShown(person=request.person, awaited=awaited, yours=player == request.player)


def _played_by(match: Match) -> list[Played]:
    seated = {participant.seat for participant in match.participants}
    return [
        Played(seat=seat, name=match.name_at(seat), bot=None)
        if seat in seated
        else Played(seat=seat, name=None, bot=match.levels[seat])
        for seat in match.game.rules.seats
    ]


def _why_paused(table: Table, here: Set[PlayerId]) -> str | None:
    if table.is_closed and not table.is_over:
        return CLOSED
    if not table.in_game or any(person.player in here for person in table.seated):
        return None
    return "Paused until a player is back" if table.seated else "Paused until somebody takes a seat"


def _free_seat(table: Table, player: PlayerId) -> Seat | None:
    seat = table.match.seat_of(player) if table.match and table.in_game else None
    return None if table.is_locked or table.person_at(seat) else seat
