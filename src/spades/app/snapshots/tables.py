"""The one filter between a table and those who look at it."""

from collections.abc import Set

from spades.app.catalogue import rules_in_force
from spades.app.messages.common import ScoredHand
from spades.app.messages.snapshot import Chair, Deal, GameShown, PersonShown, Proof, Snapshot
from spades.app.sheets import scored_hand
from spades.app.snapshots.coach import show_coach
from spades.app.snapshots.hands import show_hand, show_seat
from spades.app.tables.table import PlayerId, Table
from spades.rules.actions import Phase
from spades.rules.dealing import seed_hash
from spades.rules.game import Game
from spades.rules.progress import Progress
from spades.rules.view import View


class Snapshots:
    """Builds one table's snapshots, and keeps its finished hands, which seldom change."""

    def __init__(self, invite_url: str | None) -> None:
        self._invite_url = invite_url
        self._rows: dict[int, tuple[Progress, ScoredHand]] = {}

    def public(
        self, table: Table, here: Set[PlayerId], gone: Set[PlayerId], seconds_left: float | None
    ) -> Snapshot:
        """What anyone at the table may see. `here` and `gone` are as in `Presence`."""
        setup = table.setup
        sitters = {seat: table.person_at(seat) for seat in setup.rules.seats}
        return Snapshot(
            state=table.state,
            code=table.code,
            kind=table.kind.name,
            shared=table.shared,
            invite_url=self._invite_url if table.shared else None,
            rules=rules_in_force(setup.rules),
            partner_level=setup.partner_level,
            opponent_level=setup.opponent_level,
            turn_seconds=setup.turn_seconds,
            hints_allowed=setup.hints_allowed,
            me=None,
            people=[
                PersonShown(
                    id=person.id,
                    name=person.name,
                    seat=person.seat,
                    host=person.id == table.host,
                    away=person.player not in here,
                    bot_playing=table.in_game and bool(person.seat) and person.player in gone,
                    ready=person.id in table.ready,
                )
                for person in table.people
            ],
            chairs=[
                Chair(seat=seat, person=person.id, bot=None)
                if person
                else Chair(seat=seat, person=None, bot=table.level_at(seat))
                for seat, person in sitters.items()
            ],
            game=self._game(table),
            seconds_left=seconds_left,
        )

    def _game(self, table: Table) -> GameShown | None:
        if table.match is None or table.hand is None:
            return None
        game = table.match.game
        return GameShown(
            number=table.match.number,
            seed_hash=seed_hash(game.seed),
            rules=rules_in_force(game.rules),
            hand=show_hand(table.hand.progress),
            you=None,
            sheet=[row for hand in game.hands if (row := self._row(hand.progress))],
            winner=game.winner,
            proof=_proof(game) if game.winner and table.kind.shows_seed else None,
        )

    def _row(self, progress: Progress) -> ScoredHand | None:
        if progress.score is None:
            return None
        known = self._rows.get(progress.number)
        if known is None or known[0] is not progress:
            row = scored_hand(progress.rules, progress.bids, progress.taken, progress.score)
            known = self._rows[progress.number] = (progress, row)
        return known[1]


def view_of(table: Table, player: PlayerId) -> View | None:
    """What a player's seat may know of the hand on show; None for a spectator."""
    person, hand = table.person_of(player), table.hand
    seat = person.seat if person else None
    if hand is None or seat is None or seat not in hand.progress.rules.seats:
        return None
    return hand.view(seat, waives_blind=seat in table.waivers)


def personal(public: Snapshot, table: Table, player: PlayerId) -> Snapshot:
    """A public snapshot, with what only this player may see."""
    person, game, coach = table.person_of(player), public.game, None
    if game and (view := view_of(table, player)):
        game = game.model_copy(update={"you": show_seat(view)})
        coach = show_coach(table, view)
    return public.model_copy(
        update={"me": person.id if person else None, "game": game, "coach": coach}
    )


def _proof(game: Game) -> Proof:
    deals = []
    for hand in game.hands:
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
