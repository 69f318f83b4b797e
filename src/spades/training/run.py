"""A training run: its schedule, its threads and its checkpoints."""

import copy
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import numpy as np
import torch

from spades.core.batch import Fields
from spades.training.export import export
from spades.training.learner import Learner
from spades.training.model import Model
from spades.training.precision import has_bfloat16
from spades.training.selfplay import Experience, Tables

CHECKPOINT, WEIGHTS, NETWORK = "checkpoint.pt", "weights.npz", "network.bin"
SHIPPED_FLOATS = Path(__file__).with_name(WEIGHTS)
"""What the package's network was rounded from, with the critic that training goes on with."""
_SECONDS_BETWEEN_SAVES = 60
_WARM_UP_HANDS = 8000


@dataclass(frozen=True)
class Plan:
    """What to train. Both rates fall in a straight line over the run's hands."""

    folder: Path
    hands: int
    cores: int
    start_from: Path | None = None
    width: int = 160
    tables: int = 1024
    rate: float = 3e-3
    entropy_bonus: float = 0.045
    seed: int = 0


@dataclass(frozen=True)
class Report:
    """How far a run has come, and how its latest hands with partners went."""

    hands: int
    lifetime_hands: int
    table_bid: float
    nil_rate: float
    nils_made: float


def train(plan: Plan) -> Iterator[Report]:
    """Train, or go on from the checkpoint in the plan's folder, reporting after each round.

    The tables play the next round on a copy of the model while it learns from the last one.
    """
    plan.folder.mkdir(parents=True, exist_ok=True)
    learner, done = _open(plan)
    if has_bfloat16(learner.model.hands.device):
        learner.model.work_in(torch.bfloat16)
    # Playing is two thirds of the work. On few cores a thread too many keeps them all busy.
    players = plan.cores - plan.cores // 3
    torch.set_num_threads(max(plan.cores // 3, 1))
    groups = [Tables(plan.tables, [plan.seed, done, group]) for group in range(players)]
    saved_at = time.monotonic()
    with ThreadPoolExecutor(players, initializer=torch.set_num_threads, initargs=(1,)) as pool:

        def start_round() -> list[Future[Experience]]:
            frozen = copy.deepcopy(learner.model)
            network = frozen.to_network()
            return [pool.submit(group.play_hand, frozen, network) for group in groups]

        playing = start_round()
        while done < plan.hands:
            played = Experience.join([future.result() for future in playing])
            playing = start_round()
            left = 1 - done / plan.hands
            done += len(played.finished)
            rate = plan.rate * min(done / _WARM_UP_HANDS, 1) * (0.02 + 0.98 * left)
            learner.learn(played, rate, plan.entropy_bonus * (0.25 + 0.75 * left))
            if time.monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                _save(plan.folder, learner, done)
                saved_at = time.monotonic()
            yield _report(done, learner.model, played.finished)
    _save(plan.folder, learner, done)


def _open(plan: Plan) -> tuple[Learner, int]:
    """The learner, and the hands that this run has already played."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(plan.seed)
    if (plan.folder / CHECKPOINT).exists():
        saved = torch.load(plan.folder / CHECKPOINT, device, weights_only=True)
        model = Model.from_arrays({name: w.cpu().numpy() for name, w in saved["model"].items()})
        learner = Learner(model.to(device), [plan.seed, saved["hands"]])
        learner.load_state_dict(saved["optimisers"])
        return learner, saved["hands"]
    model = Model.from_arrays(np.load(plan.start_from)) if plan.start_from else Model(plan.width)
    return Learner(model.to(device), [plan.seed]), 0


def _write(file: Path, content: bytes) -> None:
    """Write beside the file and then rename, so that a kill cannot spoil it."""
    partial = file.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(file)


def _save(folder: Path, learner: Learner, hands: int) -> None:
    model, checkpoint, floats = learner.model, BytesIO(), BytesIO()
    torch.save(
        {"model": model.state_dict(), "optimisers": learner.state_dict(), "hands": hands},
        checkpoint,
    )
    np.savez_compressed(floats, allow_pickle=False, **model.to_arrays())
    _write(folder / CHECKPOINT, checkpoint.getvalue())
    _write(folder / WEIGHTS, floats.getvalue())
    _write(folder / NETWORK, export(model.to_arrays()))


def _report(hands: int, model: Model, finished: Fields) -> Report:
    with_partners = finished[
        (finished["sides"] < finished["players"]) & (finished["bids"][:, 3] >= 0)
    ]
    nils = with_partners["bids"] == 0
    made = (nils & (with_partners["won"] == 0)).sum() / max(nils.sum(), 1)
    return Report(hands, int(model.hands), with_partners["bids"].sum(1).mean(), nils.mean(), made)
