"""Draws cells as the plug-in cuts them from a picture (core/picture/cell_cutter.cpp): paper is 0, and the ink
of the board's clues about 1."""
import cv2
import numpy as np

from glyphs import Glyphs, Ink, Random

SIDE = 32
EMPTY = 0  # the classes 1 to 9 are the digits
OTHER = 10  # a letter, an overwritten digit, or one that is not upright
CLASS_COUNT = 11
CANVAS = 64
STRONGEST = 1.5


def placed(shape: Ink, height: float, centre: tuple[float, float], slant: float, random: Random) -> Ink:
    """The shape on a canvas of its own. `height` and `centre` are in cells."""
    scale = height * CANVAS / max(shape.shape[0] - 4, 0.9 * (shape.shape[1] - 4))
    linear = scale * np.array([[random.uniform(0.78, 1.2), random.normal(0, slant)], [random.normal(0, slant / 2), 1]])
    shift = np.array(centre) * CANVAS - linear @ np.array([shape.shape[1], shape.shape[0]]) / 2
    if scale < 0.6:
        shape = cv2.blur(shape, (3, 3))
    return np.asarray(cv2.warpAffine(shape, np.column_stack([linear, shift]), (CANVAS, CANVAS)))


def near_middle(spread: float, random: Random) -> tuple[float, float]:
    x, y = np.clip(random.normal(0.5, spread, 2), 0.28, 0.72)
    return float(x), float(y)


def any_digit(random: Random) -> int:
    return int(random.integers(1, 10))


def ring(radius: float, random: Random) -> Ink:
    ink = np.zeros((CANVAS, CANVAS), np.float32)
    centre = random.integers(30, 35, 2).tolist()
    cv2.circle(ink, centre, round(radius * CANVAS), random.uniform(0.4, 1), int(random.integers(1, 4)))
    return ink


def digit_ink(digit: int, glyphs: Glyphs, random: Random) -> Ink:
    if random.random() < 0.06:  # ringed, as a duplicate is
        inside = placed(glyphs.printed(str(digit), random), random.uniform(0.36, 0.5), near_middle(0.02, random), 0.02,
                        random)
        return np.maximum(inside, ring(random.uniform(0.33, 0.42), random))
    if random.random() < 0.4:
        shape = glyphs.handwritten(digit, random)
        ink = placed(shape, random.uniform(0.45, 0.92), near_middle(0.07, random), 0.13, random)
        return ink * np.float32(random.uniform(0.45, 1))
    shape = glyphs.printed(str(digit), random)
    return placed(shape, random.uniform(0.38, 0.82), near_middle(0.055, random), 0.04, random)


def other_ink(glyphs: Glyphs, random: Random) -> Ink:
    if random.random() < 0.12:
        return placed(glyphs.letter(random), random.uniform(0.4, 0.8), near_middle(0.05, random), 0.04, random)
    if random.random() < 0.12:  # one digit over another
        first, second = (digit_ink(int(digit), glyphs, random) for digit in random.permutation(9)[:2] + 1)
        return np.maximum(first, second)
    turns = int(random.integers(1, 4))
    # Upside down, the other digits still look like digits.
    digit = int(random.choice([2, 3, 4, 5, 7])) if turns == 2 else any_digit(random)
    return np.ascontiguousarray(np.rot90(digit_ink(digit, glyphs, random), turns))


def pencil_marks(glyphs: Glyphs, random: Random) -> Ink:
    ink = np.zeros((CANVAS, CANVAS), np.float32)
    height, pitch = random.uniform(0.13, 0.25), random.uniform(0.24, 0.32)
    for place in random.permutation(9)[:random.choice([1, 1, 2, 2, 3, 4, 6, 9])]:
        centre = (0.5 + pitch * (place % 3 - 1), 0.5 + pitch * (place // 3 - 1))
        ink += placed(glyphs.printed(str(place + 1), random), height, centre, 0.04, random)
    return ink * np.float32(random.uniform(0.4, 1))


def stray_marks(glyphs: Glyphs, random: Random) -> Ink:
    """What is no digit: print that shows through, specks, and a ring or a frame for the cursor."""
    ink = np.zeros((CANVAS, CANVAS), np.float32)
    if random.random() < 0.3:
        for _ in range(random.integers(1, 4)):
            shape = glyphs.letter(random) if random.random() < 0.5 else glyphs.printed(str(any_digit(random)), random)
            behind = placed(shape[:, ::-1].copy(), random.uniform(0.3, 1), near_middle(0.2, random), 0.05, random)
            ink = np.maximum(ink, cv2.blur(behind, (4, 4)) * np.float32(random.uniform(0.04, 0.22)))
    for _ in range(random.choice([0, 0, 0, 0, 1, 2])):
        cv2.circle(ink, random.integers(0, CANVAS, 2).tolist(), int(random.integers(1, 4)), random.uniform(0.2, 1), -1)
    if random.random() < 0.05:
        ink = np.maximum(ink, ring(random.uniform(0.4, 0.5), random))
    if random.random() < 0.04:
        inset = int(random.integers(2, 7))
        cv2.rectangle(ink, (inset, inset), (63 - inset, 63 - inset), random.uniform(0.2, 1), int(random.integers(1, 5)))
    return ink


def grid_lines(random: Random) -> Ink:
    ink = np.zeros((CANVAS, CANVAS), np.float32)
    strength = random.uniform(-0.6, 0) if random.random() < 0.12 else random.uniform(0.1, 1.2)
    for side in range(4):
        ends = np.array([[0, 0], [0, CANVAS]]) + [[random.normal(0, 2.4), 0]] + random.normal(0, 0.8, (2, 2))
        ends[:, 0] += (CANVAS - 1) * (side % 2)
        start, end = (ends if side < 2 else ends[:, ::-1]).round().astype(int).tolist()
        cv2.line(ink, start, end, strength * random.uniform(0.6, 1), int(random.choice([1, 2, 2, 3, 4, 6, 9])))
    return ink


def photographed(ink: Ink, random: Random) -> Ink:
    """Blurs, shakes and shrinks the ink as a poor camera does, and adds its noise."""
    peak = float(ink.max())
    if random.random() < 0.8:
        ink = cv2.GaussianBlur(ink, (0, 0), random.uniform(0.4, 3.1))
    if random.random() < 0.2:
        shake = np.zeros((11, 11), np.float32)
        reach = random.integers(-5, 6, 2)
        cv2.line(shake, (5 - reach).tolist(), (5 + reach).tolist(), 1)
        ink = cv2.filter2D(ink, -1, shake / shake.sum())
    # The plug-in scales by the ink that it finds, so blurred clues are as strong as sharp ones.
    ink = ink * np.float32(min(peak / max(float(ink.max()), 0.01), 2) ** random.random())
    side = int(random.integers(15, 44))
    small = cv2.resize(ink, (side, side), interpolation=cv2.INTER_AREA)
    small += random.standard_normal((side, side), np.float32) * np.float32(random.uniform(0, 0.3) ** 2)
    if random.random() < 0.3:
        small += random.uniform(0, 1.5) * (small - cv2.GaussianBlur(small, (0, 0), 1.5))
    light = cv2.resize(random.normal(0, 0.05, (3, 3)).astype(np.float32), (SIDE, SIDE))
    return np.asarray(cv2.resize(small, (SIDE, SIDE)) + light)


def drawn_cell(glyphs: Glyphs, random: Random) -> tuple[Ink, int]:
    """A cell and its class."""
    kind = random.random()
    label = EMPTY if kind < 0.2 else OTHER if kind < 0.32 else any_digit(random)
    ink = stray_marks(glyphs, random)
    if label == EMPTY and random.random() < 0.3:
        ink = np.maximum(ink, pencil_marks(glyphs, random))
    elif label != EMPTY:
        content = other_ink(glyphs, random) if label == OTHER else digit_ink(label, glyphs, random)
        ink = np.maximum(ink, content * np.float32(random.uniform(0.55, 1.4)))
    cell = photographed(ink + grid_lines(random), random)
    if random.random() < 0.12:  # light on dark
        cell = -cell
    return np.clip(cell - np.median(cell), -STRONGEST, STRONGEST), label
