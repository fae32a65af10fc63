"""Digits as a pen draws them. MNIST is American, and seldom has the forms that Europeans write."""
from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float32]  # an x and a y in each row, close enough together to make lines
Random = np.random.Generator
Item = TypeVar("Item")

# Ways to write each digit. A way is strokes, a stroke is points, and a point is two figures: x and y from 0 to 9.
WAYS = {
    1: ("24 42 60 60 65 59", "15 33 50 50 55 69", "07 24 50 50 65 79", "32 50 50 55 59|29 59 89", "50 55 49",
        "23 41 50 50 55 59|19 59 99", "13 32 50 50 45 49 49 19 19 59 89", "32 41 50 50 54 59", "14 43 60 60 45 39",
        "22 50 50 55 49|18 49 88"),
    2: ("12 30 60 72 55 19 19 58 89", "22 40 71 64 38 19 18 38 69 88", "11 50 72 46 19 19 99",
        "21 40 61 54 28 19 19 49 98", "10 70 70 45 19 19 89", "13 11 40 72 66 39 08 26 58 99"),
    3: ("11 40 71 63 34 34 75 87 59 18", "10 70 70 34 34 75 77 49 18", "21 50 61 43 34 34 64 76 58 19",
        "12 30 60 62 44 44 74 87 69 29 07"),
    4: ("40 23 06 06 56 96|63 66 69", "20 13 15 45 85|70 75 69", "60 06 06 96|60 65 69", "30 23 16 16 46 85|54 57 59",
        "20 12 14 35 64 71 71 75 79", "50 33 07 07 57 97|55 57 59", "10 14 14 74|70 74 79", "69 65 60 60 15 15 95",
        "30 13 15 45 63 63 66 69"),
    5: ("80 20 20 14 14 54 86 68 39 18", "20 24 24 64 77 49 18|20 50 90", "80 41 21 23 54 76 58 19",
        "31 24 24 54 66 48 19|41 60 90", "90 50 41 34 34 64 77 49 18 17", "70 20 20 13 13 43 75 77 49 19 07"),
    6: ("70 41 14 17 39 78 76 55 26 17", "60 33 16 29 69 86 55 37", "50 22 16 39 68 76 55 36 39",
        "71 50 22 15 18 49 88 85 54 16"),
    7: ("10 40 80 80 55 39|25 55 85", "12 10 10 80 80 64 49|25 95", "11 50 70 70 65 59|35 84", "10 80 80 55 39",
        "01 41 80 80 54 49", "13 10 10 40 80 80 75 69", "10 31 70 70 54 39|15 45 84", "00 40 90 90 55 29",
        "12 30 60 60 55 49|16 46 95", "21 40 61 55 59|25 55 95", "11 40 60 60 45 39|05 35 84"),
    8: ("71 40 11 23 66 78 49 18 26 63 71", "44 12 40 72 44 17 49 87 44", "61 40 21 33 66 68 39 18 35 62 80",
        "40 21 23 44 63 61 40|44 15 18 49 78 75 44"),
    9: ("71 40 11 14 44 71 71 75 78 49 18", "71 40 12 24 54 71 71 75 69", "80 30 13 45 81 81 76 59 29",
        "61 40 11 13 34 62 61 61 65 69", "72 50 21 13 44 72 72 56 39", "60 20 12 33 61 61 75 68 39 08",
        "71 50 22 24 53 71 71 65 68 79", "81 50 21 23 54 82 82 85 68 39 18", "70 40 22 34 63 71 71 86 69 29 07 26",
        "70 31 23 44 72 72 66 48 19"),
}


def pick(items: Sequence[Item], random: Random) -> Item:
    """This is many times as fast as `Generator.choice`."""
    return items[int(random.random() * len(items))]


def joined(points: Points) -> Points:
    """A line through the points."""
    steps = np.linspace(0, len(points) - 1, 10 * len(points))
    return np.column_stack([np.interp(steps, range(len(points)), axis) for axis in points.T]).astype(np.float32)


def pen_drawn(digit: int, random: Random) -> Points:
    """The digit in one of its ways, by an unsteady hand."""
    lines = []
    for stroke in pick(WAYS[digit], random).split("|"):
        # A point that is given twice is a sharp corner, so both must move alike.
        moved = {name: np.array([int(name[0]) * 3.8, int(name[1]) * 5.2]) + random.normal(0, 1.8, 2)
                 for name in stroke.split()}
        points = np.array([moved[name] for name in stroke.split()])
        for _ in range(2):  # Chaikin's corner cutting
            cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1)
            points = np.concatenate([points[:1], cuts.reshape(-1, 2), points[-1:]])
        lines.append(joined(points))
    return np.concatenate(lines)
