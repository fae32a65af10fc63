"""Draws what may stand in a cell. Places and sizes are in cells, and each drawing has a canvas of its own."""
from dataclasses import dataclass

import cv2
import numpy as np

from glyphs import Glyphs, Ink
from strokes import Points, Random, joined, pick

CANVAS = 64


@dataclass
class Box:
    """The middle of a digit, and its height."""
    x: float
    y: float
    height: float


def blank() -> Ink:
    return np.zeros((CANVAS, CANVAS), np.float32)


def any_digit(random: Random) -> int:
    return int(random.integers(1, 10))


def near_middle(height: float, spread: float, random: Random) -> Box:
    x, y = np.clip(random.normal(0.5, spread, 2), 0.28, 0.72)
    return Box(float(x), float(y), height)


def anywhere(height: float, random: Random) -> Box:
    """Often against a side of the cell, where a spreadsheet puts a number and a solver a pencil mark."""
    x, y = np.clip(random.uniform(-1.5, 1.5, 2), -1, 1) * random.uniform(0.8, 1)
    return Box(0.5 + x * (0.47 - 0.33 * height), 0.5 + y * (0.47 - 0.5 * height), height)


def in_print(shape: Ink, box: Box, random: Random) -> Ink:
    height = box.height * CANVAS
    scale = height / max(shape.shape[0] - 4, 0.9 * (shape.shape[1] - 4))
    if scale < 0.6:
        shape = cv2.GaussianBlur(shape, (0, 0), 0.4 / scale)
    # The cells of a spreadsheet are wide, so its digits are narrow once the grid is square.
    width = random.uniform(0.55, 0.8) if random.random() < 0.1 else random.uniform(0.8, 1.2)
    linear = scale * np.array([[width, random.normal(0, 0.03)], [random.normal(0, 0.015), 1]])
    shift = np.array([box.x, box.y]) * CANVAS - linear @ np.array([shape.shape[1], shape.shape[0]]) / 2
    return np.asarray(cv2.warpAffine(shape, np.column_stack([linear, shift]), (CANVAS, CANVAS)))


def fitted(path: Points, box: Box, random: Random, widest: float = 0.85) -> Points:
    """The path bent and slanted as another hand would have it, and moved into the box."""
    path = (path - path.mean(0)) / np.ptp(path, axis=0).max()
    path = path + 0.045 * np.sin(path @ random.normal(0, 3.5, (2, 2)) + random.uniform(0, 6.3, 2))
    path = path @ np.array([[random.uniform(0.65, 1.25), random.normal(0, 0.07)], [random.normal(-0.03, 0.13), 1]])
    low, high = path.min(0), path.max(0)
    width, height = high - low + 1e-3
    scale = np.array([min(box.height / height, widest / width), box.height / height])
    return np.asarray((path - (low + high) / 2) * scale + (box.x, box.y), np.float32)


def in_pen(path: Points, random: Random, thickest: int) -> Ink:
    """The path as a pen, a pencil or a felt tip leaves it, with uneven pressure."""
    side = 2 * CANVAS
    pressure = 1 - random.uniform(0, 0.3) * (1 + np.sin(path @ random.normal(0, 8, 2) + random.uniform(0, 6.3)))
    x, y = np.clip(path * side, 0, side - 1).astype(int).T
    ink = np.zeros((side, side), np.float32)
    ink[y, x] = pressure
    width = min(pick([3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 11, 13], random), thickest)
    ink = cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)))
    small = cv2.resize(ink, (CANVAS, CANVAS), interpolation=cv2.INTER_AREA)
    return np.asarray(small * (1 - random.uniform(0, 0.35) * random.random((CANVAS, CANVAS), np.float32)))


def digit_in(box: Box, digit: int, is_pen: bool, glyphs: Glyphs, random: Random) -> Ink:
    if not is_pen:
        return in_print(glyphs.printed(str(digit), random), box, random)
    path = fitted(glyphs.handwritten(digit, random), box, random)
    if random.random() < 0.08:  # gone over again
        path = np.concatenate([path, path + 0.04 * box.height * np.sin(path[:, ::-1] * 9 + random.uniform(0, 6.3, 2))])
    return in_pen(path, random, max(3, int(box.height * 21)))


def ring(box: Box, random: Random) -> Ink:
    ink = blank()
    centre = (np.array([box.x, box.y]) * CANVAS + random.normal(0, 1, 2)).astype(int).tolist()
    cv2.circle(ink, centre, round(box.height * CANVAS / 2), random.uniform(0.4, 1), int(random.integers(1, 4)))
    return ink


def scribble(box: Box, random: Random) -> Ink:
    """What crosses a digit out."""
    corners = random.uniform(-0.5, 0.5, (random.integers(8, 20), 2)) * box.height + (box.x, box.y)
    return in_pen(joined(joined(corners)), random, 6)


def boxes_in_rows(count: int, height: float, random: Random) -> list[Box]:
    """Pencil marks side by side, on as many lines as they need."""
    pitch = height * random.uniform(0.5, 0.9)
    per_row = min(count, max(2, int(0.95 / pitch)))
    rows = -(-count // per_row)
    left = 0.04 + random.random() * max(0.0, 0.92 - per_row * pitch)
    top = 0.04 + pick([0.1, 0.3, 1], random) * random.random() * max(0.0, 0.92 - rows * 1.15 * height)
    if random.random() < 0.15:
        top = 1 - top - rows * 1.15 * height
    return [Box(left + (at % per_row + 0.5) * pitch, top + (at // per_row + 0.5) * 1.15 * height, height)
            for at in range(count)]


def pencil_marks(glyphs: Glyphs, random: Random) -> Ink:
    """Two or more candidates: each in its own ninth of the cell, or side by side."""
    is_pen = random.random() < 0.65
    digits = sorted(random.permutation(9)[:pick([2, 2, 2, 2, 2, 3, 3, 3, 4, 5, 7, 9], random)] + 1)
    if len(digits) > 5 or random.random() < (0.2 if is_pen else 0.7):
        height, pitch = random.uniform(0.15 if is_pen else 0.1, 0.27), random.uniform(0.26, 0.36)
        places = np.array(digits) - 1 if random.random() < 0.7 else random.permutation(9)[:len(digits)]
        boxes = [Box(0.5 + pitch * (place % 3 - 1), 0.5 + pitch * (place // 3 - 1), height) for place in places]
    else:
        tallest = {2: 0.58, 3: 0.44}.get(len(digits), 0.32) * (1 if is_pen else 0.8)
        boxes = boxes_in_rows(len(digits), tallest - (tallest - 0.18) * random.random() ** 1.3, random)
    if not is_pen:
        return np.asarray(np.max([digit_in(box, digit, False, glyphs, random) for digit, box in zip(digits, boxes)], 0))
    paths = []
    for digit, box in zip(digits, boxes):
        x, y = random.normal((box.x, box.y), (0.012, 0.02))
        shaky = Box(x, y, box.height * random.uniform(0.85, 1.1))
        paths.append(fitted(glyphs.handwritten(digit, random), shaky, random, 0.62 * box.height))
    if random.random() < 0.1:  # one is struck out
        struck = pick(boxes, random)
        paths.append(joined(joined(np.array([[-0.4, 0.5], [0.4, -0.5]]) * struck.height + (struck.x, struck.y))))
    return in_pen(np.concatenate(paths), random, max(3, int(boxes[0].height * 17)))


def leftovers(glyphs: Glyphs, random: Random) -> Ink:
    """Small candidates along the top of a cell whose answer has been written in, some crossed out."""
    height, left = random.uniform(0.13, 0.33), random.uniform(0.1, 0.6)
    boxes = [Box(left + 0.7 * height * at, 0.06 + height / 2, height) for at in range(random.integers(1, 4))]
    ink = in_pen(np.concatenate([fitted(glyphs.handwritten(any_digit(random), random), box, random) for box in boxes]),
                 random, 4)
    return np.maximum(ink, scribble(boxes[0], random)) if random.random() < 0.25 else ink
