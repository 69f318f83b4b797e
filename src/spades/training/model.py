"""The networks in PyTorch. The core runs the same weights, rounded to integers."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from spades.core import Network
from spades.core.batch import (
    LED_FEATURE,
    MOST_OPTIONS,
    OPEN_SUIT_FEATURES,
    OPTION_FEATURES,
    STANDING_FEATURES,
    SUIT_FEATURES,
    TABLE_FEATURES,
    UNSEEN_FEATURES,
    Floats,
    Observation,
    Unseen,
)
from spades.core.encoding import BLIND_NIL, DISCARD, FIRST_BID, LOOK
from spades.training.export import export
from spades.training.precision import padded

RULED_OUT = -1e4
"""The logit of what cannot happen. Minus infinity would turn the entropy into NaN."""


class Part(nn.Module):
    """A network that takes its input as NumPy arrays."""

    def tensor(self, array: object) -> Tensor:
        """An array on this network's device."""
        return torch.from_numpy(array).to(next(self.parameters()).device)


class Hidden(nn.Linear):
    """A layer that works in its input's precision. The last layers stay in float32."""

    def forward(self, input: Tensor) -> Tensor:
        """The layer's outputs."""
        bias = None if self.bias is None else self.bias.to(input.dtype)
        return nn.functional.linear(input, self.weight.to(input.dtype), bias)


class Trunk(nn.Module):
    """Reads each suit with the same weights, then mixes them with the table."""

    def __init__(self, suit_features: int, width: int) -> None:
        super().__init__()
        self.precision = torch.float32
        self.suit = Hidden(suit_features, width // 2)
        self.mix = Hidden(TABLE_FEATURES + 3 * (width // 2), width)
        self.inner = Hidden(width, width)
        self.outer = Hidden(width, width)

    def forward(self, table: Tensor, suits: Tensor) -> tuple[Tensor, Tensor]:
        """A vector for each suit, and one for the position. Rows of padding follow."""
        table, suits = padded(table, 64, self.precision), padded(suits, 64, self.precision)
        each = self.suit(suits.flatten(0, 1)).relu_()
        trumps, *sides = each.unflatten(0, (-1, 4)).unbind(1)
        is_led, led = suits[:, :, LED_FEATURE].max(1)
        led += torch.arange(0, len(each), 4, device=led.device)
        # Side suits are summed, so their order cannot matter.
        pools = trumps, sides[0] + sides[1] + sides[2], each.index_select(0, led) * is_led[:, None]
        mixed = self.mix(torch.cat([table, *pools], 1))
        return each, (mixed + self.outer(self.inner(mixed.relu()).relu_())).relu_()


class Head(nn.Module):
    """Scores items, each in the light of its suit and its position."""

    def __init__(self, features: int, width: int, outputs: int) -> None:
        super().__init__()
        self.item = Hidden(features, width * 2 // 5)
        self.suit = Hidden(width // 2, width * 2 // 5, bias=False)
        self.position = Hidden(width, width * 2 // 5, bias=False)
        self.refine = Hidden(width * 2 // 5, width // 5)
        self.out = nn.Linear(width // 5, outputs)

    def forward(self, items: Tensor, suit_rows: Tensor, each: Tensor, whole: Tensor) -> Tensor:
        """The logits of each item."""
        context = self.suit(each).unflatten(0, (-1, 4)) + self.position(whole)[:, None]
        context = context.flatten(0, 1).index_select(0, padded(suit_rows, 512, torch.int64))
        hidden = self.item(padded(items, 512, whole.dtype)).add_(context).relu_()
        logits: Tensor = self.out(self.refine(hidden).relu_()[: len(items)].float())
        return logits


class Player(Part):
    """Chooses actions and guesses the unseen cards, from one seat's view."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.trunk = Trunk(SUIT_FEATURES, width)
        self.policy = Head(OPTION_FEATURES, width, 1)
        self.calls = nn.Linear(width, DISCARD + 1 - FIRST_BID)
        self.belief = Head(UNSEEN_FEATURES, width, 4)
        with torch.no_grad():
            # Uniform bids would set every contract, and leave nothing to learn from.
            self.calls.weight *= 0.1
            self.calls.bias[: LOOK - FIRST_BID] = -(torch.arange(LOOK - FIRST_BID) - 2.7).abs()
            self.calls.bias[BLIND_NIL - FIRST_BID] = -3

    def forward(self, seen: Observation) -> Tensor:
        """The log-probability of each entry of `Hands.options`."""
        table, suits, options, suit_rows, cells, calls = map(self.tensor, seen)
        each, whole = self.trunk(table, suits)
        scores = self.policy(options, suit_rows, each, whole)[:, 0]
        calling = self.tensor(np.flatnonzero(seen.calls >= 0))
        outputs = self.calls(whole[: len(table)].float())
        scores = scores.index_add(0, calling, outputs[suit_rows[calling] // 4, calls[calling]])
        logits: Tensor = scores.new_full((len(table) * MOST_OPTIONS,), RULED_OUT)
        return logits.index_copy(0, cells, scores).view(-1, MOST_OPTIONS).log_softmax(1)

    def guess(self, seen: Observation, unseen: Unseen) -> Tensor:
        """The log-probability that each slot holds each unseen card."""
        each, whole = self.trunk(self.tensor(seen.table), self.tensor(seen.suits))
        features, possible, suit_rows, _ = map(self.tensor, unseen)
        logits: Tensor = self.belief(features, suit_rows, each, whole)
        return logits.where(possible, RULED_OUT).log_softmax(1)


class Critic(Part):
    """Sees every hand, and expects a reward for each slot. Only training uses it."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.trunk = Trunk(OPEN_SUIT_FEATURES, width)
        self.value = nn.Linear(width, 4)

    def forward(self, table: Floats, suits: Floats) -> Tensor:
        """The reward expected by each slot."""
        _, whole = self.trunk(self.tensor(table), self.tensor(suits))
        values: Tensor = self.value(whole[: len(table)].float())
        return values


class Odds(Part):
    """Each side's chance of winning the game, from the standing between hands."""

    def __init__(self) -> None:
        super().__init__()
        self.hidden = nn.Linear(STANDING_FEATURES, 40)
        self.out = nn.Linear(40, 1)

    def forward(self, standings: Floats) -> Tensor:
        """The log of each side's chance. A side that is not there has an empty standing."""
        features = self.tensor(standings)
        logits: Tensor = self.out(self.hidden(features).tanh())[..., 0]
        return logits.where(features.any(2), RULED_OUT).log_softmax(1)


class Model(nn.Module):
    """All that training learns, and a count of the hands that it learned from."""

    hands: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.player, self.critic, self.odds = Player(width), Critic(width * 4 // 5), Odds()
        self.register_buffer("hands", torch.tensor(0))

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]]) -> "Model":
        """The model that `to_arrays` wrote."""
        model = cls(len(arrays["player.trunk.mix.bias"]))
        model.load_state_dict({name: torch.from_numpy(array) for name, array in arrays.items()})
        return model

    def work_in(self, precision: torch.dtype) -> None:
        """Set the precision of the hidden layers' arithmetic. The weights stay as they are."""
        self.player.trunk.precision = self.critic.trunk.precision = precision

    def to_network(self) -> Network:
        """The player and the odds, rounded for the core."""
        return Network(export(self.to_arrays()))

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        """The weights in half precision, which is plenty for play and for going on."""
        return {
            name: value.cpu().numpy().astype(np.float16 if value.is_floating_point() else np.int64)
            for name, value in self.state_dict().items()
        }
