"""The shapes of digits that training draws from: typefaces, MNIST, and pen strokes."""
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Ink = NDArray[np.float32]  # 0 is paper and 1 is ink
Random = np.random.Generator

# The folders of the font packages that `./dev train` installs.
FONT_FOLDERS = (
    "opentype/cantarell", "opentype/comic-neue", "opentype/league-spartan", "opentype/linux-libertine",
    "opentype/urw-base35", "truetype/andika", "truetype/breip", "truetype/crosextra", "truetype/dejavu",
    "truetype/fifthhorseman", "truetype/freefont", "truetype/humor-sans", "truetype/liberation2",
    "truetype/open-sans", "truetype/oxygen", "truetype/roboto/unhinted")
# Fonts with symbols or ornaments in the places of the digits.
NOT_DIGITS = ("D050000L", "StandardSymbols", "LinBiolinum_K", "LinLibertine_I", "Math")

# Ways to write each digit. A way is strokes, a stroke is points, and a point is two figures: x and y from 0 to 9.
# MNIST is American, and seldom has the 1 with an upstroke or the crossed 7 of Europe.
STROKES = {
    1: ("24 42 60 60 65 59", "15 33 50 50 55 69", "07 24 50 50 65 79", "32 50 50 55 59|29 59 89", "50 55 49"),
    2: ("12 30 60 72 55 19 19 58 89", "22 40 71 64 38 19 18 38 69 88", "11 50 72 46 19 19 99"),
    3: ("11 40 71 63 34 34 75 87 59 18", "10 70 70 34 34 75 77 49 18"),
    4: ("40 23 06 06 56 96|63 66 69", "20 13 15 45 85|70 75 69", "60 06 06 96|60 65 69"),
    5: ("80 20 20 14 14 54 86 68 39 18", "20 24 24 64 77 49 18|20 50 90"),
    6: ("70 41 14 17 39 78 76 55 26 17", "60 33 16 29 69 86 55 37"),
    7: ("10 40 80 80 55 39|25 55 85", "12 10 10 80 80 64 49|25 95", "11 50 70 70 65 59|35 84", "10 80 80 55 39"),
    8: ("71 40 11 23 66 78 49 18 26 63 71", "44 12 40 72 44 17 49 87 44"),
    9: ("71 40 11 14 44 71 71 75 78 49 18", "71 40 12 24 54 71 71 75 69", "80 30 13 45 81 81 76 59 29"),
}


def trimmed(ink: Ink) -> Ink:
    rows, columns = np.nonzero(ink > 0.2)
    return np.pad(ink[rows.min():rows.max() + 1, columns.min():columns.max() + 1], 2)


def font_files() -> Iterator[Path]:
    for folder in FONT_FOLDERS:
        for path in sorted((Path("/usr/share/fonts") / folder).glob("*.[ot]tf")):
            if not any(name in path.name for name in NOT_DIGITS):
                yield path


def typeset(character: str) -> list[Ink]:
    """The character in every typeface."""
    shapes = []
    for path in font_files():
        image = Image.new("L", (110, 110))
        ImageDraw.Draw(image).text((20, 10), character, fill=255, font=ImageFont.truetype(str(path), 56))
        shapes.append(trimmed(np.asarray(image, np.float32) / np.float32(255)))
    return shapes


def pen_drawn(digit: int, random: Random) -> Ink:
    """The digit in one of the ways of STROKES, by an unsteady hand."""
    canvas = np.zeros((80, 80), np.uint8)
    width = int(random.integers(2, 6))
    for stroke in STROKES[digit][random.integers(len(STROKES[digit]))].split("|"):
        # A point that is given twice is a sharp corner, so both must move alike.
        moved = {name: np.array([int(name[0]) * 3.8, int(name[1]) * 5.2]) + random.normal(17, 2, 2)
                 for name in stroke.split()}
        points = np.array([moved[name] for name in stroke.split()])
        for _ in range(2):  # Chaikin's corner cutting
            cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1)
            points = np.concatenate([points[:1], cuts.reshape(-1, 2), points[-1:]])
        cv2.polylines(canvas, [points.round().astype(np.int32)], False, 255, width, cv2.LINE_AA)
    return trimmed(canvas.astype(np.float32) / np.float32(255))


class Glyphs:
    def __init__(self, mnist: Path) -> None:
        self._typeset = {character: typeset(character) for character in "123456789AEFHKMNRWXYaekmnrw"}
        images = np.fromfile(mnist / "train-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
        labels = np.fromfile(mnist / "train-labels-idx1-ubyte", np.uint8, offset=8)
        self._mnist = {digit: images[labels == digit] for digit in range(1, 10)}

    def printed(self, character: str, random: Random) -> Ink:
        shapes = self._typeset[character]
        shape = shapes[random.integers(len(shapes))]
        # Ink spreads on newsprint, and closes the counters of a bold face.
        spread = int(random.choice([1, 1, 1, 2, 3, 4]))
        return np.asarray(cv2.dilate(shape, np.ones((spread, spread), np.uint8)))

    def letter(self, random: Random) -> Ink:
        return self.printed(str(random.choice([name for name in self._typeset if name.isalpha()])), random)

    def handwritten(self, digit: int, random: Random) -> Ink:
        if random.random() < 0.45:
            return pen_drawn(digit, random)
        images = self._mnist[digit]
        shape = cv2.resize(images[random.integers(len(images))].astype(np.float32) / 255, (64, 64))
        # MNIST's strokes are those of a felt pen; a ballpoint's are thinner.
        thinning = int(random.integers(1, 4))
        thinned = cv2.erode(shape, np.ones((thinning, thinning), np.uint8))
        return trimmed(thinned / thinned.max())
