"""Draws cells as the plug-in cuts them from a picture (core/picture/digit_reader.cpp): paper is 0, and the ink
of the board's clues about 1."""
from collections.abc import Iterator
from dataclasses import dataclass, field

import cv2
import numpy as np

from glyphs import Glyphs, Ink
from marks import (CANVAS, Box, any_digit, anywhere, blank, digit_in, in_print, leftovers, near_middle, pencil_marks,
                   ring, scribble)
from strokes import Random, pick

SIDE = 32
EMPTY = 0  # the classes 1 to 9 are the digits
OTHER = 10  # a letter, a digit that is overwritten or crossed out, or one that is not upright
SEVERAL = 11  # pencil marks
CLASS_COUNT = 12
STRONGEST = 1.5


@dataclass
class Content:
    """What a cell holds. `is_pen` and `box` count only for a digit."""
    label: int
    ink: Ink = field(default_factory=blank)
    is_pen: bool = False
    box: Box = field(default_factory=lambda: Box(0.5, 0.5, 0.5))
    sharpness: float = 0  # how sharp a picture must be to show it, from 0 to 1


def one_digit(digit: int, glyphs: Glyphs, random: Random) -> Content:
    is_pen = random.random() < 0.58
    size = random.random()
    if size < 0.22:
        height = random.uniform(0.2 if is_pen else 0.1, 0.48)
        box = anywhere(height, random) if random.random() < 0.7 else near_middle(height, 0.03, random)
    elif is_pen:
        box = near_middle(random.uniform(0.42, 0.92), 0.07, random)
    else:
        box = near_middle(random.uniform(0.34, 0.8), 0.045, random)
    ink = digit_in(box, digit, is_pen, glyphs, random)
    if 0.34 < box.height < 0.52 and size > 0.22 and random.random() < 0.07:  # ringed, as a duplicate is
        ink = np.maximum(ink, ring(Box(box.x, box.y, random.uniform(0.66, 0.84)), random))
    if is_pen and box.height > 0.55 and random.random() < 0.12:
        ink = np.maximum(ink, leftovers(glyphs, random) * np.float32(random.uniform(0.3, 1)))
    if is_pen and box.height > 0.45 and random.random() < 0.08:  # written firmly over another
        under = digit_in(near_middle(box.height, 0.06, random), any_digit(random), True, glyphs, random)
        ink = np.maximum(ink, under * np.float32(random.uniform(0.2, 0.45)))
    return Content(digit, ink, is_pen, box, min(max((0.4 - box.height) / 0.25, 0.2 if is_pen else 0), 1))


def other_shape(glyphs: Glyphs, random: Random) -> Content:
    kind = random.random()
    box = near_middle(random.uniform(0.45, 0.8), 0.05, random)
    if kind < 0.13:
        return Content(OTHER, in_print(glyphs.letter(random), box, random), sharpness=0.4)
    if kind < 0.18:
        digit = digit_in(box, any_digit(random), True, glyphs, random)
        return Content(OTHER, np.maximum(digit, scribble(box, random)), sharpness=0.7)
    if kind < 0.26:  # one digit over another, which would be an 8 if it were blurred
        is_pen = random.random() < 0.5
        first, second = (digit_in(near_middle(box.height, 0.04, random), int(digit), is_pen, glyphs, random)
                         for digit in random.permutation(8)[:2] + 2)
        return Content(OTHER, np.maximum(first, second), sharpness=1)
    turns = int(random.integers(1, 4))
    is_pen = turns != 2 and random.random() < 0.2
    box = anywhere(random.uniform(0.2, 0.45), random) if random.random() < 0.12 else box
    # Upside down, the other digits still look like digits.
    ink = digit_in(box, pick([3, 4, 7, 2], random) if turns == 2 else any_digit(random), is_pen, glyphs, random)
    return Content(OTHER, np.ascontiguousarray(np.rot90(ink, turns)), sharpness=0.7 if box.height < 0.45 else 0.1)


def any_content(glyphs: Glyphs, random: Random) -> Content:
    kind = random.random()
    if kind < 0.1:
        return Content(EMPTY)
    if kind < 0.17:
        return other_shape(glyphs, random)
    if kind < 0.3:
        return Content(SEVERAL, pencil_marks(glyphs, random), sharpness=0.7)
    return one_digit(any_digit(random), glyphs, random)


def faint_ink(glyphs: Glyphs, random: Random) -> Ink:
    """Print that shows through the paper, or pencil that was rubbed out."""
    kind = random.random()
    box = near_middle(random.uniform(0.3, 1), 0.15, random)
    if kind < 0.2:
        shape = glyphs.letter(random) if random.random() < 0.5 else glyphs.printed(str(any_digit(random)), random)
        return np.asarray(cv2.blur(in_print(shape[:, ::-1].copy(), box, random), (4, 4)))
    if kind < 0.32:
        return digit_in(box, any_digit(random), True, glyphs, random)
    return pencil_marks(glyphs, random) if kind < 0.42 else blank()


def stray_marks(glyphs: Glyphs, random: Random) -> Ink:
    """Specks, a ring or a frame for the cursor, and the ends of the neighbours' digits."""
    ink = blank()
    for _ in range(pick([0, 0, 0, 0, 1, 2], random)):
        cv2.circle(ink, random.integers(0, CANVAS, 2).tolist(), int(random.integers(1, 3)), random.uniform(0.2, 1), -1)
    if random.random() < 0.03:
        ink = np.maximum(ink, ring(Box(0.5, 0.5, random.uniform(0.8, 1)), random))
    if random.random() < 0.04:
        inset = int(random.integers(2, 7))
        cv2.rectangle(ink, (inset, inset), (63 - inset, 63 - inset), random.uniform(0.2, 1), int(random.integers(1, 5)))
    if random.random() < 0.12:
        reach = random.uniform(0.03, 0.17)
        x, y = pick([(0.5, reach - 0.35), (0.5, 1.35 - reach), (reach - 0.25, 0.5), (1.25 - reach, 0.5)], random)
        neighbour = digit_in(Box(x, y, 0.7), any_digit(random), True, glyphs, random)
        ink = np.maximum(ink, neighbour * np.float32(random.uniform(0.3, 1)))
    return ink


def grid_lines(random: Random, close_to: Box | None = None) -> Ink:
    """The cell's sides. In a close look at a digit, each is anywhere beyond the digit, or out of view."""
    ink = blank()
    insets = random.normal(-0.8, 2.4, 4)
    if box := close_to:
        room = np.array([box.x, 1 - box.x, box.y, 1 - box.y]) - box.height * np.array([0.4, 0.4, 0.53, 0.53])
        insets = random.uniform(-0.5, room - 0.02) * CANVAS
    strength = random.uniform(-0.6, 0) if random.random() < 0.1 else random.uniform(0.05, 1.3)
    for side, inset in enumerate(insets):
        ends = np.array([[0, -9], [0, CANVAS + 9]]) + random.normal(0, 0.8, (2, 2))
        ends[:, 0] += CANVAS - 1 - inset if side % 2 else inset
        start, end = (ends if side < 2 else ends[:, ::-1]).round().astype(int).tolist()
        cv2.line(ink, start, end, strength * random.uniform(0.5, 1), pick([1, 1, 2, 2, 3, 4, 6, 9], random))
    return ink


def through_lens(layers: Ink, sharpness: float, random: Random) -> Ink:
    """Blurs, shakes and shrinks the layers as a camera does."""
    if random.random() < 0.8:
        layers = cv2.GaussianBlur(layers, (0, 0), 0.4 + 3 * random.random() ** 1.3 * (1 - 0.85 * sharpness))
    if random.random() < 0.15 * (1 - sharpness):
        shake = np.zeros((11, 11), np.float32)
        reach = random.integers(-5, 6, 2)
        cv2.line(shake, (5 - reach).tolist(), (5 + reach).tolist(), 1)
        layers = cv2.filter2D(layers, -1, shake / shake.sum())
    side = int(random.integers(int(15 + 20 * sharpness), 58))
    return np.asarray(cv2.resize(layers, (side, side), interpolation=cv2.INTER_AREA))


def lighting(random: Random) -> Ink:
    """Uneven light, and sometimes the edge of a shadow."""
    light = cv2.resize(random.normal(0, 0.04, (3, 3)).astype(np.float32), (SIDE, SIDE))
    if random.random() < 0.08:
        x, y = np.meshgrid(np.linspace(-1, 1, SIDE), np.linspace(-1, 1, SIDE))
        edge = x * random.normal(0, 4) + y * random.normal(0, 4) + random.normal(0, 2)
        light += random.uniform(0.05, 0.35) * np.tanh(edge)
    return np.asarray(light)


def photographed(content: Content, faint: Ink, around: Ink, random: Random) -> Ink:
    layers = through_lens(cv2.merge([content.ink, faint, around]), content.sharpness, random)
    ink, faint, around = cv2.split(layers)
    # The plug-in scales by the ink that it finds, so blurred clues are as strong as sharp ones.
    is_light = content.is_pen or content.label == SEVERAL or content.box.height < 0.3
    peak = random.uniform(0.3, 1.35) if is_light else random.uniform(0.5, 1.35)
    ink *= peak / max(float(ink.max()), 0.01)
    faint *= random.uniform(0.03, 0.2) * min(1.0, 1.6 * peak) / max(float(faint.max()), 0.01)
    cell = np.maximum(ink, faint) + around * np.float32(random.uniform(1, 1.4))
    noise = np.float32(random.uniform(0, 0.3) ** 2 * min(1.0, peak + 0.2))
    cell += random.standard_normal(cell.shape, np.float32) * noise
    if random.random() < 0.35:  # a telephone sharpens its photographs
        cell += random.uniform(0, 1.2) * (cell - cv2.GaussianBlur(cell, (0, 0), 1.5))
    cell = cv2.resize(cell, (SIDE, SIDE)) + lighting(random)
    if not content.is_pen and random.random() < 0.15:  # light on dark
        cell = -cell
    return np.asarray(np.clip(cell - np.median(cell), -STRONGEST, STRONGEST))


def drawn_cells(count: int, glyphs: Glyphs, random: Random) -> Iterator[tuple[Ink, Content]]:
    """Drawing takes longer than photographing, so each content is photographed twice, on grounds that are shared."""
    faints = [faint_ink(glyphs, random) for _ in range(count // 20)]
    grounds = [stray_marks(glyphs, random) + grid_lines(random) for _ in range(count // 8)]
    for _ in range(count // 2):
        content = any_content(glyphs, random)
        for _ in range(2):
            is_close = 1 <= content.label <= 9 and 0.45 < content.box.height < 0.75 and random.random() < 0.25
            around = grid_lines(random, content.box) if is_close else pick(grounds, random)
            yield photographed(content, pick(faints, random), around, random), content
