"""`spades train`: self-play training."""

import importlib.util
import time
from pathlib import Path
from typing import Annotated

import typer

from spades.rules.errors import SpadesError

_SECONDS_BETWEEN_LINES = 60


def train(
    hands: Annotated[int, typer.Option(min=1, help="Hands to play in this run.")] = 5_000_000,
    folder: Annotated[
        Path, typer.Option(help="Where the run is saved. A run already there goes on.")
    ] = Path("runs/default"),
    from_shipped: Annotated[
        bool, typer.Option("--from-shipped", help="Start from the shipped weights, not from zero.")
    ] = False,
    cores: Annotated[
        int | None, typer.Option(min=1, help="Cores to use.", show_default="all")
    ] = None,
    width: Annotated[int, typer.Option(min=12, max=1024, help="Width of a new network.")] = 160,
    tables: Annotated[int, typer.Option(min=64, max=65536, help="Tables for each thread.")] = 1024,
    rate: Annotated[float, typer.Option(min=0, help="The first learning rate.")] = 3e-3,
    entropy: Annotated[float, typer.Option(min=0, help="The first entropy bonus.")] = 0.045,
    seed: Annotated[int, typer.Option(min=0, help="Seeds the weights and the deals.")] = 0,
) -> None:
    """Train the bots' network by self-play. Needs the `train` extra."""
    if importlib.util.find_spec("torch") is None:
        raise SpadesError('Training needs PyTorch: in a clone, run pip install ".[train]"')
    from loky import cpu_count
    from rich.progress import Progress

    from spades.training import run
    from spades.training.rounding import rounding_cost

    start_from = run.SHIPPED_FLOATS if from_shipped else None
    plan = run.Plan(
        folder, hands, cores or cpu_count(), start_from, width, tables, rate, entropy, seed
    )
    shown_at = time.monotonic()
    with Progress() as progress:
        bar = progress.add_task("Self-play", total=hands)
        for report in run.train(plan):
            progress.update(bar, completed=report.hands)
            if time.monotonic() - shown_at > _SECONDS_BETWEEN_LINES or report.hands >= hands:
                shown_at = time.monotonic()
                progress.console.print(
                    f"{report.lifetime_hands:,} hands: tables bid {report.table_bid:.1f}, "
                    f"{report.nil_rate:.1%} of bids are nil, {report.nils_made:.0%} of those made"
                )
    cost = rounding_cost(folder / run.WEIGHTS)
    typer.echo(f"The weights are in {folder / run.WEIGHTS}, and rounded for play in {run.NETWORK}")
    typer.echo(
        f"Rounding changes {cost.changed:.2%} of {cost.choices:,} choices, "
        f"to an action that was on average {cost.probability_lost:.2%} less likely"
    )
