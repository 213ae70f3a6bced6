"""Trains the network of src/scan/sight/network.rs, and writes its weights."""

import argparse
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from common import CLASSES, Grey

# Channels in, channels out, kernel, stride.
CONVOLUTIONS = [(1, 16, 5, 2), (16, 32, 3, 2), (32, 32, 3, 1), (32, 64, 3, 2)]
HIDDEN = 96
BATCH = 128
PEAK_RATE = 5e-3
WARM_UP_STEPS = 100
# The reader may take light for dark in a highlighted cell, so some cells are shown the wrong way round.
INVERTED_SHARE = 0.04


def make_network() -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs, kernel, stride in CONVOLUTIONS:
        layers += [nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(outputs)]
        layers.append(nn.ReLU(inplace=True))
    # A kernel as large as its input is a dense layer.
    layers += [nn.Conv2d(CONVOLUTIONS[-1][1], HIDDEN, 4, bias=False), nn.BatchNorm2d(HIDDEN), nn.ReLU(inplace=True)]
    layers += [nn.Conv2d(HIDDEN, CLASSES, 1), nn.Flatten()]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def levels(patches: Grey) -> NDArray[np.float32]:
    """The dark, middle and light grey of each patch, as src/scan/sight/cut.rs finds them."""
    core = np.sort(patches[:, 7:25, 7:25].reshape(len(patches), -1), axis=1, kind="stable")
    return core[:, [3, 162, -4]].astype(np.float32)


def as_ink(patches: Grey, greys: NDArray[np.float32], generator: np.random.Generator) -> torch.Tensor:
    dark, paper, light = greys.T
    inverted = generator.random(len(patches)) < INVERTED_SHARE
    floor = generator.uniform(20, 60, len(patches))
    strength = np.maximum(np.maximum(paper - dark, light - paper), floor) * generator.uniform(0.9, 1.1, len(patches))
    scale = (np.where(inverted, -1, 1) / strength).astype(np.float32)
    ink = np.clip((paper[:, None, None] - patches) * scale[:, None, None], -1, 1.5)
    return torch.from_numpy(ink)[:, None]


def export(network: nn.Sequential, out: Path) -> None:
    """Each layer's biases, then its weights by row, column, input and output, as little-endian f32."""
    numbers = []
    for layer, following in zip(network, network[1:]):
        if not isinstance(layer, nn.Conv2d):
            continue
        if isinstance(following, nn.BatchNorm2d):
            layer = nn.utils.fuse_conv_bn_eval(layer, following)
        numbers += [layer.bias, layer.weight.permute(2, 3, 1, 0).flatten()]
    out.write_bytes(torch.cat(numbers).detach().numpy().astype("<f4").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cells", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(arguments.seed)
    generator = np.random.default_rng(arguments.seed)

    cells = np.load(arguments.cells)
    patches, labels = cells["patches"], cells["labels"]
    greys = levels(patches)
    network = make_network()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    losses = []
    for step in range(arguments.steps):
        optimiser.param_groups[0]["lr"] = PEAK_RATE * min((step + 1) / WARM_UP_STEPS, 1 - step / arguments.steps)
        batch = generator.integers(len(patches), size=BATCH)
        scores = network(as_ink(patches[batch], greys[batch], generator))
        loss = nn.functional.cross_entropy(scores, torch.from_numpy(labels[batch]), label_smoothing=0.002)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
        if len(losses) % 250 == 0:
            print(f"step {len(losses)}: loss {np.mean(losses[-250:]):.4f}", flush=True)
    export(network.eval(), arguments.out)


if __name__ == "__main__":
    main()
