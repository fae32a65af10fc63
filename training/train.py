"""Trains the network that reads a cell, and writes it as ONNX. Run it with `./dev train`."""
import argparse
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from cells import CLASS_COUNT, SIDE, drawn_cells
from glyphs import Glyphs

CELL_COUNT = 500_000
PARTS = 2  # They are drawn at the same time, each from a seed of its own.
HELD_BACK = 5_000
EPOCHS = 5
BATCH = 128
# The outputs, which core/picture/digit_reader.cpp reads: a score for each class, one for pen, and a digit's box.
PEN = CLASS_COUNT
BOX = slice(PEN + 1, PEN + 4)


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    shapes = ((1, 24, 5, 2), (24, 48, 3, 2), (48, 48, 3, 1), (48, 64, 3, 2), (64, 64, 3, 1))
    for inputs, outputs, size, stride in shapes:
        layers += [nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False), nn.BatchNorm2d(outputs),
                   nn.ReLU(inplace=True)]
    return nn.Sequential(*layers, nn.Flatten(), nn.Linear(64 * 4 * 4, 128), nn.ReLU(), nn.Linear(128, BOX.stop))


def drawn_part(downloads: Path, seed: np.random.SeedSequence) -> tuple[NDArray[np.float16], NDArray[np.float32]]:
    """Cells, and for each its class, whether it is in pen, and its box."""
    count = CELL_COUNT // PARTS
    cells = np.empty((count, 1, SIDE, SIDE), np.float16)
    truths = np.empty((count, 5), np.float32)
    for index, (cell, content) in enumerate(drawn_cells(count, Glyphs(downloads), np.random.default_rng(seed))):
        cells[index, 0] = cell
        truths[index] = content.label, content.is_pen, content.box.x, content.box.y, content.box.height
    return cells, truths


def digits_among(truths: torch.Tensor) -> torch.Tensor:
    return (truths[:, 0] >= 1) & (truths[:, 0] <= 9)


def loss_of(outputs: torch.Tensor, truths: torch.Tensor) -> torch.Tensor:
    digits = digits_among(truths)
    return (nn.functional.cross_entropy(outputs[:, :CLASS_COUNT], truths[:, 0].long())
            + 0.7 * nn.functional.binary_cross_entropy_with_logits(outputs[digits, PEN], truths[digits, 1])
            + 3 * nn.functional.smooth_l1_loss(outputs[digits, BOX], truths[digits, 2:], beta=0.05))


def accuracy_of(outputs: torch.Tensor, truths: torch.Tensor) -> str:
    digits = digits_among(truths)
    classes = (outputs[:, :CLASS_COUNT].argmax(1) == truths[:, 0]).float().mean()
    pens = ((outputs[digits, PEN] > 0) == truths[digits, 1]).float().mean()
    error = (outputs[digits, BOX] - truths[digits, 2:]).abs().mean()
    return f"{classes:.2%} of classes and {pens:.2%} of pens are right; boxes are {error:.3f} cells off"


def trained(cells: torch.Tensor, truths: torch.Tensor) -> nn.Sequential:
    """The first cells are held back, to measure each epoch."""
    model = network().to(memory_format=torch.channels_last)
    count = len(cells) - HELD_BACK
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.004, EPOCHS * -(-count // BATCH), pct_start=0.15)
    for epoch in range(EPOCHS):
        model.train()
        for batch in (torch.randperm(count) + HELD_BACK).split(BATCH):
            optimizer.zero_grad()
            loss_of(model(cells[batch].float()), truths[batch]).backward()
            optimizer.step()
            schedule.step()
        model.eval()
        with torch.no_grad():
            print(f"epoch {epoch + 1}: {accuracy_of(model(cells[:HELD_BACK].float()), truths[:HELD_BACK])}", flush=True)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("downloads", type=Path, help="the folder with MNIST in data/, and script faces in files/")
    parser.add_argument("output", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    # With one thread, sums are taken in one order, and a seed gives one network.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(arguments.seed)
    with Pool(PARTS) as pool:
        parts = pool.map(partial(drawn_part, arguments.downloads), np.random.SeedSequence(arguments.seed).spawn(PARTS))
    cells, truths = (torch.from_numpy(np.concatenate(arrays)) for arrays in zip(*parts))
    model = trained(cells, truths)
    torch.onnx.export(model, torch.zeros(81, 1, SIDE, SIDE), str(arguments.output), opset_version=11)


if __name__ == "__main__":
    main()
