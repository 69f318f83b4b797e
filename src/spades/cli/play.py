"""`spades play`: a game in the terminal."""

import secrets
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from spades.bots.levels import Level, make_bot
from spades.cli.options import LEVELS, RulesOption, TargetOption, load_record, load_rules
from spades.rules.actions import Action
from spades.rules.game import Game
from spades.rules.records import write_record
from spades.rules.seats import Seat
from spades.rules.view import View


def play(
    rules: RulesOption = "classic",
    target: TargetOption = None,
    level: Annotated[str, typer.Option(help=f"The opponents: one of {LEVELS}.")] = "intermediate",
    partner: Annotated[str, typer.Option(help="Your partner's level.")] = "expert",
    seed: Annotated[str | None, typer.Option(help="Any text; it fixes the deals.")] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the record here. If it exists, go on with it."),
    ] = None,
    offer_blind: Annotated[
        bool, typer.Option("--offer-blind", help="Offer blind nil even when not 100 behind.")
    ] = False,
    partner_asks: Annotated[
        bool, typer.Option(help="Your partner asks before it bids blind nil.")
    ] = True,
) -> None:
    """Play a game in the terminal, as South."""
    from spades.cli.terminal import play_game

    game = Game.new(load_rules(rules, target), seed)
    opponent_level, partner_level = Level.parse(level), Level.parse(partner)
    tags: Mapping[str, str] = {"Date": date.today().isoformat()}
    if save and save.exists():
        record = load_record(save)
        game, tags = record.game, record.tags
        print(f"Going on with the game in {save}, under its own rules.")
    if game.turn is None:
        print("That game is over, or has no more deals. Read it with spades replay.")
        return

    def bot_action(view: View) -> Action:
        is_partner = view.seat is game.rules.partner_of(Seat.SOUTH)
        bot = make_bot(partner_level if is_partner else opponent_level)
        return bot.choose(view, secrets.randbits(31))

    def store(state: Game) -> None:
        # Renaming is atomic, so a full disk or a kill leaves the last good record in place.
        if save:
            draft = save.with_name(f"{save.name}.part")
            draft.write_text(write_record(state, tags), encoding="utf-8")
            draft.replace(save)

    def store_when_waiting(state: Game) -> None:
        if state.turn in (Seat.SOUTH, None):
            store(state)

    store(game)
    play_game(
        game,
        Seat.SOUTH,
        bot_action,
        always_offer_blind=offer_blind,
        partner_asks=partner_asks,
        on_action=store_when_waiting,
    )
    if save:
        print(f"The record is in {save}.")
