"""Trains the network that reads a cell, and writes it as ONNX. Run it with `./dev train`."""
import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from cells import CLASS_COUNT, SIDE, drawn_cell
from glyphs import Glyphs, Random

CELL_COUNT = 240_000
HELD_BACK = 5_000
EPOCHS = 5
BATCH = 128


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    shapes = ((1, 16, 5, 2), (16, 32, 3, 1), (32, 48, 3, 2), (48, 48, 3, 1), (48, 64, 3, 2))
    for inputs, outputs, size, stride in shapes:
        layers += [nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()]
    return nn.Sequential(*layers, nn.Flatten(), nn.Linear(64 * 4 * 4, 96), nn.ReLU(), nn.Linear(96, CLASS_COUNT))


def drawn_cells(count: int, glyphs: Glyphs, random: Random) -> tuple[torch.Tensor, torch.Tensor]:
    cells = np.empty((count, 1, SIDE, SIDE), np.float16)
    labels = np.empty(count, np.int64)
    for index in range(count):
        cells[index, 0], labels[index] = drawn_cell(glyphs, random)
    return torch.from_numpy(cells), torch.from_numpy(labels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mnist", type=Path, help="the folder of MNIST's four files")
    parser.add_argument("output", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    # With one thread, sums are taken in one order, and a seed gives one network.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(arguments.seed)
    random = np.random.default_rng(arguments.seed)
    glyphs = Glyphs(arguments.mnist)
    cells, labels = drawn_cells(CELL_COUNT, glyphs, random)
    test_cells, test_labels = drawn_cells(HELD_BACK, glyphs, random)

    model = network()
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.004, EPOCHS * CELL_COUNT // BATCH, pct_start=0.15)
    for epoch in range(EPOCHS):
        model.train()
        for batch in torch.randperm(CELL_COUNT).split(BATCH):
            optimizer.zero_grad()
            nn.functional.cross_entropy(model(cells[batch].float()), labels[batch]).backward()
            optimizer.step()
            schedule.step()
        model.eval()
        with torch.no_grad():
            right = (model(test_cells.float()).argmax(1) == test_labels).float().mean()
        print(f"epoch {epoch + 1}: {right:.2%} of the cells that were held back are right", flush=True)

    torch.onnx.export(nn.Sequential(model, nn.Softmax(1)), torch.zeros(81, 1, SIDE, SIDE), str(arguments.output),
                      opset_version=11)


if __name__ == "__main__":
    main()
